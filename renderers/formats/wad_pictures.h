// The palette, wall textures and flats of some WADs. Later files are laid over earlier ones.
#pragma once

#include "renderers/formats/wad_archive.h"
#include "renderers/scene/material.h"

#include <QHash>

#include <map>

namespace sightline::formats {

class WadPictures {
public:
    /// The archives must outlive it.
    explicit WadPictures(const QList<const WadArchive*>& wads);

    /// Without one there are no pictures either.
    bool hasPalette() const { return !m_palette.empty(); }
    /// 32 rows of 256 colours, the brightest first.
    std::vector<Rgb> shades() const;
    /// Nothing if it is missing or damaged. One texel is one unit of the map.
    std::optional<Material> wall(const QByteArray& name);
    std::optional<Material> flat(const QByteArray& name);

private:
    /// Places in the palette, or `hole`.
    using Picture = Buffer<std::int16_t>;
    struct Definition {
        Lump bytes;        ///< From its start to the end of the list.
        const Lump* names; ///< Of the patches, as its own file numbers them.
    };
    static constexpr std::int16_t hole = -1;

    void addTextureList(const Lump& list);
    std::optional<Picture> composed(const Definition& definition);
    std::optional<Picture> flatIn(const Lump& lump);
    const std::optional<Picture>& patchNamed(const QByteArray& name);
    std::optional<Picture> patchIn(const Lump& lump);
    std::optional<Picture> imageIn(const Lump& lump);
    /// Nothing if it is absurdly large, or if too much has been asked for already.
    std::optional<Picture> blank(Size size);
    std::optional<Material> materialOf(const std::optional<Picture>& picture) const;

    std::vector<Rgb> m_palette;
    QHash<QByteArray, const Lump*> m_lumps;
    QHash<QByteArray, const Lump*> m_flats; ///< A flat may share its name with a patch.
    QHash<QByteArray, Definition> m_textures;
    std::map<QByteArray, std::optional<Picture>> m_patches;
    std::int64_t m_texelsLeft = 200'000'000;
};

} // namespace sightline::formats
