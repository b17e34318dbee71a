#include "chapters/diagram/insets.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/wording.h"
#include "chapters/raytracing/chapter.h"
#include "chapters/raytracing/traced_picture.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"

namespace sightline::raytracer {
namespace {

constexpr Rgb lampYellow = rgb(0xFFD83D);

enum CodeLine : std::uint8_t { EachPixel = 1, CameraRay = 4, ShadowRay = 7, MirrorRay = 10, Colour = 11 };

/// Beyond this, testing every triangle would take many seconds for each picture.
constexpr int bruteForceLimit = 1000;

Scene mirrorBall() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.madeOf(scenes::tiles(rgb(0xE4DECD), rgb(0x6B7672), 2)).ground({-6, -1}, {6, 7});
    model.part().madeOf(scenes::bricks(rgb(0xA89A82), 2)).box({0, 7.15, 0}, {12, 0.3, 2.4});
    model.part().madeOf({.colour = rgb(0xDDE5E8), .mirror = 0.85}).ball({-0.6, 4, 0}, 1.05, 24);
    model.part().coloured(scenes::rose).box({2.2, 4.2, 0}, {1, 1, 1.4}, 25);
    model.part().coloured(scenes::teal).pyramid({-3, 5, 0}, {1.4, 1.4, 2.3}, 20);
    return {std::move(mesh),
            {.start = {.eye = {0, 0, 2.3}, .pitchDegrees = -10, .fovDegrees = 76},
             .eyeHeight = 2.3,
             .lamps = {{{-3, 1, 3.6}, {0.9, 0.78, 0.58}}, {{4.6, 5, 1.7}, {0.42, 0.5, 0.62}}},
             .focus = {{-5, 0, 0}, {5.5, 7.2, 0}}}};
}

std::optional<State> moveLamp(const State& state, const Gesture& gesture) {
    std::vector<Lamp> lamps = state.scene().setting().lamps;
    if (gesture.kind != Gesture::Kind::Drag || !gesture.place || gesture.id < 0 || gesture.id >= sizeOf(lamps))
        return {};
    lamps[gesture.id].position = {*gesture.place, lamps[gesture.id].position.z};
    return state.withScene(state.scene().withLamps(std::move(lamps)));
}

struct Prepared {
    explicit Prepared(const Setup& setup)
        : isTooLarge(setup.settings["noBoxes"] != 0 && setup.scene.mesh().triangleCount() > bruteForceLimit),
          bvh(setup.scene.mesh(), setup.settings["noBoxes"] == 0 || isTooLarge, setup.progress),
          plan(planOf(setup.scene)) {}

    bool isTooLarge;
    Bvh bvh;
    Panel plan;
};

class RaysRun final : public Run {
public:
    RaysRun(const Prepared& prepared, const State& state)
        : m_prepared(prepared), m_ruler(state.scene()),
          m_tracer{state.scene().mesh(),           prepared.bvh,
                   state.scene().setting().lamps,  state.projection(),
                   state.settings["shadows"] != 0, state.settings["mirrors"] != 0 ? 3 : 0},
          m_picture(m_tracer) {}

    Outline outline() const override {
        Outline outline{.phases = {{phrase("raytracing", "Pixel %1 of %2"), size().area()}},
                        .facts = {{"triangles", m_prepared.bvh.triangleCount()}}};
        if (m_prepared.isTooLarge)
            outline.notes.append(
                phrase("raytracing",
                       "With more than %1 triangles, testing them all takes too long, so the boxes stay on.")
                    .with(bruteForceLimit));
        return outline;
    }

