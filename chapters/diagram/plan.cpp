#include "chapters/diagram/plan.h"

#include "renderers/raster/scan.h"
#include "renderers/scene/conversions.h"

#include <numeric>

namespace sightline {
namespace {

void addGrid(Layer& layer, const Grid& grid) {
    const Extent whole{grid.bounds().low, grid.bounds().high};
    if (grid.cells.size.area() > 2 * Layer::shapeLimit) {
        layer.picture = Frame(grid.cells.size);
        layer.pictureExtent = whole;
        for (int y = 0; y < grid.height(); ++y)
            for (int x = 0; x < grid.width(); ++x)
                if (grid.isWall({x, y}))
                    layer.picture[{x, grid.height() - 1 - y}] = grid.materialOf(grid.kindAt({x, y})).colour;
        return;
    }
    layer.area(Role::Floor, whole.corners());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0, end = 0; x < grid.width(); x = end) {
            const Grid::Kind kind = grid.kindAt({x, y});
            while (end < grid.width() && grid.kindAt({end, y}) == kind)
                ++end;
            if (kind != 0)
                layer
                    .area(Role::Solid, Extent{grid.worldFromCells({x, y}), grid.worldFromCells({end, y + 1})}.corners())
                    .tinted(grid.materialOf(kind).colour);
        }
    }
    if (std::max(grid.width(), grid.height()) <= 40)
        addSquaredPaper(layer, whole, grid.cellSize);
}

void addSectors(Layer& layer, const SectorMap& map) {
    Mesh flats{.materials = map.materials};
    addFlats(flats, map);
    for (const Polygon& flat : flats.polygons)
        if (flat.plane.normal.z > 0)
            layer.area(Role::Floor, footprintOf(flats.cornersOf(flat)));
    Shape walls{.role = Role::Solid, .weight = Weight::Strong};
    Shape steps{.role = Role::Solid, .weight = Weight::Faint};
    Shape doors{.role = Role::Solid, .weight = Weight::Strong, .tint = rgb(0x3FA79C)};
    const auto isShut = [&](int sector) { return map.sectors[sector].ceiling <= map.sectors[sector].floor; };
    for (const Wall& wall : map.walls) {
        if (wall.back == none && !map.materials[wall.material].isSky())
            walls.addLine(wall.from, wall.to);
        else if (wall.back != none && isShut(wall.front) != isShut(wall.back))
            doors.addLine(wall.from, wall.to);
        else if (wall.back != none && map.sectors[wall.front].floor != map.sectors[wall.back].floor)
            steps.addLine(wall.from, wall.to);
    }
    layer.shapes.insert(layer.shapes.end(), {std::move(steps), std::move(walls), std::move(doors)});
}

/// Each part as one outline, in the colour of its highest polygon.
void addDetail(Layer& layer, const Mesh& mesh) {
    std::vector<Winding> points(mesh.parts.size());
    std::vector<std::pair<double, Rgb>> tops(mesh.parts.size(), {-infinity, undrawn});
    for (const Polygon& polygon : mesh.polygons) {
        if (polygon.part == none || mesh.materialOf(polygon).finish != Material::Finish::Matte)
            continue;
        const Corners corners = mesh.cornersOf(polygon);
        points[polygon.part].insert(points[polygon.part].end(), corners.begin(), corners.end());
        tops[polygon.part] = std::max(tops[polygon.part], {centreOf(corners).z, mesh.materialOf(polygon).colour});
    }
    for (std::size_t part = 0; part < points.size(); ++part) {
        layer.area(Role::Solid, footprintOf(points[part])).tinted(tops[part].second);
        layer.loop(Role::Solid, footprintOf(points[part])).faint();
    }
}

/// Ceilings would hide all else.
bool showsFromAbove(const Mesh& mesh, const Polygon& polygon) {
    return polygon.plane.normal.z > -0.5 && !mesh.materialOf(polygon).isSky();
}

