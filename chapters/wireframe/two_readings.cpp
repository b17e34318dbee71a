#include "chapters/wireframe/two_readings.h"

#include "chapters/scenes/textures.h"
#include "renderers/raster/draw_list.h"

namespace sightline::wireframe {
namespace {

void addFilled(Layer& image, const Mesh& mesh, const Projection& projection, double across, const Text& name) {
    Box box;
    for (const Vec3& corner : mesh.corners)
        box.add({projection.screenFromView(projection.viewFromWorld(corner)), 0});
    const double room = 0.24 * projection.size.width;
    const double scale = std::min(1.0, room / std::max(box.size().x, box.size().y));
    const Vec2 middle(across * projection.size.width, projection.centre.y);

    raster::DrawList faces(mesh, projection);
    faces.addAll();
    for (int face = 0; face < faces.size(); ++face) {
        std::vector<Vec2> outline;
        for (const Vec2& corner : faces.outlineOf(face))
            outline.push_back(middle + (corner - Vec2(box.centre())) * scale);
        const Polygon& polygon = faces.polygonOf(face);
        image.area(Role::Solid, outline)
            .tinted(dimmed(mesh.materialOf(polygon).colour, flatLight(polygon.plane.normal)));
        image.loop(Role::Ink, outline).tinted(rgb(0xFFFFFF));
    }
    image.badge(Role::Ink, middle + Vec2(0, 0.7 * room), name).tinted(mesh.materials.front().colour);
}

} // namespace

std::optional<Mesh> twinOf(const Mesh& mesh, const Projection& projection) {
    if (mesh.polygons.size() > 12)
        return {};
    const double middle = projection.viewFromWorld(mesh.bounds().centre()).z;
    Mesh twin{.materials = {{.colour = scenes::rose}}};
    for (const Polygon& polygon : mesh.polygons) {
        Winding corners;
        for (const Vec3& corner : mesh.cornersOf(polygon)) {
            const Vec3 view = projection.viewFromWorld(corner);
            if (view.z < 0.6 * middle || middle < 2 * projection.nearDepth)
                return {};
            // Mirroring 1/depth, and not the depth, keeps the faces flat.
            const double depth = 1 / (2 / middle - 1 / view.z);
            corners.insert(corners.begin(), projection.worldFromView(view * (depth / view.z)));
        }
        twin.add(corners, {.twoSided = polygon.twoSided});
    }
    return twin.polygons.empty() ? std::nullopt : std::optional(twin);
}

void addReadings(View& view, const Mesh& mesh, const Mesh& twin, const Projection& projection) {
    Panel side{.share = 0.36, .title = phrase("lesson", "From the side")};
    const auto fromSide = [&](Vec3 point) {
        const Vec3 seen = projection.viewFromWorld(point);
        return Vec2(seen.z, seen.y);
    };
    Box box{Vec3(0), Vec3(0)};
    for (const Mesh* body : {&mesh, &twin})
        for (const Vec3& corner : body->corners)
            box.add({fromSide(corner), 0});
    for (const Vec3& corner : mesh.corners)
        side.overlay.line(Role::Guide, {0, 0}, fromSide(corner) * (box.high.x / fromSide(corner).x)).faint();
    for (const Mesh* body : {&mesh, &twin}) {
        for (const Polygon& polygon : body->polygons) {
            std::vector<Vec2> outline;
            std::ranges::transform(body->cornersOf(polygon), std::back_inserter(outline), fromSide);
            side.overlay.loop(Role::Solid, outline).strong().tinted(body->materialOf(polygon).colour);
        }
    }
    side.overlay.dot(Role::Ink, {0, 0}).strong();
    box = box.grown(0.03 * box.diagonal());
    side.extent = {box.low, box.high};
    view.diagram.insets = {std::move(side)};

    addFilled(view.highlights, mesh, projection, 0.15, phrase("wireframe", "this?"));
    addFilled(view.highlights, twin, projection, 0.85, phrase("wireframe", "or this?"));
}

} // namespace sightline::wireframe
