// Turns of phrase that the lessons share.
#pragma once

#include "renderers/scene/scene.h"
#include "words/text.h"

namespace sightline {

/// Writes lengths with as many decimals as suit the scene.
class Ruler {
public:
    explicit Ruler(const Scene& scene)
        : m_decimals(std::clamp(2 - static_cast<int>(std::floor(std::log10(2 * scene.setting().eyeHeight))), 0, 8)) {}

    Text operator()(double length) const { return Text::number(length, m_decimals); }
    /// The length as the reader sees it.
    double shown(double length) const { return rounded(length, m_decimals); }

private:
    int m_decimals;
};

/// A negative number in a product needs brackets.
inline Text bracketed(const Text& number, double value) { return value < 0 ? pattern("(%1)").with(number) : number; }

/// A list with one more entry after a comma.
inline Text appended(const Text& list, const Text& entry) {
    return list.isEmpty() ? entry : pattern("%1, %2").with(list, entry);
}

/// A, B, C, …
inline Text letterOf(int index) { return QString(QChar('A' + index)); }
/// A letter where the alphabet has enough for all, else a number.
inline Text nameInList(int index, int count) { return count <= 26 ? letterOf(index) : Text(index + 1); }

/// For a counter, which has no room for two long numbers.
inline Text partOf(std::int64_t part, std::int64_t whole) {
    return whole < 1000 ? phrase("lesson", "%1 of %2").with(part, whole) : part;
}

/// The quotient, or 0 where there is nothing to divide by.
inline Text quotient(std::int64_t dividend, std::int64_t divisor, int decimals) {
    return Text::number(divisor > 0 ? static_cast<double>(dividend) / static_cast<double>(divisor) : 0, decimals);
}

inline Text percent(std::int64_t part, std::int64_t whole) {
    return phrase("lesson", "%1%").with(quotient(100 * part, whole, 0));
}

} // namespace sightline
