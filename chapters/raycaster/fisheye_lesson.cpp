#include "chapters/raycaster/chapter.h"
#include "chapters/raycaster/ray_run.h"
#include "chapters/scenes/map_editing.h"
#include "chapters/scenes/worlds.h"

namespace sightline::raycaster {
namespace {

enum CodeLine : std::uint8_t { AimThroughColumn = 2, AimByAngle = 3, TakeDepth = 6, TakeLength = 7 };

/// The view runs along one long wall, which both mistakes bend.
Scene hall() {
    return scenes::gridScene("2222222\n"
                             "1000003\n"
                             "1000003\n"
                             "1000003\n"
                             "1111111\n",
                             {.eye = {1.5, 2.85, 0.5}, .yawDegrees = 40, .fovDegrees = 110});
}

class FisheyeRun final : public RayRun {
public:
    FisheyeRun(const GridPlan& prepared, const State& state)
        : RayRun(prepared.plan, state,
                 {.fisheye = state.settings["length"] != 0, .equalAngles = state.settings["angles"] != 0}),
          m_fovDegrees(state.camera.fovDegrees), m_yawDegrees(state.camera.yawDegrees) {}

    View viewAt(Position at, Progress& /*progress*/) const override {
        const int ray = at.step - 1;
        View view = viewAfter(std::max(0, ray));
        addImagePlane(view.diagram);
        if (at.step > 0)
            explainRay(view, ray, at.substep);
        else
            view.caption =
                phrase("raycaster", "These walls are straight. They stay so in the picture only if the rays are aimed "
                                    "in the right way, and the right length is measured.");

        const int finished = finishedRays(at.step, view.substeps);
        const int bend = qRound(measureBend(view.highlights, finished));
        const int outer = qRound(1000 * (degreesOf(1) - degreesOf(0)));
        const int inner = qRound(1000 * (degreesOf(size().width / 2) - degreesOf(size().width / 2 - 1)));
        const auto inDegrees = [](int thousandths) {
            return pattern("%1°").with(Text::number(thousandths / 1000.0, 2));
        };
        if (finished == size().width && renderer().settings.equalAngles)
            view.caption =
                phrase("raycaster", "The rays are all %1 apart, so they meet the image plane unevenly. Yet each gets "
                                    "one column, and straight walls bend by up to [%2 pixels](current).")
                    .with(inDegrees(inner), bend);
        view.counters = {
            {"bend", bend, phrase("raycaster", "pixels of bend"), phrase("raycaster", "off the straight line")},
            {"middleGap", inner, phrase("raycaster", "from ray to ray"), phrase("raycaster", "in the middle"),
             inDegrees(inner)},
            {"edgeGap", outer, phrase("raycaster", "from ray to ray"), phrase("raycaster", "at the edge"),
             inDegrees(outer)}};
        return view;
    }

private:
    /// From straight ahead; positive to the right.
    double degreesOf(int ray) const {
        const Vec2 direction = renderer().directionOf(std::clamp(ray, 0, size().width - 1));
        return glm::degrees(std::atan(glm::dot(direction, Vec2(projection().right))));
    }

    /// With a mark wherever an eighth of the columns has gone by.
    void addImagePlane(Diagram& diagram) const {
        const double depth = 0.7 * std::max(0.5, hits()[size().width / 2].depth);
        Layer& plan = diagram.plan.overlay;
        plan.line(Role::Ink, renderer().pointOf(0, depth), renderer().pointOf(size().width - 1, depth)).strong();
        Shape& marks = plan.dots(Role::Ink, {});
        for (int mark = 0; mark <= 8; ++mark)
            marks.points.push_back(renderer().pointOf(qRound(mark * (size().width - 1) / 8.0), depth));
        diagram.legend.back() = {Role::Ink, phrase("raycaster", "image plane")};
    }

    /// Rules a line along the top and the foot of each straight stretch of wall. Returns how far the wall strays from
    /// it.
    double measureBend(Layer& image, int rays) const {
        const auto isSameWall = [&](const Hit& a, const Hit& b) {
            return a.facing == b.facing && a.cell * a.facing == b.cell * b.facing;
        };
        const auto topOf = [&](int ray) {
            return renderer().topAndFootAt(std::max(0.05, renderer().divisorOf(ray, hits()[ray])))[0];
        };
        double bend = 0;
        for (int first = 0, last = 0; first < rays; first = ++last) {
            while (last + 1 < size().width && isSameWall(hits()[first], hits()[last + 1]))
                ++last;
            if (last - first < size().width / 16 || last == first || hits()[first].depth < 0.05 ||
                hits()[last].depth < 0.05)
                continue;
            for (int ray = first; ray <= std::min(last, rays - 1); ++ray)
                bend = std::max(bend, std::abs(topOf(ray) - glm::mix(topOf(first), topOf(last),
                                                                     1.0 * (ray - first) / (last - first))));
            const auto from = renderer().topAndFootAt(renderer().divisorOf(first, hits()[first]));
            const auto to = renderer().topAndFootAt(renderer().divisorOf(last, hits()[last]));
            for (int edge = 0; edge < 2; ++edge)
                image.line(Role::Guide, {first + 0.5, from[edge]}, {last + 0.5, to[edge]})
                    .tinted(edge == 0 ? rgb(0xFFFFFF) : rgb(0x1C2230));
        }
        return bend;
    }

