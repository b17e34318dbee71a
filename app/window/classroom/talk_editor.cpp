#include "app/window/classroom/talk_editor.h"

#include "chapters/catalogue.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sightline {
namespace {

class TalkChange final : public QUndoCommand {
public:
    TalkChange(talk::Talk& talk, talk::Talk after, const QString& subject)
        : QUndoCommand(subject), m_talk(talk), m_before(talk), m_after(std::move(after)) {}

    void undo() override { m_talk = m_before; }
    void redo() override { m_talk = m_after; }
    int id() const override { return text().isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* later) override {
        if (later->text() == text())
            m_after = static_cast<const TalkChange*>(later)->m_after;
        return later->text() == text();
    }

private:
    talk::Talk& m_talk;
    talk::Talk m_before;
    talk::Talk m_after;
};

Text aboutOf(const Slide& slide) {
    const Text era = chapterOf(slide.lesson()).name;
    return pattern("%1 · %2").with(era, slide.isExercise() ? phrase("exercise", "Exercise") : slide.state.world->name);
}

} // namespace

TalkEditor::TalkEditor(Session& session, Tutor& tutor, Presenter& presenter)
    : m_session(session), m_tutor(tutor), m_presenter(presenter) {
    connect(&m_history, &QUndoStack::indexChanged, this, &TalkEditor::update);
    connect(&m_history, &QUndoStack::cleanChanged, this, &TalkEditor::changed);
    connect(&session, &Session::lookChanged, this, &TalkEditor::update);
}

void TalkEditor::load(talk::Talk loaded, bool isSaved) {
    m_presenter.setTalk({});
    m_talk = std::move(loaded);
    const QSignalBlocker quiet(m_history);
    m_history.clear();
    isSaved ? m_history.setClean() : m_history.resetClean();
    update();
}

void TalkEditor::change(const std::function<void(talk::Talk&)>& edit, const QString& subject) {
    talk::Talk after = m_talk;
    edit(after);
    m_history.push(new TalkChange(m_talk, std::move(after), subject));
}

void TalkEditor::changeStop(int stop, const std::function<void(talk::Stop&)>& edit, const QString& subject) {
    if (stop >= 0 && stop < m_talk.stops.size())
        change([&](talk::Talk& talk) { edit(talk.stops[stop]); },
               subject.isEmpty() ? subject : subject + QString::number(stop));
}

talk::Stop TalkEditor::presentStop() const {
    if (const Attempt* attempt = m_tutor.attempt(); attempt != nullptr && m_session.isPosing())
        return talk::Stop(Slide{.task = attempt->task(), .variant = attempt->variant()});
    State state = m_session.state();
    if (state.position.step == Position::opening)
        state.position.step = m_session.isUpToDate() ? m_session.shown()->state.position.step : Position::last;
    return talk::Stop(Slide{.state = state});
}

void TalkEditor::addView() {
    if (m_talk.stops.size() == talk::Talk::mostStops) {
        m_session.report(phrase("talk", "A talk may have at most %1 stops.").with(talk::Talk::mostStops));
        return;
    }
    change([&](talk::Talk& talk) { talk.stops.append(presentStop()); });
    m_session.inform(phrase("talk", "Added to the talk as stop %1.").with(m_talk.stops.size()));
}

void TalkEditor::copyView() {
    QGuiApplication::clipboard()->setText(talk::shortTextOf({.stops = {presentStop()}}));
    m_session.inform(phrase("talk", "The view is on the clipboard as text. Pasted into Sightline, it comes back."));
}

void TalkEditor::setTitle(const QString& text) {
    change([&](talk::Talk& talk) { talk.rest["title"] = text; }, "talk");
}

void TalkEditor::rename(int stop, const QString& text) {
    changeStop(stop, [&](talk::Stop& changed) { changed.setTitle(text); }, "title");
}

void TalkEditor::setNote(int stop, const QString& text) {
    changeStop(stop, [&](talk::Stop& changed) { changed.setNote(text); }, "note");
}

void TalkEditor::setPlays(int stop, bool plays) {
    changeStop(stop, [&](talk::Stop& changed) { changed.setPlays(plays); }, {});
}

void TalkEditor::move(int stop, int by) {
    if (std::min(stop, stop + by) >= 0 && std::max(stop, stop + by) < m_talk.stops.size())
        change([&](talk::Talk& talk) { talk.stops.move(stop, stop + by); });
}

void TalkEditor::remove(int stop) {
    if (stop >= 0 && stop < m_talk.stops.size())
        change([&](talk::Talk& talk) { talk.stops.remove(stop); });
}

void TalkEditor::show(int stop) {
    if (m_talk.stops.at(stop).slide())
        m_presenter.goTo(sizeOf(talk::Talk{.stops = m_talk.stops.first(stop)}.slides()));
}

void TalkEditor::update() {
    Rows::Table rows;
    for (const talk::Stop& stop : std::as_const(m_talk.stops)) {
        const std::optional<Slide> slide = stop.slide();
        rows.append({stop.title(), m_session.say(stop.shownTitle()), stop.note(),
                     slide ? m_session.say(aboutOf(*slide)) : QString(), m_session.say(stop.problem()),
                     slide.has_value(), slide && !slide->isExercise(), stop.plays(), stop.lacksItsFile()});
    }
    m_rows->set(rows);
    m_presenter.setTalk(m_talk.slides());
    emit changed();
}

} // namespace sightline
