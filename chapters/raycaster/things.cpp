#include "chapters/raycaster/things.h"

#include "chapters/scenes/props.h"
#include "renderers/raycaster/raycaster.h"

namespace sightline::raycaster {

std::vector<Thing> thingsIn(const State& state) {
    const Scene::Setting& setting = state.scene().setting();
    const Grid& grid = state.scene().grid();
    const auto spread = [&](int thing) {
        const Vec2 ray = directionAt(setting.start.yawDegrees + std::array{-4, 3, 17, -19, 10}[thing]);
        const double room = std::min(castRay(grid, setting.start.eye, ray).depth * grid.cellSize, 8 * grid.wallHeight);
        return Vec2(setting.start.eye) + ray * (room * std::array{0.5, 0.75, 0.85, 0.7, 0.4}[thing]);
    };
    std::vector<Thing> things(setting.props.empty() ? scenes::propKinds : sizeOf(setting.props));
    for (int thing = 0; thing < sizeOf(things); ++thing)
        things[thing] = {&scenes::propLookOf(thing).picture, scenes::propLookOf(thing).colour,
                         state.moved.value(thing, setting.props.empty() ? spread(thing) : setting.props[thing])};
    return things;
}

} // namespace sightline::raycaster