Rgb planColourOf(const Mesh& mesh, const Polygon& polygon) {
    return dimmed(mesh.materialOf(polygon).colour, flatLight(polygon.plane.normal));
}

void addPolygons(Layer& layer, const Mesh& mesh) {
    std::vector<int> lowestFirst(mesh.polygons.size());
    std::iota(lowestFirst.begin(), lowestFirst.end(), 0);
    std::ranges::stable_sort(lowestFirst, {}, [&](int polygon) { return centreOf(mesh.cornersOf(polygon)).z; });
    for (const int index : lowestFirst) {
        const Polygon& polygon = mesh.polygons[index];
        if (!showsFromAbove(mesh, polygon))
            continue;
        const std::vector<Vec2> outline = footprintOf(mesh.cornersOf(polygon));
        if (polygon.kind == Surface::Kind::Flat)
            layer.area(Role::Floor, outline);
        else if (std::abs(polygon.plane.normal.z) < 0.02 && polygon.part == none)
            layer.loop(Role::Solid, outline).strong().tinted(mesh.materialOf(polygon).colour);
        else
            layer.area(Role::Solid, outline).tinted(planColourOf(mesh, polygon));
    }
}

void addRasterised(Layer& layer, const Mesh& mesh) {
    const Box bounds = mesh.bounds();
    const double pixelsPerUnit = 1024 / std::max({bounds.size().x, bounds.size().y, bounds.size().z / 1000});
    const Size size{1 + static_cast<int>(bounds.size().x * pixelsPerUnit),
                    1 + static_cast<int>(bounds.size().y * pixelsPerUnit)};
    layer.picture = Frame(size);
    layer.pictureExtent = {{bounds.low.x, bounds.high.y - size.height / pixelsPerUnit},
                           {bounds.low.x + size.width / pixelsPerUnit, bounds.high.y}};
    Buffer<double> heights(size, -infinity);
    std::vector<Vec2> outline;
    for (const Polygon& polygon : mesh.polygons) {
        if (!showsFromAbove(mesh, polygon))
            continue;
        outline.clear();
        for (const Vec3& corner : mesh.cornersOf(polygon))
            outline.push_back(Vec2(corner.x - bounds.low.x, bounds.high.y - corner.y) * pixelsPerUnit);
        const double height = centreOf(mesh.cornersOf(polygon)).z;
        const double share = bounds.size().z > 0 ? (height - bounds.low.z) / bounds.size().z : 1;
        const Rgb colour = mixed(planColourOf(mesh, polygon), rgb(0xFFFFFF), 0.35 * share);
        raster::scan(outline, size.width, {0, size.height}, [&](int y, Range columns) {
            for (Pixel pixel{columns.begin, y}; pixel.x < columns.end; ++pixel.x) {
                if (height > heights[pixel]) {
                    heights[pixel] = height;
                    layer.picture[pixel] = colour;
                }
            }
        });
    }
}

/// A huge grid opens on the start's surroundings, where single cells can still be told apart.
Extent extentOf(const Scene& scene, Scene::Form form) {
    Box box =
        scene.isSlicedFor(form) && scene.form() == Scene::Form::Mesh ? scene.grid().bounds() : scene.setting().focus;
    const Vec2 start = scene.setting().start.eye;
    box.add(scene.setting().start.eye);
    Extent extent{box.low, box.high};
    if (scene.form() == Scene::Form::Grid && std::max(box.size().x, box.size().y) > 96 * scene.grid().cellSize) {
        const double radius = 28 * scene.grid().cellSize;
        extent = {glm::max(extent.low, start - radius), glm::min(extent.high, start + radius)};
    }
    const double margin = (form == Scene::Form::Grid ? 0.005 : 0.035) * glm::length(extent.size());
    return {extent.low - margin, extent.high + margin};
}

} // namespace

