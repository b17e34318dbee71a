#include "chapters/diagram/pixel_outline.h"

#include "renderers/core/parallel.h"

namespace sightline {
namespace {

template <class Test, class Handler> void forEachRun(int length, const Test& holds, const Handler& handle) {
    for (int begin = 0, end = 0; begin < length; begin = ++end) {
        while (end < length && holds(end))
            ++end;
        if (end > begin)
            handle(Range{begin, end});
    }
}

} // namespace

void coverWith(Layer& image, Frame picture) {
    image.pictureExtent = {{0, 0}, {picture.size.width, picture.size.height}};
    image.picture = std::move(picture);
}

void outlinePixels(Layer& image, const Buffer<std::uint8_t>& marked, const Text& label) {
    const Size size = marked.size;
    const auto isMarked = [&](int x, int y) { return size.contains({x, y}) && marked[{x, y}] != 0; };
    Shape& border = image.lines(Role::Current).strong();
    const Vec2 justInside = Vec2(size.width, size.height) - 0.01;
    const auto addLine = [&](Vec2 from, Vec2 to) {
        border.addLine(glm::min(from, justInside), glm::min(to, justInside));
    };
    for (int y = 0; y <= size.height; ++y)
        forEachRun(
            size.width, [&](int x) { return isMarked(x, y) != isMarked(x, y - 1); },
            [&](Range run) { addLine({run.begin, y}, {run.end, y}); });
    for (int x = 0; x <= size.width; ++x)
        forEachRun(
            size.height, [&](int y) { return isMarked(x, y) != isMarked(x - 1, y); },
            [&](Range run) { addLine({x, run.begin}, {x, run.end}); });
    if (label.isEmpty() || border.points.empty())
        return;

    // Of the rows with the widest run, the middle one.
    int widest = 0;
    std::vector<Vec2> middles;
    for (int y = 0; y < size.height; ++y) {
        forEachRun(
            size.width, [&](int x) { return isMarked(x, y); },
            [&](Range run) {
                if (run.count() > widest)
                    middles.clear();
                widest = std::max(widest, run.count());
                if (run.count() == widest)
                    middles.emplace_back((run.begin + run.end) / 2.0, y + 0.5);
            });
    }
    image.add(widest > size.width / 8 ? Shape::Kind::Badge : Shape::Kind::Tag, Role::Current,
              {middles[middles.size() / 2]}, label);
}

} // namespace sightline
