#pragma once

#include "chapters/lesson/option.h"
#include "chapters/lesson/view.h"
#include "renderers/raster/fill.h"

#include <functional>

namespace sightline {

/// A draw list divided into steps: what the lessons that fill polygons in some order have in common.
struct PaintedSteps {
    struct Picture {
        raster::Canvas canvas;
        raster::FillCount total;
        raster::FillCount ofLastStep;
        Buffer<std::uint8_t> writtenInLastStep;
    };

    PaintedSteps(raster::DrawList drawList, raster::Rule pixelRule) : list(std::move(drawList)), rule(pixelRule) {}

    /// All that was added to the list since the last call is one step.
    void endStep() { m_ends.push_back(list.size()); }
    /// All that was added since then belongs to the last step too.
    void extendLastStep() { m_ends.back() = list.size(); }
    void makeEachEntryAStep();
    int stepCount() const { return sizeOf(m_ends) - 1; }
    Range entriesOf(int step) const { return step == 0 ? Range{} : Range{m_ends[step - 1], m_ends[step]}; }

    /// Of the step's first polygon, in space.
    Corners cornersOf(int step) const { return list.mesh->cornersOf(list.polygonOf(m_ends[step - 1])); }
    /// The step whose polygon has its centre nearest to a place of the plan.
    std::optional<int> stepNearestTo(Vec2 place) const;

    /// The earlier steps in bulk, then some entries of this step, down to some row.
    Picture paint(int step, int entries = std::numeric_limits<int>::max(),
                  int endRow = std::numeric_limits<int>::max()) const;

    /// Replays the pixel's row. `describe` words what a step did at some depth.
    std::vector<Touch> touchesOf(Pixel pixel,
                                 const std::function<Text(int step, int entry, double depth)>& describe) const;

    /// Outlines entries over the image, and labels the largest.
    void highlight(Layer& layer, Range entries, const Text& label) const;

    raster::DrawList list;
    raster::Rule rule;
    raster::Savings savings;

private:
    std::vector<int> m_ends{0};
};

Option overdrawOption();
/// Takes the canvas's picture, or, if that option is on, a map of how often each pixel was written.
void showCanvas(View& view, raster::Canvas canvas, const Settings& settings);
void showOverdraw(View& view, const Buffer<std::uint32_t>& writes, const Settings& settings);
Counter paintedOverCounter(const raster::FillCount& count);

} // namespace sightline
