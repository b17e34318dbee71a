// Drawing by portals (Jones, 1971): draw the eye's sector, then go through each opening into its neighbour, with only
// the columns of that opening. It needs no tree, but a sector is visited once for each way that leads to it.
#pragma once

#include "renderers/doom/frame.h"

namespace sightline::doom {

/// For each sector, the walls that face into it.
std::vector<std::vector<bsp::Segment>> wallsBySector(const SectorMap& map);

struct SectorEntered {
    int sector;
    Range window;
    int depth; ///< How many openings lie before it.
    std::optional<bsp::Segment> through;
};

class PortalWalk {
public:
    /// In one line of sight. More would overflow the stack, so what lies beyond shows as sky.
    static constexpr int mostOpenings = 1000;

    PortalWalk(Screen& screen, const std::vector<std::vector<bsp::Segment>>& sectors)
        : m_screen(screen), m_sectors(sectors), m_entryDepths(screen.size().width) {}

    template <class Observer> void visit(const SectorEntered& entered, const Observer& observe) {
        ++m_screen.counts.visits;
        const std::vector<Stretch> stretches = nearestWalls(entered.sector, entered.window);
        observe(entered);
        std::vector<SectorEntered> neighbours;
        for (const auto& [wall, columns] : stretches) {
            WallPainter painter(m_screen, *wall);
            ++m_screen.counts.wallsDrawn;
            drawColumns(painter, columns, observe);
            const Wall& opening = m_screen.map.walls[wall->wall];
            if (const Range window = openPartOf(columns);
                window.count() > 0 && !painter.isSolid() && entered.depth < mostOpenings)
                neighbours.push_back({wall->isBack ? opening.front : opening.back, window, entered.depth + 1, *wall});
        }
        for (const SectorEntered& neighbour : neighbours)
            visit(neighbour, observe);
    }

private:
    struct Stretch {
        const bsp::Segment* wall;
        Range columns;
    };

    /// A sector need not be convex, so its walls may hide each other. Each column takes the first beyond its way in.
    std::vector<Stretch> nearestWalls(int sector, Range window);
    Range openPartOf(Range columns) const;

    Screen& m_screen;
    const std::vector<std::vector<bsp::Segment>>& m_sectors;
    std::vector<double> m_entryDepths;
};

template <class Observer = Unobserved>
void drawByPortals(Screen& screen, const std::vector<std::vector<bsp::Segment>>& sectors, int eyeSector,
                   const Observer& observe = {}) {
    if (eyeSector != none)
        PortalWalk(screen, sectors).visit({eyeSector, {0, screen.size().width}, 0, {}}, observe);
    finishFrame(screen, {}, observe);
}

} // namespace sightline::doom
