#include "renderers/scene/doors.h"

namespace sightline {
namespace {

/// How high the door can rise; its floor, if it leads nowhere.
double lintelOf(const SectorMap& map, int sector) {
    const double floor = map.sectors[sector].floor;
    double lowest = infinity;
    for (const Wall& wall : map.walls)
        if (const int other = wall.front == sector ? wall.back : wall.back == sector ? wall.front : none; other != none)
            if (map.sectors[other].ceiling > std::max(floor, map.sectors[other].floor))
                lowest = std::min(lowest, map.sectors[other].ceiling);
    return lowest == infinity ? floor : glm::mix(floor, lowest, 31 / 32.0);
}

} // namespace

bool isClosedDoor(const SectorMap& map, int sector) {
    return sector != none && map.sectors[sector].ceiling <= map.sectors[sector].floor &&
           lintelOf(map, sector) > map.sectors[sector].floor;
}

int doorInSight(const SectorMap& map, Vec3 eye, Vec3 direction, double reach) {
    int blocker = none;
    for (const Wall& wall : map.walls) {
        const Vec2 along = wall.to - wall.from;
        const double distance = cross(wall.from - Vec2(eye), along) / cross(direction, along);
        const double share = cross(wall.from - Vec2(eye), direction) / cross(direction, along);
        if (const bool isMet = distance > 0 && distance < reach && share >= 0 && share <= 1; !isMet)
            continue;
        const int beyond = cross(along, Vec2(eye) - wall.from) > 0 ? wall.back : wall.front;
        const double height = eye.z + direction.z * distance;
        if (beyond == none || height <= map.sectors[beyond].floor || height >= map.sectors[beyond].ceiling) {
            reach = distance;
            const int near = beyond == wall.back ? wall.front : wall.back;
            const bool isOnFace =
                near != none && height > map.sectors[near].floor && height < map.sectors[near].ceiling;
            blocker = isOnFace ? beyond : none;
        }
    }
    return isClosedDoor(map, blocker) ? blocker : none;
}

int doorNear(const SectorMap& map, Vec2 place, double distance) {
    for (const Wall& wall : map.walls)
        if (wall.back != none && distanceToSegment(place, wall.from, wall.to) < distance)
            for (const int sector : {wall.front, wall.back})
                if (isClosedDoor(map, sector))
                    return sector;
    return none;
}

void openDoor(SectorMap& map, int sector) {
    if (isClosedDoor(map, sector))
        map.sectors[sector].ceiling = lintelOf(map, sector);
}

} // namespace sightline
