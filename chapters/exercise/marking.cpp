#include "chapters/exercise/marking.h"

#include "words/typed_number.h"

#include <QLocale>

namespace sightline {
namespace {

using Outcome = Verdict::Outcome;

Verdict wrong(const Text& feedback) { return {Outcome::Wrong, feedback}; }

Verdict markNumbers(const Question& question, const Response& response, Language language) {
    Verdict verdict{Outcome::Right, {}};
    for (int index = 0; index < sizeOf(question.blanks); ++index) {
        const Blank& blank = question.blanks[index];
        const std::optional<double> entry = readEntry(blank, response.typed.value(index), language);
        if (!entry)
            return {Outcome::Unfinished, question.blanks.size() > 1
                                             ? phrase("exercise", "Enter a number in each field first.")
                                             : phrase("exercise", "Enter a number first.")};
        if (blank.matches(*entry, blank.value) || verdict.outcome == Outcome::Wrong)
            continue;
        const auto typical = std::ranges::find_if(
            blank.mistakes, [&](const Blank::Mistake& mistake) { return blank.matches(*entry, mistake.value); });
        const Text where =
            question.blanks.size() > 1 ? phrase("exercise", "Look again at “%1”.").with(blank.label) : Text();
        verdict = wrong(where.then(typical != blank.mistakes.end() ? typical->feedback : Text()));
    }
    return verdict;
}

Verdict markOrder(const Question& question, const QList<int>& order) {
    if (order.size() < question.right.size())
        return {Outcome::Unfinished, phrase("exercise", "Give each of them a place first.")};
    if (order == question.right)
        return {Outcome::Right, {}};
    if (const auto typical = std::ranges::find(question.wrongOrders, order, &Question::WrongOrder::order);
        typical != question.wrongOrders.end())
        return wrong(typical->feedback);
    return wrong(phrase("exercise", "The first mistake is in place %1.")
                     .with(std::ranges::mismatch(order, question.right).in1 - order.begin() + 1));
}

Verdict markChosen(const Question& question, const QList<int>& chosen) {
    if (chosen.isEmpty())
        return {Outcome::Unfinished, phrase("exercise", "Choose something first.")};
    for (const int item : chosen)
        if (!question.right.contains(item))
            return wrong(question.items[item].feedback);
    for (const int item : question.right)
        if (!chosen.contains(item))
            return wrong(phrase("exercise", "All that you marked is right, but something is missing.")
                             .then(question.items[item].feedback));
    return {Outcome::Right, {}};
}

} // namespace

Verdict mark(const Question& question, const Response& response, Language language) {
    Q_ASSERT(question.kind != Question::Kind::Open);
    if (question.kind == Question::Kind::Number)
        return markNumbers(question, response, language);
    return question.kind == Question::Kind::Order ? markOrder(question, response.chosen)
                                                  : markChosen(question, response.chosen);
}

std::optional<double> readEntry(const Blank& blank, const QString& typed, Language language) {
    return readTypedNumber(typed, language, {blank.unit.in(Language::English), blank.unit.in(Language::German)});
}

Text echoOf(const Blank& blank, const QString& typed, Language language) {
    const std::optional<double> entry = readEntry(blank, typed, language);
    if (!entry)
        return typed.trimmed().isEmpty() ? Text() : phrase("exercise", "That is not a number yet.");
    const QLocale locale = localeOf(language);
    QString digits = locale.toString(*entry, 'f', QLocale::FloatingPointShortest);
    return phrase("exercise", "Read as %1")
        .with(Text(digits.replace(locale.groupSeparator(), QChar(QChar::Nbsp)).replace('-', u'−')).then(blank.unit));
}

} // namespace sightline
