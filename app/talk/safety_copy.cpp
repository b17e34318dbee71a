#include "app/talk/safety_copy.h"

#include <QDir>
#include <QUuid>

namespace sightline::talk {

bool SafetyCopy::claim(const QString& file) {
    m_lock.emplace(file + ".lock");
    m_lock->setStaleLockTime(0); // Only a dead owner makes it stale, however long the lesson is.
    m_file = m_lock->tryLock() ? file : QString();
    return !m_file.isEmpty();
}

std::optional<SafetyCopy::Rescued> SafetyCopy::rescue() {
    for (const QFileInfo& copy : QDir(m_folder).entryInfoList({"*.sightline"}, QDir::Files, QDir::Time)) {
        try {
            if (claim(copy.filePath())) {
                Talk talk = readTalk(m_file);
                const QString path = talk.rest.take("savedAs").toString();
                return Rescued{std::move(talk), path};
            }
        } catch (const Refusal&) {
            m_file.clear(); // It may be for a newer version, so it stays.
        }
    }
    m_lock.reset();
    return {};
}

bool SafetyCopy::keep(Talk talk, const QString& path) {
    if (m_file.isEmpty() && (!QDir().mkpath(m_folder) ||
                             !claim(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".sightline")))
        return false;
    talk.rest["savedAs"] = path;
    try {
        writeTalk(talk, m_file);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

void SafetyCopy::discard() {
    if (!m_file.isEmpty())
        QFile::remove(std::exchange(m_file, {}));
    m_lock.reset();
}

} // namespace sightline::talk
