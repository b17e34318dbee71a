#pragma once

#include "app/window/rows.h"
#include "app/window/session.h"

namespace sightline {

/// The lesson's options, its practice scenes and the field of view, as rows from which the page builds controls.
class Controls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(sightline::Rows* rows MEMBER m_rows CONSTANT FINAL)
    Q_PROPERTY(int inView MEMBER m_inView NOTIFY changed FINAL)
    Q_PROPERTY(bool hasMore MEMBER m_hasMore NOTIFY changed FINAL)

public:
    /// The same as `Option::Kind`.
    enum Kind : std::uint8_t { Switch, Choice, Number };
    Q_ENUM(Kind)

    explicit Controls(Session& session);

    /// Values out of range go to the nearest end.
    Q_INVOKABLE void set(const QString& name, int value);
    Q_INVOKABLE void enter(const QString& name, const QString& typed);
    /// Moves a number's slider. On a wide range, each notch doubles the value.
    Q_INVOKABLE void slide(const QString& name, int notch);

signals:
    void changed();

private:
    QList<Option> options() const;
    State stateWith(const QString& name, int value) const;
    Option optionNamed(const QString& name) const;
    int valueOf(const QString& name) const;
    void update();

    Session& m_session;
    Rows* m_rows =
        new Rows({"name", "label", "kind", "value", "valueText", "choices", "notch", "notches", "tuckedAway"}, this);
    int m_inView = 0;
    bool m_hasMore = false;
};

} // namespace sightline