Panel planOf(const Scene& scene, Scene::Form richest) {
    const Scene::Form form = scene.isSlicedFor(richest) ? Scene::Form::Grid : scene.form();
    auto layer = std::make_shared<Layer>();
    if (form == Scene::Form::Grid) {
        addGrid(*layer, scene.grid());
    } else if (form == Scene::Form::Sectors) {
        addSectors(*layer, scene.sectors());
        if (richest == Scene::Form::Mesh)
            addDetail(*layer, scene.mesh());
    } else if (sizeOf(scene.mesh().polygons) <= Layer::shapeLimit) {
        addPolygons(*layer, scene.mesh());
    } else {
        addRasterised(*layer, scene.mesh());
    }
    return {.extent = extentOf(scene, form), .base = layer};
}

void addSquaredPaper(Layer& layer, const Extent& extent, double spacing) {
    Shape& lines = layer.lines(Role::Guide).faint().tinted(rgb(0xB4AFA4));
    const Vec2 first = glm::ceil(extent.low / spacing) * spacing;
    const glm::ivec2 counts(glm::floor((extent.high - first) / spacing));
    for (int i = 0; i <= counts.x; ++i)
        lines.addLine({first.x + i * spacing, extent.low.y}, {first.x + i * spacing, extent.high.y});
    for (int i = 0; i <= counts.y; ++i)
        lines.addLine({extent.low.x, first.y + i * spacing}, {extent.high.x, first.y + i * spacing});
}

void addAxes(Layer& layer, const Extent& extent, Vec2 origin) {
    layer.line(Role::Ink, {extent.low.x, origin.y}, {extent.high.x, origin.y})
        .addLine({origin.x, extent.low.y}, {origin.x, extent.high.y});
    layer.name(Role::Pending, {extent.high.x, origin.y}, QString("x"));
    layer.name(Role::Pending, {origin.x, extent.high.y}, QString("y"));
}

double reachOf(const Panel& plan, Vec2 from) {
    return 2 * (glm::length(plan.extent.size()) + glm::distance(from, plan.extent.low));
}

void addViewEdges(Panel& plan, const Projection& projection, Weight weight) {
    const Vec2 eye = projection.eye;
    Shape& edges = plan.overlay.lines(Role::Guide).weighted(weight);
    for (const double x : {0.0, 2 * projection.centre.x})
        edges.addLine(eye, eye + glm::normalize(Vec2(projection.rayThrough(Vec2(x, projection.centre.y)))) *
                                     reachOf(plan, eye));
}

LegendEntry viewEdgesLegend() { return {Role::Guide, phrase("lesson", "edge of the view")}; }

std::optional<Pixel> pixelNearestTo(Vec2 place, Size size, const std::function<std::optional<Vec2>(Pixel)>& pointOf) {
    const int stride = strideFor(size.width, 100);
    std::optional<Pixel> nearest;
    double nearestDistance = infinity;
    for (int y = 0; y < size.height; y += stride) {
        for (int x = 0; x < size.width; x += stride) {
            if (const std::optional<Vec2> point = pointOf({x, y});
                point && glm::distance(*point, place) < nearestDistance) {
                nearestDistance = glm::distance(*point, place);
                nearest = {x, y};
            }
        }
    }
    return nearest;
}

void addPartNames(Panel& plan, const Mesh& mesh) {
    if (mesh.parts.size() > 12)
        return;
    std::vector<Box> boxes(mesh.parts.size());
    std::vector<Rgb> colours(mesh.parts.size());
    for (const Polygon& polygon : mesh.polygons) {
        if (polygon.part != none) {
            boxes[polygon.part].add(Box::around(mesh.cornersOf(polygon)));
            colours[polygon.part] = mesh.materialOf(polygon).colour;
        }
    }
    for (std::size_t part = 0; part < boxes.size(); ++part)
        if (!mesh.parts[part].empty() && !boxes[part].isEmpty())
            plan.overlay.badge(Role::Ink, boxes[part].centre(), QString::fromStdString(mesh.parts[part]))
                .tinted(colours[part])
                .faint();
}

} // namespace sightline
