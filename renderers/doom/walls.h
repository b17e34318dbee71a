// Drawing a wall column by column, within the rows that nearer walls have left open.
#pragma once

#include "renderers/doom/screen.h"
#include "renderers/scene/skin.h"

namespace sightline::doom {

class WallPainter {
public:
    WallPainter(Screen& screen, const bsp::Segment& segment);

    /// Whether nothing can be seen beyond it: a plain wall, or a closed door.
    bool isSolid() const { return m_isSolid; }
    /// A line between two sectors that look alike has nothing to draw or to mark.
    bool isInvisible() const { return !m_isSolid && !m_marksCeiling && !m_marksFloor && !m_hasMiddle && !m_upper; }

    /// Call it for each run of neighbouring columns, and then `drawColumn` for each of them in turn.
    void begin(Range columns);
    /// Returns the depth.
    double drawColumn(int column);
    /// The see-through middle, within what was open behind the wall.
    double drawMiddle(int column, Range open);

private:
    void drawPart(const Facing::Skin& skin, int column, double depth, Range rows, bool hasHoles);

    Screen& m_screen;
    bsp::Segment m_segment;
    Facing m_facing;
    std::optional<Facing::Skin> m_upper;
    std::optional<Facing::Skin> m_middle;
    std::optional<Facing::Skin> m_lower;
    double m_ceiling;
    int m_light;
    bool m_isSolid;
    bool m_hasMiddle;
    bool m_marksCeiling;
    bool m_marksFloor;
    Range m_columns;
    int m_ceilingPlane = none;
    int m_floorPlane = none;
};

/// Its top row 100 lies on the horizon, and it goes round four times.
void drawSky(Screen& screen, const Material& sky, int column, Range rows);

} // namespace sightline::doom
