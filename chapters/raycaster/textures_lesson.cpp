#include "chapters/diagram/insets.h"
#include "chapters/diagram/pixel_outline.h"
#include "chapters/lesson/wording.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/raycaster/ray_run.h"
#include "chapters/scenes/map_editing.h"
#include "chapters/scenes/museum.h"
#include "chapters/scenes/textures.h"
#include "chapters/scenes/worlds.h"
#include "renderers/raster/fill.h"

namespace sightline::raycaster {
namespace {

enum CodeLine : std::uint8_t { Share = 3, SlideDoor = 4, PickColumn = 5, Stretch = 8 };

Scene twoRooms() {
    return scenes::gridScene("11111111\n"
                             "10002001\n"
                             "10000001\n"
                             "10002051\n"
                             "10002001\n"
                             "11111111\n",
                             {.eye = {1.7, 2.7, 0.5}, .yawDegrees = 22, .fovDegrees = 66});
}

/// The museum's pointed room, with its view of a staircase.
Scene stairs() {
    return {scenes::museumPlan(),
            {},
            {.start = {.eye = {3.4, 29.2, 1.6}, .yawDegrees = 6, .fovDegrees = 84},
             .eyeHeight = 1.6,
             .focus = {{0, 24, 0}, {22, 35, 0}}}};
}

/// A model's slice has gaps by chance, which are no doorways.
std::optional<Doors> doorsOf(const State& state) {
    static const Material door = scenes::slidingDoor();
    if (state.scene().form() != Scene::Form::Grid)
        return {};
    Doors doors{state.settings["doors"] / 100.0, door};
    doors.material.textureSize = state.scene().grid().cellSize;
    return doors;
}

struct Prepared : GridPlan {
    explicit Prepared(const Setup& setup) : GridPlan(setup) {
        const Grid& grid = setup.scene.grid();
        const Box shown{{plan.extent.low, 0}, {plan.extent.high, 0}};
        const Cell low = grid.cellAt(shown.low);
        const Cell high = grid.cellAt(shown.high);
        for (int y = low.y; y <= high.y && setup.scene.form() == Scene::Form::Grid; ++y)
            for (int x = low.x; x <= high.x; ++x)
                if (doorwayAt(grid, {x, y}) && doorways.size() < 150)
                    doorways.emplace_back(x, y);
        if (setup.settings["real"] == 0)
            return;
        Layer base = *plan.base;
        Shape& walls = base.lines(Role::Ink).strong();
        const Mesh& mesh = setup.scene.mesh();
        for (const double height : {0.1, 0.5, 0.9, 1.3}) { // The lower cuts show the stairs.
            const Plane cut = Plane::through(grid.origin + worldUp * (height * grid.wallHeight / 3.2), worldUp);
            for (const Polygon& polygon : mesh.polygons)
                if (const auto ends = cutThrough(mesh.cornersOf(polygon), cut);
                    ends && sizeOf(walls.points) < 2 * Layer::shapeLimit)
                    walls.addLine(ends->front(), ends->back());
        }
        plan.base = std::make_shared<const Layer>(std::move(base));
    }

    std::vector<Cell> doorways; ///< Those that the plan shows.
};

class TexturesRun final : public RayRun {
public:
    TexturesRun(const Prepared& prepared, const State& state)
        : RayRun(prepared.plan, state, {.doors = doorsOf(state)}), m_doorways(prepared.doorways),
          m_isGrid(state.scene().form() == Scene::Form::Grid) {
        if (state.settings["real"] == 0)
            return;
        raster::DrawList list(state.scene().mesh(), projection());
        list.addAll();
        raster::Canvas canvas(size(), raster::Rule::Nearest, true);
        raster::fillInBands(list, {0, list.size()}, canvas);
        raster::fillSky(canvas.frame, projection());
        m_real = std::move(canvas.frame);
    }

