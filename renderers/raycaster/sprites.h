// Sprites: flat pictures that always face the eye. They are drawn after the walls, from far to near, and each of their
// columns is tested against the depth that the wall's ray left behind.
#pragma once

#include "renderers/raycaster/renderer.h"

namespace sightline::raycaster {

/// As high as a wall, and with its depth in cells.
struct Sprite : Billboard {
    Sprite(const Frame& image, Vec2 place, const Renderer& renderer)
        : Billboard(image, {place, renderer.grid.origin.z}, renderer.grid.wallHeight, renderer.projection) {
        depth /= renderer.grid.cellSize;
    }
};

struct ColumnTested {
    int column;
    bool isInFront;
};

template <class Observer = Unobserved>
void drawSprite(const Sprite& sprite, std::span<const double> wallDepths, Frame& frame, const Observer& observe = {}) {
    for (int column = sprite.columns.begin; column < sprite.columns.end; ++column) {
        const bool isInFront = sprite.depth < wallDepths[column];
        for (Pixel pixel{column, sprite.rows.begin}; isInFront && pixel.y < sprite.rows.end; ++pixel.y)
            if (const Rgb colour = sprite.colourAt(pixel); colour != undrawn)
                frame[pixel] = colour;
        observe(ColumnTested{column, isInFront});
    }
}

} // namespace sightline::raycaster
