#include "chapters/diagram/insets.h"
#include "chapters/diagram/pixel_outline.h"
#include "chapters/diagram/plan.h"
#include "chapters/gpu/chapter.h"
#include "chapters/lesson/wording.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"
#include "renderers/gpu/shading_units.h"

namespace sightline::gpu {
namespace {

enum CodeLine : std::uint8_t { Queue = 1, AllAtOnce = 4 };

/// Large and bright, to be made out in very few pixels.
Scene threeBodies() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.madeOf(scenes::tiles(rgb(0xD9D2BF), rgb(0xB3AB97), 3)).ground({-7, -0.6}, {7, 9});
    model.part().coloured(scenes::straw).box({0, 9.2, 0}, {14, 0.4, 2.4});
    model.part().coloured(scenes::rose).ball({-1.5, 4.6, 0}, 1.1);
    model.part().coloured(scenes::teal).pyramid({0.5, 7, 0}, {2.6, 2.6, 3.6}, 35);
    model.part().coloured(scenes::violet).box({1.9, 4.6, 0}, {1.4, 1.4, 1.5}, 30);
    return {std::move(mesh), {.start = {.eye = {0, 0, 2}, .pitchDegrees = -8, .fovDegrees = 70}, .eyeHeight = 2}};
}

struct Prepared {
    explicit Prepared(const Setup& setup) : plan(planOf(setup.scene)) {}

    Panel plan;
};

Fragments fragmentsOf(const State& state) {
    raster::DrawList list(state.scene().mesh(), state.projection());
    list.addAll();
    return Fragments(std::move(list));
}

class ParallelRun final : public Run {
public:
    ParallelRun(const Prepared& prepared, const State& state)
        : m_plan(prepared.plan), m_ruler(state.scene()), m_projection(state.projection()),
          m_fragments(fragmentsOf(state)), m_machine{state.settings["units"], state.settings["needsNeighbour"] != 0},
          m_ticks(schedule(size(), m_machine, Unobserved())) {}

