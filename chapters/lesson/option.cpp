#include "chapters/lesson/option.h"

namespace sightline {

Option Option::toggle(QString name, Text label, bool initial) {
    return {.name = std::move(name),
            .label = std::move(label),
            .initial = initial ? 1 : 0,
            .choices = {{"off", {}}, {"on", {}}}};
}

Option Option::whatIf(QString name, const Text& label) {
    return toggle(std::move(name), phrase("lesson", "What if: %1").with(label), false);
}

Option Option::choice(QString name, Text label, QList<Choice> choices) {
    const int last = static_cast<int>(choices.size()) - 1;
    return {.name = std::move(name),
            .label = std::move(label),
            .kind = Kind::Choice,
            .highest = last,
            .choices = std::move(choices)};
}

Option Option::number(QString name, Text label, int lowest, int initial, int highest) {
    return {std::move(name), std::move(label), Kind::Number, initial, lowest, highest};
}

Option Option::tuckedAway() const {
    Option changed = *this;
    changed.isTuckedAway = true;
    return changed;
}

Option Option::preparing() const {
    Option changed = *this;
    changed.isPreparing = true;
    return changed;
}

Option Option::unlisted() const {
    Option changed = *this;
    changed.isListed = false;
    return changed;
}

Option Option::shownAs(Text valuePattern) const {
    Option changed = *this;
    changed.unit = std::move(valuePattern);
    return changed;
}

Option Option::leadingTo(QString practiceScene) const {
    Option changed = *this;
    changed.scene = std::move(practiceScene);
    return changed;
}

QString Option::nameOf(int value) const { return kind == Kind::Number ? QString::number(value) : choices[value].name; }

QStringList Option::valueNames() const {
    if (kind == Kind::Number)
        return {nameOf(lowest), nameOf(highest)};
    QStringList names;
    for (const Choice& entry : choices)
        names.append(entry.name);
    return names;
}

int Option::valueNamed(const QString& text) const {
    if (kind == Kind::Number) {
        bool isNumber = false;
        const int value = text.toInt(&isNumber);
        if (!isNumber || value < lowest || value > highest)
            throw Refusal{phrase("lesson", "“%1” takes a whole number from %2 to %3, not “%4”.")
                              .with(name, nameOf(lowest), nameOf(highest), text)};
        return value;
    }
    qsizetype value = valueNames().indexOf(text.toLower());
    if (value < 0 && kind == Kind::Switch)
        value = QStringList{"false", "true", "0", "1", "no", "yes"}.indexOf(text.toLower()) % 2;
    if (value < 0)
        throw Refusal{phrase("lesson", "“%1” takes one of %2, not “%3”.").with(name, valueNames().join(", "), text)};
    return static_cast<int>(value);
}

} // namespace sightline
