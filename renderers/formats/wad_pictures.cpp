#include "renderers/formats/wad_pictures.h"

#include <QBuffer>
#include <QImageReader>

namespace sightline::formats {
namespace {

bool isPng(const Lump& lump) { return lump.bytes.startsWith("\x89PNG"); }

} // namespace

WadPictures::WadPictures(const QList<const WadArchive*>& wads) {
    for (const WadArchive* wad : wads) {
        bool isAmongFlats = false;
        QList<const Lump*> lists;
        for (const Lump& lump : wad->lumps()) {
            if (lump.name == "F_START" || lump.name == "FF_START" || lump.name == "F_END" || lump.name == "FF_END")
                isAmongFlats = lump.name.endsWith("START");
            else if (lump.name == "TEXTURE1" || lump.name == "TEXTURE2")
                lists.append(&lump);
            else if (!lump.bytes.isEmpty())
                (isAmongFlats ? m_flats : m_lumps)[lump.name] = &lump;
        }
        for (const Lump* list : lists)
            addTextureList(*list);
    }
    if (const Lump* palette = m_lumps.value("PLAYPAL"); palette != nullptr && palette->has(0, 3 * 256))
        for (int colour = 0; colour < 256; ++colour)
            m_palette.push_back(qRgb(palette->at<quint8>(3 * colour), palette->at<quint8>(3 * colour + 1),
                                     palette->at<quint8>(3 * colour + 2)));
}

void WadPictures::addTextureList(const Lump& list) {
    for (qsizetype entry = 0; entry < list.at<qint32>(0) && list.has(4 + 4 * entry, 4); ++entry)
        if (const qsizetype start = list.at<qint32>(4 + 4 * entry); list.has(start, 22))
            m_textures[list.nameAt(start)] = {{{}, list.bytes.sliced(start)}, m_lumps.value("PNAMES")};
}

std::vector<Rgb> WadPictures::shades() const {
    const Lump* table = m_lumps.value("COLORMAP");
    const bool hasTable = table != nullptr && table->has(0, 32 * 256);
    std::vector<Rgb> all(32 * m_palette.size());
    for (int index = 0; index < sizeOf(all); ++index)
        all[index] =
            hasTable ? m_palette[table->at<quint8>(index)] : dimmed(m_palette[index % 256], 256 - 8 * (index / 256));
    return all;
}

// Newer maps use any picture for any purpose, so each kind falls back on the others.
std::optional<Material> WadPictures::wall(const QByteArray& name) {
    if (m_textures.contains(name))
        return materialOf(composed(m_textures[name]));
    return materialOf(m_flats.contains(name) ? flatIn(*m_flats[name]) : patchNamed(name));
}

std::optional<Material> WadPictures::flat(const QByteArray& name) {
    return m_flats.contains(name) ? materialOf(flatIn(*m_flats[name])) : wall(name);
}

std::optional<WadPictures::Picture> WadPictures::blank(Size size) {
    if (!hasPalette() || std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > 8192 ||
        size.area() > m_texelsLeft)
        return {};
    m_texelsLeft -= size.area();
    return Picture(size, hole);
}

std::optional<WadPictures::Picture> WadPictures::composed(const Definition& definition) {
    const Lump& bytes = definition.bytes;
    std::optional<Picture> texture =
        definition.names != nullptr ? blank({bytes.at<qint16>(12), bytes.at<qint16>(14)}) : std::nullopt;
    bool hasAnyPatch = false;
    for (qsizetype start = 22;
         texture && start < 22 + 10 * bytes.at<qint16>(20) && bytes.has(start, 10) && m_texelsLeft > 0; start += 10) {
        const std::optional<Picture>& patch =
            patchNamed(definition.names->nameAt(4 + 8 * bytes.at<quint16>(start + 4)));
        if (!patch)
            continue;
        hasAnyPatch = true;
        m_texelsLeft -= patch->size.area();
        const Pixel corner{bytes.at<qint16>(start), bytes.at<qint16>(start + 2)};
        for (int y = 0; y < patch->size.height; ++y)
            for (int x = 0; x < patch->size.width; ++x)
                if (const Pixel place{corner.x + x, corner.y + y};
                    (*patch)[{x, y}] != hole && texture->size.contains(place))
                    (*texture)[place] = (*patch)[{x, y}];
    }
    return hasAnyPatch ? texture : std::nullopt;
}

std::optional<WadPictures::Picture> WadPictures::flatIn(const Lump& lump) {
    if (isPng(lump))
        return imageIn(lump);
    // Squares of other sizes exist, and so do a few spare bytes.
    const int side = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::sqrt(lump.bytes.size()))));
    std::optional<Picture> flat = blank({side, side});
    for (int index = 0; flat && index < side * side; ++index)
        flat->values[index] = lump.at<quint8>(index);
    return flat;
}

