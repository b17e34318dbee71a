#include "chapters/exercise/question.h"

namespace sightline {
namespace {

void addTarget(Layer& plan, const Item& item, int id, bool isChosen) {
    const Role role = isChosen ? Role::Current : Role::Ink;
    if (item.outline.size() == 2) {
        plan.line(role, item.outline[0], item.outline[1]).heavy().standingFor(id);
        plan.line(Role::Ink, item.outline[0], item.outline[1]).strong().tinted(item.tint);
    } else if (item.outline.size() > 2) {
        plan.area(isChosen ? role : Role::Floor, item.outline)
            .weighted(isChosen ? Weight::Normal : Weight::Faint)
            .standingFor(id);
    }
}

} // namespace

Text Question::instruction() const {
    if (kind == Kind::Set)
        return phrase("exercise", "Mark all that apply.");
    const auto roughest = std::ranges::max_element(blanks, {}, &Blank::decimals);
    if (roughest == blanks.end() || roughest->decimals == Blank::exact)
        return {};
    return roughest->decimals == 0 ? phrase("exercise", "Round to a whole number.")
                                   : plural("exercise", "Round to %1 decimal place(s).").with(roughest->decimals);
}

Text Question::answer() const {
    Text list;
    const auto append = [&](const Text& next, const char* glue) {
        list = list.isEmpty() ? next : pattern(glue).with(list, next);
    };
    for (const Blank& blank : blanks)
        append(blank.valueText(), "%1; %2");
    for (const int item : right)
        append(items[item].label, "%1, %2");
    return list;
}

View Question::viewWith(const QList<int>& chosen, bool showsSolution) const {
    View shown = view;
    Layer& plan = shown.diagram.plan.overlay;
    const Layer given = std::exchange(plan, {});
    const int targets = hasTargets() ? sizeOf(items) : 0;
    for (int item = 0; item < targets; ++item)
        addTarget(plan, items[item], item, chosen.contains(item));
    // First among the labels, so that no other can take their room.
    for (int item = 0; item < targets; ++item) {
        const Rgb ground = items[item].tint != undrawn ? items[item].tint : rgb(0xFFFFFF);
        plan.badge(chosen.contains(item) ? Role::Current : Role::Ink, items[item].place(), items[item].label)
            .tinted(chosen.contains(item) ? undrawn : ground)
            .standingFor(item);
    }
    for (int rank = 0; kind == Kind::Order && rank < chosen.size(); ++rank)
        plan.name(Role::Done, items[chosen[rank]].place(), pattern("%1.").with(rank + 1));
    plan.shapes.insert(plan.shapes.end(), given.shapes.begin(), given.shapes.end());
    if (showsSolution)
        plan.shapes.insert(plan.shapes.end(), solutionLayer.shapes.begin(), solutionLayer.shapes.end());
    return shown;
}

std::size_t Question::fingerprint() const {
    std::size_t print = qHash(prompt.then(answer()).in(Language::English));
    for (const Item& item : items)
        print = qHashBits(item.outline.data(), item.outline.size() * sizeof(Vec2), print);
    print = qHashBits(landmarks.data(), landmarks.size() * sizeof(Vec2), print);
    if (figure == Figure::DiagramAndImage)
        print = qHashBits(view.frame.values.data(), view.frame.values.size() * sizeof(Rgb), print);
    return print;
}

} // namespace sightline
