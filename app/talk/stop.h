#pragma once

#include "app/talk/scene_json.h"
#include "app/talk/slide.h"

namespace sightline::talk {

/// One stop of a talk. Its JSON is the truth, so that what this version does not understand is saved again unchanged.
class Stop {
public:
    explicit Stop(const Slide& slide);
    /// Never throws: what is wrong becomes its `problem`. It may have to read a large file.
    Stop(QJsonObject json, WorldCache& worlds);

    const QJsonObject& json() const { return m_json; }
    /// Nothing if it cannot be shown.
    std::optional<Slide> slide() const;
    const Text& problem() const { return m_problem; }
    /// The path of its scene, or of the game with its textures, if that is not there.
    const QString& missingFile() const { return m_missingFile; }
    bool lacksItsFile() const { return !m_missingFile.isEmpty(); }

    /// As typed; empty until it is renamed.
    QString title() const { return m_json["title"].toString(); }
    /// Never empty.
    Text shownTitle() const;
    QString note() const { return m_json["note"].toString(); }
    bool plays() const { return m_json.contains("playTo"); }
    void setTitle(const QString& text) { set("title", text); }
    void setNote(const QString& text) { set("note", text); }
    void setPlays(bool toTheEnd);

private:
    void set(const QString& key, const QString& text);
    Slide viewIn(WorldCache& worlds);

    QJsonObject m_json;
    std::optional<Slide> m_slide;
    Text m_problem;
    QString m_missingFile;
};

/// A stop in which each path to a file is changed.
QJsonObject withPaths(QJsonObject stop, const std::function<QString(const QString&)>& change);

} // namespace sightline::talk