    void explainRay(View& view, int ray, int substep) const {
        const Hit& hit = hits()[ray];
        const Vec2 eye = projection().eye;
        const Vec2 ahead = eye + Vec2(projection().forward) * (hit.depth * grid().cellSize);
        const double degrees = rounded(std::abs(degreesOf(ray)), 1);
        const Text angle = pattern("%1°").with(Text::number(degrees, 1));
        view.substeps = Substeps::upTo(substep, 2);
        view.substepLabel = view.substeps.areComplete() ? phrase("raycaster", "Measure") : phrase("raycaster", "Aim");

        Layer& plan = view.diagram.plan.overlay;
        plan.line(Role::Ink, eye, ahead);
        plan.line(Role::Guide, ahead, endOf(ray));
        addRay(view, ray, hit.depth);
        const double radius = 0.3 * glm::distance(eye, ahead);
        std::vector<Vec2> arc{eye};
        for (int piece = 0; piece <= 12; ++piece)
            arc.push_back(eye + directionAt(m_yawDegrees - degreesOf(ray) * piece / 12) * radius);
        plan.area(Role::Ink, arc);
        plan.tag(Role::Ink, arc[7], angle).towards(arc[7] - eye);
        if (!view.substeps.areComplete()) {
            explainAim(view, ray, angle);
            return;
        }

        const double length = rounded(glm::distance(eye, endOf(ray)) / grid().cellSize, 2);
        const double depth = length * std::cos(glm::radians(degrees));
        const bool takesLength = renderer().settings.fisheye;
        plan.tag(Role::Current, glm::mix(eye, endOf(ray), 0.75),
                 phrase("raycaster", "length %1").with(Text::number(length, 2)));
        plan.tag(Role::Ink, glm::mix(eye, ahead, 0.8), phrase("raycaster", "depth %1").with(Text::number(depth, 2)));
        addStrip(view, ray, heightFor(takesLength ? length : depth));
        view.codeLine = takesLength ? TakeLength : TakeDepth;
        view.caption =
            phrase("raycaster", "The [ray](current) is %1 cells long, but its hit is only %1 × cos %2 ≈ %3 deep.")
                .with(Text::number(length, 2), angle, Text::number(depth, 2))
                .then(takesLength ? phrase("raycaster", "Dividing by the length gives %1 instead of %2.")
                                        .with(divisionBy(length), heightFor(depth))
                                  : phrase("raycaster", "Dividing by the depth gives %1.").with(divisionBy(depth)));
    }

    void explainAim(View& view, int ray, const Text& angle) const {
        const Text offset = Text::number(std::abs(renderer().screenXOf(ray) - projection().centre.x), 1);
        const bool byAngle = renderer().settings.equalAngles;
        view.codeLine = byAngle ? AimByAngle : AimThroughColumn;
        view.caption =
            phrase("raycaster", "[Column %1](current) lies %2 pixels from the middle.")
                .with(ray + 1, offset)
                .then(byAngle ? phrase("raycaster",
                                       "With equal angles, its ray is turned by %1° × %2 ÷ %3 ≈ [%4](current), "
                                       "and so does not pass through that column.")
                                    .with(Text::number(m_fovDegrees, 0), offset, size().width, angle)
                              : phrase("raycaster", "Its ray passes right through that spot of the image plane, at "
                                                    "[%1](current) from straight ahead.")
                                    .with(angle));
    }

    double m_fovDegrees;
    double m_yawDegrees;
};

QList<TourStop> tour() {
    return {{phrase("raycaster", "Length is not depth"), {Position::opening}},
            {phrase("raycaster", "First mistake: the ray’s length"), {Position::last}, {{"length", 1}}},
            {phrase("raycaster", "Second mistake: equal angles"), {Position::last}, {{"angles", 1}}},
            {phrase("raycaster", "Both right: straight walls"), {Position::last}}};
}

} // namespace

Lesson fisheyeLesson() {
    return {.id = "raycaster/fisheye",
            .tab = phrase("raycaster", "Fisheye"),
            .title = phrase("raycaster", "Why do straight walls bend?"),
            .goal = phrase("raycaster", "You can tell apart the two mistakes that bend walls, and mend each."),
            .buildsOn = {"wireframe/project", "raycaster/columns"},
            .form = Scene::Form::Grid,
            .canLookUp = false,
            .openingShare = 0.88,
            .options = {Option::whatIf("length", phrase("raycaster", "we divide by the ray’s length")),
                        Option::whatIf("angles", phrase("raycaster", "the rays are equal angles apart"))},
            .exercises = fisheyeExercises(),
            .stops = tour(),
            .scenes = {{hall}},
            .prepare = stageOf<GridPlan, FisheyeRun>,
            .edit = scenes::toggleWall};
}

} // namespace sightline::raycaster
