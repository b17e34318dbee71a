#include "renderers/formats/wad_archive.h"

#include "words/text.h"

namespace sightline::formats {

QByteArray Lump::nameAt(qsizetype offset) const {
    return has(offset, 8)
               ? QByteArray(bytes.data() + offset, static_cast<qsizetype>(qstrnlen(bytes.data() + offset, 8))).toUpper()
               : QByteArray();
}

WadArchive::WadArchive(QByteArray bytes) : m_bytes(std::move(bytes)) {
    constexpr int mostLumps = 1 << 20;
    const Lump file{{}, m_bytes};
    const qsizetype count = file.at<qint32>(4);
    const qsizetype directory = file.at<qint32>(8);
    if (m_bytes.size() < 12 || count > mostLumps || !file.has(directory, 16 * count))
        throw Refusal{phrase("formats",
                             "This WAD is cut off or damaged: its directory should list %1 lumps from byte %2 on, "
                             "but the file has %3 bytes.")
                          .with(count, directory, m_bytes.size())};
    for (qsizetype entry = directory; entry < directory + 16 * count; entry += 16) {
        const qsizetype start = file.at<qint32>(entry);
        const qsizetype length = file.at<qint32>(entry + 4);
        const bool isWhole = file.has(start, length);
        m_brokenLumps += isWhole || length == 0 ? 0 : 1;
        m_lumps.append({file.nameAt(entry + 8), isWhole ? file.bytes.sliced(start, length) : QByteArrayView()});
    }
}

QList<int> WadArchive::maps() const {
    QList<int> markers;
    for (int lump = 0; lump + 1 < m_lumps.size(); ++lump)
        if (m_lumps[lump + 1].name == "THINGS" || m_lumps[lump + 1].name == "TEXTMAP")
            markers.append(lump);
    return markers;
}

const Lump* WadArchive::lumpOfMap(int marker, const char* name) const {
    static const QList<QByteArray> parts{"TEXTMAP", "THINGS",  "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",   "SSECTORS",
                                         "NODES",   "SECTORS", "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};
    for (int lump = marker + 1; lump < m_lumps.size() && parts.contains(m_lumps[lump].name); ++lump)
        if (m_lumps[lump].name == name)
            return &m_lumps[lump];
    return nullptr;
}

} // namespace sightline::formats
