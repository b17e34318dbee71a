// From one form of a scene to another. Upwards nothing is lost; downwards the scene is sliced.
#pragma once

#include "renderers/scene/grid.h"
#include "renderers/scene/sector_map.h"

namespace sightline {

SectorMap sectorMapOf(const Grid& grid);

/// Adds the solid parts of a wall to a mesh whose materials begin with the map's.
void addWall(Mesh& mesh, const SectorMap& map, const Wall& wall);
void addWallSide(Mesh& mesh, const SectorMap& map, const Wall& wall, bool isBack);
/// Likewise, all floors and ceilings.
void addFlats(Mesh& mesh, const SectorMap& map);
/// `detail` holds the exhibits and props, if there are any; its materials begin with the map's.
Mesh meshOf(const SectorMap& map, const Mesh& detail = {});

struct Slice {
    Vec3 eye;        ///< The cut goes through here, and the grid reaches this far.
    double cellSize; ///< Doubled as often as it takes for the grid to be of a legal size.
    double floor;
    bool structureOnly;
};

/// Every cell that the cut through a polygon touches becomes a wall, and so does all that the eye cannot walk to.
Grid gridOf(const Mesh& mesh, Slice slice);

} // namespace sightline
