#pragma once

#include "words/text.h"

#include <QMap>

namespace sightline {

/// By the options' names: 0 or 1 for a switch, and the place in the list for a choice.
using Settings = QMap<QString, int>;

/// A setting of a lesson. It is data: one page builds the controls of all lessons, and `--set` reads the same.
struct Option {
    enum class Kind { Switch, Choice, Number };
    struct Choice {
        QString name;
        Text label;
    };

    static Option toggle(QString name, Text label, bool initial);
    /// A switch that breaks the method. It starts off.
    static Option whatIf(QString name, const Text& label);
    /// The first choice is the default.
    static Option choice(QString name, Text label, QList<Choice> choices);
    static Option number(QString name, Text label, int lowest, int initial, int highest);

    /// Moves it under "More settings".
    Option tuckedAway() const;
    /// Says that the lesson's precomputation depends on it.
    Option preparing() const;
    /// Keeps it out of `sightline list`: it makes no difference on small scenes, or only to the mouse.
    Option unlisted() const;
    /// Shows a number in a pattern, such as "%1°".
    Option shownAs(Text valuePattern) const;
    /// Says that the switch needs another of the lesson's practice scenes.
    Option leadingTo(QString practiceScene) const;

    /// A value as the command line writes it.
    QString nameOf(int value) const;
    /// All choices, or a number's two ends.
    QStringList valueNames() const;
    /// Throws a `Refusal` that lists what is allowed.
    int valueNamed(const QString& text) const;

    QString name;
    Text label;
    Kind kind = Kind::Switch;
    int initial = 0;
    int lowest = 0;
    int highest = 1;
    QList<Choice> choices;
    Text unit = pattern("%1");
    QString scene;
    bool isTuckedAway = false;
    bool isPreparing = false;
    bool isListed = true;
};

} // namespace sightline
