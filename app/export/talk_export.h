#pragma once

#include "app/talk/talk.h"
#include "renderers/core/progress.h"

class QIODevice;

namespace sightline {

/// A PDF handout or one HTML page, as the name ends. Writes all or nothing, and throws a `Refusal`.
void exportTalk(const talk::Talk& talk, const QString& path, Language language, Progress& progress);

bool writeHandout(QIODevice& file, const Text& title, const QList<Slide>& slides, Language language,
                  Progress& progress);
/// It needs no other file and no network.
bool writeWebPage(QIODevice& file, const Text& title, const QList<Slide>& slides, Language language,
                  Progress& progress);

} // namespace sightline
