#pragma once

#include <algorithm>
#include <functional>

namespace sightline {

/// The whole numbers from `begin` up to, but without, `end`.
struct Range {
    int begin = 0;
    int end = 0;

    int count() const { return end - begin; }
    bool contains(int number) const { return number >= begin && number < end; }
    bool operator==(const Range&) const = default;
};

/// Its count is 0 if they have nothing in common.
inline Range overlapOf(Range one, Range other) {
    const int begin = std::max(one.begin, other.begin);
    return {begin, std::max(begin, std::min(one.end, other.end))};
}

/// Calls `work` on all cores for pieces of the range with at most `pieceSize` items. The pieces do not depend on the
/// number of threads.
void inParallel(Range range, int pieceSize, const std::function<void(Range)>& work);

} // namespace sightline
