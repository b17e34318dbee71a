// Sprites: flat pictures that always face the eye. They are drawn after the walls, from far to near, and each of their
// columns is tested against the depth that the wall's ray left behind.
#pragma once

#include "renderers/raycaster/renderer.h"

namespace sightline::raycaster {

/// A square as high as a wall, on the screen. It has no columns if it is out of view.
struct Sprite {
    /// `undrawn` texels let through what is behind them.
    Sprite(const Frame& image, Vec2 place, const Renderer& renderer);

    Rgb colourAt(Pixel pixel) const;

    const Frame* picture;
    double depth; ///< In cells.
    Vec2 topLeft{0};
    double side = 1;
    Range columns;
    Range rows;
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
