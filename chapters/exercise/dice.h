#pragma once

#include "renderers/core/geometry.h"

#include <QRandomGenerator>

namespace sightline {

/// The one source of chance for an exercise. The same seed gives the same throws on every computer.
class Dice {
public:
    Dice(quint32 seed, bool isFirstVariant) : m_random(seed), m_isFirstVariant(isFirstVariant) {}

    /// Whether this is the variant that every learner meets first, whose numbers an exercise may fix.
    bool isFirstVariant() const { return m_isFirstVariant; }

    /// Both ends can come up.
    int between(int lowest, int highest) { return m_random.bounded(lowest, highest + 1); }
    double real(double low, double high) { return low + (high - low) * m_random.generateDouble(); }
    double sign() { return between(0, 1) == 0 ? -1 : 1; }
    Vec2 point(Vec2 low, Vec2 high) { return {real(low.x, high.x), real(low.y, high.y)}; }

    template <class Value> Value oneOf(std::initializer_list<Value> values) {
        return values.begin()[between(0, sizeOf(values) - 1)];
    }
    /// `std::shuffle` differs from one standard library to the next.
    template <class List> void shuffle(List& list) {
        for (int last = sizeOf(list) - 1; last > 0; --last)
            std::swap(list[last], list[between(0, last)]);
    }

private:
    QRandomGenerator m_random;
    bool m_isFirstVariant;
};

} // namespace sightline
