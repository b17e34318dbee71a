// Diagrams are data. A lesson says what each shape stands for; only the painter knows colours and pixels.
#pragma once

#include "renderers/core/frame.h"
#include "renderers/scene/mesh.h"
#include "words/text.h"

namespace sightline {

enum class Role : std::uint8_t {
    Current,  ///< What this step works on.
    Done,     ///< What earlier steps have finished.
    Pending,  ///< What is still to come.
    Rejected, ///< What was looked at and dropped.
    Light,    ///< Lamps and their light.
    Guide,    ///< Lines of construction.
    Ink,      ///< Names and outlines.
    Floor,
    Solid,
};

/// The role of a thing that has its turn at `place`, while it is the turn of `current`.
inline Role roleInSequence(int place, int current) {
    if (place == current)
        return Role::Current;
    return place < current ? Role::Done : Role::Pending;
}

/// For lines the width; for areas the opacity; for dots the size.
enum class Weight : std::uint8_t { Faint, Normal, Strong, Heavy };

struct Shape {
    enum class Kind : std::uint8_t {
        Lines, ///< From each even point to the next.
        Arrow,
        Loop,
        Area,
        Dots,
        Name,  ///< Words beside a point.
        Tag,   ///< Words in a frame beside a point.
        Word,  ///< Words right on a point.
        Badge, ///< A few signs in a disc on a point.
    };

    Shape& weighted(Weight value) {
        weight = value;
        return *this;
    }
    Shape& faint() { return weighted(Weight::Faint); }
    Shape& strong() { return weighted(Weight::Strong); }
    Shape& heavy() { return weighted(Weight::Heavy); }
    /// Gives the shape the colour of a thing in the scene.
    Shape& tinted(Rgb colour) {
        tint = colour;
        return *this;
    }
    /// Makes the shape clickable. What the number means is up to the lesson.
    Shape& standingFor(int thing) {
        id = thing;
        return *this;
    }
    /// Asks for a label to stand on that side of its point.
    Shape& towards(Vec2 direction) {
        lean = direction;
        return *this;
    }
    void addLine(Vec2 from, Vec2 to) { points.insert(points.end(), {from, to}); }
    bool isLabel() const { return kind >= Kind::Name; }

    Kind kind = Kind::Lines;
    Role role = Role::Ink;
    Weight weight = Weight::Normal;
    Rgb tint = undrawn;
    int id = none;
    std::vector<Vec2> points;
    Text label;
    Vec2 lean{0};
};

struct Extent {
    Vec2 low{0};
    Vec2 high{1};

    Vec2 size() const { return high - low; }
    std::vector<Vec2> corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
    bool operator==(const Extent&) const = default;
};

/// Shapes are painted in order, and labels last. Where labels compete for room, earlier ones win, and current ones
/// before all others.
struct Layer {
    /// Beyond about this many lines or areas, painting takes longer than a frame.
    static constexpr int shapeLimit = 3000;

    Shape& lines(Role role) { return add(Shape::Kind::Lines, role, {}); }
    Shape& line(Role role, Vec2 from, Vec2 to) { return add(Shape::Kind::Lines, role, {from, to}); }
    Shape& arrow(Role role, Vec2 from, Vec2 to) { return add(Shape::Kind::Arrow, role, {from, to}); }
    Shape& loop(Role role, std::vector<Vec2> corners) { return add(Shape::Kind::Loop, role, std::move(corners)); }
    Shape& area(Role role, std::vector<Vec2> corners) { return add(Shape::Kind::Area, role, std::move(corners)); }
    Shape& dots(Role role, std::vector<Vec2> points) { return add(Shape::Kind::Dots, role, std::move(points)); }
    Shape& dot(Role role, Vec2 at) { return dots(role, {at}); }
    Shape& name(Role role, Vec2 at, Text text) { return add(Shape::Kind::Name, role, {at}, std::move(text)); }
    Shape& tag(Role role, Vec2 at, Text text) { return add(Shape::Kind::Tag, role, {at}, std::move(text)); }
    Shape& word(Role role, Vec2 at, Text text) { return add(Shape::Kind::Word, role, {at}, std::move(text)); }
    Shape& badge(Role role, Vec2 at, Text text) { return add(Shape::Kind::Badge, role, {at}, std::move(text)); }

    Shape& add(Shape::Kind kind, Role role, std::vector<Vec2> points, Text label = {}) {
        return shapes.emplace_back(
            Shape{.kind = kind, .role = role, .points = std::move(points), .label = std::move(label)});
    }

    std::vector<Shape> shapes;
    Frame picture; ///< Beneath the shapes, for what would be too many of them. Its first row is at the top.
    Extent pictureExtent;
};

/// Every so-manieth of `count` things, so that a layer stays within its limit.
inline int strideFor(int count, int limit = Layer::shapeLimit) { return 1 + count / (limit + 1); }

/// A drawing with coordinates of its own, in which y points up.
struct Panel {
    Extent extent;
    std::shared_ptr<const Layer> base; ///< What no step changes. It is painted once, and has no labels.
    Layer overlay;
    bool keepsShape = true; ///< Otherwise the extent is stretched over all the room there is.
    double share = 0.25;    ///< Of the diagram's height, for an inset.
    Text title;
};

struct LegendEntry {
    Role role;
    Text text;
    Shape::Kind kind = Shape::Kind::Lines;
};

/// Something in the plan, other than the eye, that can be dragged.
struct Handle {
    int id;
    Vec2 place;
    Role role;
    Text name;
    Rgb tint = undrawn; ///< Fills it, within a ring of the role's colour.
};

struct Diagram {
    Panel plan;
    std::vector<Panel> insets;
    std::vector<LegendEntry> legend;
    std::vector<Handle> handles;
    bool hasEye = true; ///< Otherwise the plan is no view from above.
};

} // namespace sightline
