#include "renderers/doom/walls.h"

#include "renderers/doom/brush.h"

namespace sightline::doom {
namespace {

using Part = Facing::Part;

/// Walls along the axes get a little contrast, so that corners show in even light.
int lightOn(const Wall& wall, const Sector& sector) {
    return sector.light + (wall.from.x == wall.to.x ? 16 : 0) - (wall.from.y == wall.to.y ? 16 : 0);
}

Visplane::Key keyOf(const SectorMap& map, double height, int material, int light) {
    return map.materials[material].isSky() ? Visplane::Key{0, material, 0} : Visplane::Key{height, material, light};
}

} // namespace

WallPainter::WallPainter(Screen& screen, const bsp::Segment& segment)
    : m_screen(screen), m_segment(segment), m_facing(screen.map, screen.map.walls[segment.wall], segment.isBack),
      m_middle(m_facing.skinOf(Part::Middle)), m_light(lightOn(m_facing.wall, m_facing.near)) {
    const Sector& near = m_facing.near;
    const Sector& far = m_facing.far != nullptr ? *m_facing.far : near;
    m_ceiling = m_facing.joinsSkies() && m_facing.wall.dress != none ? far.ceiling : near.ceiling;
    if (far.ceiling < m_ceiling)
        m_upper = m_facing.skinOf(Part::Upper);
    if (far.floor > near.floor)
        m_lower = m_facing.skinOf(Part::Lower);
    m_isSolid = m_facing.far == nullptr || far.ceiling <= std::max(near.floor, far.floor) || far.floor >= near.ceiling;
    m_hasMiddle = m_middle && !m_isSolid;
    // Where a floor goes on unchanged, a farther wall will mark all of it at once.
    m_marksCeiling = m_isSolid ||
                     keyOf(screen.map, m_ceiling, near.ceilingMaterial, near.light) !=
                         keyOf(screen.map, far.ceiling, far.ceilingMaterial, far.light) ||
                     m_upper;
    m_marksFloor =
        m_isSolid || far.floor != near.floor || far.floorMaterial != near.floorMaterial || far.light != near.light;
}

void WallPainter::begin(Range columns) {
    m_columns = columns;
    m_ceilingPlane = m_floorPlane = none;
    m_screen.silhouettes.push_back({m_segment, columns, {}, m_hasMiddle});
}

double WallPainter::drawColumn(int column) {
    const Sector& near = m_facing.near;
    const double depth = m_screen.depthOf(m_segment, column);
    Range& open = m_screen.open[column];
    Range wall{m_screen.rowAt(m_ceiling, depth, open), 0};
    wall.end = m_screen.rowAt(near.floor, depth, {wall.begin, open.end});
    ++m_screen.counts.columns;

    if (m_marksCeiling) {
        m_screen.mark(m_ceilingPlane, keyOf(m_screen.map, m_ceiling, near.ceilingMaterial, near.light), m_columns,
                      column, {open.begin, wall.begin});
        open.begin = wall.begin;
    }
    if (m_marksFloor) {
        m_screen.mark(m_floorPlane, keyOf(m_screen.map, near.floor, near.floorMaterial, near.light), m_columns, column,
                      {wall.end, open.end});
        open.end = wall.end;
    }
    if (m_facing.far == nullptr) {
        drawPart(*m_middle, column, depth, wall, false);
        open.begin = open.end;
    }
    if (m_upper) {
        open.begin = m_screen.rowAt(m_facing.far->ceiling, depth, wall);
        drawPart(*m_upper, column, depth, {wall.begin, open.begin}, false);
    }
    if (m_lower) {
        open.end = m_screen.rowAt(m_facing.far->floor, depth, {std::max(wall.begin, open.begin), wall.end});
        drawPart(*m_lower, column, depth, {open.end, wall.end}, false);
    }
    m_screen.silhouettes.back().open.push_back(open);
    return depth;
}

double WallPainter::drawMiddle(int column, Range open) {
    const double depth = m_screen.depthOf(m_segment, column);
    const auto [bottom, top] = m_facing.middleSpan();
    drawPart(*m_middle, column, depth, {m_screen.rowAt(top, depth, open), m_screen.rowAt(bottom, depth, open)}, true);
    return depth;
}

void WallPainter::drawPart(const Facing::Skin& skin, int column, double depth, Range rows, bool hasHoles) {
    const Material& material = m_screen.map.materials[skin.material];
    if (material.isSky()) {
        drawSky(m_screen, material, column, rows);
        return;
    }
    // The wall is upright, so one depth, one texture column and one scale serve all its rows.
    const Projection& projection = m_screen.projection;
    const Vec2 atHorizon = skin.axes.at(projection.eye + Vec3(m_screen.rayOf(column), 0) * depth);
    const double perPixel = -skin.axes.v.z * depth / projection.focalLength;
    const Brush brush(m_screen, material, Brush::shadeAt(m_screen, m_light, depth, 23), hasHoles ? 0 : 1.5 * perPixel);
    for (int y = rows.begin; y < rows.end; ++y)
        if (const Vec2 uv{atHorizon.x, atHorizon.y + (y + 0.5 - projection.centre.y) * perPixel};
            !hasHoles || !brush.hasHoleAt(uv))
            m_screen.write({column, y}, brush.at(uv));
}

void drawSky(Screen& screen, const Material& sky, int column, Range rows) {
    const Projection& projection = screen.projection;
    const Size texels = sky.texture ? sky.texture->texels().size : Size{1, 1};
    const double u = degreesOf(screen.rayOf(column)) / 360 * 1024 / texels.width;
    const Brush brush(screen, sky, 0, 0);
    for (int y = rows.begin; y < rows.end; ++y) {
        const double rise = (projection.centre.y - y - 0.5) / projection.focalLength;
        screen.write({column, y},
                     sky.texture ? brush.at({u, std::max(0.0, 100 - 160 * rise) / texels.height}) : skyColour(rise));
    }
}

} // namespace sightline::doom
