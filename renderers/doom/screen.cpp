#include "renderers/doom/screen.h"

namespace sightline::doom {

Screen::Screen(const SectorMap& sectorMap, Projection view, const Settings& wanted)
    : map(sectorMap), projection(view), settings(wanted), frame(view.size), writes(view.size),
      open(view.size.width, {0, view.size.height}) {
    // Eyes like round coordinates as much as walls do. A hair aside, the eye is on no line and no ray meets a corner.
    projection.eye += Vec3(0.83, 0.56, 0) * (1e-6 * settings.eyeHeight);
}

Range Screen::columnsOf(Vec2 from, Vec2 to) const {
    if (cross(to - from, eye() - from) <= 0)
        return {};
    // Seen from its front, a wall ends on the left. An end behind the eye lies beyond that edge of the screen.
    const Vec3 left = projection.viewFromWorld({to, 0});
    const Vec3 right = projection.viewFromWorld({from, 0});
    if (left.z <= 0 && right.z <= 0)
        return {};
    const Range columns = pixelsBetween(left.z > 0 ? projection.screenFromView(left).x : -infinity,
                                        right.z > 0 ? projection.screenFromView(right).x : infinity, size().width);
    return columns.count() > 0 ? columns : Range{};
}

Range Screen::columnsOf(const Box& box) const {
    if (glm::clamp(eye(), Vec2(box.low), Vec2(box.high)) == eye())
        return {0, size().width};
    const std::array<Vec2, 5> clockwise{{box.low, {box.low.x, box.high.y}, box.high, {box.high.x, box.low.y}, box.low}};
    Range all{size().width, 0};
    for (int side = 0; side < 4; ++side)
        if (const Range columns = columnsOf(clockwise[side], clockwise[side + 1]); columns.count() > 0)
            all = {std::min(all.begin, columns.begin), std::max(all.end, columns.end)};
    return all.count() > 0 ? all : Range{};
}

void Screen::mark(int& plane, const Visplane::Key& key, Range wallColumns, int column, Range rows) {
    if (rows.count() <= 0)
        return;
    if (plane == none) {
        const auto hasRoom = [&](const Visplane& other) {
            return other.key == key &&
                   std::all_of(other.rows.begin() + wallColumns.begin, other.rows.begin() + wallColumns.end,
                               [](Range taken) { return taken.count() == 0; });
        };
        plane = static_cast<int>(std::ranges::find_if(planes, hasRoom) - planes.begin());
        if (plane == sizeOf(planes))
            planes.push_back({key, std::vector<Range>(size().width), {column, column}});
    }
    Visplane& marked = planes[plane];
    marked.rows[column] = rows;
    marked.columns = {std::min(marked.columns.begin, column), std::max(marked.columns.end, column + 1)};
}

} // namespace sightline::doom
