#pragma once

#include "words/text.h"

#include <QSaveFile>

#include <functional>

namespace sightline {

/// Writes all or nothing, even if the program is killed meanwhile. Throws a `Refusal`.
inline void writeWholeFile(const QString& path, const std::function<bool(QIODevice&)>& writeContent) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !writeContent(file) || !file.commit())
        throw Refusal{phrase("export", "Cannot write “%1”: %2").with(path, file.errorString())};
}

inline void writeTextFile(const QString& path, const QString& text) {
    writeWholeFile(path, [&](QIODevice& file) { return file.write(text.toUtf8()) >= 0; });
}

/// The ending of the name, in lower case. Throws a `Refusal` if it is none of the formats.
inline QString formatOf(const QString& path, const QStringList& formats) {
    const QString ending = path.contains('.') ? path.section('.', -1).toLower() : QString();
    if (!formats.contains(ending))
        throw Refusal{
            phrase("export", "The name “%1” must end in one of %2.").with(path, QString('.' + formats.join(", .")))};
    return ending;
}

} // namespace sightline
