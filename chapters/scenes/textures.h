// All our textures are made by code.
#pragma once

#include "renderers/scene/material.h"

namespace sightline::scenes {

/// The colours of things. None is the orange, blue or grey of a role.
inline constexpr Rgb sand = rgb(0xC4B79F);
inline constexpr Rgb olive = rgb(0x8FAE52);
inline constexpr Rgb violet = rgb(0x8F7AD0);
inline constexpr Rgb teal = rgb(0x3FA79C);
inline constexpr Rgb rose = rgb(0xCC7096);
inline constexpr Rgb straw = rgb(0xDDC766);

/// `size` is the length that one copy covers.
Material bricks(Rgb colour, double size, int courses = 4);
Material tiles(Rgb one, Rgb other, double size);
Material planks(Rgb colour, double size);
/// A speckled surface, such as plaster or a lawn.
Material speckled(Rgb colour, double size, double contrast);
/// Striped wallpaper above a low band of wood; one copy reaches from the floor at height 0 up to `height`.
Material wallpaper(Rgb colour, double height);
Material coffers(Rgb colour, double size);
/// With a porthole, so that one sees it move.
Material slidingDoor();
/// Bars with holes between them.
Material grating(double size);

inline constexpr int paintingCount = 5;
/// In a golden frame.
Material painting(int index);

} // namespace sightline::scenes
