// A door is a sector whose ceiling rests on its floor. To open it, the ceiling rises; no wall moves.
#pragma once

#include "renderers/scene/sector_map.h"

namespace sightline {

bool isClosedDoor(const SectorMap& map, int sector);
/// The closed door that a line of sight meets before anything else, within so many lengths of `direction`; or `none`.
int doorInSight(const SectorMap& map, Vec3 eye, Vec3 direction, double reach);
/// The closed door with a wall within that distance of a place; or `none`.
int doorNear(const SectorMap& map, Vec2 place, double distance);
/// Raises it to just below the lowest ceiling around. Other sectors stay as they are.
void openDoor(SectorMap& map, int sector);

} // namespace sightline
