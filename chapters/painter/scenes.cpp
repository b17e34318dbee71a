#include "chapters/painter/scenes.h"

#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"

namespace sightline::painter {
namespace {

/// Listed in no useful order, as scenes are.
Scene village() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.coloured(rgb(0x9DB86A)).ground({-11, -1}, {11, 13});
    model.part().coloured(scenes::straw).box({-2.2, 4.1, 0}, {1.2, 1.2, 1}, 28);
    model.part().coloured(scenes::teal).pyramid({2.3, 4.6, 0}, {1.5, 1.5, 2.9}, 15);
    model.part().coloured(rgb(0xEFE6CF)).box({0, 6.6, 0}, {3.4, 2.2, 1.8}, -32);
    model.coloured(scenes::rose).roof({0, 6.6, 1.8}, {3.4, 2.2, 1.3}, -32);
    model.part().coloured(scenes::violet).pyramid({-4.2, 9.4, 0}, {4.2, 4.2, 5.2}, 62);
    model.part().coloured(rgb(0x9A8A78)).pyramid({4.6, 9.5, 0}, {4, 4, 4.4}, 28);
    return {std::move(mesh),
            {.start = {.eye = {0, 0, 1.6}, .fovDegrees = 80}, .eyeHeight = 1.6, .focus = {{-7, 0, 0}, {7, 12.2, 0}}}};
}

/// Upright flats, as on a stage, each a little nearer than the last. They are listed out of order.
Scene landscape() {
    Mesh mesh;
    constexpr double eyeHeight = 1.6;
    // The outline is given as it is seen: its offsets are divided by the depth.
    const auto flat = [&](Rgb colour, double depth, const std::vector<Vec2>& outline) {
        Winding corners;
        for (const Vec2& seen : outline)
            corners.emplace_back(seen.x * depth, depth, eyeHeight + seen.y * depth);
        mesh.add(corners, {.material = mesh.addMaterial({.colour = colour, .finish = Material::Finish::Glowing}),
                           .twoSided = true});
    };
    const auto oval = [](Vec2 centre, Vec2 radii) {
        std::vector<Vec2> outline;
        for (int degrees = 0; degrees < 360; degrees += 20)
            outline.push_back(centre + directionAt(degrees) * radii);
        return outline;
    };
    flat(rgb(0x3F8A4F), 4, oval({0.3, 0.06}, {0.14, 0.15}));                                  // Crown
    flat(rgb(0x8F7AD0), 15, {{-0.62, -0.1}, {0.12, -0.1}, {-0.24, 0.26}});                    // Mountain
    flat(rgb(0x9DC46A), 9.6, {{-0.62, -0.39}, {0.62, -0.39}, {0.62, -0.06}, {-0.62, -0.06}}); // Meadow
    flat(rgb(0x8EC5E8), 21, {{-0.62, -0.39}, {0.62, -0.39}, {0.62, 0.39}, {-0.62, 0.39}});    // Sky
    flat(rgb(0x7A5A40), 5.2, {{0.275, -0.3}, {0.325, -0.3}, {0.315, 0}, {0.285, 0}});         // Trunk
    flat(rgb(0xFFE066), 19.4, oval({0.04, 0.17}, {0.09, 0.09}));                              // Sun
    flat(rgb(0x6FA65C), 12.4, oval({0.28, -0.1}, {0.36, 0.13}));                              // Hill
    flat(rgb(0x3FA79C), 7.4, oval({-0.17, -0.2}, {0.27, 0.06}));                              // Lake
    flat(rgb(0xB3A4DE), 16.8, {{-0.15, -0.1}, {0.6, -0.1}, {0.2, 0.21}});                     // Far mountain
    return {std::move(mesh),
            {.start = {.eye = {0, 0, eyeHeight}, .fovDegrees = 62},
             .eyeHeight = eyeHeight,
             .focus = {{-13.5, 0, 0}, {13.5, 21.5, 0}}}};
}

/// Lettered in their order, and seen from the origin.
Scene triangles(const std::vector<Winding>& shapes, const Box& focus) {
    constexpr std::array colours{scenes::teal, scenes::straw, scenes::violet};
    Mesh mesh;
    for (Winding corners : shapes) {
        if (areaVector(corners).z < 0) // A plan leaves out what faces down.
            std::ranges::reverse(corners);
        mesh.add(corners, {.material = mesh.addMaterial({.colour = colours[mesh.polygons.size()]}), .twoSided = true});
    }
    return {std::move(mesh), {.start = {.fovDegrees = 66}, .eyeHeight = 1.6, .focus = focus}};
}

Scene ring() { return sticks({true, true, true}, -22); }
Scene piercing() { return piercingPair(0); }

/// The small one stands behind the long one's near end, but is nearer than its centre.
Scene longAndSmall() {
    return triangles(
        {{{-1.5, 3.4, -1.1}, {-2, 3.6, 0.7}, {4.2, 15, 0.2}}, {{-3.2, 5.6, -0.9}, {-1, 5.6, -0.9}, {-2, 6.6, 2.2}}},
        {{-5, 0, 0}, {5, 15, 0}});
}

} // namespace

