// Assimp misreads indented lines and texture options, and refuses a whole file for one bad face. So it gets to see
// OBJ and MTL text only after this has rewritten it in the plainest form.
#pragma once

#include "renderers/formats/files.h"
#include "words/text.h"

namespace sightline::formats {

inline constexpr int triangleLimit = 5'000'000;
Refusal tooManyTriangles();

struct CleanObj {
    static constexpr const char* libraryName = "library.mtl";

    QByteArray model;
    QByteArray library; ///< All MTL files that the model names, in one.
    QList<Text> notes;
};

CleanObj cleanObj(const QString& text, const Folder& folder);

} // namespace sightline::formats
