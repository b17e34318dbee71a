#include "chapters/pvs/compiled_level.h"

#include "chapters/diagram/plan.h"

namespace sightline::pvs {
namespace {

Effort effortOf(const Settings& settings) {
    if (settings["table"] == 1)
        return Effort::Flood;
    return settings["refine"] != 0 ? Effort::Thorough : Effort::Bounded;
}

std::vector<Vec2> footprintOf(const Level& level, const Leaf& leaf) {
    Winding points;
    const auto add = [&](Corners corners) { points.insert(points.end(), corners.begin(), corners.end()); };
    for (const int face : std::span(leaf.polygons).first(leaf.faceCount))
        add(level.mesh.cornersOf(face));
    for (const int portal : leaf.portals)
        add(level.portals[portal].outline);
    return sightline::footprintOf(points);
}

} // namespace

CompiledLevel::CompiledLevel(const Setup& setup)
    : level(buildLevel(setup.scene.mesh(), setup.scene.setting().start.eye, setup.progress)),
      visibility(computeVisibility(level, effortOf(setup.settings), setup.progress)), plan(planOf(setup.scene)) {
    for (const Leaf& leaf : level.leaves)
        footprints.push_back(footprintOf(level, leaf));

    auto base = std::make_shared<Layer>(*plan.base);
    Shape& portals = base->lines(Role::Guide).faint();
    for (int portal = 0; portal < sizeOf(level.portals) && level.portals.size() <= std::size_t{2} * Layer::shapeLimit;
         portal += 2) {
        const std::vector<Vec2> outline = sightline::footprintOf(level.portals[portal].outline);
        for (std::size_t i = 1; i < outline.size(); ++i)
            portals.addLine(outline[i - 1], outline[i]);
    }
    plan.base = base;

    if (level.fallback == Level::Fallback::NoInterior)
        notes.append(phrase("pvs", "The walls of this scene do not seal it without a gap, so it stands in one big leaf "
                                   "and the table saves nothing."));
    else if (level.fallback == Level::Fallback::TooLarge)
        notes.append(
            phrase("pvs",
                   "This scene has more than %1 walls and floors, too many for a table. It stands in one big leaf.")
                .with(Level::structureLimit));
    else if (effortOf(setup.settings) == Effort::Bounded && visibility.estimatedPortals > 0)
        notes.append(phrase(
            "pvs", "To save time, parts of the table are a quick, generous estimate. “More settings” can refine it."));
}

QList<Option> CompiledLevel::options() {
    return {Option::choice("table", phrase("pvs", "The table comes from"),
                           {{"planes", phrase("pvs", "Sight lines")}, {"flood", phrase("pvs", "Quick estimate")}})
                .preparing()
                .tuckedAway(),
            Option::toggle("refine", phrase("pvs", "Refine large scenes, however long it takes"), false)
                .preparing()
                .tuckedAway()
                .unlisted()};
}

std::optional<int> CompiledLevel::leafAt(Vec2 place) const {
    for (int leaf = 0; leaf < leafCount(); ++leaf)
        if (encloses(footprints[leaf], place))
            return leaf;
    return {};
}

} // namespace sightline::pvs
