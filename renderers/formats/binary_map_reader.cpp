#include "renderers/formats/doom_map.h"
#include "words/text.h"

namespace sightline::formats {
namespace {

template <class Read>
auto recordsOf(const WadArchive& wad, int marker, const char* name, qsizetype size, const Read& read) {
    const Lump* lump = wad.lumpOfMap(marker, name);
    if (lump == nullptr)
        throw Refusal{phrase("formats", "The map lacks its lump %1.").with(QString(name))};
    if (lump->bytes.size() / size > 2 * DoomMap::mostLines)
        throw Refusal{
            phrase("formats", "Its lump %1 has more than %2 entries.").with(QString(name), 2 * DoomMap::mostLines)};
    std::vector<decltype(read(*lump))> records;
    records.reserve(lump->bytes.size() / size);
    for (qsizetype start = 0; lump->has(start, size); start += size)
        records.push_back(read(Lump{{}, lump->bytes.sliced(start, size)}));
    return records;
}

Vec2 pointAt(const Lump& record, qsizetype offset) {
    return {record.at<qint16>(offset), record.at<qint16>(offset + 2)};
}

/// Large maps use all 16 bits, so only the highest value stands for none.
int indexAt(const Lump& record, qsizetype offset) {
    return record.at<quint16>(offset) == 0xFFFF ? none : record.at<quint16>(offset);
}

} // namespace

DoomMap readBinaryMap(const WadArchive& wad, int marker) {
    const bool isHexen = wad.lumpOfMap(marker, "BEHAVIOR") != nullptr;
    const auto readLine = [&](const Lump& line) {
        const unsigned flags = line.at<quint16>(4);
        const qsizetype sides = isHexen ? 12 : 10;
        return DoomMap::Line{indexAt(line, 0),    indexAt(line, 2),    indexAt(line, sides), indexAt(line, sides + 2),
                             (flags & 0x01) != 0, (flags & 0x08) != 0, (flags & 0x10) != 0};
    };
    const auto readSide = [](const Lump& side) {
        return DoomMap::Side{pointAt(side, 0), {side.nameAt(4), side.nameAt(20), side.nameAt(12)}, indexAt(side, 28)};
    };
    const auto readSector = [](const Lump& sector) {
        return DoomMap::Sector{pointAt(sector, 0).x, pointAt(sector, 0).y, sector.nameAt(4), sector.nameAt(12),
                               sector.at<qint16>(20)};
    };
    const auto readThing = [&](const Lump& thing) {
        return DoomMap::Thing{pointAt(thing, isHexen ? 2 : 0), 1.0 * thing.at<qint16>(isHexen ? 8 : 4),
                              thing.at<quint16>(isHexen ? 10 : 6)};
    };
    return {recordsOf(wad, marker, "VERTEXES", 4, [](const Lump& vertex) { return pointAt(vertex, 0); }),
            recordsOf(wad, marker, "LINEDEFS", isHexen ? 16 : 14, readLine),
            recordsOf(wad, marker, "SIDEDEFS", 30, readSide), recordsOf(wad, marker, "SECTORS", 26, readSector),
            recordsOf(wad, marker, "THINGS", isHexen ? 20 : 10, readThing)};
}

} // namespace sightline::formats
