#pragma once

#include "chapters/diagram/palette.h"

#include <QMap>

namespace sightline {

/// A lesson's Markdown file, ready to be shown.
struct LessonText {
    struct Paragraph {
        enum class Kind { Plain, Heading, Idea };

        Kind kind;
        QString html;
    };

    QList<Paragraph> paragraphs;
    QStringList code;
};

/// The file as written; empty if the lesson has none in that language.
QString markdownOf(const QString& lessonId, Language language);

/// `[words](role:current)` are coloured; a quotation is the lesson's idea; a code block is its pseudocode.
/// Each {name} is filled from the facts after parsing, so that no value can be read as Markdown.
LessonText parseLessonText(const QString& markdown, const QMap<QString, Text>& facts, const Look& look);

} // namespace sightline
