#include "renderers/formats/scene_file.h"

#include "renderers/formats/files.h"
#include "renderers/formats/grid_reader.h"
#include "renderers/formats/model_reader.h"
#include "renderers/formats/wad_archive.h"
#include "renderers/formats/wad_reader.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sightline::formats {
namespace {

bool isObj(const QString& text) {
    static const QRegularExpression vertex(R"((*ANYCRLF)^[ \t]*v[ \t]+[-+.]?\d\S*[ \t,]+[-+.]?\d)",
                                           QRegularExpression::MultilineOption);
    return text.contains(vertex);
}

bool isGltf(const QString& text) { return QStringView(text).trimmed().startsWith('{') && text.contains(u"\"asset\""); }

SceneFile readText(const QString& text, const Folder& folder) {
    if (text.contains(QChar::Null))
        throw Refusal{phrase("formats", "This is not a grid map, a WAD, an OBJ or a glTF file.")};
    if (QStringView(text).trimmed().isEmpty())
        throw Refusal{phrase("formats", "It is empty.")};
    if (isObj(text))
        return readObj(text, folder);
    return isGltf(text) ? readGltf(text.toUtf8(), folder) : readGrid(text);
}

} // namespace

SceneFile readSceneFile(const QString& path, const Choice& choice) {
    const QFileInfo file(path);
    const auto refusal = [&](const Text& reason) {
        return Refusal{
            phrase("formats", "Cannot open “%1”. %2").with(file.fileName().isEmpty() ? path : file.fileName(), reason)};
    };
    try {
        const QByteArray bytes = bytesOf(path);
        if (WadArchive::isWad(bytes))
            return readWad(bytes, choice);
        if (bytes.startsWith("WAD2") || bytes.startsWith("WAD3"))
            throw Refusal{phrase("formats", "This is a pack of textures for Quake or Half-Life, not a Doom WAD.")};
        if (!choice.with.isEmpty())
            throw Refusal{phrase("formats", "Only a WAD can take textures from another file.")};
        const Folder folder(file.absolutePath());
        return bytes.startsWith("glTF") ? readGltf(bytes, folder) : readText(decoded(bytes), folder);
    } catch (const Refusal& cause) {
        throw refusal(cause.reason);
    } catch (const std::bad_alloc&) {
        throw refusal(phrase("formats", "There is not enough memory for it."));
    }
}

SceneFile readPastedText(const QString& text) {
    try {
        return readText(text, Folder());
    } catch (const Refusal& cause) {
        throw Refusal{phrase("formats", "Cannot use the clipboard’s text. %1").with(cause.reason)};
    }
}

} // namespace sightline::formats