    View viewAt(Position at, Progress& progress) const override {
        View view{.frame = Frame(size()),
                  .diagram = emptyDiagram(),
                  .substepLabel = phrase("raytracing", "Ray %1 of %2"),
                  .codeLine = EachPixel};
        std::int64_t cameraRays = std::max(0, at.step - 1);
        TracedPicture::Totals totals = m_picture.copyFirst(static_cast<int>(cameraRays), view.frame, progress);
        view.caption = phrase("raytracing", "Each of the %1 pixels gets a ray of its own, from the eye into the scene.")
                           .with(size().area());

        std::vector<RayTraced> rays;
        const Pixel pixel = size().pixelAt(static_cast<int>(cameraRays));
        const std::vector<RayTraced> allRays = raysOf(pixel);
        if (at.step > 0) {
            view.substeps = Substeps::upTo(at.substep, sizeOf(allRays));
            totals.add(traceCurrent(view, pixel, rays));
            cameraRays += rays.empty() ? 0 : 1;
            markPixel(view.highlights, pixel, rays);
        }
        addRays(view.diagram, rays, allRays);
        if (!rays.empty())
            explain(view, pixel, rays);

        const std::int64_t all = cameraRays + totals.shadowRays + totals.mirrorRays;
        view.counters = {{"rays", all, phrase("raytracing", "rays"),
                          phrase("raytracing", "%1 per pixel").with(quotient(all, cameraRays, 1))},
                         {"shadowRays", totals.shadowRays, phrase("raytracing", "shadow rays"),
                          phrase("raytracing", "and %1 mirror rays").with(totals.mirrorRays)},
                         {"tests", totals.tests, phrase("raytracing", "tests per ray"),
                          phrase("raytracing", "for %1 triangles").with(m_prepared.bvh.triangleCount()),
                          quotient(totals.tests, all, 0)},
                         {"cameraRays", cameraRays},
                         {"mirrorRays", totals.mirrorRays}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        const std::vector<RayTraced> rays = raysOf(pixel);
        const Hit& first = rays.front().hit;
        return {{size().indexOf(pixel) + 1, true, first ? std::optional(first.distance) : std::nullopt,
                 sentenceOf(rays.front()).then(summaryOf(rays))}};
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        if (!click.place)
            return {};
        const std::optional<Pixel> pixel = pixelNearestTo(*click.place, size(), [&](Pixel candidate) {
            TestCount tests;
            const Ray ray{projection().eye, projection().rayThrough(candidate)};
            const Hit hit = m_prepared.bvh.nearestHit(ray, tests);
            // Not the ceiling above the place.
            return hit && ray.direction.z < 0.05 ? std::optional<Vec2>(ray.at(hit.distance)) : std::nullopt;
        });
        return pixel ? std::optional(size().indexOf(*pixel) + 1) : std::nullopt;
    }

private:
    const Projection& projection() const { return m_tracer.projection; }
    Size size() const { return projection().size; }

    std::vector<RayTraced> raysOf(Pixel pixel) const {
        std::vector<RayTraced> rays;
        RayCount count;
        m_tracer.tracePixel(pixel, count, [&](const RayTraced& traced) { rays.push_back(traced); });
        return rays;
    }

    /// The pixel gets its colour only when its last ray is back.
    RayCount traceCurrent(View& view, Pixel pixel, std::vector<RayTraced>& rays) const {
        RayCount count;
        if (view.substeps.done > 0)
            runUntil([&] {
                view.frame[pixel] = m_tracer.tracePixel(pixel, count, [&](const RayTraced& traced) {
                    rays.push_back(traced);
                    if (sizeOf(rays) == view.substeps.done && !view.substeps.areComplete())
                        throw Stop{};
                });
            });
        return count;
    }

    bool meetsSky(const RayTraced& traced) const {
        return !traced.hit || m_tracer.mesh.materialOf(m_tracer.mesh.polygons[traced.hit.triangle->polygon]).isSky();
    }

    Vec3 endOf(const RayTraced& traced) const {
        if (traced.hit)
            return traced.ray.at(traced.hit.distance);
        return traced.ray.at(traced.kind == RayKind::Shadow ? 1 : glm::length(m_prepared.plan.extent.size()) / 3);
    }

    static Role roleOf(const RayTraced& traced) {
        if (traced.kind == RayKind::Shadow)
            return traced.hit ? Role::Rejected : Role::Light;
        return traced.kind == RayKind::Camera ? Role::Current : Role::Done;
    }

    Text sentenceOf(const RayTraced& traced) const {
        if (traced.kind == RayKind::Shadow)
            return (traced.hit
                        ? phrase("raytracing",
                                 "The [shadow ray](rejected) to lamp %1 is blocked, so that lamp adds nothing here.")
                        : phrase("raytracing",
                                 "The [shadow ray](light) to lamp %1 gets through, so that lamp adds its light."))
                .with(traced.lamp + 1);
        if (traced.kind == RayKind::Mirror)
            return meetsSky(traced)
                       ? phrase("raytracing",
                                "The surface is a mirror. Its [mirror ray](done) bounces off into the sky.")
                       : phrase("raytracing", "The surface is a mirror. Its [mirror ray](done) bounces off and finds "
                                              "another surface, where the same questions are asked again.");
        return meetsSky(traced)
                   ? phrase("raytracing", "The [camera ray](current) meets nothing but sky.")
                   : phrase("raytracing", "The [camera ray](current) meets a surface at depth [%1](current).")
                         .with(m_ruler(traced.hit.distance));
    }

    static Text summaryOf(const std::vector<RayTraced>& rays) {
        if (rays.size() == 1)
            return phrase("raytracing", "No further ray is needed.");
        const auto count = [&](Role role) { return std::ranges::count(rays, role, roleOf); };
        return phrase("raytracing", "Then follow [mirror rays: %1](done), [shadow rays that reach a lamp: %2](light), "
                                    "[blocked ones: %3](rejected). In all 1 + %1 + %2 + %3 = %4 rays.")
            .with(count(Role::Done), count(Role::Light), count(Role::Rejected), rays.size());
    }

    void explain(View& view, Pixel pixel, const std::vector<RayTraced>& rays) const {
        constexpr std::array lines{CameraRay, ShadowRay, MirrorRay};
        const bool isComplete = view.substeps.areComplete();
        view.codeLine = isComplete ? Colour : lines[static_cast<int>(rays.back().kind)];
        view.caption = phrase("raytracing", "Column %1, row %2:")
                           .with(pixel.x + 1, pixel.y + 1)
                           .then(isComplete ? sentenceOf(rays.front()).then(summaryOf(rays)) : sentenceOf(rays.back()));
    }

    static void markPixel(Layer& image, Pixel pixel, const std::vector<RayTraced>& rays) {
        const Vec2 centre(pixel.x + 0.5, pixel.y + 0.5);
        image.dot(Role::Current, centre).strong();
        if (!rays.empty())
            image.tag(Role::Current, centre, plural("raytracing", "%1 ray(s)").with(rays.size()));
    }

    Diagram emptyDiagram() const {
        Diagram diagram{.plan = m_prepared.plan,
                        .legend = {{Role::Current, phrase("raytracing", "camera ray")},
                                   {Role::Done, phrase("raytracing", "mirror ray")},
                                   {Role::Light, phrase("raytracing", "reaches a lamp")},
                                   {Role::Rejected, phrase("raytracing", "blocked")}}};
        addViewEdges(diagram.plan, projection(), Weight::Faint);
        for (int lamp = 0; lamp < sizeOf(m_tracer.lamps); ++lamp)
            diagram.handles.push_back({lamp, m_tracer.lamps[lamp].position, Role::Light,
                                       phrase("raytracing", "Lamp %1").with(lamp + 1), lampYellow});
        return diagram;
    }

    /// The side view is framed for all of the pixel's rays, so that it stands still while they appear.
    void addRays(Diagram& diagram, const std::vector<RayTraced>& rays, const std::vector<RayTraced>& allRays) const {
        const Vec2 heading = allRays.front().ray.direction;
        const SideView side{projection().eye,
                            heading == Vec2(0) ? leftOf(projection().right) : glm::normalize(heading)};
        Winding shown{projection().eye, projection().eye - worldUp * (1000 * projection().nearDepth)};
        for (const RayTraced& traced : allRays)
            shown.push_back(traced.kind == RayKind::Shadow ? traced.ray.at(1) : endOf(traced));
        Panel inset = side.inset(m_tracer.mesh, shown);

        const auto addTo = [&](Layer& layer, const auto& place) {
            for (const RayTraced& traced : rays) {
                const Role role = roleOf(traced);
                if (role == Role::Rejected)
                    layer.line(role, place(endOf(traced)), place(traced.ray.at(1))).faint();
                layer.arrow(role, place(traced.ray.origin), place(endOf(traced))).strong();
            }
            for (const RayTraced& traced : rays) {
                if (!meetsSky(traced))
                    layer.dot(roleOf(traced), place(endOf(traced)));
                if (traced.kind == RayKind::Shadow)
                    layer.dot(Role::Light, place(traced.ray.at(1))).strong().tinted(lampYellow);
            }
        };
        Layer& plan = diagram.plan.overlay;
        addTo(plan, [](Vec3 point) { return Vec2(point); });
        addTo(inset.overlay, side);
        inset.overlay.dot(Role::Ink, side(projection().eye)).strong();
        if (!rays.empty() && !meetsSky(rays.front()))
            plan.tag(Role::Current, rays.front().ray.at(0.3 * rays.front().hit.distance),
                     phrase("raytracing", "depth %1").with(m_ruler(rays.front().hit.distance)));
        for (const Handle& lamp : diagram.handles)
            if (diagram.handles.size() <= 4 || std::ranges::count(rays, lamp.id, &RayTraced::lamp) > 0)
                plan.tag(Role::Light, lamp.place, lamp.name);
        diagram.insets = {std::move(inset)};
    }

    const Prepared& m_prepared;
    Ruler m_ruler;
    Tracer m_tracer;
    TracedPicture m_picture;
};

QList<TourStop> tour() {
    return {{phrase("raytracing", "A ray from the eye, and one to each lamp"), {185 * 320 + 301}},
            {phrase("raytracing", "In the shadow"), {170 * 320 + 216}},
            {phrase("raytracing", "In the mirror"), {Position::opening}},
            {phrase("raytracing", "Pixel by pixel"), {0}, {}, Position::last},
            {phrase("raytracing", "What if there are no boxes?"), {Position::last}, {{"noBoxes", 1}}}};
}

} // namespace

Lesson raysLesson() {
    return {.id = "raytracing/rays",
            .tab = phrase("raytracing", "Rays"),
            .title = phrase("raytracing", "Where does this pixel’s light come from?"),
            .goal = phrase("raytracing", "You can follow the rays of one pixel, and say what each of them asks."),
            .buildsOn = {"raycaster/columns", "gpu/parallel"},
            .openingShare = (150 * 320 + 158.5) / 64000,
            .options = {Option::toggle("shadows", phrase("raytracing", "Shadow rays"), true),
                        Option::toggle("mirrors", phrase("raytracing", "Mirror rays"), true),
                        Option::whatIf("noBoxes", phrase("raytracing", "each ray tests all triangles")).preparing()},
            .exercises = raysExercises(),
            .stops = tour(),
            .scenes = {{mirrorBall}},
            .prepare = stageOf<Prepared, RaysRun>,
            .edit = moveLamp};
}

} // namespace sightline::raytracer
