// All that Doom's renderer keeps while it draws a frame. A depth for each pixel is not among it.
#pragma once

#include "renderers/bsp/tree.h"
#include "renderers/core/billboard.h"
#include "renderers/doom/solid_list.h"
#include "renderers/scene/sector_map.h"

namespace sightline::doom {

struct Settings {
    bool testsBoxes = true;
    bool keepsSolidList = true;
    bool drawsSpans = true; ///< Otherwise floors are drawn in columns, as walls are.
    bool dimsWithDistance = true;
    double eyeHeight = 41; ///< In the scene's units. It sets the scale of the dimming.
};

/// A piece of floor or ceiling that is seen: at most one stretch of rows in each column.
struct Visplane {
    struct Key {
        double height;
        int material;
        int light;

        bool operator==(const Key&) const = default;
    };

    Key key;
    std::vector<Range> rows; ///< For each column of the screen.
    Range columns;
};

/// What a wall left open behind it, for clipping what is drawn last.
struct Silhouette {
    bsp::Segment wall;
    Range columns;
    std::vector<Range> open; ///< For each of those columns that is drawn.
    bool hasMiddle;          ///< A grating or a screen, which has to wait for all behind it.
};

struct Counts {
    int boxes = 0;
    int boxesRejected = 0;
    int wallsTouched = 0;
    int wallsDrawn = 0;
    int columns = 0;
    int spans = 0;
    int visits = 0; ///< Of sectors, through portals.
    std::int64_t flatDivisions = 0;
    std::int64_t pixels = 0;
    std::int64_t paintedOver = 0;
};

struct Screen {
    /// The projection must be level.
    Screen(const SectorMap& sectorMap, Projection view, const Settings& wanted);

    Size size() const { return projection.size; }
    Vec2 eye() const { return projection.eye; }
    Vec2 rayOf(int column) const { return projection.rayThrough(Pixel{column, 0}); }
    Vec2 pointAt(int column, double depth) const { return eye() + rayOf(column) * depth; }
    /// The columns that a wall covers; none if it faces away, or is out of view.
    Range columnsOf(Vec2 from, Vec2 to) const;
    Range columnsOf(const Box& box) const;
    /// Where a column's ray meets the wall's line.
    double depthOf(const bsp::Segment& wall, int column) const {
        return cross(wall.from - eye(), wall.to - wall.from) / cross(rayOf(column), wall.to - wall.from);
    }
    /// The first row below something at that height and depth, kept within some rows.
    int rowAt(double height, double depth, Range within) const {
        const double y = projection.centre.y - (height - projection.eye.z) * projection.focalLength / depth;
        return static_cast<int>(std::clamp<double>(std::ceil(y - 0.5), within.begin, within.end));
    }

    void write(Pixel pixel, Rgb colour) {
        frame[pixel] = colour;
        ++counts.pixels;
        counts.paintedOver += writes[pixel]++ > 0 ? 1 : 0;
    }
    /// Notes floor or ceiling in one of a wall's columns. `plane` is the visplane that the wall uses, or `none` as yet.
    void mark(int& plane, const Visplane::Key& key, Range wallColumns, int column, Range rows);

    const SectorMap& map;
    Projection projection;
    Settings settings;
    Frame frame;
    Buffer<std::uint32_t> writes;
    SolidList solid;
    std::vector<Range> open; ///< The two clip arrays: for each column, the rows that are still to be drawn.
    std::vector<Visplane> planes;
    std::vector<Silhouette> silhouettes; ///< From near to far.
    Counts counts;
};

} // namespace sightline::doom
