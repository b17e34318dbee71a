#include "words/typed_number.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

bool matches(const QString& text, const QString& expression) {
    return text.contains(QRegularExpression(QRegularExpression::anchoredPattern(expression)));
}

/// The digits with a decimal point and nothing between the thousands; empty if they are grouped wrongly.
QString plainDigits(QString digits, Language language) {
    const QString thousands = localeOf(language).groupSeparator();
    const qsizetype last = digits.lastIndexOf(QRegularExpression("[.,]"));
    const bool endsInGroup =
        last >= 0 && (digits.count(digits[last]) > 1 || matches(digits, R"([1-9]\d{0,2}\)" + thousands + R"(\d{3})"));
    const QString fraction = last < 0 || endsInGroup ? QString() : digits.mid(last + 1);
    if (last >= 0 && !endsInGroup)
        digits.truncate(last);
    if (!matches(digits, R"(\d*|[1-9]\d{0,2}([ .,'’])\d{3}(\1\d{3})*)") || !matches(fraction, R"(\d*)"))
        return {};
    return '0' + digits.remove(QRegularExpression(R"(\D)")) + '.' + fraction + '0';
}

bool isUnit(const QString& word, const QStringList& units) {
    return word.isEmpty() || matches(word, "px|x|×|mal|fach|times|°") ||
           std::ranges::any_of(units, [&](const QString& unit) {
               const QString known = unit.toLower();
               return !known.isEmpty() &&
                      (known.startsWith(word) || (word.startsWith(known) && word.size() <= known.size() + 1));
           });
}

/// The power of ten that the words after the digits stand for.
std::optional<int> exponentOf(const QString& words, const QStringList& units) {
    if (isUnit(words, units) && words.size() != 1)
        return 0;
    const QString first = words.section(' ', 0, 0);
    for (const auto& [names, exponent] :
         {std::pair("k|tsd|tausend|thousand", 3), std::pair("m|mio|mill?|million(s|en)?", 6),
          std::pair("mrd|milliarden?|bn", 9)})
        if (matches(first, names) && isUnit(words.section(' ', 1), units))
            return exponent;
    return isUnit(words, units) ? std::optional(0) : std::nullopt;
}

} // namespace

std::optional<double> readTypedNumber(const QString& typed, Language language, const QStringList& units) {
    static const QRegularExpression parts(
        R"(^(?:(?:[a-z] ?)?[=≈~] ?|(?:ca\.?|etwa|rund|about) ?)?(?<sign>[-−–+])? ?)"
        R"((?<digits>[.,]?\d(?:[\d .,'’]*\d)?)\.?)"
        R"((?:(?:e| ?[*·×x] ?10 ?\^ ?)(?<exponent>[-+]?\d{1,2}))?[ -]?(?<words>\D*)$)");
    const QRegularExpressionMatch match = parts.match(typed.simplified().toLower());
    const QString digits = match.hasMatch() ? plainDigits(match.captured("digits"), language) : QString();
    const std::optional<int> exponent = exponentOf(match.captured("words").replace('.', ' ').simplified(), units);
    if (digits.isEmpty() || !exponent)
        return {};
    const double size = QString("%1e%2").arg(digits).arg(*exponent + match.captured("exponent").toInt()).toDouble();
    if (!std::isfinite(size))
        return {};
    return match.captured("sign").isEmpty() || match.captured("sign") == "+" ? size : 0 - size;
}

} // namespace sightline
