// A scene as Doom kept it: a floor plan with walls at any angle, and a floor and a ceiling height for each sector.
#pragma once

#include "renderers/scene/mesh.h"

namespace sightline {

struct Sector {
    double floor = 0;
    double ceiling = 1;
    int floorMaterial = 0;
    int ceilingMaterial = 0;
    int wallMaterial = 0; ///< For the steps and lintels that face this sector.
    int light = 208;      ///< From 0 to 255.
};

/// The textures of a wall, where a map says exactly how they lie.
struct Dress {
    struct Side {
        std::array<int, 3> materials{none, none, none}; ///< Upper, middle and lower.
        Vec2 offset{0};
        Vec2 leftEnd{0}; ///< From which they count, however the wall is cut.
    };

    std::array<Side, 2> sides; ///< Front and back.
    bool isUpperUnpegged = false;
    bool isLowerUnpegged = false;
    bool isBarrier = false; ///< An opening that cannot be walked through.
};

/// Something that stands about in a level.
struct Prop {
    Vec2 place;
    int kind;
};

/// The front is on the left, going from `from` to `to`. A wall with a sector behind it is an opening, solid only where
/// the heights differ.
struct Wall {
    Vec2 from{0};
    Vec2 to{0};
    int front = 0;
    int back = none;
    int material = 0;
    double screenHeight = 0; ///< Above 0 for a screen that stands free within its sector.
    std::string name;
    int dress = none;

    bool isScreen() const { return screenHeight > 0; }
};

struct SectorMap {
    std::vector<Sector> sectors;
    std::vector<Wall> walls;
    std::vector<Material> materials;
    std::vector<Dress> dresses;
    std::vector<Prop> things;
    std::vector<Rgb> shades; ///< For materials with a palette: its 256 colours in 32 degrees of darkness.
    bool mayLeak = false;    ///< The sectors of real levels do not always close.

    /// `none` inside walls and outside the map.
    int sectorAt(Vec2 point) const;
};

/// Draws a sector map room by room. Where the outlines of two rooms touch, an opening arises.
class SectorMapBuilder {
public:
    using Outline = std::vector<Vec2>;

    explicit SectorMapBuilder(std::vector<Material> materials) { m_map.materials = std::move(materials); }

    static Outline rectangle(Vec2 low, Vec2 high, double bevel = 0);
    /// Outlines run counter-clockwise. Returns the new sector.
    int addRoom(const Outline& outline, const Sector& sector);
    /// Takes an outline out of a room. It stays solid, unless another room is added there.
    void addHole(int sector, Outline outline, int material);
    void addScreen(Wall screen) { m_map.walls.push_back(std::move(screen)); }
    SectorMap build() const;

private:
    void addLoop(const Outline& outline, int sector, int material);

    SectorMap m_map;
};

} // namespace sightline
