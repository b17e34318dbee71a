// The rasteriser: fills polygons span by span. The eras differ in the order of the polygons, and in the rule that
// decides whether a pixel is written.
#pragma once

#include "renderers/core/stepping.h"
#include "renderers/raster/draw_list.h"
#include "renderers/raster/pixel_shader.h"
#include "renderers/raster/scan.h"

namespace sightline::raster {

enum class Rule {
    PaintOver, ///< Always.
    OnlyEmpty, ///< If no polygon has written it yet.
    Nearest,   ///< If nothing nearer is there: the depth buffer (Straßer and Catmull, 1974).
};

/// What early hardware saved on.
struct Savings {
    bool affineTextures = false; ///< Saves a division for each pixel. The list must hold triangles.
    double depthLevels = 0;      ///< Whole numbers for each unit of 1/depth; with 0 the buffer keeps floats.
};

struct Canvas {
    Canvas(Size size, Rule pixelRule, bool withTextures, Savings with = {})
        : rule(pixelRule), textured(withTextures), savings(with), frame(size), writes(size),
          inverseDepths(rule == Rule::Nearest ? size : Size{}) {}

    /// What the depth buffer can keep of a depth.
    float storable(double inverseDepth) const {
        const double levels = savings.depthLevels;
        return static_cast<float>(levels > 0 ? std::ceil(inverseDepth * levels) / levels : inverseDepth);
    }

    Rule rule;
    bool textured;
    Savings savings;
    Frame frame;
    Buffer<std::uint32_t> writes;
    Buffer<float> inverseDepths;
};

struct FillCount {
    std::int64_t written = 0;
    std::int64_t paintedOver = 0; ///< Those of the written that had a colour already.
    std::int64_t rejected = 0;

    FillCount& operator+=(const FillCount& other) {
        written += other.written;
        paintedOver += other.paintedOver;
        rejected += other.rejected;
        return *this;
    }
    bool operator==(const FillCount&) const = default;
};

struct PixelCovered {
    Pixel pixel;
    int entry;
    double inverseDepth;
    bool written;
};

inline bool admits(Canvas& canvas, Pixel pixel, double inverseDepth) {
    if (canvas.rule != Rule::Nearest)
        return canvas.rule == Rule::PaintOver || canvas.writes[pixel] == 0;
    float& stored = canvas.inverseDepths[pixel];
    if (canvas.storable(inverseDepth) <= stored)
        return false;
    stored = canvas.storable(inverseDepth);
    return true;
}

/// Fills some entries of the list, one after the other, within some rows.
template <class Observer = Unobserved>
FillCount fill(const DrawList& list, Range entries, Canvas& canvas, Range rows, const Observer& observe = {}) {
    FillCount count;
    for (int entry = entries.begin; entry < entries.end; ++entry) {
        const Range covered = list.entries[entry].rows;
        if (std::max(covered.begin, rows.begin) >= std::min(covered.end, rows.end))
            continue;
        // Set up on the first span: most polygons of a fine mesh cover no pixel at all.
        std::optional<PixelShader> shader;
        scan(list.outlineOf(entry), canvas.frame.size.width, rows, [&](int y, Range columns) {
            if (!shader) {
                shader.emplace(*list.mesh, list.polygonOf(entry), list.projection, canvas.textured);
                if (canvas.savings.affineTextures)
                    shader->makeAffine(list.outlineOf(entry));
            }
            for (Pixel pixel{columns.begin, y}; pixel.x < columns.end; ++pixel.x) {
                const double inverseDepth = shader->inverseDepthAt(pixel);
                const bool written = admits(canvas, pixel, inverseDepth);
                if (written) {
                    canvas.frame[pixel] = shader->colourAt(pixel);
                    count.paintedOver += canvas.writes[pixel]++ > 0 ? 1 : 0;
                }
                ++(written ? count.written : count.rejected);
                observe(PixelCovered{pixel, entry, inverseDepth, written});
            }
        });
    }
    return count;
}

/// The same on all cores: each takes a band of rows.
FillCount fillInBands(const DrawList& list, Range entries, Canvas& canvas);

/// Gives the sky's colour to the pixels that are still undrawn.
void fillSky(Frame& frame, const Projection& projection);

/// How many pixels the list's polygons cover, added up.
std::int64_t coveredPixels(const DrawList& list);

} // namespace sightline::raster
