#include "renderers/core/parallel.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

namespace sightline {

void inParallel(Range range, int pieceSize, const std::function<void(Range)>& work) {
    tbb::parallel_for(range.begin, range.end, pieceSize,
                      [&](int begin) { work({begin, std::min(begin + pieceSize, range.end)}); });
}

} // namespace sightline
