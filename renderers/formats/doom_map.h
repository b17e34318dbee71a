// A Doom level as its file lists it, whichever of the three formats that has. Its references are not yet checked.
#pragma once

#include "renderers/formats/wad_archive.h"
#include "renderers/scene/mesh.h"

namespace sightline::formats {

struct DoomMap {
    static constexpr int mostLines = 1'000'000;

    struct Line {
        int from = none;
        int to = none;
        int right = none; ///< Its two sides.
        int left = none;
        bool blocks = false;
        bool isUpperUnpegged = false;
        bool isLowerUnpegged = false;
    };
    struct Side {
        Vec2 offset{0};
        std::array<QByteArray, 3> textures; ///< Upper, middle, lower.
        int sector = none;
    };
    struct Sector {
        double floor = 0;
        double ceiling = 0;
        QByteArray floorFlat;
        QByteArray ceilingFlat;
        int light = 160;
    };
    struct Thing {
        Vec2 place{0};
        double degrees = 0;
        int type = 0;
    };

    std::vector<Vec2> vertices;
    std::vector<Line> lines;
    std::vector<Side> sides;
    std::vector<Sector> sectors;
    std::vector<Thing> things;
};

/// Doom's or Hexen's. Both throw a `Refusal`.
DoomMap readBinaryMap(const WadArchive& wad, int marker);
DoomMap readUdmf(QByteArrayView text);

} // namespace sightline::formats
