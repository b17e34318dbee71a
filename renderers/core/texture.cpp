#include "renderers/core/texture.h"

namespace sightline {
namespace {

Frame halved(const Frame& full) {
    Frame half({std::max(1, full.size.width / 2), std::max(1, full.size.height / 2)});
    const auto at = [&](int x, int y) {
        return channelsOf(full[{std::min(x, full.size.width - 1), std::min(y, full.size.height - 1)}]);
    };
    for (int y = 0; y < half.size.height; ++y)
        for (int x = 0; x < half.size.width; ++x)
            half[{x, y}] =
                rgb((at(2 * x, 2 * y) + at(2 * x + 1, 2 * y) + at(2 * x, 2 * y + 1) + at(2 * x + 1, 2 * y + 1)) / 4.0);
    return half;
}

} // namespace

Texture::Texture(Frame texels) : m_longerSide(std::max(texels.size.width, texels.size.height)) {

    m_levels.push_back(std::move(texels));
    while (m_levels.back().size.area() > 1)
        m_levels.push_back(halved(m_levels.back()));
}

} // namespace sightline
