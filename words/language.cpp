#include "words/language.h"

#include <QLocale>
#include <QTranslator>

namespace sightline {
namespace {

struct LoadedTranslator : QTranslator {
    explicit LoadedTranslator(Language language) {
        if (!load(":/translations/sightline_" + codeOf(language) + ".qm"))
            qFatal("The translations are missing from the program.");
    }
};

} // namespace

QString codeOf(Language language) { return language == Language::German ? "de" : "en"; }

std::optional<Language> languageOf(const QString& code) {
    for (const Language language : allLanguages)
        if (code == codeOf(language))
            return language;
    return {};
}

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages())
        if (const std::optional<Language> language = languageOf(name.section('-', 0, 0)))
            return *language;
    return Language::English;
}

QLocale localeOf(Language language) {
    return language == Language::German ? QLocale(QLocale::German, QLocale::Germany)
                                        : QLocale(QLocale::English, QLocale::UnitedKingdom);
}

QTranslator& translatorOf(Language language) {
    static LoadedTranslator english(Language::English);
    static LoadedTranslator german(Language::German);
    return language == Language::German ? german : english;
}

} // namespace sightline
