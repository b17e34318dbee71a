#pragma once

#include "app/talk/talk.h"

#include <QLockFile>

namespace sightline::talk {

/// Keeps unsaved work in a folder, so that it comes back after a crash. Each window has a copy of its own, and holds a
/// lock on it for as long as it lives.
class SafetyCopy {
public:
    struct Rescued {
        Talk talk;
        QString path; ///< Where it was last saved, if anywhere.
    };

    explicit SafetyCopy(QString folder) : m_folder(std::move(folder)) {}

    /// Takes over a copy whose window is gone.
    std::optional<Rescued> rescue();
    /// Returns whether it could be written.
    bool keep(Talk talk, const QString& path);
    void discard();

private:
    bool claim(const QString& file);

    QString m_folder;
    QString m_file;
    std::optional<QLockFile> m_lock;
};

} // namespace sightline::talk
