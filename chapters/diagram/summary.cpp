#include "chapters/diagram/summary.h"

namespace sightline {
namespace {

constexpr int mostLabels = 12;

/// As on a clock's face, with 12 straight ahead.
Text whereIs(Vec2 place, const Camera& camera) {
    const Vec2 offset = place - Vec2(camera.eye);
    const int hour =
        static_cast<int>(std::lround(std::remainder(camera.yawDegrees - degreesOf(offset), 360) / 30) + 23) % 12 + 1;
    return phrase("lesson", "%1 away at %2 o’clock").with(Text::number(glm::length(offset), 1), hour);
}

/// As in a picture, y counts downwards.
Text summaryOfHandles(const Diagram& diagram) {
    Text summary;
    for (const Handle& handle : diagram.handles)
        summary =
            summary.then(phrase("lesson", "%1 is at x = %2, y = %3.")
                             .with(handle.name, Text::number(handle.place.x, 2), Text::number(-handle.place.y, 2)));
    return summary;
}

} // namespace

Text summaryOf(const Diagram& diagram, const Camera& camera) {
    if (!diagram.hasEye)
        return summaryOfHandles(diagram);
    Text summary = phrase("lesson", "The scene from above. The eye is at x = %1, y = %2.")
                       .with(Text::number(camera.eye.x, 1), Text::number(camera.eye.y, 1));
    int labels = 0;
    for (const bool current : {true, false})
        for (const Shape& shape : diagram.plan.overlay.shapes)
            if (shape.isLabel() && (shape.role == Role::Current) == current && ++labels <= mostLabels)
                summary = summary.then((current ? phrase("lesson", "Highlighted: %1, %2.") : pattern("%1: %2."))
                                           .with(shape.label, whereIs(shape.points.front(), camera)));
    for (const Panel& inset : diagram.insets)
        summary = summary.then(phrase("lesson", "Beneath it: %1.").with(inset.title));
    return summary;
}

} // namespace sightline
