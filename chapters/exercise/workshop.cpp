#include "chapters/exercise/workshop.h"

#include "chapters/diagram/plan.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"

#include <numeric>

namespace sightline {
namespace {

template <class Thing, class Make, class Fits>
std::vector<Thing> scattered(int count, const Make& make, const Fits& fitsBeside) {
    std::vector<Thing> things;
    for (int attempt = 0; attempt < 200 && sizeOf(things) < count; ++attempt)
        if (const std::optional<Thing> next = make();
            next && std::ranges::all_of(things, [&](const Thing& other) { return fitsBeside(*next, other); }))
            things.push_back(*next);
    return sizeOf(things) == count ? things : std::vector<Thing>();
}

} // namespace

Question questionOn(const Lesson& lesson, Scene scene, Question::Kind kind) {
    Question question{.kind = kind};
    question.showMe = lesson.stateIn(std::make_shared<const World>(
        World{std::move(scene), phrase("exercise", "Exercise"), World::Origin::Prepared}));
    question.showMe.position.step = Position::last;
    question.view.diagram.plan = planOf(question.showMe.scene(), lesson.form);
    question.view.diagram.hasEye = lesson.hasEye;
    question.view.frame = Frame(lesson.size);
    question.view.highlights.badge(Role::Pending, question.showMe.projection().centre, QString("?"));
    return question;
}

Shown replay(const State& state) {
    Progress progress;
    return Replayer().show(state, progress);
}

void revealPicture(Question& question) {
    State state = question.showMe;
    state.size = question.view.frame.size;
    state.position = {.step = Position::last};
    question.view.frame = replay(state).view.frame;
    question.view.highlights = {};
}

Rgb colourOf(int index) {
    constexpr std::array colours{scenes::sand, scenes::straw, scenes::violet,
                                 scenes::teal, scenes::olive, scenes::rose};
    return colours[index % colours.size()];
}

QList<int> orderBy(const std::vector<double>& keys) {
    QList<int> order(sizeOf(keys));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int place) { return keys[place]; });
    return order;
}

double Stretch::distanceTo(const Stretch& other) const {
    if (sideOf(other.from) * sideOf(other.to) < 0 && other.sideOf(from) * other.sideOf(to) < 0)
        return 0;
    return std::min({distanceToSegment(from, other.from, other.to), distanceToSegment(to, other.from, other.to),
                     distanceToSegment(other.from, from, to), distanceToSegment(other.to, from, to)});
}

std::vector<Stretch> scatteredWalls(Dice& dice, int count, const Extent& within, double shortest, double longest) {
    const auto make = [&]() -> std::optional<Stretch> {
        const Vec2 from = dice.point(within.low, within.high);
        const Vec2 direction = directionAt(dice.real(0, 360));
        const Vec2 to = from + direction * dice.real(shortest, longest);
        if (glm::clamp(to, within.low, within.high) != to || distanceToSegment(Vec2(0), from, to) < 1.5)
            return {};
        return Stretch{from, to};
    };
    return scattered<Stretch>(count, make,
                              [](const Stretch& one, const Stretch& other) { return one.distanceTo(other) > 1; });
}

std::vector<Vec2> scatteredPlaces(Dice& dice, int count, const Extent& within, double gap) {
    return scattered<Vec2>(
        count, [&] { return std::optional(dice.point(within.low, within.high)); },
        [&](Vec2 one, Vec2 other) { return glm::distance(one, other) >= gap; });
}

Scene panelScene(const std::vector<Stretch>& panels, const Extent& shown) {
    constexpr double height = 2.4;
    Mesh mesh;
    for (const auto& [from, to] : panels)
        mesh.add(Winding{{from, height}, {from, 0}, {to, 0}, {to, height}},
                 {.material = mesh.addMaterial({.colour = colourOf(sizeOf(mesh.polygons))}), .twoSided = true});
    return {std::move(mesh),
            {.start = {.eye = {0, 0, height / 2}, .fovDegrees = 90},
             .eyeHeight = height / 2,
             .focus = {{shown.low, 0}, {shown.high, 0}}}};
}

std::vector<Item> itemsOf(const std::vector<Stretch>& walls) {
    std::vector<Item> items(walls.size());
    for (int wall = 0; wall < sizeOf(walls); ++wall)
        items[wall] = {.label = letterOf(wall), .outline = {walls[wall].from, walls[wall].to}, .tint = colourOf(wall)};
    return items;
}

void addWalls(Layer& plan, const std::vector<Stretch>& walls) {
    for (int wall = 0; wall < sizeOf(walls); ++wall) {
        plan.line(Role::Ink, walls[wall].from, walls[wall].to).heavy();
        plan.line(Role::Ink, walls[wall].from, walls[wall].to).strong().tinted(colourOf(wall));
    }
}

Scene stillLife(Dice& dice, int lamps, double mirror) {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.madeOf(scenes::tiles(rgb(0xD9D2BF), rgb(0xB3AB97), 3)).ground({-6, -1}, {6, 10});
    std::array places{-2.9, 0.0, 2.9};
    dice.shuffle(places);
    const auto foot = [&](int body) { return Vec3(places[body], dice.real(6, 8), 0); };
    const double turn = dice.real(10, 80);
    model.part()
        .madeOf({.colour = scenes::rose, .mirror = mirror})
        .turned(foot(0), {{0.9, 0}, {1.1, 1}, {0.5, 2.1}, {0, 2.1}}, 8);
    model.part().coloured(scenes::teal).pyramid(foot(1), {1.9, 1.9, 3.2}, turn);
    model.part().coloured(scenes::violet).box(foot(2), {1.6, 1.6, 1.7}, turn + 30);
    Scene::Setting setting{.start = {.eye = {0, 0, 1.8}, .fovDegrees = 70}, .eyeHeight = 1.8};
    for (int lamp = 0; lamp < lamps; ++lamp)
        setting.lamps.push_back({{-4.5 + 3 * lamp, 2, 4}, Vec3(1.0 / lamps)});
    return {std::move(mesh), std::move(setting)};
}

} // namespace sightline
