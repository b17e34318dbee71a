#include "chapters/scenes/textures.h"

#include <complex>
#include <functional>

namespace sightline::scenes {
namespace {

constexpr int side = 64;

/// From −1 to 1, and always the same for the same place.
double noise(int x, int y) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(x) * 0x9E3779B1U ^ static_cast<std::uint32_t>(y + 7919) * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    return (bits ^ (bits >> 13)) % 2001 / 1000.0 - 1;
}

Rgb brightened(Rgb colour, double amount) { return rgb(channelsOf(colour) * (1 + amount)); }

Material textured(double size, const std::function<Rgb(int, int)>& texelAt, int texels = side) {
    Frame frame({texels, texels});
    for (int y = 0; y < texels; ++y)
        for (int x = 0; x < texels; ++x)
            frame[{x, y}] = texelAt(x, y);
    const auto texture = std::make_shared<const Texture>(std::move(frame));
    return {.colour = texture->average(), .texture = texture, .textureSize = size};
}

Rgb sunset(Vec2 at) {
    if (at.y > 0.78 + 0.05 * std::sin(7 * at.x + 2))
        return rgb(0x22383A);
    if (at.y > 0.62 + 0.08 * std::sin(5 * at.x))
        return rgb(0x50507C);
    if (glm::length((at - Vec2(0.62, 0.48)) * Vec2(1.35, 1)) < 0.14)
        return rgb(0xFFF0B8);
    return mixed(rgb(0x6D4E9C), rgb(0xF7C38A), at.y * 1.6);
}

Rgb mandelbrot(Vec2 at) {
    const std::complex<double> c(3.1 * at.x - 2.2, 2.5 * at.y - 1.25);
    std::complex<double> z;
    for (int i = 0; i < 24; ++i) {
        z = z * z + c;
        if (std::norm(z) > 4)
            return mixed(rgb(0x1D4F58), rgb(0xFFF3C4), i / 13.0);
    }
    return rgb(0x1A1430);
}

Rgb blocks(Vec2 at) {
    if (std::abs(at.x - 0.36) < 0.018 || std::abs(at.y - 0.64) < 0.022 ||
        (at.y > 0.64 && std::abs(at.x - 0.76) < 0.018))
        return rgb(0x202024);
    if (at.y < 0.64)
        return at.x > 0.36 ? rose : rgb(0xF2EEE2);
    if (at.x < 0.36)
        return teal;
    return at.x > 0.76 ? straw : rgb(0xF2EEE2);
}

Rgb rings(Vec2 at) {
    constexpr std::array colours{straw, rose, violet, teal, rgb(0xF2EEE2)};
    return colours[static_cast<std::size_t>(11 * glm::length((at - Vec2(0.42, 0.55)) * Vec2(1.35, 1))) %
                   colours.size()];
}

Rgb waves(Vec2 at) {
    const double band = 7 * at.y + 0.45 * std::sin(14 * at.x + 5 * at.y);
    return mixed(rgb(0xE9F4EC), rgb(0x17666B), 0.6 * (band - std::floor(band)) + 0.4 * at.y);
}

} // namespace

Material bricks(Rgb colour, double size, int courses) {
    const int height = side / courses;
    return textured(size, [=](int x, int y) {
        const int along = (x + (y / height % 2) * height) % side;
        if (y % height == 0 || along % (2 * height) == 0)
            return mixed(colour, rgb(0xE6DFCE), 0.65);
        const double edge = y % height == height - 1 ? -0.12 : 0;
        return brightened(colour, 0.09 * noise(along / (2 * height), y / height) + 0.035 * noise(x, y) + edge);
    });
}

Material tiles(Rgb one, Rgb other, double size) {
    return textured(size, [=](int x, int y) {
        return brightened((x < side / 2) == (y < side / 2) ? one : other, 0.02 * noise(x / 2, y / 2));
    });
}

Material planks(Rgb colour, double size) {
    return textured(size, [=](int x, int y) {
        const int plank = x / 8;
        const bool isJoint = x % 8 == 0 || y == plank * 24 % side;
        return brightened(colour, (isJoint ? -0.18 : 0) + 0.08 * noise(plank, 0) + 0.035 * noise(x, y / 12));
    });
}

Material speckled(Rgb colour, double size, double contrast) {
    return textured(
        size, [=](int x, int y) { return brightened(colour, contrast * (noise(x, y) + noise(x / 4, y / 4)) / 2); });
}

Material wallpaper(Rgb colour, double height) {
    constexpr Rgb wood = rgb(0x7A5A40);
    return textured(
        height,
        [=](int x, int y) {
            if (y < 4 || y == 100 || y == 101)
                return rgb(0xEDE6D4);
            if (y < 100)
                return brightened(colour, x % 8 < 4 ? 0.03 : -0.03);
            return brightened(wood, x % 32 < 3 || y < 105 || y > 123 ? 0.14 : 0.03 * noise(x, y / 8));
        },
        2 * side);
}

Material coffers(Rgb colour, double size) {
    return textured(size, [=](int x, int y) {
        const int inset = std::min({x, y, side - 1 - x, side - 1 - y});
        if (inset < 5)
            return colour;
        return brightened(colour, inset < 8 ? -0.2 : -0.07);
    });
}

Material grating(double size) {
    return textured(size, [](int x, int y) {
        return x % 16 < 3 || y % 32 < 3 ? brightened(rgb(0x4B5563), 0.25 * (1 - x % 16 % 3)) : undrawn;
    });
}

Material slidingDoor() {
    return textured(1, [](int x, int y) {
        const double fromPorthole = glm::distance(Vec2(x, y), Vec2(31.5, 23.5));
        if (fromPorthole < 13)
            return fromPorthole > 10 ? straw : mixed(rgb(0xD8F0EC), rgb(0x5E8F9A), (x + y - 40) / 32.0);
        if (y >= 50 && y < 58)
            return (x + y) / 6 % 2 == 0 ? straw : rgb(0x2F3540);
        return brightened(teal, (std::min(x, side - 1 - x) < 3 ? -0.3 : 0) + 0.03 * noise(x, y / 6));
    });
}

Material painting(int index) {
    constexpr std::array<Rgb (*)(Vec2), paintingCount> motifs{sunset, mandelbrot, blocks, rings, waves};
    return textured(1, [&](int x, int y) {
        const int inset = std::min({x, y, side - 1 - x, side - 1 - y});
        return inset < 3 ? brightened(rgb(0xC9A445), inset == 2 ? -0.35 : 0)
                         : motifs[index](Vec2(x + 0.5, y + 0.5) / double{side});
    });
}

} // namespace sightline::scenes
