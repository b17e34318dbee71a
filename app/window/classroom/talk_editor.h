#pragma once

#include "app/talk/talk.h"
#include "app/window/classroom/presenter.h"

namespace sightline {

/// The talk that is open, and the changes to it. Each can be undone.
class TalkEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(sightline::Rows* stops MEMBER m_rows CONSTANT FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    Q_PROPERTY(bool unsaved READ isUnsaved NOTIFY changed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed FINAL)

public:
    TalkEditor(Session& session, Tutor& tutor, Presenter& presenter);
    ~TalkEditor() override { m_history.disconnect(); }
    Q_DISABLE_COPY_MOVE(TalkEditor)

    const talk::Talk& talk() const { return m_talk; }
    QString title() const { return m_talk.title(); }
    bool isUnsaved() const { return !m_history.isClean(); }
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    /// Begins a new history.
    void load(talk::Talk loaded, bool isSaved);
    void markSaved() { m_history.setClean(); }
    /// Changes with the same subject, such as the letters of one note, are undone together.
    void change(const std::function<void(talk::Talk&)>& edit, const QString& subject = {});

    /// The view, or the exercise that is open.
    Q_INVOKABLE void addView();
    Q_INVOKABLE void copyView();
    Q_INVOKABLE void setTitle(const QString& text);
    Q_INVOKABLE void rename(int stop, const QString& text);
    Q_INVOKABLE void setNote(int stop, const QString& text);
    Q_INVOKABLE void setPlays(int stop, bool plays);
    Q_INVOKABLE void move(int stop, int by);
    Q_INVOKABLE void remove(int stop);
    Q_INVOKABLE void show(int stop);
    Q_INVOKABLE void undo() { m_history.undo(); }
    Q_INVOKABLE void redo() { m_history.redo(); }

signals:
    void changed();

private:
    talk::Stop presentStop() const;
    void changeStop(int stop, const std::function<void(talk::Stop&)>& edit, const QString& subject);
    void update();

    Session& m_session;
    Tutor& m_tutor;
    Presenter& m_presenter;
    talk::Talk m_talk;
    QUndoStack m_history;
    Rows* m_rows = new Rows(
        {"title", "shownTitle", "note", "about", "problem", "showable", "playable", "plays", "lacksFile"}, this);
};

} // namespace sightline
