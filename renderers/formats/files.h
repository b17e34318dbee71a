#pragma once

#include <QByteArray>
#include <QString>

namespace sightline::formats {

/// Throws a `Refusal` for what is missing, unreadable or too large.
QByteArray bytesOf(const QString& path);
QString decoded(const QByteArray& bytes);

/// Where a model looks for the files that it names.
class Folder {
public:
    /// One in which nothing is found.
    Folder() = default;
    explicit Folder(QString path) : m_path(std::move(path)) {}

    /// Names often come from another computer, with backslashes, the wrong case, or a path that exists only there.
    /// Returns an empty path if there is no such file.
    QString find(QString name) const;

private:
    QString m_path;
};

} // namespace sightline::formats
