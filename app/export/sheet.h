#pragma once

#include "chapters/diagram/palette.h"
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

    QSize sizeFor(const Shown& shown) const;
    void paint(QPainter& painter, const Shown& shown) const;
    QImage imageOf(const Shown& shown) const;

    Part part = Part::Both;
    Look look;
};

} // namespace sightline
