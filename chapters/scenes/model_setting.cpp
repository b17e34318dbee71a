#include "chapters/scenes/model_setting.h"

#include "renderers/raytracer/bvh.h"

#include <map>

namespace sightline::scenes {
namespace {

/// Over the largest piece of floor, half-way up, looking where there is most room.
Scene::Setting fromInside(const Mesh& mesh) {
    const auto floorArea = [&](const Polygon& polygon) { return areaVector(mesh.cornersOf(polygon)).z; };
    const Vec3 foot = centreOf(mesh.cornersOf(*std::ranges::max_element(mesh.polygons, {}, floorArea)));
    const Box bounds = mesh.bounds();
    const raytracer::Bvh bvh(mesh, false, Progress());
    const auto sight = [&](Vec3 from, Vec3 direction) {
        raytracer::TestCount tests;
        return std::min(bvh.nearestHit({from, direction}, tests).distance, bounds.diagonal());
    };

    const double eyeHeight =
        std::max(sight(foot + worldUp * (1e-6 * bounds.diagonal()), worldUp) / 2, 1e-4 * bounds.diagonal());
    Scene::Setting setting{.start = {.eye = foot + worldUp * eyeHeight}, .eyeHeight = eyeHeight};
    double longest = 0;
    for (int yaw = 0; yaw < 360; yaw += 30) {
        if (const double length = sight(setting.start.eye, {directionAt(yaw), 0}); length > longest) {
            longest = length;
            setting.start.yawDegrees = yaw;
        }
    }
    const Vec2 ahead = directionAt(setting.start.yawDegrees) * (longest / 3);
    setting.lamps = {{setting.start.eye + Vec3(ahead, eyeHeight / 2), {1.1, 1.0, 0.85}, bounds.diagonal()}};
    return setting;
}

/// From the south, which is a model's front. What is flat is seen from above.
Scene::Setting fromOutside(const Mesh& mesh) {
    const Box bounds = mesh.bounds();
    const Vec3 size = bounds.size();
    const bool isFlat = size.z < 0.4 * size.y;
    Scene::Setting setting{.start = {.pitchDegrees = isFlat ? -35.0 : 0.0, .fovDegrees = 60},
                           .eyeHeight = std::max(size.z / 2, bounds.diagonal() / 50)};

    // Step back until every corner is in view.
    const Projection view({.eye = bounds.centre(), .pitchDegrees = setting.start.pitchDegrees, .fovDegrees = 60},
                          {320, 200}, 0);
    double distance = 0;
    for (const Vec3& corner : mesh.corners) {
        const Vec3 point = view.viewFromWorld(corner);
        const Vec2 needed = glm::abs(Vec2(point)) * view.focalLength / view.centre;
        distance = std::max(distance, 1.1 * std::max({needed.x, needed.y, bounds.diagonal() / 10}) - point.z);
    }
    setting.start.eye = bounds.centre() - view.forward * distance;
    setting.lamps = {{bounds.centre() + Vec3(-0.5, -0.75, 0.8) * bounds.diagonal(), {1.25, 1.15, 1.0}},
                     {bounds.centre() + Vec3(0.65, -0.4, 0.2) * bounds.diagonal(), {0.25, 0.28, 0.36}}};
    setting.focus = bounds;
    for (const Lamp& lamp : setting.lamps)
        setting.focus.add(lamp.position);
    return setting;
}

/// One lamp a little in front of all that is made of a glowing material.
std::vector<Lamp> glowingLamps(const Mesh& mesh) {
    constexpr std::size_t mostLamps = 4;
    std::map<int, std::pair<Box, Vec3>> sources;
    for (const Polygon& polygon : mesh.polygons) {
        if (mesh.materialOf(polygon).finish == Material::Finish::Glowing) {
            auto& [box, facing] = sources.try_emplace(polygon.material, Box(), Vec3(0)).first->second;
            box.add(Box::around(mesh.cornersOf(polygon)));
            facing += areaVector(mesh.cornersOf(polygon));
        }
    }
    std::vector<Lamp> lamps;
    for (const auto& [material, source] : sources) {
        const auto& [box, facing] = source;
        if (lamps.size() < mostLamps)
            lamps.push_back(
                {box.centre() + facing / box.diagonal(), channelsOf(mesh.materials[material].colour) * 1.1});
    }
    return lamps;
}

} // namespace

Scene::Setting settingFor(const Mesh& mesh, bool interior) {
    Scene::Setting setting = interior ? fromInside(mesh) : fromOutside(mesh);
    if (std::vector<Lamp> lamps = glowingLamps(mesh); !lamps.empty()) {
        setting.lamps = std::move(lamps);
        setting.focus = {};
    }
    return setting;
}

} // namespace sightline::scenes
