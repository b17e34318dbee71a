#pragma once

#include "chapters/diagram/diagram.h"

namespace sightline {

/// Draws the border of the marked pixels over the image, and puts the label, if any, into their widest run.
void outlinePixels(Layer& image, const Buffer<std::uint8_t>& marked, const Text& label = {});

/// Lays a picture of the frame's size beneath the image's shapes. The frame shows where it is undrawn.
void coverWith(Layer& image, Frame picture);

} // namespace sightline
