#include "app/window/narration.h"

#include "chapters/diagram/summary.h"
#include "chapters/lesson/lesson_text.h"

namespace sightline {

Narration::Narration(Session& session) : m_session(session) {
    connect(&session, &Session::pageChanged, this, &Narration::update);
    connect(&session, &Session::lookChanged, this, &Narration::update);
}

void Narration::update() {
    const Shown* shown = m_session.shown();
    if (shown == nullptr)
        return;
    const Look& look = m_session.display().look;
    m_caption = htmlOf(shown->view.caption, look);
    m_plainCaption = m_session.say(shown->view.caption);
    m_diagramSummary = m_session.say(summaryOf(shown->view.diagram, shown->state.camera));
    m_codeLine = shown->view.codeLine;

    Text notes;
    for (const Text& note : shown->notes)
        notes = notes.then(note);
    m_notes = m_session.say(notes);

    Rows::Table counters;
    for (const Counter& counter : shown->view.shownCounters())
        counters.append({m_session.say(counter.text()), m_session.say(counter.label), m_session.say(counter.detail)});
    m_counters->set(counters);
    if (shown->run)
        updateText(*shown, look);
    emit changed();
}

void Narration::updateText(const Shown& shown, const Look& look) {
    QStringList key{shown.state.lesson->id, codeOf(look.language), look.palette->card.name()};
    for (const Text& fact : shown.outline.facts)
        key.append(m_session.say(fact));
    if (std::exchange(m_textKey, key) == key)
        return;

    using Kind = LessonText::Paragraph::Kind;
    const LessonText text =
        parseLessonText(markdownOf(shown.state.lesson->id, look.language), shown.outline.facts, look);
    Rows::Table paragraphs;
    for (const LessonText::Paragraph& paragraph : text.paragraphs)
        paragraphs.append({paragraph.html, paragraph.kind == Kind::Heading, paragraph.kind == Kind::Idea});
    m_paragraphs->set(paragraphs);
    Rows::Table code;
    for (const QString& line : text.code)
        code.append({line.trimmed(), line.indexOf(line.trimmed())});
    m_code->set(code);
}

} // namespace sightline
