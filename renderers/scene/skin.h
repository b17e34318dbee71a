// Which material a wall wears where, and how its texture lies on it.
#pragma once

#include "renderers/scene/sector_map.h"

namespace sightline {

/// A wall as it is seen from one of its sides.
struct Facing {
    Facing(const SectorMap& sectorMap, const Wall& seen, bool fromBehind);

    /// An opening has a lintel above and a step below; all else is middle.
    enum class Part { Upper, Middle, Lower };
    struct Skin {
        int material;
        TextureAxes axes;
    };

    /// Nothing for the middle of a plain opening.
    std::optional<Skin> skinOf(Part part) const;
    /// How high a middle that hangs in an opening reaches: a screen, or a grating.
    std::array<double, 2> middleSpan() const;
    /// Between two skies there is no lintel.
    bool joinsSkies() const {
        return far != nullptr && map.materials[near.ceilingMaterial].isSky() &&
               map.materials[far->ceilingMaterial].isSky();
    }

    const SectorMap& map;
    const Wall& wall;
    bool isBack;
    const Sector& near;
    const Sector* far; ///< Null behind a solid wall.

private:
    const Dress::Side* side() const {
        return wall.dress == none ? nullptr : &map.dresses[wall.dress].sides[isBack ? 1 : 0];
    }
    double topOf(Part part, double textureHeight) const;
};

} // namespace sightline