const std::optional<WadPictures::Picture>& WadPictures::patchNamed(const QByteArray& name) {
    if (const auto known = m_patches.find(name); known != m_patches.end())
        return known->second;
    const Lump* lump = m_lumps.value(name);
    return m_patches[name] = lump == nullptr ? std::nullopt : isPng(*lump) ? imageIn(*lump) : patchIn(*lump);
}

// Each column is a list of posts: a start row, a length, and that many colours between two spare bytes.
std::optional<WadPictures::Picture> WadPictures::patchIn(const Lump& lump) {
    const Size size{lump.at<qint16>(0), lump.at<qint16>(2)};
    std::optional<Picture> patch = lump.has(8, 4 * size.width) ? blank(size) : std::nullopt;
    for (int x = 0; patch && x < size.width; ++x) {
        int top = -1;
        for (qsizetype post = lump.at<quint32>(8 + 4 * x); lump.at<quint8>(post) != 0xFF;
             post += 4 + lump.at<quint8>(post + 1)) {
            const int length = lump.at<quint8>(post + 1);
            m_texelsLeft -= 4 + length;
            if (!lump.has(post, 3 + length) || m_texelsLeft < 0)
                return {};
            // In pictures of over 254 rows, a start that would lead upwards counts from the last one.
            const int start = lump.at<quint8>(post);
            top = std::min(size.height, start <= top ? top + start : start);
            for (int y = top; y < std::min(top + length, size.height); ++y)
                (*patch)[{x, y}] = lump.at<quint8>(post + 3 + y - top);
        }
    }
    return patch;
}

std::optional<WadPictures::Picture> WadPictures::imageIn(const Lump& lump) {
    QBuffer file;
    file.setData(lump.bytes.toByteArray());
    QImageReader reader(&file, "png");
    std::optional<Picture> picture = blank({reader.size().width(), reader.size().height()});
    const QImage image = picture ? reader.read().convertToFormat(QImage::Format_ARGB32) : QImage();
    if (image.isNull())
        return {};
    const QImage indexed =
        image.convertToFormat(QImage::Format_Indexed8, QList<QRgb>(m_palette.begin(), m_palette.end()));
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(image.pixel(x, y)) >= 128)
                (*picture)[{x, y}] = indexed.constScanLine(y)[x];
    return picture;
}

std::optional<Material> WadPictures::materialOf(const std::optional<Picture>& picture) const {
    if (!picture)
        return {};
    Frame texels(picture->size);
    Buffer<std::uint8_t> indices(picture->size);
    for (int index = 0; index < picture->size.area(); ++index) {
        if (const std::int16_t colour = picture->values[index]; colour != hole) {
            texels.values[index] = m_palette[colour];
            indices.values[index] = static_cast<std::uint8_t>(colour);
        }
    }
    const auto texture = std::make_shared<const Texture>(std::move(texels));
    return Material{.colour = texture->average() | rgb(0),
                    .texture = texture,
                    .textureSize = 1.0 * picture->size.width,
                    .indices = std::make_shared<const Buffer<std::uint8_t>>(std::move(indices))};
}

} // namespace sightline::formats
