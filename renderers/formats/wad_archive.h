// Doom's container: a directory of named lumps.
#pragma once

#include <QByteArray>
#include <QList>
#include <QtEndian>

namespace sightline::formats {

/// Bytes of a WAD. Reading beyond their end gives zeros, so that no offset in a file can lead outside it.
struct Lump {
    template <class Number> Number at(qsizetype offset) const {
        return has(offset, sizeof(Number)) ? qFromLittleEndian<Number>(bytes.data() + offset) : Number{};
    }
    bool has(qsizetype offset, qsizetype length) const {
        return offset >= 0 && length >= 0 && offset <= bytes.size() - length;
    }
    /// Eight bytes at most, up to the first zero, in capitals.
    QByteArray nameAt(qsizetype offset) const;

    QByteArray name;
    QByteArrayView bytes;
};

class WadArchive {
public:
    static bool isWad(const QByteArray& bytes) { return bytes.startsWith("IWAD") || bytes.startsWith("PWAD"); }
    /// Throws a `Refusal`. Lumps that reach beyond the end of the file are counted and left empty.
    explicit WadArchive(QByteArray bytes);

    const QList<Lump>& lumps() const { return m_lumps; }
    int brokenLumps() const { return m_brokenLumps; }
    /// The places of the maps' markers. A map is known by the lump that follows, since its name can be anything.
    QList<int> maps() const;
    /// Null if that map has none of this name.
    const Lump* lumpOfMap(int marker, const char* name) const;

private:
    QByteArray m_bytes;
    QList<Lump> m_lumps;
    int m_brokenLumps = 0;
};

} // namespace sightline::formats
