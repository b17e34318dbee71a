#include "chapters/painter/fill_figure.h"

namespace sightline::painter {
namespace {

constexpr Vec2 usualExtent(FillFigure::usualSize.width, FillFigure::usualSize.height);

/// Moves each edge outwards by that much.
std::array<Vec2, 3> grown(std::array<Vec2, 3> corners, double margin) {
    Vec2 weighted(0);
    double perimeter = 0;
    for (int i = 0; i < 3; ++i) {
        const double opposite = glm::distance(corners[(i + 1) % 3], corners[(i + 2) % 3]);
        weighted += corners[i] * opposite;
        perimeter += opposite;
    }
    const double innerRadius = std::abs(cross(corners[1] - corners[0], corners[2] - corners[0])) / perimeter;
    if (innerRadius > std::abs(margin))
        for (Vec2& corner : corners)
            corner += (corner - weighted / perimeter) * (margin / innerRadius);
    return corners;
}

} // namespace

FillFigure::FillFigure(const State& state) : size(state.size), m_scale(Vec2(size.width, size.height) / usualExtent) {
    constexpr std::array<Vec2, 4> usual{{{6.5, -0.5}, {1.25, -8.75}, {10.5, -8.5}, {14.75, -2.25}}};
    for (int corner = 0; corner < 4; ++corner) {
        // Quarters of a pixel, so that a hand can put an edge right through a centre.
        const Vec2 place = glm::round(state.moved.value(corner, usual[corner]) * 4.0) / 4.0;
        corners[corner] = glm::clamp(onScreen(place), Vec2(0), Vec2(size.width, size.height));
    }
}

std::vector<FillFigure::Row> FillFigure::rowsOf(int index, EdgeRule rule) const {
    // The rasteriser knows only the right rule. To a triangle that is a hair larger, it gives all centres on its edges.
    constexpr double hair = 1e-5;
    const std::array outline = grown(triangle(index), rule == EdgeRule::TopLeft ? 0
                                                      : rule == EdgeRule::Both  ? hair
                                                                                : -hair);
    std::vector<Row> rows;
    raster::scan(
        outline, size.width, {0, size.height}, [&](int /*y*/, Range columns) { rows.back().columns = columns; },
        [&](const raster::RowCrossed& edges) { rows.push_back({index, edges, {}}); });
    return rows;
}

std::vector<Pixel> FillFigure::pixelsOnSharedEdge() const {
    std::vector<Pixel> pixels;
    const Vec2 way = corners[2] - corners[0];
    const int axis = std::abs(way.x) > std::abs(way.y) ? 0 : 1;
    const auto [low, high] = std::minmax(corners[0][axis], corners[2][axis]);
    for (auto line = static_cast<int>(std::floor(low + 0.5)); line + 0.5 < high; ++line) {
        const Vec2 point = corners[0] + way * ((line + 0.5 - corners[0][axis]) / way[axis]);
        if (glm::distance(point, glm::floor(point) + 0.5) < 1e-9)
            pixels.push_back({static_cast<int>(point.x), static_cast<int>(point.y)});
    }
    return pixels;
}

std::vector<Vec2> FillFigure::outlineInPlan(int index) const {
    const auto [a, b, c] = triangle(index);
    return {inPlan(a), inPlan(b), inPlan(c)};
}

Panel FillFigure::grid() const {
    Panel panel{.extent = {{-1.1, -usualExtent.y - 0.4}, {usualExtent.x + 0.5, 1}}};
    Layer& layer = panel.overlay;
    layer.loop(Role::Solid, Extent{inPlan({0, size.height}), inPlan({size.width, 0})}.corners());
    if (std::max(size.width, size.height) <= 48) {
        Shape lines{.role = Role::Solid, .weight = Weight::Faint};
        for (int x = 1; x < size.width; ++x)
            lines.addLine(inPlan({x, 0}), inPlan({x, size.height}));
        for (int y = 1; y < size.height; ++y)
            lines.addLine(inPlan({0, y}), inPlan({size.width, y}));
        layer.shapes.push_back(std::move(lines));
        Shape& centres = layer.dots(Role::Ink, {}).faint();
        for (int index = 0; index < size.area(); ++index)
            centres.points.push_back(inPlan(Vec2(size.pixelAt(index).x, size.pixelAt(index).y) + 0.5));
    }
    const int spacing = std::max(1, size.width / 8);
    for (int x = 0; x <= size.width; x += spacing)
        layer.word(Role::Pending, {inPlan({x, 0}).x, 0.55}, x).faint();
    for (int y = 0; y <= size.height; y += std::max(1, size.height / 5))
        layer.word(Role::Pending, {-0.6, inPlan({0, y}).y}, y).faint();
    return panel;
}

} // namespace sightline::painter
