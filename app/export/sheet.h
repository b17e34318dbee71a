#pragma once

#include "chapters/diagram/diagram_painter.h"
#include "chapters/lesson/replayer.h"

class QPainter;

namespace sightline {

/// A view laid out for a file or a slide.
struct Sheet {
    enum class Part : std::uint8_t {
        Both, ///< With title, counters and caption.
        OnlyDiagram,
        OnlyImage, ///< With the window's highlights.
        BarePixels,
    };

    static constexpr double smallestScale = 0.1;
    static constexpr double largestScale = 8;

    QSize sizeFor(const Shown& shown) const;
    QSize pixelsFor(const Shown& shown) const { return (sizeFor(shown) * scale).expandedTo({1, 1}); }
    void paint(QPainter& painter, const Shown& shown) const;
    QImage imageOf(const Shown& shown) const;

    Part part = Part::Both;
    Look look;
    double scale = 1; ///< For the formats that have pixels.
    Viewport viewport;
};

} // namespace sightline
