#pragma once

#include "app/window/errands.h"
#include "app/window/prompter.h"

namespace sightline {

/// The program that the era offers to take away, if it has one.
class KeepsakeOffer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    /// Empty if there is none.
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed FINAL)
    Q_PROPERTY(QString description MEMBER m_description NOTIFY changed FINAL)
    Q_PROPERTY(QStringList thingsToTry MEMBER m_thingsToTry NOTIFY changed FINAL)
    Q_PROPERTY(bool inLastLesson MEMBER m_isInLastLesson NOTIFY changed FINAL)

public:
    KeepsakeOffer(Session& session, Prompter& prompter, Errands& errands);

    Q_INVOKABLE void save();

signals:
    void changed();

private:
    void update();

    Session& m_session;
    Prompter& m_prompter;
    Errands& m_errands;
    QString m_title;
    QString m_description;
    QStringList m_thingsToTry;
    bool m_isInLastLesson = false;
    const Lesson* m_lesson = nullptr;
};

} // namespace sightline
