#pragma once

#include "app/export/sheet.h"
#include "app/window/errands.h"
#include "app/window/prompter.h"

namespace sightline {

/// The present view as a picture for a slide.
class ViewExporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    /// A `Sheet::Part`.
    Q_PROPERTY(int part MEMBER m_part NOTIFY changed FINAL)
    Q_PROPERTY(int percent READ percent WRITE setPercent NOTIFY changed FINAL)
    Q_PROPERTY(QString pixels READ pixels NOTIFY changed FINAL)

public:
    ViewExporter(Session& session, Prompter& prompter, Errands& errands);

    int percent() const { return m_percent; }
    void setPercent(int wanted);
    QString pixels() const;

    Q_INVOKABLE void enterPercent(const QString& typed);
    Q_INVOKABLE void copy();
    /// "png", "svg", "pdf" or "gif".
    Q_INVOKABLE void save(const QString& ending);

signals:
    void changed();

private:
    Sheet sheet() const;
    /// An exercise has its question for a caption.
    std::shared_ptr<const Shown> shown() const;

    Session& m_session;
    Prompter& m_prompter;
    Errands& m_errands;
    int m_part = 0;
    int m_percent = 100;
};

} // namespace sightline
