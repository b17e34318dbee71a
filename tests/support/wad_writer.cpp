#include "tests/support/wad_writer.h"

#include <QString>

#include <array>

namespace sightline::test {
namespace {

QByteArray numbers(int bytesEach, std::initializer_list<qsizetype> values) {
    QByteArray bytes;
    for (const qsizetype value : values)
        for (int byte = 0; byte < bytesEach; ++byte)
            bytes.append(static_cast<char>(value >> 8 * byte));
    return bytes;
}

QByteArray padded(const QByteArray& name) { return name.leftJustified(8, '\0'); }

struct Line {
    int from;
    int to;
    int right; ///< Sectors.
    int left;
};

constexpr std::array<std::array<int, 2>, 8> vertices{
    {{0, 0}, {0, 256}, {256, 0}, {256, 256}, {272, 0}, {272, 256}, {528, 0}, {528, 256}}};
constexpr std::array<Line, 10> lines{{{0, 1, 0, -1},
                                      {1, 3, 0, -1},
                                      {3, 2, 0, 1},
                                      {2, 0, 0, -1},
                                      {3, 5, 1, -1},
                                      {4, 2, 1, -1},
                                      {4, 5, 2, 1},
                                      {5, 7, 2, -1},
                                      {7, 6, 2, -1},
                                      {6, 4, 2, -1}}};
constexpr std::array ceilings{128, 0, 128};
constexpr std::array<std::array<int, 3>, 2> things{{{64, 128, 1}, {160, 128, 3001}}};

QByteArray textOfTwoRooms() {
    QString text = "// Written by an editor\nnamespace = \"zdoom\";\n";
    for (const auto& [x, y] : vertices)
        text += QString("vertex { x = %1.0; y = %2.0; }\n").arg(x).arg(y);
    int sides = 0;
    for (const Line& line : lines) {
        text += QString("linedef /* a line */ { v1 = %1; v2 = %2; sidefront = %3; ")
                    .arg(line.from)
                    .arg(line.to)
                    .arg(sides++);
        text += line.left < 0 ? "}\n" : QString("sideback = %1; twosided = true; }\n").arg(sides++);
        text += QString("sidedef { sector = %1; %2 }\n")
                    .arg(line.right)
                    .arg(line.left < 0 ? R"(texturemiddle = "WALL";)" : R"(texturetop = "DOOR";)");
        text += line.left < 0 ? "" : QString("sidedef { sector = %1; }\n").arg(line.left);
    }
    for (const int ceiling : ceilings)
        text +=
            QString(
                R"(sector { heightceiling = %1; texturefloor = "FLAT"; textureceiling = "FLAT"; lightlevel = 255; })")
                .arg(ceiling);
    for (const auto& [x, y, type] : things)
        text += QString("thing { x = %1.0; y = %2.0; type = %3; }\n").arg(x).arg(y).arg(type);
    return text.toLatin1();
}

/// 8 × 8 texels of one index.
QByteArray patchOf(char index) {
    QByteArray patch = numbers(2, {8, 8, 0, 0});
    for (int column = 0; column < 8; ++column)
        patch += numbers(4, {8 + 4 * 8});
    return patch + numbers(1, {0, 8, 0}) + QByteArray(8, index) + numbers(1, {0, 255});
}

} // namespace

QByteArray wadOf(const Lumps& lumps, const QByteArray& kind) {
    constexpr qsizetype header = 12;
    QByteArray data;
    QByteArray directory;
    for (const auto& [name, bytes] : lumps) {
        directory += numbers(4, {header + data.size(), bytes.size()}) + padded(name);
        data += bytes;
    }
    return kind + numbers(4, {lumps.size(), header + data.size()}) + data + directory;
}

Lumps twoRooms(const QByteArray& name, MapFormat format) {
    if (format == MapFormat::Udmf)
        return {{name, {}}, {"TEXTMAP", textOfTwoRooms()}, {"ENDMAP", {}}};
    const bool isHexen = format == MapFormat::Hexen;
    Lumps lumps{{name, {}}, {"THINGS", {}}, {"LINEDEFS", {}}, {"SIDEDEFS", {}}, {"VERTEXES", {}}, {"SECTORS", {}}};
    for (const auto& [x, y, type] : things)
        lumps[1].second += isHexen ? numbers(2, {0, x, y, 0, 0, type, 7, 0, 0, 0}) : numbers(2, {x, y, 0, type, 7});
    int sides = 0;
    const auto addSide = [&](int sector, const QByteArray& upper, const QByteArray& middle) {
        lumps[3].second += numbers(2, {0, 0}) + padded(upper) + padded("-") + padded(middle) + numbers(2, {sector});
        return sides++;
    };
    for (const Line& line : lines) {
        const int right = line.left < 0 ? addSide(line.right, "-", "WALL") : addSide(line.right, "DOOR", "-");
        const int left = line.left < 0 ? -1 : addSide(line.left, "-", "-");
        lumps[2].second += numbers(2, {line.from, line.to, line.left < 0 ? 1 : 4}) + QByteArray(isHexen ? 6 : 4, '\0') +
                           numbers(2, {right, left});
    }
    for (const auto& [x, y] : vertices)
        lumps[4].second += numbers(2, {x, y});
    for (const int ceiling : ceilings)
        lumps[5].second += numbers(2, {0, ceiling}) + padded("FLAT") + padded("FLAT") + numbers(2, {255, 0, 0});
    if (isHexen)
        lumps.emplaceBack("BEHAVIOR", QByteArray());
    return lumps;
}

Lumps picturesForTwoRooms() {
    QByteArray palette;
    QByteArray identity;
    for (int index = 0; index < 256; ++index) {
        palette += numbers(1, {index, index, index});
        identity += numbers(1, {index});
    }
    const auto textureOf = [](const QByteArray& name, int patch) {
        return padded(name) + numbers(2, {0, 0, 8, 8, 0, 0, 1, 0, 0, patch, 0, 0});
    };
    return {{"PLAYPAL", palette},
            {"COLORMAP", identity.repeated(34)},
            {"PNAMES", numbers(4, {2}) + padded("P0") + padded("P1")},
            {"TEXTURE1", numbers(4, {2, 12, 44}) + textureOf("WALL", 0) + textureOf("DOOR", 1)},
            {"P0", patchOf('\xC8')},
            {"P1", patchOf('\x78')},
            {"F_START", {}},
            {"FLAT", QByteArray(4096, '\x50')},
            {"F_END", {}}};
}

} // namespace sightline::test
