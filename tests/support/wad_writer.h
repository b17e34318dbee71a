// Small WADs, written byte by byte.
#pragma once

#include <QByteArray>
#include <QList>

namespace sightline::test {

using Lumps = QList<std::pair<QByteArray, QByteArray>>;
enum class MapFormat { Doom, Hexen, Udmf };

QByteArray wadOf(const Lumps& lumps, const QByteArray& kind = "PWAD");

/// Two rooms of 256 × 256 in a row, 128 high, with a closed door of width 16 between them at x = 256. The start is at
/// (64, 128) and looks east. One thing stands at (160, 128).
Lumps twoRooms(const QByteArray& name, MapFormat format = MapFormat::Doom);
/// A grey palette, and pictures for those rooms: the wall has the index 200, the door 120, and floor and ceiling 80.
Lumps picturesForTwoRooms();

} // namespace sightline::test
