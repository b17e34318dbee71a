// What a lesson answers with.
#pragma once

#include "chapters/diagram/diagram.h"

#include <QMap>

namespace sightline {

struct Phase {
    Text stepLabel; ///< May use the step within the phase as %1, and the phase's steps as %2.
    int steps = 1;
};

struct Outline {
    std::vector<Phase> phases;
    QMap<QString, Text> facts; ///< For the {placeholders} in the lesson's text.
    QList<Text> notes;

    int steps() const;
    Text labelOf(int step) const;
};

/// A number that the running algorithm has counted.
struct Counter {
    const char* name;
    std::int64_t value;
    Text label;
    Text detail;
    Text shownAs; ///< If not as the bare value.

    Text text() const { return shownAs.isEmpty() ? value : shownAs; }
};

struct Substeps {
    int done = 0;
    int total = 0;

    static Substeps upTo(int wanted, int total) { return {std::min(wanted, total), total}; }
    bool areComplete() const { return done == total; }
};

struct View {
    /// The page has room for so many. The others are only reported by the command line.
    static constexpr int countersShown = 3;
    std::span<const Counter> shownCounters() const {
        return std::span(counters).first(std::min(countersShown, sizeOf(counters)));
    }

    /// The counter must exist.
    std::int64_t counted(std::string_view name) const;
    /// Of the frame with the margin below it.
    Size imageSize() const { return {frame.size.width, frame.size.height + marginBelow}; }

    Frame frame;
    Layer highlights; ///< Over the image, in its screen coordinates.
    Diagram diagram;
    Text caption;
    std::vector<Counter> counters;
    Substeps substeps;
    Text substepLabel;   ///< May use the sub-step as %1, and their number as %2.
    int codeLine = 0;    ///< Of the pseudocode, counted from 1.
    int marginBelow = 0; ///< So many rows beneath the frame are left to the highlights.
};

/// One step's dealings with a pixel.
struct Touch {
    int step;
    bool written;
    std::optional<double> depth;
    Text sentence;
    bool startsAnew = false; ///< The step makes a new picture, so it paints over nothing.
};

} // namespace sightline
