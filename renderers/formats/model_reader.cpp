#include "renderers/formats/model_reader.h"

#include "renderers/formats/assimp_mesh.h"
#include "renderers/formats/obj_cleaner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QtEndian>

#include <assimp/BaseImporter.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>

namespace sightline::formats {
namespace {

/// Assimp never touches the disk: it gets the files that we hand it, and those that we find for it.
class Files : public Assimp::IOSystem {
public:
    Files(QMap<QString, QByteArray> given, Folder folder) : m_files(std::move(given)), m_folder(std::move(folder)) {}

    bool Exists(const char* name) const override { return m_files.contains(name) || !m_folder.find(name).isEmpty(); }
    char getOsSeparator() const override { return '/'; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        try {
            if (!m_files.contains(name))
                m_files.insert(name, bytesOf(m_folder.find(name)));
        } catch (const Refusal&) {
            return nullptr;
        }
        const QByteArray& bytes = m_files[name];
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.constData()), bytes.size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    QMap<QString, QByteArray> m_files;
    Folder m_folder;
};

/// The many other importers are more code than we can vouch for.
void keepOnlyImporterFor(Assimp::Importer& importer, const QString& kind) {
    for (std::size_t index = importer.GetImporterCount(); index-- > 0;) {
        if (QString(importer.GetImporterInfo(index)->mFileExtensions).split(' ').contains(kind))
            continue;
        const std::unique_ptr<Assimp::BaseImporter> unwanted(importer.GetImporter(index));
        importer.UnregisterLoader(unwanted.get());
    }
}

SceneFile import(const QString& kind, const QString& name, const QMap<QString, QByteArray>& files,
                 const Folder& folder) {
    Assimp::Importer importer;
    keepOnlyImporterFor(importer, kind);
    importer.SetIOHandler(new Files(files, folder));
    const aiScene* scene = importer.ReadFile(name.toStdString(), aiProcess_Triangulate);
    if (scene == nullptr)
        throw Refusal{phrase("formats", "The model is damaged or incomplete: %1")
                          .with(QString(importer.GetErrorString()).simplified().left(200))};
    SceneFile file{.kind = kind};
    file.content = meshOf(*scene, kind == "gltf", folder, file.notes);
    return file;
}

void checkJson(const QByteArray& json) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw Refusal{phrase("formats", "Line %1: the glTF’s JSON is damaged or cut off.")
                          .with(json.left(error.offset).count('\n') + 1)};
    for (const auto& entry : document["extensionsRequired"].toArray()) {
        const QString extension = entry.toString();
        if (extension.contains("compression") || extension.contains("quantization"))
            throw Refusal{
                phrase("formats", "The model needs the glTF extension %1. Export it again without compression.")
                    .with(extension)};
    }
}

} // namespace

SceneFile readObj(const QString& text, const Folder& folder) {
    const CleanObj clean = cleanObj(text, folder);
    const QByteArray library = clean.library + "# Assimp refuses a file of only a few bytes.\n";
    SceneFile file = import("obj", "model.obj", {{"model.obj", clean.model}, {CleanObj::libraryName, library}}, folder);
    file.notes = clean.notes + file.notes;
    return file;
}

SceneFile readGltf(const QByteArray& bytes, const Folder& folder) {
    constexpr int headerSize = 20;
    const bool isBinary = bytes.startsWith("glTF");
    if (isBinary && bytes.size() < headerSize)
        throw Refusal{phrase("formats", "The file is cut off.")};
    checkJson(isBinary ? bytes.mid(headerSize, qFromLittleEndian<quint32>(bytes.constData() + 12)).replace('\0', ' ')
                       : bytes);
    const QString name = isBinary ? "model.glb" : "model.gltf";
    return import("gltf", name, {{name, bytes}}, folder);
}

} // namespace sightline::formats
