#include "chapters/exercise/workshop.h"
#include "chapters/lesson/wording.h"
#include "chapters/raytracing/chapter.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"
#include "renderers/raytracer/tracer.h"

namespace sightline::raytracer {
namespace {

using Kind = Question::Kind;

constexpr double pillarRadius = 0.65;
constexpr Extent hall{{-6, -0.5}, {6, 9.5}};

/// The pillars are the parts 0, 1, 2, …, and higher than any lamp, so that the plan tells the whole story.
Mesh hallWith(const std::vector<Vec2>& pillars) {
    static const Material floor = scenes::tiles(rgb(0xE4DECD), rgb(0xB3AB97), 2);
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.madeOf(floor).ground(hall.low, hall.high);
    for (int pillar = 0; pillar < sizeOf(pillars); ++pillar)
        model.part()
            .coloured(colourOf(pillar + 1))
            .turned({pillars[pillar], 0}, {{pillarRadius, 0}, {pillarRadius, 3}, {0, 3}}, 16);
    return mesh;
}

/// Traces one pixel, and makes it the step of "Show me".
std::vector<RayTraced> raysOf(Question& question, const Bvh& bvh, Pixel pixel) {
    const Scene& scene = question.showMe.scene();
    std::vector<RayTraced> rays;
    RayCount count;
    Tracer{scene.mesh(), bvh, scene.setting().lamps, question.showMe.projection()}.tracePixel(
        pixel, count, [&](const RayTraced& traced) { rays.push_back(traced); });
    question.showMe.position.step = question.showMe.size.indexOf(pixel) + 1;
    question.view.diagram.plan.overlay
        .arrow(Role::Current, rays[0].ray.origin, rays[0].ray.at(std::min(rays[0].hit.distance, 30.0)))
        .strong();
    question.view.diagram.legend = {{Role::Current, phrase("raytracing", "camera ray")}};
    return rays;
}

std::optional<Question> whichLampsShine(const Lesson& lesson, Dice& dice) {
    constexpr int lampCount = 4;
    const std::vector<Vec2> places = scatteredPlaces(dice, lampCount + 3, {{-5.2, 1.5}, {5.2, 8.7}}, 2.2);
    if (places.empty())
        return {};
    const std::vector<Vec2> pillars(places.begin() + lampCount, places.end());
    Scene::Setting setting{.start = {.eye = {0, 0, 1.8}, .pitchDegrees = -8, .fovDegrees = 80}, .eyeHeight = 1.8};
    for (int lamp = 0; lamp < lampCount; ++lamp)
        setting.lamps.push_back({{places[lamp], 2.4}, Vec3(0.45)});
    Question question = questionOn(lesson, {hallWith(pillars), setting}, Kind::Set);
    const Bvh bvh(question.showMe.scene().mesh(), true, Progress());
    const std::vector<RayTraced> rays = raysOf(question, bvh, {dice.between(60, 260), dice.between(125, 160)});
    const Vec3 point = rays[0].ray.at(rays[0].hit.distance);
    if (point.z > 1e-6 ||
        std::ranges::any_of(places, [&](Vec2 place) { return glm::distance(place, Vec2(point)) < 1.6; }))
        return {};

    for (const RayTraced& shadow : std::span(rays).subspan(1)) {
        const Vec2 lamp = places[shadow.lamp];
        if (std::ranges::any_of(pillars, [&](Vec2 pillar) {
                return std::abs(distanceToSegment(pillar, point, lamp) - pillarRadius) < 0.3;
            }))
            return {};
        if (!shadow.hit)
            question.right.append(shadow.lamp);
        question.items.push_back(
            {shadow.lamp + 1,
             shadow.hit
                 ? phrase("raytracing", "A pillar stands between P and one of your lamps.")
                 : phrase("raytracing",
                          "Only the way from P to the lamp counts, not its length, nor whether the eye sees the lamp."),
             {lamp},
             rgb(0xF7E08A)});
        question.solutionLayer
            .line(shadow.hit ? Role::Rejected : Role::Light, point, shadow.ray.at(shadow.hit ? shadow.hit.distance : 1))
            .strong();
    }
    if (question.right.isEmpty() || question.right.size() == lampCount)
        return {};
    question.view.diagram.plan.overlay.dot(Role::Current, point).strong();
    question.view.diagram.plan.overlay.tag(Role::Current, point, QString("P"));
    question.prompt =
        phrase("raytracing", "The [camera ray](current) meets the floor at P. The numbers are lamps, and the round "
                             "pillars are higher than they are. Which lamps add light to this pixel?");
    question.hint = phrase("raytracing", "Send a shadow ray from P straight to each lamp.");
    question.solution = phrase("raytracing", "A lamp adds its light only if the shadow ray from P reaches it. The "
                                             "shadow rays to the other lamps end at a pillar.");
    return question;
}

std::optional<Question> followTheMirror(const Lesson& lesson, Dice& dice) {
    const std::vector<Vec2> pillars = scatteredPlaces(dice, 4, {{-5.2, 0.8}, {5.2, 5.5}}, 2.2);
    if (pillars.empty())
        return {};
    Mesh mesh = hallWith(pillars);
    const double tilt = dice.oneOf({-12.0, 0.0, 12.0});
    scenes::Modeller(mesh).part().madeOf({.colour = rgb(0xA9C4D0), .mirror = 0.9}).box({0, 8, 0}, {10, 0.25, 3}, tilt);
    Question question = questionOn(
        lesson,
        {std::move(mesh), {.start = {.eye = {0, 0, 1.5}, .fovDegrees = 80}, .eyeHeight = 1.5, .lamps = {{{0, 4, 5}}}}},
        Kind::Pick);
    const Mesh& built = question.showMe.scene().mesh();
    const Bvh bvh(built, true, Progress());
    const std::vector<RayTraced> rays = raysOf(question, bvh, {dice.between(70, 250), 105});
    const auto mirrored = std::ranges::find(rays, RayKind::Mirror, &RayTraced::kind);
    const int hit =
        mirrored != rays.end() && mirrored->hit ? built.polygons[mirrored->hit.triangle->polygon].part : none;
    if (hit == none)
        return {};

    const Stretch way{mirrored->ray.origin, mirrored->ray.at(30)};
    const Stretch perpendicular{way.from, way.from + directionAt(tilt - 90)};
    for (int pillar = 0; pillar < sizeOf(pillars); ++pillar) {
        const double miss = distanceToSegment(pillars[pillar], way.from, way.to);
        if ((pillar == hit ? miss > 0.3 : miss < 1.8) || std::abs(perpendicular.sideOf({0, 0})) < 1.5 ||
            distanceToSegment(pillars[pillar], {0, 0}, way.from) < 1.2)
            return {};
        const bool onEyesSide = perpendicular.sideOf(pillars[pillar]) * perpendicular.sideOf({0, 0}) > 0;
        question.items.push_back(
            {letterOf(pillar),
             onEyesSide ? phrase("raytracing", "The ray does not bounce back towards the eye. It carries on to the "
                                               "other side of the perpendicular.")
                        : phrase("raytracing",
                                 "That is the right side, but the ray leaves at just the angle at which it came."),
             {pillars[pillar]},
             colourOf(pillar + 1)});
    }
    question.right = {hit};
    question.view.diagram.plan.overlay.tag(Role::Ink, Vec2(0, 8) + directionAt(tilt) * (way.from.x > 0 ? -3.0 : 3.0),
                                           phrase("raytracing", "mirror"));
    question.solutionLayer.line(Role::Guide, perpendicular.from, perpendicular.from + directionAt(tilt - 90) * 3.0);
    question.solutionLayer.arrow(Role::Done, way.from, mirrored->ray.at(mirrored->hit.distance)).strong();
    question.prompt =
        phrase("raytracing", "The [camera ray](current) meets a mirror. Which pillar does this pixel show?");
    question.hint = phrase(
        "raytracing",
        "Imagine the perpendicular on the mirror, where the ray meets it. The angles on its two sides are equal.");
    question.solution = phrase("raytracing", "The mirror ray leaves at the same angle to the perpendicular as the "
                                             "camera ray came, and the first thing that it meets is pillar %1.")
                            .with(letterOf(hit));
    return question;
}

std::optional<Question> countRays(const Lesson& lesson, Dice& dice) {
    const int scale = dice.isFirstVariant() ? 40 : 5 * dice.between(4, 20);
    const Size size{8 * scale, (dice.isFirstVariant() ? 5 : dice.between(4, 6)) * scale};
    const int lamps = dice.isFirstVariant() ? 1 : dice.between(1, 3);
    Question question = questionOn(lesson, stillLife(dice, lamps), Kind::Number);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    question.showMe.size = size;

    const int columnRays = size.width;
    const int cameraRays = size.area();
    const int mostRays = cameraRays * (1 + lamps);
    const int least = cameraRays / columnRays;
    const int most = mostRays / columnRays;
    const Text rays = phrase("raytracing", "rays");
    const Text times = phrase("raytracing", "times as many");
    question.blanks = {
        {phrase("raytracing", "Grid raycaster"),
         1.0 * columnRays,
         rays,
         Blank::exact,
         {{1.0 * cameraRays,
           phrase("raytracing", "That is one ray per pixel; the raycaster needs only one per column.")}}},
        {phrase("raytracing", "Ray tracer, camera rays only"),
         1.0 * cameraRays,
         rays,
         Blank::exact,
         {{1.0 * columnRays, phrase("raytracing", "That is one ray per column; here every pixel needs one.")}}},
        {phrase("raytracing", "So ray tracing needs at least"),
         1.0 * least,
         times,
         Blank::exact,
         {{1.0 * (cameraRays - columnRays),
           phrase("raytracing", "That is the difference. Divide to find how many times as many.")}}},
        {phrase("raytracing", "And with shadow rays at most"),
         1.0 * most,
         times,
         Blank::exact,
         {{1.0 * least * lamps, phrase("raytracing", "The shadow rays come on top of the camera rays.")}}}};
    question.prompt = plural("raytracing", "A picture has %2 × %3 pixels. The scene has %1 lamp(s) and no mirror. "
                                           "Compare the rays of the grid raycaster with those of the ray tracer.")
                          .with(lamps, size.width, size.height);
    question.hint =
        phrase("raytracing",
               "Columns or pixels? And each camera ray that hits something sends at most one shadow ray to each lamp.");
    question.solution =
        phrase("raytracing",
               "The raycaster casts one ray per column: %1. The ray tracer needs a camera ray per pixel: %1 × %2 = %3, "
               "and up to %4 shadow rays. That is between %3 ÷ %1 = %5 and %6 ÷ %1 = %7 times as many.")
            .with(columnRays, size.height, cameraRays, mostRays - cameraRays, least, mostRays, most);
    return question;
}

std::optional<Question> whereToSave(const Lesson& lesson, Dice& dice) {
    const int lamps = dice.between(2, 4);
    Question question = questionOn(lesson, stillLife(dice, lamps, 0.6), Kind::Open);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    const View finished = replay(question.showMe).view;
    const std::int64_t all = finished.counted("rays");
    const std::int64_t shadows = finished.counted("shadowRays");
    const std::int64_t mirrors = finished.counted("mirrorRays");
    question.prompt =
        phrase("raytracing",
               "A picture with %1 lamps takes %2 camera rays, %3 shadow rays and %4 mirror rays. The game is too slow, "
               "and a third of the rays must go. Where would you save, and what will players notice?")
            .with(lamps, finished.counted("cameraRays"), shadows, mirrors);
    question.hint = phrase(
        "raytracing", "Which kind is large enough to save that much? And what does each kind put into the picture?");
    question.solution =
        phrase("raytracing", "Mirror rays are only %1 of all, so dropping them is not enough. Shadow rays are %2: let "
                             "fewer lamps cast shadows, and some shadows will be missing. Or use a third fewer pixels, "
                             "which saves every kind of ray but makes the picture coarser.")
            .with(percent(mirrors, all), percent(shadows, all));
    return question;
}

} // namespace

std::vector<Exercise> raysExercises() {
    return {{"shadows", phrase("raytracing", "Light or shadow?"), Exercise::Level::Recall, whichLampsShine},
            {"mirror", phrase("raytracing", "Follow the mirror ray"), Exercise::Level::Apply, followTheMirror},
            {"count", phrase("raytracing", "Raycasting against ray tracing"), Exercise::Level::Apply, countRays},
            {"save", phrase("raytracing", "Where to save?"), Exercise::Level::Judge, whereToSave}};
}

} // namespace sightline::raytracer
