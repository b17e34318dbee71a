#pragma once

#include "renderers/core/colour.h"

#include <vector>

namespace sightline {

struct Pixel {
    int x = 0;
    int y = 0;

    bool operator==(const Pixel&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    int area() const { return width * height; }
    bool contains(Pixel pixel) const { return pixel.x >= 0 && pixel.x < width && pixel.y >= 0 && pixel.y < height; }
    /// Pixels are numbered in reading order.
    int indexOf(Pixel pixel) const { return pixel.y * width + pixel.x; }
    Pixel pixelAt(int index) const { return {index % width, index / width}; }
    bool operator==(const Size&) const = default;
};

/// One value for each pixel.
template <class Value> struct Buffer {
    Buffer() = default;
    explicit Buffer(Size bufferSize, Value initial = {}) : size(bufferSize), values(bufferSize.area(), initial) {}

    Value& operator[](Pixel pixel) { return values[size.indexOf(pixel)]; }
    const Value& operator[](Pixel pixel) const { return values[size.indexOf(pixel)]; }
    bool operator==(const Buffer&) const = default;

    Size size;
    std::vector<Value> values;
};

/// The picture. It starts out `undrawn`.
using Frame = Buffer<Rgb>;

} // namespace sightline
