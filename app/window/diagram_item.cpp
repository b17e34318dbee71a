#include "app/window/diagram_item.h"

#include "chapters/scenes/door_opening.h"
#include "renderers/scene/walking.h"

namespace sightline {

bool DiagramItem::isLive() const {
    return session()->shown() != nullptr && session()->page().request.state.lesson == session()->state().lesson &&
           !m_plan.isEmpty();
}

Vec2 DiagramItem::placeAt(QPointF point) const {
    return placement().panelFrom(
        toPoint(glm::clamp(toVec(point), toVec(m_plan.topLeft()) + 1.0, toVec(m_plan.bottomRight()) - 1.0)));
}

void DiagramItem::dragEye(QPointF to) {
    if (!isLive())
        return;
    State state = session()->state();
    if (const std::optional<Vec3> eye = standingAt(state.scene(), placeAt(to), state.camera.eye.z)) {
        state.camera.eye = *eye;
        session()->changeInGesture(state);
    }
}

void DiagramItem::turnEye(QPointF towards) {
    State state = session()->state();
    state.camera.yawDegrees = std::round(-degreesOf(toVec(towards - m_eye)));
    session()->changeInGesture(state);
}

void DiagramItem::dragHandle(int id, QPointF to) {
    if (isLive() && session()->shown()->run)
        apply({Gesture::Kind::Drag, id, placeAt(to)});
}

void DiagramItem::endDrag() {
    m_editDrag.reset();
    session()->endGesture();
}

void DiagramItem::click(QPointF at) {
    if (!isLive())
        return;
    const Page& page = session()->page();
    const Pick pick = pickAt(page.shown->view.diagram, page.layout, at, page.request.display.look);
    if (page.request.posed.question) {
        emit session()->targetClicked(pick.id);
        return;
    }
    if (const std::optional<State> opened =
            pick.place ? scenes::openDoorNear(session()->state(), *pick.place, 6 / placement().scale.x)
                       : std::nullopt) {
        session()->change(*opened);
        return;
    }
    session()->endGesture();
    apply({Gesture::Kind::Click, pick.id, pick.place});
    session()->endGesture();
}

void DiagramItem::apply(const Gesture& gesture) {
    const State& state = session()->state();
    if (const std::optional<State> edited =
            state.lesson->edit != nullptr ? state.lesson->edit(state, gesture) : std::nullopt) {
        m_editDrag = gesture.kind == Gesture::Kind::Drag ? std::optional(gesture) : std::nullopt;
        session()->changeInGesture(*edited);
    } else if (const std::optional<int> step = session()->shown()->run->stepOf(gesture)) {
        session()->select(*step);
    }
}

void DiagramItem::moveCursor(int right, int up) {
    if (!isLive())
        return;
    const State& state = session()->shown()->state;
    const Vec2 from = placement().panelFrom(m_cursor);
    if (m_hasEye && (state.scene().form() == Scene::Form::Grid || state.scene().isSlicedFor(state.lesson->form))) {
        const Grid& grid = state.scene().grid();
        const Cell cell =
            glm::clamp(grid.cellAt(from) + Cell(right, up), Cell(0), Cell(grid.width(), grid.height()) - 1);
        m_cursorPlace = grid.worldFromCells(Vec2(cell) + 0.5);
    } else {
        m_cursorPlace = from + Vec2(right, up) * (14 * session()->display().look.scale / placement().scale.x);
    }
    m_cursor = toPoint(placement().pageFrom(*m_cursorPlace));
    if (!m_plan.contains(m_cursor))
        pan(m_plan.center() - m_cursor);
    emit changed();
}

void DiagramItem::pan(QPointF by) {
    if (!isLive())
        return;
    Viewport viewport = session()->display().viewport;
    viewport.shift -= toVec(by) / placementOf(session()->shown()->view.diagram.plan, m_plan, viewport).scale;
    setViewport(viewport);
}

void DiagramItem::zoom(QPointF around, double factor) {
    if (!isLive())
        return;
    const Panel& plan = session()->shown()->view.diagram.plan;
    Viewport viewport = session()->display().viewport;
    const Vec2 fixed = placementOf(plan, m_plan, viewport).panelFrom(around);
    viewport.zoom = std::clamp(viewport.zoom * factor, 1 / 32.0, 256.0);
    viewport.shift += fixed - placementOf(plan, m_plan, viewport).panelFrom(around);
    setViewport(viewport);
}

void DiagramItem::setViewport(const Viewport& viewport) {
    Display display = session()->display();
    display.viewport = viewport;
    session()->setDisplay(display);
}

/// An eye that walks out of the plan takes the plan with it.
void DiagramItem::followEye() {
    const State& state = session()->state();
    const bool hasWalked = std::exchange(m_lastEye, state.camera.eye) != state.camera.eye;
    if (!m_hasEye || !hasWalked || state.world != session()->shown()->state.world)
        return;
    const Placement wanted = placementOf(session()->shown()->view.diagram.plan, m_plan, session()->display().viewport);
    const Vec2 eye = wanted.pageFrom(state.camera.eye);
    if (!m_plan.contains(toPoint(eye)))
        pan(m_plan.center() - toPoint(eye));
}

void DiagramItem::refresh() {
    const Page& page = session()->page();
    setPicture(page.diagram);
    m_plan = page.diagram.isNull() ? QRectF() : placement().area;
    if (isLive()) {
        m_hasEye = page.shown->view.diagram.hasEye;
        followEye();
        // Handles follow the state, which is ahead of the page.
        const Camera& camera = page.request.posed.question ? page.shown->state.camera : session()->state().camera;
        m_eye = toPoint(placement().pageFrom(camera.eye));
        m_gaze = toPoint(placement().pageFrom(gazeHandleOf(camera, placement(), page.request.display.look)));
        m_cursor = m_cursorPlace ? toPoint(placement().pageFrom(*m_cursorPlace)) : m_eye;
        m_cursor = m_plan.contains(m_cursor) ? m_cursor : m_plan.center();
        Rows::Table handles;
        for (const Handle& handle : page.shown->view.diagram.handles) {
            const Vec2 place =
                m_editDrag && m_editDrag->id == handle.id ? m_editDrag->place.value_or(handle.place) : handle.place;
            const QColor colour = page.request.display.look.palette->colourOf(handle.role);
            handles.append({handle.id, toPoint(placement().pageFrom(place)), colour,
                            handle.tint != undrawn ? QColor(handle.tint) : colour, session()->say(handle.name)});
        }
        m_handles->set(handles);
    }
    m_isMoved = session()->display().viewport != Viewport();
    emit changed();
}

} // namespace sightline
