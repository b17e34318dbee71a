#include "chapters/wireframe/edges_scenes.h"

#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"

namespace sightline::wireframe {
namespace {

Scene bodies() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.part("A").coloured(scenes::olive).pyramid({-3.6, 8.4, 0}, {2.8, 2.8, 3.8}, 12);
    model.part("B").coloured(scenes::teal).box({-0.5, 5.6, 0}, {1.1, 1.1, 1.1}, 30);
    model.part("C").coloured(scenes::straw).polygon({{-2.5, -1.2, 0}, {-1.7, -1.2, 0}, {-1.7, 6.2, 0}, {-2.5, 6.2, 0}});
    model.part("D")
        .coloured(scenes::violet)
        .box({3.1, 7.8, 0}, {2.8, 2.2, 1.9}, -38)
        .roof({3.1, 7.8, 1.9}, {2.8, 2.2, 1.3}, -38);
    model.part("E").coloured(scenes::rose).pyramid({1.4, -1.9, 0}, {1, 1, 1.3}, 0);
    return {std::move(mesh), {.start = {.eye = {0, 0, 1.4}, .fovDegrees = 70}, .eyeHeight = 1.4}};
}

/// A plain with a few obstacles and a rover, before flat mountains and a moon.
Scene landscape() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    constexpr double horizon = 24;
    model.part().coloured(scenes::olive);
    const std::vector<Vec3> mountains{{-20, -11, 3.4}, {-11, -6.5, 2.2}, {-6.5, -3, 1.3},
                                      {0.5, 9, 4.6},   {9, 13, 1.9},     {13, 21, 3}};
    for (const Vec3& mountain : mountains) // Its two feet, and its height.
        model.polygon(
            {{mountain.x, horizon, 0}, {mountain.y, horizon, 0}, {(mountain.x + mountain.y) / 2, horizon, mountain.z}});
    model.polygon({{-3, horizon, 0}, {0.5, horizon, 0}, {-1, horizon, 0.6}});
    Winding moon;
    for (int corner = 0; corner < 10; ++corner)
        moon.emplace_back(-9 + 1.2 * directionAt(36 * corner).x, horizon, 8.2 + 1.2 * directionAt(36 * corner).y);
    model.part().coloured(scenes::straw).polygon(moon);
    model.part().coloured(scenes::violet).pyramid({-4.6, 10, 0}, {2, 2, 2.2}, 30);
    model.part().coloured(scenes::rose).box({6.4, 14, 0}, {1.8, 1.8, 1.8}, 20);
    model.part().coloured(scenes::teal).box({0.6, 7, 0}, {2.6, 1.5, 0.5}, 25).box({0.3, 6.86, 0.5}, {1.1, 1, 0.45}, 25);
    model.pyramid({1.35, 7.35, 0.5}, {0.3, 0.3, 1.3}, 25);
    return {std::move(mesh),
            {.start = {.eye = {0, 0, 1.7}, .pitchDegrees = 2, .fovDegrees = 70},
             .eyeHeight = 1.7,
             .focus = {{-15, 0, 0}, {15, 24.5, 0}}}};
}

Scene cube() {
    Mesh mesh;
    scenes::Modeller(mesh).coloured(scenes::teal).box({0, 8, 0}, {1.8, 1.8, 1.8}, 24);
    return {std::move(mesh),
            {.start = {.eye = {0, 0, 3.7}, .pitchDegrees = -19.3, .fovDegrees = 52},
             .eyeHeight = 1.6,
             .focus = {{-5, 0, 0}, {5, 10, 0}}}};
}

} // namespace

QList<PracticeScene> edgesScenes() {
    return {{bodies, "bodies", phrase("wireframe", "Bodies")},
            {landscape, "landscape", phrase("scenes", "Landscape")},
            {cube, "cube", phrase("wireframe", "Cube")}};
}

} // namespace sightline::wireframe
