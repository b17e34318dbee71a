#include "renderers/wireframe/wireframe.h"

namespace sightline::wireframe {
namespace {

bool trimToPicture(Line& line, Size size) {
    const Vec2 extent(size.width, size.height);
    const auto ends = clippedLine(line.screen[0], line.screen[1], Vec2(0), extent);
    if (!ends)
        return false;
    const auto pixelAt = [&](Vec2 point) {
        const glm::ivec2 pixel(glm::clamp(point, Vec2(0), extent - 1.0));
        return Pixel{pixel.x, pixel.y};
    };
    line.stroke = {pixelAt(ends->front()), pixelAt(ends->back())};
    return true;
}

} // namespace

Line projectEdge(const Edge& edge, const Projection& projection, const Lens& lens) {
    Line line{.isParallel = lens.parallelAt.has_value(),
              .view = {projection.viewFromWorld(edge.from), projection.viewFromWorld(edge.to)}};

    const double near = projection.nearDepth;
    if (lens.cutsOff(line.view[0], projection) && lens.cutsOff(line.view[1], projection))
        return line;
    for (int end = 0; end < 2; ++end) {
        Vec3& point = line.view[end];
        const Vec3& other = line.view[1 - end];
        if (lens.cutsOff(point, projection)) {
            point = glm::mix(point, other, (near - point.z) / (other.z - point.z));
            point.z = near;
            line.cutAtNearPlane = true;
        }
    }
    const std::optional<Vec2> from = lens.screenFromView(line.view[0], projection);
    const std::optional<Vec2> to = lens.screenFromView(line.view[1], projection);
    if (!from || !to)
        return line;

    line.screen = {*from, *to};
    line.fate = trimToPicture(line, projection.size) ? Line::Fate::Drawn : Line::Fate::Beside;
    return line;
}

double Line::depthAt(Pixel pixel) const {
    const Vec2 along = screen[1] - screen[0];
    const double lengthSquared = glm::dot(along, along);
    if (lengthSquared == 0)
        return std::min(view[0].z, view[1].z);
    const double share =
        std::clamp(glm::dot(Vec2(pixel.x + 0.5, pixel.y + 0.5) - screen[0], along) / lengthSquared, 0.0, 1.0);
    return isParallel ? glm::mix(view[0].z, view[1].z, share) : 1 / glm::mix(1 / view[0].z, 1 / view[1].z, share);
}

} // namespace sightline::wireframe
