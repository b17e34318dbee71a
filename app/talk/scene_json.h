// A world as a talk holds it: where it came from, and how it was edited.
#pragma once

#include "chapters/lesson/state.h"

#include <QHash>
#include <QJsonObject>

namespace sightline::talk {

/// Maps are held cell by cell, so nothing else of the file that they came in is passed on. Large scenes are named by
/// their absolute path, under "file".
QJsonObject jsonOf(const World& world);

/// Builds each world once, however many stops show it.
class WorldCache {
public:
    /// Throws a `Refusal`.
    std::shared_ptr<const World> worldOf(const QJsonObject& json, const Camera& camera);

private:
    QHash<QByteArray, std::shared_ptr<const World>> m_worlds;
};

} // namespace sightline::talk
