#include "chapters/lesson/painted_steps.h"

#include "chapters/lesson/wording.h"

#include <numeric>

namespace sightline {

void PaintedSteps::makeEachEntryAStep() {
    m_ends.resize(list.size() + 1);
    std::iota(m_ends.begin(), m_ends.end(), 0);
}

std::optional<int> PaintedSteps::stepNearestTo(Vec2 place) const {
    const auto distanceOf = [&](int step) { return glm::distance(Vec2(centreOf(cornersOf(step))), place); };
    std::optional<int> nearest;
    for (int step = 1; step <= stepCount(); ++step)
        if (!nearest || distanceOf(step) < distanceOf(*nearest))
            nearest = step;
    return nearest;
}

PaintedSteps::Picture PaintedSteps::paint(int step, int entries, int endRow) const {
    const Size size = list.projection.size;
    Picture picture{.canvas = raster::Canvas(size, rule, true, savings),
                    .writtenInLastStep = Buffer<std::uint8_t>(size)};
    Range current = entriesOf(step);
    current.end = current.begin + std::min(entries, current.count());
    picture.total = raster::fillInBands(list, {0, current.begin}, picture.canvas);
    picture.ofLastStep = raster::fill(list, current, picture.canvas, {0, std::min(endRow, size.height)},
                                      [&](const raster::PixelCovered& covered) {
                                          picture.writtenInLastStep[covered.pixel] |= covered.written ? 1 : 0;
                                      });
    picture.total += picture.ofLastStep;
    return picture;
}

std::vector<Touch> PaintedSteps::touchesOf(Pixel pixel, const std::function<Text(int, int, double)>& describe) const {
    std::vector<Touch> touches;
    raster::Canvas canvas({list.projection.size.width, pixel.y + 1}, rule, false, savings);
    raster::fill(list, {0, list.size()}, canvas, {pixel.y, pixel.y + 1}, [&](const raster::PixelCovered& covered) {
        if (covered.pixel != pixel)
            return;
        const int step = static_cast<int>(std::ranges::upper_bound(m_ends, covered.entry) - m_ends.begin());
        touches.push_back(
            {step, covered.written, 1 / covered.inverseDepth, describe(step, covered.entry, 1 / covered.inverseDepth)});
    });
    return touches;
}

void PaintedSteps::highlight(Layer& layer, Range entries, const Text& label) const {
    double largestArea = -1;
    Vec2 labelPlace{0};
    for (int entry = entries.begin; entry < entries.end; entry += strideFor(entries.count(), 300)) {
        const std::span<const Vec2> outline = list.outlineOf(entry);
        layer.loop(Role::Current, {outline.begin(), outline.end()})
            .weighted(entries.count() > 12 ? Weight::Faint : Weight::Strong);
        Winding corners;
        for (const Vec2& corner : outline)
            corners.emplace_back(corner, 0);
        if (const double area = glm::length(areaVector(corners)); area > largestArea) {
            largestArea = area;
            labelPlace = centreOf(corners);
        }
    }
    if (entries.count() == 0)
        return;
    // On a small polygon the label would cover what it names.
    const bool isRoomy = largestArea > list.projection.size.area() / 80.0;
    layer.add(isRoomy ? Shape::Kind::Badge : Shape::Kind::Tag, Role::Current, {labelPlace}, label);
}

Option overdrawOption() {
    return Option::toggle("overdraw", phrase("lesson", "Show how often pixels are painted"), false);
}

void showCanvas(View& view, raster::Canvas canvas, const Settings& settings) {
    view.frame = std::move(canvas.frame);
    showOverdraw(view, canvas.writes, settings);
}

void showOverdraw(View& view, const Buffer<std::uint32_t>& writes, const Settings& settings) {
    if (settings["overdraw"] == 0)
        return;
    constexpr std::array heat{rgb(0x3C3A63), rgb(0x2E9A8B), rgb(0xA5D04A), rgb(0xFDF4B0)};
    for (std::size_t i = 0; i < view.frame.values.size(); ++i)
        if (const std::size_t times = writes.values[i]; times > 0)
            view.frame.values[i] = mixed(heat[std::min(times, heat.size()) - 1], view.frame.values[i], 0.12);
    const Vec2 size(view.frame.size.width, view.frame.size.height);
    for (int times = 1; times <= sizeOf(heat); ++times)
        view.highlights
            .badge(Role::Ink, size * Vec2(0.1 * times - 0.04, 0.92),
                   (times < sizeOf(heat) ? pattern("%1×") : pattern("%1+")).with(times))
            .tinted(heat[times - 1]);
}

Counter paintedOverCounter(const raster::FillCount& count) {
    return {"paintedOver", count.paintedOver, phrase("lesson", "pixels painted over"),
            phrase("lesson", "%1 of the work so far").with(percent(count.paintedOver, count.written))};
}

} // namespace sightline
