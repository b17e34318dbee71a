#pragma once

#include "renderers/core/frame.h"

#include <algorithm>
#include <bit>

namespace sightline {

/// A repeating picture with its halved copies (mipmaps; Williams, 1983), which keep distant surfaces from flickering.
class Texture {
public:
    /// `undrawn` texels are holes, for those who look for them.
    explicit Texture(Frame texels);

    /// `uv` counts whole pictures from the top left; `footprint` is the part of the picture that one pixel spans.
    Rgb sample(Vec2 uv, double footprint) const {
        const auto texelsPerPixel = static_cast<unsigned>(std::min(m_longerSide, std::abs(footprint) * m_longerSide));
        const Frame& level = m_levels[std::bit_width(texelsPerPixel / 2)];
        return level[{wrapped(uv.x, level.size.width), wrapped(uv.y, level.size.height)}];
    }
    Pixel texelAt(Vec2 uv) const { return {wrapped(uv.x, texels().size.width), wrapped(uv.y, texels().size.height)}; }
    const Frame& texels() const { return m_levels.front(); }
    Rgb average() const { return m_levels.back().values.front(); }

private:
    static int wrapped(double coordinate, int side) {
        // Made positive first, since a cast rounds towards zero.
        constexpr double manyPictures = 1 << 24;
        const auto fixedPoint = static_cast<std::int64_t>(
            (std::clamp(coordinate, -manyPictures, manyPictures) + manyPictures) * manyPictures);
        return static_cast<int>((fixedPoint & 0xFFFFFF) * side >> 24);
    }

    double m_longerSide;
    std::vector<Frame> m_levels;
};

} // namespace sightline
