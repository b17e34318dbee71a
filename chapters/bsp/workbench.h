// The walls and trees of the lesson on building, with what the learner has added.
#pragma once

#include "chapters/lesson/lesson.h"
#include "renderers/bsp/building.h"

namespace sightline::bsp {

inline constexpr int splitterRules = 5;
Text nameOf(Splitter rule);

/// One list of walls, built into a tree by each rule.
struct Workbench {
    /// Beyond so many, only the walls around the start are taken.
    static constexpr int mostWalls = 1500;
    static constexpr int mostByHand = 48;

    explicit Workbench(const Setup& setup);
    /// With the walls that the state has drawn. Its picks, if any, make a further tree.
    Workbench(const Workbench& prepared, const State& state);

    Rules rulesFor(Splitter rule) const { return {form, rule, toleranceFor(segments)}; }
    /// The list that a node divides.
    std::vector<Segment> listAt(const Tree& tree, int node) const;

    Form form;
    int sceneWalls = 0; ///< Drawn walls are numbered on from here.
    bool isPartial = false;
    std::vector<Segment> segments;
    std::vector<Tree> trees;
};

/// The learner's work is kept in `State::moved`: a node's pick under its number, and the ends of drawn walls from here
/// on.
inline constexpr int firstEnd = 1000;
enum Tool : std::uint8_t { Watch, Pick, Draw };

std::vector<Vec2> drawnEndsIn(const State& state);
bool hasPicks(const State& state);
/// For the shape of a wall that can be picked.
inline int idOfPick(int node, int place) { return node * 4 * Workbench::mostByHand + place; }
/// For `Lesson::edit`.
std::optional<State> workOnTree(const State& state, const Gesture& gesture);

} // namespace sightline::bsp
