#include "app/export/gif_writer.h"

#include <QIODevice>

#include <gif_lib.h>

#include <array>
#include <span>
#include <utility>

namespace sightline {
namespace {

constexpr int colourCount = 256;

/// The most frequent colours, each standing for those that are much like it.
QList<QRgb> paletteOf(const QImage& image) {
    struct Group {
        int pixels = 0;
        int lead = 0;
        QRgb colour = 0;
    };
    std::vector<Group> groups(1 << 12);
    for (const QRgb colour :
         std::span(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb))) {
        Group& group = groups[qRed(colour) / 16 * 256 + qGreen(colour) / 16 * 16 + qBlue(colour) / 16];
        ++group.pixels;
        // A majority vote (Boyer and Moore) keeps the exact colour of a large plain area.
        group.colour = group.lead == 0 ? colour : group.colour;
        group.lead += group.colour == colour ? 1 : -1;
    }
    std::ranges::stable_sort(groups, std::greater(), &Group::pixels);
    QList<QRgb> palette;
    for (const Group& group : std::span(groups).first(colourCount))
        palette.append(group.colour | 0xFF000000);
    return palette;
}

int writeBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    return static_cast<int>(static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size) : m_gif(EGifOpen(&device, writeBytes, nullptr)), m_isGood(true) {
    if (m_gif == nullptr)
        throw std::bad_alloc();
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(m_gif, true);
    expect(EGifPutScreenDesc(m_gif, size.width(), size.height(), 8, 0, nullptr));
    expect(EGifPutExtensionLeader(m_gif, APPLICATION_EXT_FUNC_CODE));
    expect(EGifPutExtensionBlock(m_gif, 11, "NETSCAPE2.0"));
    expect(EGifPutExtensionBlock(m_gif, forEver.size(), forEver.data()));
    expect(EGifPutExtensionTrailer(m_gif));
}

GifWriter::~GifWriter() { finish(); }

void GifWriter::add(const QImage& image, std::chrono::milliseconds duration) {
    const QList<QRgb> palette = paletteOf(image);
    QImage indexed = image.convertToFormat(QImage::Format_Indexed8, palette);
    std::vector<GifColorType> colours;
    for (const QRgb colour : palette)
        colours.push_back({GifByteType(qRed(colour)), GifByteType(qGreen(colour)), GifByteType(qBlue(colour))});
    const ColorMapObject colourMap{colourCount, 8, false, colours.data()};

    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, static_cast<int>(duration.count() / 10),
                                      NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&timing, block.data());
    expect(EGifPutExtension(m_gif, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    expect(EGifPutImageDesc(m_gif, 0, 0, image.width(), image.height(), false, &colourMap));
    for (int y = 0; y < image.height(); ++y)
        expect(EGifPutLine(m_gif, indexed.scanLine(y), image.width()));
}

bool GifWriter::finish() {
    if (m_gif != nullptr)
        expect(EGifCloseFile(std::exchange(m_gif, nullptr), nullptr));
    return m_isGood;
}

void GifWriter::expect(int status) { m_isGood = m_isGood && status == GIF_OK; }

} // namespace sightline
