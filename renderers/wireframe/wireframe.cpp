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
    line.first = pixelAt(ends->front());
    line.last = pixelAt(ends->back());
    return true;
}

} // namespace

Line projectEdge(const Edge& edge, const Projection& projection, bool clipping) {
    Line line{.view = {projection.viewFromWorld(edge.from), projection.viewFromWorld(edge.to)}};

    const double near = projection.nearDepth;
    if (clipping && line.view[0].z < near && line.view[1].z < near)
        return line;
    for (int end = 0; end < 2; ++end) {
        Vec3& point = line.view[end];
        const Vec3& other = line.view[1 - end];
        if (clipping && point.z < near) {
            point = glm::mix(point, other, (near - point.z) / (other.z - point.z));
            point.z = near;
            line.cutAtNearPlane = true;
        }
    }
    if (std::abs(line.view[0].z) < 1e-9 * near || std::abs(line.view[1].z) < 1e-9 * near)
        return line; // Not even a careless program can divide by zero.

    line.screen = {projection.screenFromView(line.view[0]), projection.screenFromView(line.view[1])};
    line.fate = trimToPicture(line, projection.size) ? Line::Fate::Drawn : Line::Fate::Beside;
    return line;
}

double Line::depthAt(Pixel pixel) const {
    const Vec2 along = screen[1] - screen[0];
    const double lengthSquared = glm::dot(along, along);
    if (lengthSquared == 0)
        return std::min(view[0].z, view[1].z);
    const double share = glm::dot(Vec2(pixel.x + 0.5, pixel.y + 0.5) - screen[0], along) / lengthSquared;
    return 1 / glm::mix(1 / view[0].z, 1 / view[1].z, std::clamp(share, 0.0, 1.0));
}

} // namespace sightline::wireframe
