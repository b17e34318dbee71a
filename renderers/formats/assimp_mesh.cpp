#include "renderers/formats/assimp_mesh.h"

#include "renderers/formats/obj_cleaner.h"

#include <QBuffer>
#include <QImageReader>
#include <QMap>
#include <QUrl>

#include <assimp/scene.h>

namespace sightline::formats {
namespace {

constexpr int largestImageSide = 8192;

/// Null if the bytes are no picture, or one that is too large.
std::shared_ptr<const Texture> textureOf(QByteArray bytes, Vec3 tint) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    QImageReader::setAllocationLimit(600); // In megabytes: enough for the largest side at 16 bits.
    if (std::max(reader.size().width(), reader.size().height()) > largestImageSide)
        return nullptr;
    QImage image = reader.read();
    if (image.isNull())
        return nullptr;
    const auto side = [](int pixels) { return static_cast<int>(std::min(std::bit_ceil<unsigned>(pixels), 1024U)); };
    Frame texels({side(image.width()), side(image.height())});
    image = image.convertToFormat(QImage::Format_RGB32)
                .scaled(texels.size.width, texels.size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            texels[{x, y}] = rgb(channelsOf(image.pixel(x, y)) * tint);
    return std::make_shared<const Texture>(std::move(texels));
}

Vec3 worldFromModel(const aiVector3D& point) { return {point.x, -point.z, point.y}; }

class Converter {
public:
    Converter(const aiScene& scene, bool isGltf, const Folder& folder)
        : m_scene(scene), m_isGltf(isGltf), m_folder(folder) {}

    Mesh convert(QList<Text>& notes) {
        const std::vector<Placement> placements = placedMeshes();
        for (const aiMaterial* material : std::span(m_scene.mMaterials, m_scene.mNumMaterials))
            m_mesh.addMaterial(materialOf(*material));
        for (const Placement& placement : placements)
            add(placement);

        if (m_mesh.polygons.empty())
            throw Refusal{phrase("formats", "The model has no faces that can be drawn.")};
        if (m_leftOut > 0)
            notes.append(plural("formats", "%1 face(s) without area or with broken numbers left out.").with(m_leftOut));
        if (!m_missingTextures.isEmpty())
            notes.append(
                phrase("formats",
                       "Plain colours stand in for textures that are missing, unreadable or over %1 pixels a side: %2.")
                    .with(largestImageSide, m_missingTextures.mid(0, 5).join(", ")));
        return std::move(m_mesh);
    }

private:
    struct Placement {
        const aiNode* node;
        aiMatrix4x4 transform;
        const aiMesh* mesh = nullptr;
    };

    std::vector<Placement> placedMeshes() const {
        std::vector<Placement> placements;
        std::int64_t triangles = 0;
        std::vector<Placement> open;
        if (m_scene.mRootNode != nullptr)
            open.push_back({m_scene.mRootNode, m_scene.mRootNode->mTransformation});
        for (std::size_t next = 0; next < open.size(); ++next) {
            const Placement parent = open[next];
            for (const unsigned index : std::span(parent.node->mMeshes, parent.node->mNumMeshes)) {
                if (index >= m_scene.mNumMeshes)
                    continue;
                placements.push_back({parent.node, parent.transform, m_scene.mMeshes[index]});
                triangles += m_scene.mMeshes[index]->mNumFaces;
            }
            if (triangles > triangleLimit)
                throw tooManyTriangles();
            for (const aiNode* child : std::span(parent.node->mChildren, parent.node->mNumChildren))
                open.push_back({child, parent.transform * child->mTransformation});
        }
        return placements;
    }

    /// glTF gives amounts of light, MTL the values of a screen.
    Vec3 colourOf(const aiMaterial& material, const char* key, Vec3 otherwise) const {
        aiColor3D colour;
        if (material.Get(key, 0, 0, colour) != AI_SUCCESS || !std::isfinite(colour.r + colour.g + colour.b))
            return otherwise;
        const Vec3 channels = glm::max(Vec3(colour.r, colour.g, colour.b), 0.0);
        return m_isGltf ? glm::sqrt(channels) : channels;
    }

