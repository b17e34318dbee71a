#include "chapters/lesson/lesson_text.h"

#include <QFile>
#include <QTextBlock>
#include <QTextDocument>

namespace sightline {
namespace {

QString htmlOf(const QTextFragment& fragment, const QMap<QString, Text>& facts, const Look& look) {
    QString text = fragment.text();
    for (const auto& [name, value] : facts.asKeyValueRange())
        if (const QString placeholder = '{' + name + '}'; text.contains(placeholder))
            text.replace(placeholder, value.in(look.language));
    QString html = text.toHtmlEscaped();

    const QTextCharFormat format = fragment.charFormat();
    if (format.anchorHref().startsWith("role:"))
        return colouredTerm(html, look.palette->colourOf(format.anchorHref().section(':', 1)));
    if (format.fontItalic())
        html = "<i>" + html + "</i>";
    return format.fontWeight() > QFont::Normal ? "<b>" + html + "</b>" : html;
}

} // namespace

QString markdownOf(const QString& lessonId, Language language) {
    QFile file(QString(":/chapters/%1/text/%2.%3.md")
                   .arg(lessonId.section('/', 0, 0), lessonId.section('/', 1), codeOf(language)));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

LessonText parseLessonText(const QString& markdown, const QMap<QString, Text>& facts, const Look& look) {
    QTextDocument document;
    document.setMarkdown(markdown);
    LessonText text;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextBlockFormat format = block.blockFormat();
        if (block.text().isEmpty())
            continue;
        if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            text.code.append(block.text());
            continue;
        }
        LessonText::Paragraph paragraph{LessonText::Paragraph::Kind::Plain, {}};
        if (format.headingLevel() > 0)
            paragraph.kind = LessonText::Paragraph::Kind::Heading;
        else if (format.intProperty(QTextFormat::BlockQuoteLevel) > 0)
            paragraph.kind = LessonText::Paragraph::Kind::Idea;
        for (auto piece = block.begin(); !piece.atEnd(); ++piece)
            paragraph.html += htmlOf(piece.fragment(), facts, look);
        text.paragraphs.append(paragraph);
    }
    return text;
}

} // namespace sightline
