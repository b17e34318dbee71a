// What exercises are made with.
#pragma once

#include "chapters/exercise/dice.h"
#include "chapters/exercise/question.h"
#include "chapters/lesson/replayer.h"
#include "chapters/lesson/wording.h"

namespace sightline {

/// The bare plan of the scene, an image that is held back, and "Show me" at the last step.
Question questionOn(const Lesson& lesson, Scene scene, Question::Kind kind);
/// The lesson's own algorithm, run on the state.
Shown replay(const State& state);
/// Shows the finished picture, where it gives nothing away.
void revealPicture(Question& question);

/// A colour for each of the first few letters.
Rgb colourOf(int index);
/// The places 0, 1, 2, … in the order of rising keys.
QList<int> orderBy(const std::vector<double>& keys);

/// A stretch of wall on the plan.
struct Stretch {
    Vec2 from;
    Vec2 to;

    /// Positive on the left of its line.
    double sideOf(Vec2 point) const { return cross(glm::normalize(to - from), point - from); }
    double distanceTo(const Stretch& other) const;
};

/// Walls at any angle that keep clear of each other and of the eye at the origin; empty if they found no room.
std::vector<Stretch> scatteredWalls(Dice& dice, int count, const Extent& within, double shortest, double longest);
/// Places that are at least `gap` apart; empty if they found no room.
std::vector<Vec2> scatteredPlaces(Dice& dice, int count, const Extent& within, double gap);

/// Upright panels, one polygon each, seen from the origin northwards with a right angle of view. Then f is 160.
Scene panelScene(const std::vector<Stretch>& panels, const Extent& shown);
/// One lettered target for each.
std::vector<Item> itemsOf(const std::vector<Stretch>& walls);
/// In their letters' colours, where they are no targets.
void addWalls(Layer& plan, const std::vector<Stretch>& walls);
/// A few bodies on a floor, with lamps: something to look at, for a question about numbers.
Scene stillLife(Dice& dice, int lamps = 1, double mirror = 0);

} // namespace sightline
