#include "renderers/painter/order_check.h"

namespace sightline::painter {

OrderCheck::OrderCheck(const raster::DrawList& list) : m_right(list.projection.size, raster::Rule::Nearest, true) {
    raster::fillInBands(list, {0, list.size()}, m_right);
    raster::fillSky(m_right.frame, list.projection);
}

Buffer<std::uint8_t> OrderCheck::wrongPixels(const raster::DrawList& painted) const {
    const Size size = painted.projection.size;
    raster::Canvas canvas(size, raster::Rule::PaintOver, false);
    Buffer<double> shown(size);
    raster::fill(painted, {0, painted.size()}, canvas, {0, size.height},
                 [&](const raster::PixelCovered& covered) { shown[covered.pixel] = covered.inverseDepth; });

    constexpr double tie = 1e-5; // Of two surfaces in one place, either is right.
    Buffer<std::uint8_t> wrong(size);
    for (int index = 0; index < size.area(); ++index) {
        const double nearest = m_right.inverseDepths.values[index];
        wrong.values[index] = std::abs(shown.values[index] - nearest) > tie * nearest ? 1 : 0;
    }
    return wrong;
}

std::vector<OrderCheck::Trial> OrderCheck::tryAllOrders(raster::DrawList list) const {
    using Entry = raster::DrawList::Entry;
    std::vector<Trial> trials;
    std::ranges::sort(list.entries, {}, &Entry::polygon);
    do {
        Trial trial{.wrongPixels = static_cast<int>(std::ranges::count(wrongPixels(list).values, 1))};
        std::ranges::transform(list.entries, std::back_inserter(trial.polygons), &Entry::polygon);
        trials.push_back(std::move(trial));
    } while (std::ranges::next_permutation(list.entries, {}, &Entry::polygon).found);
    return trials;
}

} // namespace sightline::painter