    Outline outline() const override {
        Outline outline = RayRun::outline();
        if (m_real && m_isGrid)
            outline.notes.append(
                phrase("raycaster", "This scene fits a grid. Choose the stairs or the museum to see what does not."));
        return outline;
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        const int ray = at.step - 1;
        View view = viewAfter(std::max(0, ray));
        addDoors(view.diagram);
        if (at.step > 0) {
            explainRay(view, ray, at.substep);
        } else {
            view.diagram.insets = {textureInset(renderer().materialOf(hits()[0]))};
            view.caption = phrase(
                "raycaster", "Every wall wears a small picture, its texture. Each ray will pick one column of it.");
        }
        const int finished = finishedRays(at.step, view.substeps);
        if (m_real)
            showRealThing(view, finished);

        std::int64_t texels = 0;
        int doors = 0;
        for (int done = 0; done < finished; ++done) {
            texels += renderer().materialOf(hits()[done]).texture ? renderer().wallRows(done, hits()[done]).count() : 0;
            doors += hits()[done].doorShift ? 1 : 0;
        }
        view.counters = {
            {"strips", finished, phrase("raycaster", "strips"), phrase("raycaster", "one scale for each")},
            {"texels", texels, phrase("raycaster", "texels looked up"), phrase("raycaster", "one for each wall pixel")},
            {"doorHits", doors, phrase("raycaster", "rays met a door"),
             phrase("raycaster", "in the middle of its cell")}};
        return view;
    }

private:
    void addDoors(Diagram& diagram) const {
        if (m_doorways.empty())
            return;
        Shape doors{.role = Role::Solid, .weight = Weight::Heavy, .tint = renderer().settings.doors->material.colour};
        for (const Cell cell : m_doorways) {
            const Vec2 along = *doorwayAt(grid(), cell);
            const Vec2 start = Vec2(cell) + 0.5 - along / 2.0;
            doors.addLine(grid().worldFromCells(start + along * renderer().settings.doors->open),
                          grid().worldFromCells(start + along));
        }
        diagram.plan.overlay.shapes.push_back(std::move(doors));
    }

    static Panel textureInset(const Material& material) {
        Panel inset = pictureInset(material.texture ? material.texture->texels() : Frame({1, 1}, material.colour));
        inset.extent.low.y *= 1.16;
        inset.share = 0.38;
        inset.title = phrase("raycaster", "The texture, and the column that is picked");
        return inset;
    }

    void explainRay(View& view, int ray, int substep) const {
        const Hit& hit = hits()[ray];
        const Material& material = renderer().materialOf(hit);
        view.substeps = Substeps::upTo(substep, 3);
        view.substepLabel = std::array{phrase("raycaster", "Hit point"), phrase("raycaster", "Texture column"),
                                       phrase("raycaster", "Strip")}[std::max(0, view.substeps.done - 1)];
        Panel& inset = view.diagram.insets.emplace_back(textureInset(material));
        const Size texels = inset.overlay.picture.size;

        const double share = glm::fract(renderer().uvOf(ray, hit).x);
        const int column = std::min(texels.width - 1, static_cast<int>(share * texels.width));
        // Three decimals, but never those of the neighbouring column.
        const double shown = std::clamp(
            rounded(share, 3), std::ceil(1000.0 * column / texels.width) / 1000,
            std::max(std::ceil(1000.0 * column / texels.width), std::ceil(1000.0 * (column + 1) / texels.width) - 1) /
                1000);
        const Vec2 start = endOf(ray) - leftOf(hit.facing) * (share * material.textureSize);
        Layer& plan = view.diagram.plan.overlay;
        addRay(view, ray, hit.depth);
        plan.line(Role::Ink, start, endOf(ray)).heavy();
        plan.tag(Role::Ink, glm::mix(start, endOf(ray), 0.5), Text::number(shown, 3));
        inset.overlay.line(Role::Ink, {0, -1.08 * texels.height}, {share * texels.width, -1.08 * texels.height})
            .heavy();

        view.codeLine = hit.doorShift ? SlideDoor : Share;
        view.caption =
            (hit.doorShift ? phrase("raycaster", "The [ray](current) meets the door %1 of the way across its texture.")
                           : phrase("raycaster", "The [ray](current) meets the wall %1 of the way across its texture."))
                .with(Text::number(shown, 3));
        if (view.substeps.done < 2)
            return;
        inset.overlay.loop(Role::Current, Extent{{column, -texels.height}, {column + 0.999, -0.001}}.corners())
            .strong();
        inset.overlay.tag(Role::Current, {column + 0.5, -texels.height / 2.0}, column);
        view.codeLine = PickColumn;
        view.caption =
            material.texture
                ? view.caption.then(phrase("raycaster", "%1 × %2, rounded down, is [texture column %3](current).")
                                        .with(Text::number(shown, 3), texels.width, column))
                : phrase("raycaster", "The [ray](current) meets a wall that has no texture, only a colour.");
        if (!view.substeps.areComplete())
            return;
        addStrip(view, ray, heightFor(hit.depth));
        view.codeLine = Stretch;
        view.caption = view.caption.then(
            phrase("raycaster", "It is scaled to a strip of [%1 pixels](current).").with(heightFor(hit.depth)));
    }

