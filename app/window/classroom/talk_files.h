#pragma once

#include "app/talk/safety_copy.h"
#include "app/window/classroom/talk_editor.h"
#include "app/window/errands.h"
#include "app/window/prompter.h"

namespace sightline {

/// Opens and saves talks, and sees to it that unsaved work is not lost.
class TalkFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")

public:
    TalkFiles(Session& session, Prompter& prompter, Errands& errands, Presenter& presenter, TalkEditor& editor,
              const QString& safetyFolder);

    /// Brings back what a crash left unsaved.
    void rescue();
    void open(const QString& path);
    /// A talk that has been read already.
    void take(talk::Talk opened, const QString& path);
    /// Shows a copied view, and leaves the open talk alone.
    void paste(const QString& text);

    Q_INVOKABLE void askToOpen();
    Q_INVOKABLE void startNew();
    Q_INVOKABLE void save() { saveThen({}, false); }
    Q_INVOKABLE void saveAs() { saveThen({}, true); }
    Q_INVOKABLE void exportAs(bool webPage);
    /// Asks where the stop's scene is now.
    Q_INVOKABLE void locate(int stop);
    /// If not, it asks, and signals `mayCloseNow` if that ends well.
    Q_INVOKABLE bool mayClose();

signals:
    void mayCloseNow();

private:
    using Action = std::function<void()>;

    void whenNothingIsUnsaved(const Action& goOn);
    void saveThen(const Action& goOn, bool asksForName);
    void reportProblems();
    void keepSafe();
    Text suggestedName() const;

    Session& m_session;
    Prompter& m_prompter;
    Errands& m_errands;
    Presenter& m_presenter;
    TalkEditor& m_editor;
    QString m_path;
    talk::SafetyCopy m_safetyCopy;
    QTimer m_keeper;
    bool m_hasSaidUnsafe = false;
};

} // namespace sightline
