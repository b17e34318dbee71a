#include "renderers/formats/files.h"

#include "words/text.h"

#include <QDir>
#include <QTextStream>
#include <QUrl>

namespace sightline::formats {
namespace {

QString findIgnoringCase(QString path, const QString& relativeName) {
    for (const QString& part : relativeName.split('/', Qt::SkipEmptyParts)) {
        const QDir folder(path);
        const QStringList entries = folder.exists(part) ? QStringList{part} : folder.entryList();
        const auto match = std::ranges::find_if(
            entries, [&](const QString& entry) { return entry.compare(part, Qt::CaseInsensitive) == 0; });
        if (match == entries.end())
            return {};
        path = folder.filePath(*match);
    }
    return QFileInfo(path).isFile() ? path : QString();
}

} // namespace

QByteArray bytesOf(const QString& path) {
    constexpr qint64 largestFile = qint64{1} << 30;
    const QFileInfo info(path);
    if (!info.exists())
        throw Refusal{phrase("formats", "There is no such file.")};
    if (!info.isFile())
        throw Refusal{phrase("formats", "It is a folder or a device, not a file.")};
    if (info.size() > largestFile)
        throw Refusal{phrase("formats", "It is larger than 1 GiB.")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal{phrase("formats", "It cannot be read: %1").with(file.errorString())};
    return file.readAll();
}

QString decoded(const QByteArray& bytes) { return QTextStream(bytes).readAll(); }

QString Folder::find(QString name) const {
    if (m_path.isEmpty())
        return {};
    name.replace('\\', '/');
    const QString unescaped = QUrl::fromPercentEncoding(name.toUtf8());
    for (const QString& candidate : {name, unescaped, name.section('/', -1), unescaped.section('/', -1)})
        if (QString path = findIgnoringCase(m_path, candidate); !path.isEmpty())
            return path;
    // Merely asking for a path on a network share would contact that computer.
    const bool isLocal = QDir::isAbsolutePath(name) && !name.startsWith("//");
    return isLocal && QFileInfo(name).isFile() ? name : QString();
}

} // namespace sightline::formats
