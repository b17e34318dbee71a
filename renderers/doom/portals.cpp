#include "renderers/doom/portals.h"

namespace sightline::doom {

std::vector<std::vector<bsp::Segment>> wallsBySector(const SectorMap& map) {
    std::vector<std::vector<bsp::Segment>> sectors(map.sectors.size());
    for (const bsp::Segment& side : segmentsOf(map, bsp::Form::WallsInLeaves))
        sectors[side.isBack ? map.walls[side.wall].back : map.walls[side.wall].front].push_back(side);
    return sectors;
}

std::vector<PortalWalk::Stretch> PortalWalk::nearestWalls(int sector, Range window) {
    std::vector<std::pair<double, const bsp::Segment*>> nearest(window.count(), {infinity, nullptr});
    for (const bsp::Segment& wall : m_sectors[sector]) {
        ++m_screen.counts.wallsTouched;
        const Range columns = overlapOf(m_screen.columnsOf(wall.from, wall.to), window);
        for (int column = columns.begin; column < columns.end; ++column)
            if (const double depth = m_screen.depthOf(wall, column);
                depth > m_entryDepths[column] && depth < nearest[column - window.begin].first)
                nearest[column - window.begin] = {depth, &wall};
    }
    std::vector<Stretch> stretches;
    for (int column = window.begin; column < window.end; ++column) {
        const auto [depth, wall] = nearest[column - window.begin];
        m_entryDepths[column] = depth;
        if (wall == nullptr)
            continue;
        if (stretches.empty() || stretches.back().wall != wall || stretches.back().columns.end != column)
            stretches.push_back({wall, {column, column}});
        ++stretches.back().columns.end;
    }
    return stretches;
}

Range PortalWalk::openPartOf(Range columns) const {
    while (columns.count() > 0 && m_screen.open[columns.begin].count() == 0)
        ++columns.begin;
    while (columns.count() > 0 && m_screen.open[columns.end - 1].count() == 0)
        --columns.end;
    return columns;
}

} // namespace sightline::doom
