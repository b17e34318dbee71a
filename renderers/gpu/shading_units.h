// A model of a graphics processor: in each tick, every unit shades one pixel. The model leaves out memory and all
// work that comes before shading, but the pixels are real: they come from the rasteriser's pixel function.
#pragma once

#include "renderers/core/stepping.h"
#include "renderers/raster/draw_list.h"

#include <deque>

namespace sightline::gpu {

/// What the units are given: for each pixel, the polygon that is nearest there.
class Fragments {
public:
    explicit Fragments(raster::DrawList list);

    Size size() const { return m_entries.size; }
    Rgb shade(Pixel pixel) const;
    /// Nothing where the pixel shows the sky.
    std::optional<double> depthAt(Pixel pixel) const;

private:
    raster::DrawList m_list;
    Buffer<int> m_entries;
};

struct Machine {
    int units = 1;
    bool needsNeighbour = false; ///< Each pixel blends in the finished colour of its left neighbour.
};

struct PixelAssigned {
    int tick;
    int unit;
    Pixel pixel;
};

/// Hands the pixels out to the units, tick by tick. Returns the number of ticks.
template <class Unit> int schedule(Size size, const Machine& machine, const Unit& work) {
    std::deque<Pixel> ready;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < (machine.needsNeighbour ? 1 : size.width); ++x)
            ready.push_back({x, y});

    int tick = 0;
    while (!ready.empty()) {
        ++tick;
        const int busy = std::min(machine.units, sizeOf(ready));
        for (int unit = 0; unit < busy; ++unit) {
            const Pixel pixel = ready.front();
            ready.pop_front();
            work(PixelAssigned{tick, unit, pixel});
            if (machine.needsNeighbour && pixel.x + 1 < size.width)
                ready.push_back({pixel.x + 1, pixel.y});
        }
    }
    return tick;
}

template <class Observer = Unobserved>
void shadePicture(const Fragments& fragments, const Machine& machine, Frame& frame, const Observer& observe = {}) {
    schedule(frame.size, machine, [&](const PixelAssigned& job) {
        observe(job);
        const Rgb own = fragments.shade(job.pixel);
        const bool blends = machine.needsNeighbour && job.pixel.x > 0;
        frame[job.pixel] = blends ? mixed(own, frame[{job.pixel.x - 1, job.pixel.y}], 0.5) : own;
    });
}

} // namespace sightline::gpu
