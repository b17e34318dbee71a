// The painter's algorithm: give each polygon one depth, sort, and paint from far to near, so that near things cover
// far ones. One number cannot describe a whole polygon, so the order can be wrong.
#pragma once

#include "renderers/core/stepping.h"
#include "renderers/raster/draw_list.h"

namespace sightline::painter {

/// The point whose distance from the eye stands for a whole polygon.
enum class Key { FarthestCorner, Centre, NearestCorner };

Vec3 farthestCorner(Corners corners, Vec3 eye);
Vec3 keyPointOf(Corners corners, Vec3 eye, Key key);

struct Measured {
    double distance;
    int entry;
};

std::vector<Measured> measure(const raster::DrawList& list, Key key);

/// Both are the heads of their runs, as places in the round's input.
struct Compared {
    int left;
    int right;
    int leftEnd;
};

/// One round of merge sort (von Neumann, 1945): joins each two neighbouring sorted runs by always taking the farther of
/// their heads. Returns how many comparisons that took.
template <class Observer = Unobserved>
int mergeRuns(std::span<const Measured> input, int runLength, std::vector<Measured>& output,
              const Observer& observe = {}) {
    int comparisons = 0;
    output.clear();
    for (int begin = 0; begin < sizeOf(input); begin += 2 * runLength) {
        const int middle = std::min(begin + runLength, sizeOf(input));
        const int end = std::min(middle + runLength, sizeOf(input));
        int left = begin;
        int right = middle;
        for (; left < middle && right < end; ++comparisons) {
            observe(Compared{left, right, middle});
            output.push_back(input[right].distance > input[left].distance ? input[right++] : input[left++]);
        }
        output.insert(output.end(), input.begin() + left, input.begin() + middle);
        output.insert(output.end(), input.begin() + right, input.begin() + end);
    }
    return comparisons;
}

/// The runs double in each round, until one holds all.
inline int roundsFor(int count) { return count < 2 ? 0 : static_cast<int>(std::bit_width(count - 1U)); }
/// The first rounds of the sort. Returns their comparisons.
std::int64_t mergeSort(std::vector<Measured>& items, int rounds);

/// Puts the list in order from far to near. Returns how many comparisons that took.
std::int64_t sortFarToNear(raster::DrawList& list, Key key = Key::FarthestCorner);
void putInOrder(raster::DrawList& list, std::span<const Measured> order);

/// The mesh with its structure cut along a lattice. Small polygons are misordered far less often than whole walls.
Mesh diced(const Mesh& mesh, double spacing);

} // namespace sightline::painter
