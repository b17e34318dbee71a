#pragma once

#include <functional>

namespace sightline {

/// The whole numbers from `begin` up to, but without, `end`.
struct Range {
    int begin = 0;
    int end = 0;

    int count() const { return end - begin; }
};

/// Calls `work` on all cores for pieces of the range with at most `pieceSize` items. The pieces do not depend on the
/// number of threads.
void inParallel(Range range, int pieceSize, const std::function<void(Range)>& work);

} // namespace sightline
