#include "chapters/painter/order_rail.h"

#include "chapters/lesson/wording.h"

#include <numeric>

namespace sightline::painter {
namespace {

/// Where the polygon with this rank sits. The first is at the top, as far things are.
Vec2 slotOf(const Scene& scene, double rank) {
    const Box& focus = scene.setting().focus;
    const double length = 0.4 * focus.diagonal();
    const double share = rank / std::max(1, sizeOf(scene.mesh().polygons) - 1);
    return {focus.high.x + 0.12 * focus.diagonal(), focus.centre().y + length * (0.5 - share)};
}

} // namespace

bool hasOrderRail(const State& state) {
    const std::size_t count = state.scene().mesh().polygons.size();
    return state.settings["cut"] == 0 && count >= 2 && count <= 5;
}

std::vector<int> orderOnRail(const State& state) {
    const Mesh& mesh = state.scene().mesh();
    std::vector<int> order(mesh.polygons.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int polygon) {
        return std::pair(state.moved.value(polygon, Vec2(0)).x,
                         -glm::distance(centreOf(mesh.cornersOf(polygon)), state.camera.eye));
    });
    return order;
}

void addOrderRail(Diagram& diagram, const State& state) {
    const Scene& scene = state.scene();
    const std::vector<int> order = orderOnRail(state);
    const Vec2 top = slotOf(scene, 0);
    const Vec2 bottom = slotOf(scene, sizeOf(order) - 1);
    const Vec2 margin = Vec2(0.33, 0.24) * (top.y - bottom.y);
    Panel& plan = diagram.plan;
    plan.extent = {glm::min(plan.extent.low, bottom - 1.5 * margin),
                   glm::max(plan.extent.high, top + 1.5 * margin * Vec2(0.75, 1))};
    plan.overlay.area(Role::Floor, Extent{bottom - margin * Vec2(1, 1.4), top + margin * Vec2(1, 1.4)}.corners());
    plan.overlay.line(Role::Solid, top, bottom).strong();
    plan.overlay.word(Role::Ink, top + Vec2(0, margin.y), phrase("painter", "first")).faint();
    plan.overlay.word(Role::Ink, bottom - Vec2(0, margin.y), phrase("painter", "last")).faint();
    // In the order of the letters, so that a handle stays the same while it is dragged past another.
    for (int polygon = 0; polygon < sizeOf(order); ++polygon) {
        const Vec2 place = slotOf(scene, static_cast<double>(std::ranges::find(order, polygon) - order.begin()));
        diagram.handles.push_back({polygon, place, Role::Ink,
                                   phrase("painter", "Place of %1 in the order").with(letterOf(polygon)),
                                   scene.mesh().materialOf(scene.mesh().polygons[polygon]).colour});
        plan.overlay.name(Role::Ink, place, letterOf(polygon));
    }
    diagram.legend.push_back({Role::Ink, phrase("painter", "drag to change the order"), Shape::Kind::Dots});
}

std::optional<State> dragOnRail(const State& state, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag || !gesture.place || !hasOrderRail(state))
        return {};
    std::vector<int> order = orderOnRail(state);
    const double top = slotOf(state.scene(), 0).y;
    const double wanted = (top - gesture.place->y) / (top - slotOf(state.scene(), 1).y);
    const int rank = qRound(std::clamp(wanted, 0.0, sizeOf(order) - 1.0));
    std::erase(order, gesture.id);
    order.insert(order.begin() + rank, gesture.id);

    State changed = state;
    for (int place = 0; place < sizeOf(order); ++place)
        changed.moved[order[place]] = {place, 0};
    changed.position = {.step = Position::last};
    return changed;
}

} // namespace sightline::painter
