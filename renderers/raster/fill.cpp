#include "renderers/raster/fill.h"

#include <mutex>

namespace sightline::raster {

FillCount fillInBands(const DrawList& list, Range entries, Canvas& canvas) {
    constexpr int bands = 8;
    const int height = canvas.frame.size.height;
    FillCount total;
    std::mutex adding;
    inParallel({0, height}, (height + bands - 1) / bands, [&](Range rows) {
        const FillCount count = fill(list, entries, canvas, rows);
        const std::scoped_lock lock(adding);
        total += count;
    });
    return total;
}

void fillSky(Frame& frame, const Projection& projection) {
    for (int y = 0; y < frame.size.height; ++y) {
        const auto row = std::span(&frame[{0, y}], frame.size.width);
        std::ranges::replace(row, undrawn, skyColour(projection.rayThrough(Pixel{0, y}).z));
    }
}

std::int64_t coveredPixels(const DrawList& list) {
    const Size size = list.projection.size;
    std::int64_t pixels = 0;
    for (int entry = 0; entry < list.size(); ++entry)
        if (!list.mesh->materialOf(list.polygonOf(entry)).isSky())
            scan(list.outlineOf(entry), size.width, {0, size.height},
                 [&](int /*y*/, Range columns) { pixels += columns.count(); });
    return pixels;
}

} // namespace sightline::raster
