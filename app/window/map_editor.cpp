#include "app/window/map_editor.h"

#include "app/export/whole_file.h"
#include "chapters/scenes/map_editing.h"
#include "words/typed_number.h"

namespace sightline {

MapEditor::MapEditor(Session& session, Prompter& prompter, Errands& errands)
    : m_session(session), m_prompter(prompter), m_errands(errands) {
    connect(&session, &Session::pageChanged, this, &MapEditor::update);
    connect(&session, &Session::posingChanged, this, &MapEditor::changed);
}

bool MapEditor::isAvailable() const {
    return m_session.state().lesson->form == Scene::Form::Grid && !m_session.isPosing();
}

bool MapEditor::isReady() const {
    const State& state = m_session.state();
    return isActive() && m_session.shown() != nullptr &&
           (state.scene().form() == Scene::Form::Grid ||
            (m_session.shown()->state.world == state.world && m_session.shown()->state.lesson == state.lesson));
}

void MapEditor::toggle() {
    m_isOpen = !m_isOpen;
    // Half a picture would hide half of what is painted.
    if (m_isOpen)
        m_session.seek({.step = Position::last});
    update();
}

void MapEditor::chooseBrush(int kind) {
    m_brush = kind;
    update();
}

void MapEditor::paint(QPointF from, QPointF to) {
    if (isReady())
        m_session.changeInGesture(
            scenes::painted(m_session.state(), toVec(from), toVec(to), static_cast<Grid::Kind>(m_brush)));
}

void MapEditor::enterSize(const QString& width, const QString& height) {
    const auto sideIn = [&](const QString& typed, int otherwise) {
        return qRound(
            std::clamp(readTypedNumber(typed, m_session.display().look.language).value_or(otherwise), 0.0, 1e9));
    };
    if (isReady())
        m_session.change(
            scenes::resized(m_session.state(), {sideIn(width, m_size.width()), sideIn(height, m_size.height())}));
}

void MapEditor::save() {
    m_prompter.askToSave({phrase("app", "Save the map"), phrase("app", "Maps"), {"txt"}}, phrase("app", "my-map"),
                         [this, state = m_session.state()](const QString& path) {
                             m_errands.save(path,
                                            [=](const Progress&) { writeTextFile(path, scenes::mapTextOf(state)); });
                         });
}

void MapEditor::update() {
    if (isReady()) {
        constexpr int mostKinds = 9; // A map's text has no more.
        const Grid& grid = m_session.state().scene().grid();
        const int kinds = std::min(mostKinds, sizeOf(grid.walls));
        m_brush = std::min(m_brush, kinds);
        m_size = {grid.width(), grid.height()};
        Rows::Table brushes{{0, m_session.display().look.palette->floor, m_brush == 0}};
        for (int kind = 1; kind <= kinds; ++kind)
            brushes.append({kind, QColor(grid.walls[kind - 1].colour), m_brush == kind});
        m_brushes->set(brushes);
    }
    emit changed();
}

} // namespace sightline
