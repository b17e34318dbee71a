#include "chapters/bsp/airfield.h"

#include "chapters/lesson/wording.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"

namespace sightline::bsp {
namespace {

constexpr double planeOffset = 1.1;
constexpr Extent shown{{-7.6, -6.9}, {7.6, 6.3}};

/// Each hall, with the plane along it, is the first one turned by a third.
Vec2 turned(Vec2 point, int hall) {
    const Vec2 along = directionAt(120 * hall);
    return along * point.x + leftOf(along) * point.y;
}

} // namespace

const Scene& Airfield::scene() {
    static const Scene field = [] {
        Mesh mesh;
        scenes::Modeller model(mesh);
        model.madeOf(scenes::tiles(rgb(0x9DB86A), rgb(0x93AE62), 2)).ground({-60, -60}, {60, 60});
        for (int hall = 0; hall < halls; ++hall)
            model.part().coloured(colourOf(hall)).box({turned({-1.65, 1.75}, hall), 0}, {6.7, 0.8, 1.5}, 120 * hall);
        return Scene(std::move(mesh),
                     {.start = cameraAt(usualEye), .eyeHeight = 1.6, .focus = {{shown.low, 0}, {shown.high, 0}}});
    }();
    return field;
}

const std::vector<Separation>& Airfield::separations() {
    static const std::vector<Separation> all = [] {
        std::vector<Separation> planes(halls);
        for (int hall = 0; hall < halls; ++hall)
            planes[hall] = {{{turned({0, 1}, hall), 0}, planeOffset}, hall, (hall + 1) % halls};
        return planes;
    }();
    return all;
}

Rgb Airfield::colourOf(int hall) { return std::array{scenes::teal, scenes::straw, scenes::violet}[hall]; }

Camera Airfield::cameraAt(Vec2 eye) {
    const double height = 3 + 4 * std::max(0.0, 3 - glm::length(eye));
    return {{eye, height}, degreesOf(-eye), -degreesOf({glm::length(eye) * 1.25, height - 0.6}), 86};
}

std::vector<Vec2> Airfield::outlineOf(int hall) {
    std::vector<Vec2> corners = Extent{{-5, 1.35}, {1.7, 2.15}}.corners();
    for (Vec2& corner : corners)
        corner = turned(corner, hall);
    return corners;
}

std::array<Vec2, 2> Airfield::lineOf(int plane) {
    return {turned({-40, planeOffset}, plane), turned({40, planeOffset}, plane)};
}

Panel Airfield::plan() {
    Panel panel{.extent = shown};
    for (int hall = 0; hall < halls; ++hall) {
        panel.overlay.area(Role::Solid, outlineOf(hall)).tinted(colourOf(hall));
        panel.overlay.line(Role::Guide, lineOf(hall)[0], lineOf(hall)[1]);
        panel.overlay
            .badge(Role::Ink, turned({5.7, planeOffset}, hall),
                   pattern("%1: %2|%3").with(hall + 1, letterOf(hall), letterOf((hall + 1) % halls)))
            .faint();
    }
    return panel;
}

} // namespace sightline::bsp
