// One variant of an exercise. It is data: the window, the worksheet and the Moodle file all read the same.
#pragma once

#include "chapters/lesson/state.h"
#include "chapters/lesson/view.h"

namespace sightline {

/// A number to fill in.
struct Blank {
    struct Mistake {
        double value;
        Text feedback;
    };
    static constexpr int exact = -1;

    /// How far an entry may be from the rounded value. More digits than were asked for do no harm.
    double tolerance() const { return decimals == exact ? 0 : 0.5 * std::pow(10.0, -decimals); }
    double shown(double number) const { return rounded(number, std::max(0, decimals)); }
    bool matches(double entry, double number) const { return std::abs(entry - shown(number)) <= tolerance() + 1e-9; }
    Text valueText() const { return Text::number(value, std::max(0, decimals)).then(unit); }

    Text label; ///< Needed where a question has several blanks.
    double value = 0;
    Text unit;
    int decimals = exact;
    std::vector<Mistake> mistakes;
};

/// Something to choose, mark or put in order.
struct Item {
    Text label;
    Text feedback;             ///< For having chosen it wrongly or, in a set, left it out wrongly.
    std::vector<Vec2> outline; ///< In the plan: a point, a line or an area. Empty for mere words.
    Rgb tint = undrawn;

    Vec2 place() const { return middleOf(outline); }
};

struct Question {
    enum class Kind { Number, Choice, Pick, Order, Set, Open };
    /// What a sheet of paper has to show.
    enum class Figure { Nothing, OnlyDiagram, DiagramAndImage };
    struct WrongOrder {
        QList<int> order;
        Text feedback;
    };

    bool hasItems() const { return kind != Kind::Number && kind != Kind::Open; }
    bool hasTargets() const { return hasItems() && kind != Kind::Choice; }
    /// How to answer, and how to round.
    Text instruction() const;
    /// The bare result. An open question has none.
    Text answer() const;
    /// `view` with the targets, of which the chosen ones stand out. Each stands for its place among the items.
    View viewWith(const QList<int>& chosen, bool showsSolution) const;
    /// Equal for variants that a learner could not tell apart.
    std::size_t fingerprint() const;

    Kind kind = Kind::Number;
    Text prompt;
    Text hint;
    Text solution; ///< Worked out; for an open question, the model answer.

    /// All that is seen while the question is open. It starts from the bare plan, so that nothing of the lesson's own
    /// view can give the answer away.
    View view;
    Figure figure = Figure::OnlyDiagram;
    Layer solutionLayer; ///< Added to the plan with the solution.
    State showMe;        ///< The question's scene and eye, at the step that explains it.

    std::vector<Blank> blanks;
    std::vector<Item> items;
    QList<int> right; ///< Places among the items.
    std::vector<WrongOrder> wrongOrders;
    std::vector<Vec2> landmarks; ///< Where neither words nor items tell its variants apart.
};

} // namespace sightline
