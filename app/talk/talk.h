// A talk and its .sightline file. docs/classroom.md describes the format.
#pragma once

#include "app/talk/stop.h"

namespace sightline::talk {

struct Talk {
    static constexpr int mostStops = 500;

    QString title() const { return rest["title"].toString(); }
    /// Those that can be shown.
    QList<Slide> slides() const;
    /// One sentence for each stop that has a problem.
    QList<Text> problems() const;

    QJsonObject rest; ///< All of the file but its stops.
    QList<Stop> stops;
};

bool isTalkText(const QString& text);
/// By its content, or, since that may be damaged, by its ending.
bool isTalkFile(const QString& path);

/// Both throw a `Refusal`. Paths of scenes count from the talk's folder.
Talk readTalk(const QString& path);
Talk talkInText(const QString& text, const QString& folder = {});

/// Writes all or nothing, and throws a `Refusal`.
void writeTalk(const Talk& talk, const QString& path);
/// One line for the clipboard. It names scenes' files without their folders.
QString shortTextOf(const Talk& talk);

} // namespace sightline::talk
