#pragma once

#include "app/window/prompter.h"

namespace sightline {

class Logbook;

/// What can be done with the learner's progress as a whole.
class ProgressMenu : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")

public:
    ProgressMenu(Session& session, Prompter& prompter, Logbook& logbook);

    Q_INVOKABLE void exportAll();
    Q_INVOKABLE void importMore();
    Q_INVOKABLE void reset();

private:
    void attempt(const std::function<void()>& work, const Text& success);

    Session& m_session;
    Prompter& m_prompter;
    Logbook& m_logbook;
};

} // namespace sightline
