#pragma once

#include "words/language.h"

#include <QList>

#include <concepts>
#include <memory>
#include <vector>

namespace sightline {

/// Words that are translated only when they are shown, so that a view can be worked out once for both languages.
///
/// A source holds the arguments as %1 to %9, and may colour a term as in "[this ray](current)". Arguments are always
/// plain text: nothing in them is read as markup.
class Text {
public:
    struct Span {
        QString text;
        QString role; ///< Empty for ordinary words.
    };

    Text() = default;
    /// The same in every language, as a name is.
    Text(QString verbatim);
    template <std::integral Whole> Text(Whole whole) : Text(number(static_cast<double>(whole), 0)) {}

    /// A number in the reader's notation, with exactly so many decimals.
    static Text number(double value, int decimals);

    template <class... Arguments> Text with(const Arguments&... arguments) const {
        return withArguments({Text(arguments)...});
    }
    /// This sentence followed by another.
    Text then(const Text& next) const;

    bool isEmpty() const { return m_content == nullptr; }
    QString in(Language language) const;
    QList<Span> spansIn(Language language) const;

private:
    struct Content;

    explicit Text(Content content);
    Text withArguments(std::vector<Text> arguments) const;

    friend Text phrase(const char* context, const char* source);
    friend Text plural(const char* context, const char* source);
    friend Text pattern(const char* source);

    std::shared_ptr<const Content> m_content;
};

/// Text to translate. lupdate knows these two by name, so both arguments must be literals.
Text phrase(const char* context, const char* source);
/// The first argument picks singular or plural, in English too.
Text plural(const char* context, const char* source);
/// Arguments and signs only, such as "%1 × %2".
Text pattern(const char* source);

/// What `Text::number` shows. Captions calculate with it, so that their sums work out for the reader.
double rounded(double value, int decimals);

/// A problem with what the user gave us, in the user's terms.
struct Refusal {
    Text reason;
};

} // namespace sightline