    double mirrorOf(const aiMaterial& material) const {
        const auto number = [&](const char* key, float otherwise) {
            material.Get(key, 0, 0, otherwise);
            return otherwise;
        };
        if (m_isGltf)
            return number("$mat.metallicFactor", 0) > 0.9 && number("$mat.roughnessFactor", 1) < 0.1 ? 0.8 : 0;
        const float model = number("$mat.illum", 0);
        return model == 3 || model == 5 ? std::min(colourOf(material, "$clr.specular", Vec3(0)).g, 1.0) : 0;
    }

    Material materialOf(const aiMaterial& source) {
        const Vec3 diffuse = colourOf(source, "$clr.diffuse", Vec3(0.6));
        Material material{.colour = rgb(diffuse), .mirror = mirrorOf(source)};
        aiString name;
        if (source.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
            material.texture = textureNamed(name, m_isGltf ? diffuse : Vec3(1));
        if (material.texture)
            material.colour = material.texture->average();

        const Vec3 glow = colourOf(source, "$clr.emissive", Vec3(0));
        const double brightest = std::max({glow.r, glow.g, glow.b});
        if (brightest >= 1 && source.GetTextureCount(aiTextureType_EMISSIVE) == 0 && !material.texture)
            return {.colour = rgb(glm::sqrt(glow / brightest)), .finish = Material::Finish::Glowing};
        return material;
    }

    std::shared_ptr<const Texture> textureNamed(const aiString& name, Vec3 tint) {
        const auto [known, isNew] = m_textures.try_emplace({name.C_Str(), rgb(tint)});
        if (!isNew)
            return known->second;
        const QString path = QUrl::fromPercentEncoding(name.C_Str());
        try {
            const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.C_Str());
            known->second = textureOf(
                embedded != nullptr ? QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth)
                                    : bytesOf(m_folder.find(path)),
                tint);
        } catch (const Refusal&) {
            known->second = nullptr;
        }
        if (!known->second)
            m_missingTextures.append(QString(path).replace('\\', '/').section('/', -1));
        return known->second;
    }

    void add(const Placement& placement) {
        const aiMesh& source = *placement.mesh;
        if (source.mMaterialIndex >= m_mesh.materials.size() || !source.HasPositions())
            return;
        // Few files can be trusted to wind their faces one way.
        const Surface surface{.material = static_cast<int>(source.mMaterialIndex), .twoSided = true};
        const aiMatrix3x3 normalTransform = aiMatrix3x3(placement.transform).Inverse().Transpose();
        const bool mirrors = placement.transform.Determinant() < 0;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            const std::span indices(face.mIndices, face.mNumIndices);
            if (indices.size() != 3 || std::ranges::max(indices) >= source.mNumVertices) {
                ++m_leftOut;
                continue;
            }
            std::array<Vec3, 3> corners{};
            std::array<Vec3, 3> normals{};
            std::array<Vec2, 3> uv{};
            for (int i = 0; i < 3; ++i) {
                const unsigned vertex = indices[mirrors ? 2 - i : i];
                corners[i] = worldFromModel(placement.transform * source.mVertices[vertex]);
                if (source.HasNormals())
                    normals[i] = worldFromModel((normalTransform * source.mNormals[vertex]).NormalizeSafe());
                if (source.HasTextureCoords(0))
                    uv[i] = {source.mTextureCoords[0][vertex].x, 1 - source.mTextureCoords[0][vertex].y};
            }
            const bool isFinite = std::ranges::all_of(corners, [](Vec3 corner) { return glm::length(corner) < 1e15; });
            if (!isFinite || !m_mesh.add(corners, surface, TextureAxes::fitted(corners, uv)))
                ++m_leftOut;
            else if (source.HasNormals())
                m_mesh.setNormals(normals);
        }
    }

    const aiScene& m_scene;
    bool m_isGltf;
    const Folder& m_folder;
    Mesh m_mesh;
    std::map<std::pair<std::string, Rgb>, std::shared_ptr<const Texture>> m_textures;
    QStringList m_missingTextures;
    int m_leftOut = 0;
};

} // namespace

Mesh meshOf(const aiScene& scene, bool isGltf, const Folder& folder, QList<Text>& notes) {
    return Converter(scene, isGltf, folder).convert(notes);
}

} // namespace sightline::formats