    /// In place of the texture, and wherever the image is not drawn yet: the slider wipes from one to the other.
    void showRealThing(View& view, int columns) const {
        Panel& inset = view.diagram.insets.front() = pictureInset(*m_real);
        inset.title = phrase("raycaster", "The real thing");
        view.diagram.legend.back() = {Role::Ink, phrase("raycaster", "real walls and steps")};
        Layer& image = view.highlights;
        coverWith(image, *m_real);
        for (int y = 0; y < size().height; ++y)
            std::fill_n(&image.picture[{0, y}], columns, undrawn);
        if (columns > size().width / 6)
            image.badge(Role::Done, {columns / 2.0, 0.07 * size().height}, phrase("raycaster", "grid"));
        if (columns < size().width * 5 / 6)
            image.badge(Role::Ink, {(columns + size().width) / 2.0, 0.07 * size().height}, phrase("raycaster", "real"));
    }

    const std::vector<Cell>& m_doorways;
    bool m_isGrid;
    std::optional<Frame> m_real;
};

QList<TourStop> tour() {
    return {{phrase("raycaster", "From hit point to strip"), {Position::opening}},
            {phrase("raycaster", "Column by column"), {0}, {}, Position::last},
            {phrase("raycaster", "A door slides aside"), {Position::last}, {{"doors", 60}}},
            {.title = phrase("raycaster", "What does not fit a grid"),
             .at = {0},
             .settings = {{"real", 1}},
             .playsTo = Position::last,
             .scene = "stairs"}};
}

} // namespace

Lesson texturesLesson() {
    return {
        .id = "raycaster/textures",
        .tab = phrase("raycaster", "Textures"),
        .title = phrase("raycaster", "How do the bricks get onto the wall?"),
        .goal = phrase("raycaster", "You can work out which column of a texture a ray picks."),
        .buildsOn = {"raycaster/columns"},
        .form = Scene::Form::Grid,
        .canLookUp = false,
        .openingShare = 0.85,
        .options =
            {Option::number("doors", phrase("raycaster", "Doors open by"), 0, 35, 100).shownAs(phrase("lesson", "%1%")),
             Option::whatIf("real", phrase("raycaster", "stairs and diagonal walls")).preparing().leadingTo("stairs")},
        .exercises = texturesExercises(),
        .stops = tour(),
        .scenes = {{twoRooms, "door", phrase("raycaster", "Door")}, {stairs, "stairs", phrase("raycaster", "Stairs")}},
        .prepare = stageOf<Prepared, TexturesRun>,
        .edit = scenes::toggleWall};
}

} // namespace sightline::raycaster