    Outline outline() const override {
        return {.phases = {{phrase("gpu", "Tick %1 of %2"), m_ticks}},
                .facts = {{"units", m_machine.units}, {"ticks", m_ticks}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.frame = Frame(size()),
                  .substeps = Substeps::upTo(at.substep, at.step > 0 ? 1 : 0),
                  .codeLine = at.step > 0 ? AllAtOnce : Queue};
        const int ticks = at.step - (view.substeps.areComplete() ? 0 : 1);
        std::vector<Pixel> earlier;
        std::vector<Pixel> current;
        runUntil([&] {
            shadePicture(m_fragments, m_machine, view.frame, [&](const PixelAssigned& job) {
                if (job.tick > ticks)
                    throw Stop{};
                (job.tick == ticks ? current : earlier).push_back(job.pixel);
            });
        });
        view.diagram = diagramOf(earlier, current, view.frame);
        highlight(view.highlights, current);

        const int shaded = sizeOf(earlier) + sizeOf(current);
        view.caption = captionOf(ticks, sizeOf(current), sizeOf(earlier));
        view.counters = {{"ticks", ticks, phrase("gpu", "ticks"),
                          phrase("gpu", "one unit alone needs %1").with(size().area()), partOf(ticks, m_ticks)},
                         {"pixels", shaded, phrase("gpu", "pixels shaded"),
                          phrase("gpu", "of %1 × %2 = %3").with(size().width, size().height, size().area())},
                         {"busyUnits", sizeOf(current), phrase("gpu", "units busy"),
                          phrase("gpu", "%1 idle").with(m_machine.units - sizeOf(current))}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        const PixelAssigned job = jobOf(pixel);
        const std::optional<double> depth = m_fragments.depthAt(pixel);
        const Text what = depth ? phrase("gpu", "It shows a surface at depth %1.").with(m_ruler(*depth))
                                : phrase("gpu", "It shows the sky.");
        return {{job.tick, true, depth,
                 phrase("gpu", "[Unit %1](current) shaded this pixel in tick %2.")
                     .with(job.unit + 1, job.tick)
                     .then(what)}};
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        if (!click.place)
            return {};
        const std::optional<Pixel> pixel =
            pixelNearestTo(*click.place, size(), [&](Pixel candidate) { return pointOf(candidate); });
        return pixel ? std::optional(jobOf(*pixel).tick) : std::nullopt;
    }

private:
    Size size() const { return m_projection.size; }

    std::optional<Vec2> pointOf(Pixel pixel) const {
        const std::optional<double> depth = m_fragments.depthAt(pixel);
        return depth ? std::optional<Vec2>(m_projection.eye + m_projection.rayThrough(pixel) * *depth) : std::nullopt;
    }

    PixelAssigned jobOf(Pixel pixel) const {
        PixelAssigned found{};
        schedule(size(), m_machine, [&](const PixelAssigned& job) { found = job.pixel == pixel ? job : found; });
        return found;
    }

    Text captionOf(int tick, int busy, int earlier) const {
        if (busy == 0)
            return plural("gpu", "%2 pixels are waiting for their colour. There are %1 unit(s), and each can shade one "
                                 "pixel in a tick.")
                .with(m_machine.units, size().area() - earlier);
        Text work = plural("gpu", "In tick %2, [%1 unit(s)](current) shade one pixel each, all at the same time. "
                                  "That makes [%3](done) + [%1](current) = %4 of %5 pixels.")
                        .with(busy, tick, earlier, earlier + busy, size().area());
        if (busy == m_machine.units)
            return work;
        return work.then(m_machine.needsNeighbour && tick < m_ticks
                             ? phrase("gpu", "The rest must wait: their pixels’ neighbours are not ready.")
                             : phrase("gpu", "For the rest, no pixel is left."));
    }

    void highlight(Layer& image, const std::vector<Pixel>& pixels) const {
        Buffer<std::uint8_t> isCurrent(size());
        for (const Pixel pixel : pixels)
            isCurrent[pixel] = 1;
        if (size().width <= 64) {
            Shape& grid = image.lines(Role::Ink).faint().tinted(rgb(0xFFFFFF));
            for (int x = 1; x < size().width; ++x)
                grid.addLine({x, 0}, {x, size().height});
            for (int y = 1; y < size().height; ++y)
                grid.addLine({0, y}, {size().width, y});
        }
        outlinePixels(image, isCurrent);
    }

    Diagram diagramOf(const std::vector<Pixel>& earlier, const std::vector<Pixel>& current, const Frame& frame) const {
        Diagram diagram{.plan = m_plan,
                        .legend = {{Role::Current, phrase("gpu", "being shaded"), Shape::Kind::Dots},
                                   {Role::Done, phrase("gpu", "shaded"), Shape::Kind::Dots},
                                   {Role::Pending, phrase("gpu", "idle unit"), Shape::Kind::Area}}};
        addViewEdges(diagram.plan, m_projection);
        const auto pointsOf = [&](const std::vector<Pixel>& pixels) {
            std::vector<Vec2> points;
            for (int i = 0; i < sizeOf(pixels); i += strideFor(sizeOf(pixels)))
                if (const std::optional<Vec2> point = pointOf(pixels[i]))
                    points.push_back(*point);
            return points;
        };
        Layer& plan = diagram.plan.overlay;
        const std::vector<Vec2> points = pointsOf(current);
        plan.dots(Role::Done, pointsOf(earlier)).faint();
        Shape& sightLines = plan.lines(Role::Current).faint();
        for (int i = 0; i < sizeOf(points); i += strideFor(sizeOf(points), 64))
            sightLines.addLine(m_projection.eye, points[i]);
        plan.dots(Role::Current, points);

        std::vector<CellItem> units(m_machine.units);
        for (std::size_t unit = 0; unit < current.size(); ++unit)
            units[unit] = {.role = Role::Current, .tint = frame[current[unit]]};
        diagram.insets = {cellInset(units, 8)};
        diagram.insets.back().title = plural("gpu", "%1 unit(s), each with its pixel’s colour").with(m_machine.units);
        return diagram;
    }

    const Panel& m_plan;
    Ruler m_ruler;
    Projection m_projection;
    Fragments m_fragments;
    Machine m_machine;
    int m_ticks;
};

QList<TourStop> tour() {
    return {{phrase("gpu", "One unit, one pixel at a time"), {0}, {{"units", 1}}, Position::last},
            {phrase("gpu", "32 pixels at once"), {Position::opening}},
            {phrase("gpu", "256 units, three ticks"), {2}, {{"units", 256}}},
            {phrase("gpu", "More units than pixels"), {Position::last}, {{"units", 1024}}},
            {phrase("gpu", "What if pixels wait for each other?"), {12}, {{"units", 1024}, {"needsNeighbour", 1}}}};
}

} // namespace

Lesson parallelLesson() {
    return {.id = "gpu/parallel",
            .tab = phrase("gpu", "Many units"),
            .title = phrase("gpu", "What if all pixels were done at once?"),
            .goal = phrase("gpu", "You can work out how many ticks a picture takes on any number of units."),
            .buildsOn = {"painter/sort"},
            .size = {30, 20},
            .openingShare = 0.72,
            .options = {Option::number("units", phrase("gpu", "Units"), 1, 32, 8192),
                        Option::whatIf("needsNeighbour", phrase("gpu", "each pixel needs its left neighbour"))},
            .exercises = parallelExercises(),
            .stops = tour(),
            .scenes = {{threeBodies}},
            .prepare = stageOf<Prepared, ParallelRun>};
}

} // namespace sightline::gpu