QList<PracticeScene> sortScenes() {
    return {{village, "village", phrase("painter", "Village")},
            {landscape, "landscape", phrase("scenes", "Landscape")}};
}

QList<PracticeScene> failureScenes() {
    return {{ring, "ring", phrase("painter", "Ring")},
            {piercing, "piercing", phrase("painter", "Piercing")},
            {longAndSmall, "long", phrase("painter", "Long")}};
}

Scene sticks(std::array<bool, 3> tipsOnTop, double turnDegrees) {
    const auto crossing = [&](int index) { return directionAt(turnDegrees + 90 + 120 * index) * 0.27 - Vec2(0, 0.05); };
    const auto at = [](Vec2 seen, double depth) { return Vec3(seen.x * depth, depth, seen.y * depth); };
    std::vector<Winding> shapes;
    for (int stick = 0; stick < 3; ++stick) {
        const Vec2 along = crossing(stick + 1) - crossing(stick);
        const Vec2 base = crossing(stick) - along * 0.26;
        const double baseDepth = (tipsOnTop[(stick + 2) % 3] ? 9.4 : 5.4) + 0.3 * stick;
        const double tipDepth = (tipsOnTop[stick] ? 5.0 : 9.8) + 0.3 * stick;
        shapes.push_back({at(base + leftOf(along) * 0.19, baseDepth), at(base - leftOf(along) * 0.19, baseDepth),
                          at(crossing(stick + 1) + along * 0.42, tipDepth)});
    }
    return triangles(shapes, {{-4.6, 0, 0}, {4.6, 10.4, 0}});
}

Scene piercingPair(double offset) {
    return triangles({{{-2.2, 7.4, -2.2}, {2.3, 6.6, -2.2}, {0.2, 7.8, 2.7}},
                      {{-2.6, 4.5, -0.7}, {-2.5, 5.1, 0.9}, {4.9 + offset, 11, 0.4}}},
                     {{-5, 0, 0}, {5.6, 11, 0}});
}

/// A painting that hangs close to its wall, and two sails that pass through each other.
Scene gallery() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.part().coloured(scenes::teal).polygon({{0.2, 4.8, 0}, {3.4, 7, 0}, {1, 5.7, 3}});
    model.part().madeOf(scenes::planks(rgb(0xB48D5E), 1.3)).box({-2, 4.9, 0}, {1.3, 1.3, 1.2}, 25);
    model.part().coloured(scenes::straw).polygon({{-0.2, 6.8, 0}, {3, 4.8, 0}, {2.2, 5.6, 2.7}});
    model.madeOf(scenes::tiles(rgb(0xE2DCCB), rgb(0x6F7F7C), 2)).ground({-7.5, 2.4}, {7.5, 10.2});
    const Vec2 along = directionAt(10);
    const Vec2 west = Vec2(0, 8.8) - along * 7.5;
    const Vec2 east = Vec2(0, 8.8) + along * 7.5;
    mesh.add(Winding{{west, 0}, {east, 0}, {east, 4.4}, {west, 4.4}},
             {.material = mesh.addMaterial(scenes::bricks(rgb(0xA8705C), 2.4))});
    model.part().madeOf(scenes::painting(0)).picture({west + along * 5.3 - leftOf(along) * 0.1, 2.7}, {3.6, 2.4}, -80);
    model.part().coloured(scenes::violet).polygon({{-2.4, 6.6, 0}, {-0.4, 6.4, 0}, {-1.3, 7, 1.3}});
    return {
        std::move(mesh),
        {.start = {.eye = {0, 0, 1.6}, .fovDegrees = 72}, .eyeHeight = 1.6, .focus = {{-7.5, 0, 0}, {7.5, 10.2, 0}}}};
}

} // namespace sightline::painter
