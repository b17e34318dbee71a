#include "words/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <cmath>

namespace sightline {

namespace {

void append(QList<Text::Span>& spans, const QString& text, const QString& role) {
    if (!spans.isEmpty() && spans.last().role == role)
        spans.last().text += text;
    else if (!text.isEmpty())
        spans.append({text, role});
}

} // namespace

struct Text::Content {
    enum class Kind { Verbatim, Number, Pattern, Phrase, Plural };

    Kind kind = Kind::Verbatim;
    QString verbatim;
    double value = 0;
    int decimals = 0;
    const char* context = nullptr;
    const char* source = nullptr;
    std::vector<Text> arguments;

    QString translated(Language language) const {
        if (kind == Kind::Pattern)
            return QString::fromUtf8(source);
        const int count = kind == Kind::Plural ? static_cast<int>(std::min(arguments.at(0).m_content->value, 1e9)) : -1;
        const QString translation = translatorOf(language).translate(context, source, nullptr, count);
        return translation.isEmpty() ? QString::fromUtf8(source) : translation;
    }

    void appendFilled(QList<Span>& spans, const QString& part, const QString& role, Language language) const {
        static const QRegularExpression placeholder("%([1-9])");
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(part)) {
            const std::size_t index = match.captured(1).toUInt() - 1;
            if (index >= arguments.size())
                continue;
            append(spans, part.mid(done, match.capturedStart() - done), role);
            for (const Span& span : arguments[index].spansIn(language))
                append(spans, span.text, span.role.isEmpty() ? role : span.role);
            done = match.capturedEnd();
        }
        append(spans, part.mid(done), role);
    }
};

Text::Text(Content content) : m_content(std::make_shared<const Content>(std::move(content))) {}

Text::Text(QString verbatim) {
    if (!verbatim.isEmpty())
        *this = Text(Content{.verbatim = std::move(verbatim)});
}

Text Text::number(double value, int decimals) {
    return Text(Content{.kind = Content::Kind::Number, .value = rounded(value, decimals), .decimals = decimals});
}

Text Text::withArguments(std::vector<Text> arguments) const {
    Content content = *m_content;
    content.arguments = std::move(arguments);
    return Text(std::move(content));
}

Text Text::then(const Text& next) const {
    if (isEmpty() || next.isEmpty())
        return isEmpty() ? next : *this;
    return pattern("%1 %2").with(*this, next);
}

QString Text::in(Language language) const {
    QString plain;
    for (const Span& span : spansIn(language))
        plain += span.text;
    return plain;
}

QList<Text::Span> Text::spansIn(Language language) const {
    if (isEmpty())
        return {};
    const Content& content = *m_content;
    if (content.kind == Content::Kind::Verbatim)
        return {{content.verbatim, {}}};
    if (content.kind == Content::Kind::Number)
        return {{localeOf(language).toString(content.value, 'f', content.decimals).replace('-', u'−'), {}}};

    static const QRegularExpression term(R"(\[([^\]]+)\]\((\w+)\))");
    const QString translation = content.translated(language);
    QList<Span> spans;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(translation)) {
        content.appendFilled(spans, translation.mid(done, match.capturedStart() - done), {}, language);
        content.appendFilled(spans, match.captured(1), match.captured(2), language);
        done = match.capturedEnd();
    }
    content.appendFilled(spans, translation.mid(done), {}, language);
    return spans;
}

Text phrase(const char* context, const char* source) {
    return Text(Text::Content{.kind = Text::Content::Kind::Phrase, .context = context, .source = source});
}

Text plural(const char* context, const char* source) {
    return Text(Text::Content{.kind = Text::Content::Kind::Plural, .context = context, .source = source});
}

Text pattern(const char* source) { return Text(Text::Content{.kind = Text::Content::Kind::Pattern, .source = source}); }

double rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale + 0.0; // Adding zero turns −0 into 0.
}

} // namespace sightline
