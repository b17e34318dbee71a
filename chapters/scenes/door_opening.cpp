#include "chapters/scenes/door_opening.h"

#include "renderers/scene/doors.h"

namespace sightline::scenes {
namespace {

template <class Find> std::optional<State> opened(const State& state, const Find& findDoor) {
    const bool hasDoors = state.lesson->hasEye && state.scene().form() == Scene::Form::Sectors;
    const int door = hasDoors ? findDoor(state.scene().sectors()) : none;
    if (door == none)
        return {};
    SectorMap map = state.scene().sectors();
    openDoor(map, door);
    return state.withScene(state.scene().withSectors(std::move(map)));
}

} // namespace

std::optional<State> openDoorAt(const State& state, Pixel pixel) {
    Camera camera = state.camera;
    camera.pitchDegrees = state.lesson->canLookUp ? camera.pitchDegrees : 0;
    const Vec3 ray = state.scene().project(camera, state.size).rayThrough(pixel);
    return opened(state, [&](const SectorMap& map) { return doorInSight(map, camera.eye, ray, infinity); });
}

std::optional<State> openDoorAhead(const State& state) {
    const Vec3 ahead(directionAt(state.camera.yawDegrees), 0);
    return opened(state, [&](const SectorMap& map) {
        return doorInSight(map, state.camera.eye, ahead, 4 * state.scene().setting().eyeHeight);
    });
}

std::optional<State> openDoorNear(const State& state, Vec2 place, double distance) {
    return opened(state, [&](const SectorMap& map) { return doorNear(map, place, distance); });
}

} // namespace sightline::scenes
