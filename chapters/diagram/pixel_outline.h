#pragma once

#include "chapters/diagram/diagram.h"

namespace sightline {

/// Draws the border of the marked pixels over the image, and puts the label, if any, into their widest run.
void outlinePixels(Layer& image, const Buffer<std::uint8_t>& marked, const Text& label = {});

} // namespace sightline
