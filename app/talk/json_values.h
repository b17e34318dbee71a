#pragma once

#include "renderers/core/geometry.h"
#include "words/text.h"

#include <QJsonArray>

namespace sightline::talk {

inline Refusal damaged(const char* key) { return {phrase("talk", "Its “%1” is damaged.").with(QString(key))}; }

/// Throws a `Refusal` that names the key, unless the value is a number within the range.
inline double numberIn(const QJsonValue& value, const char* key, double lowest, double highest) {
    if (!value.isDouble() || value.toDouble() < lowest || value.toDouble() > highest)
        throw damaged(key);
    return value.toDouble();
}

inline int wholeNumberIn(const QJsonValue& value, const char* key, int lowest,
                         int highest = std::numeric_limits<int>::max()) {
    return static_cast<int>(numberIn(value, key, lowest, highest));
}

inline QJsonArray jsonOf(Vec3 point) { return {point.x, point.y, point.z}; }

inline Vec3 pointIn(const QJsonValue& value, const char* key) {
    constexpr double farthest = 1e18;
    return {numberIn(value[0], key, -farthest, farthest), numberIn(value[1], key, -farthest, farthest),
            numberIn(value[2], key, -farthest, farthest)};
}

} // namespace sightline::talk
