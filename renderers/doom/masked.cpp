#include "renderers/doom/masked.h"

#include "renderers/doom/brush.h"
#include "renderers/doom/walls.h"

namespace sightline::doom {
namespace {

Billboard billboardOf(const Screen& screen, const Thing& thing) {
    return {*thing.picture, thing.foot, thing.size, screen.projection};
}

bool showsAnything(const Masked& masked) {
    return std::ranges::any_of(masked.open, [](Range rows) { return rows.count() > 0; });
}

Masked clippedSprite(const Screen& screen, std::span<const Thing> things, int thing) {
    const Billboard sprite = billboardOf(screen, things[thing]);
    Masked masked{.thing = thing, .columns = sprite.columns, .open = std::vector(sprite.columns.count(), sprite.rows)};
    for (const Silhouette& silhouette : screen.silhouettes) {
        const Range shared = overlapOf(silhouette.columns, sprite.columns);
        for (int column = shared.begin; column < shared.end; ++column)
            if (Range& open = masked.open[column - sprite.columns.begin];
                screen.depthOf(silhouette.wall, column) < sprite.depth)
                open = overlapOf(open, silhouette.open[column - silhouette.columns.begin]);
    }
    return masked;
}

} // namespace

std::vector<Masked> maskedInOrder(const Screen& screen, std::span<const Thing> things) {
    const auto depthOf = [&](const Masked& sprite) {
        return screen.projection.viewFromWorld(things[sprite.thing].foot).z;
    };
    std::vector<Masked> sprites;
    for (int thing = 0; thing < sizeOf(things); ++thing)
        if (Masked sprite = clippedSprite(screen, things, thing); showsAnything(sprite))
            sprites.push_back(std::move(sprite));
    std::ranges::stable_sort(sprites, std::greater(), depthOf);

    // The walls came from near to far, so backwards they are in order. Each waits for the sprites behind it.
    std::vector<Masked> all;
    auto next = sprites.begin();
    for (int index = sizeOf(screen.silhouettes) - 1; index >= 0; --index) {
        const Silhouette& wall = screen.silhouettes[index];
        if (!wall.hasMiddle)
            continue;
        const auto isBehind = [&](const Masked& sprite) {
            const Range shared = overlapOf(wall.columns, sprite.columns);
            return shared.count() > 0 && screen.depthOf(wall.wall, (shared.begin + shared.end) / 2) < depthOf(sprite);
        };
        const auto end = std::find_if(sprites.rbegin(), std::make_reverse_iterator(next), isBehind).base();
        all.insert(all.end(), next, end);
        next = end;
        if (Masked middle{.silhouette = index, .columns = wall.columns, .open = wall.open}; showsAnything(middle))
            all.push_back(std::move(middle));
    }
    all.insert(all.end(), next, sprites.end());
    return all;
}

double drawMaskedColumn(Screen& screen, const Masked& masked, std::span<const Thing> things, int column) {
    const Range open = masked.open[column - masked.columns.begin];
    if (masked.thing == none)
        return WallPainter(screen, screen.silhouettes[masked.silhouette].wall).drawMiddle(column, open);
    const Billboard sprite = billboardOf(screen, things[masked.thing]);
    const int shade = Brush::shadeAt(screen, things[masked.thing].light, sprite.depth, 23);
    for (Pixel pixel{column, open.begin}; pixel.y < open.end; ++pixel.y)
        if (const Rgb colour = sprite.colourAt(pixel); colour != undrawn)
            screen.write(pixel, dimmed(colour, 256 - 8 * shade));
    return sprite.depth;
}

} // namespace sightline::doom
