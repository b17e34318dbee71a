#pragma once

#include <QString>

#include <array>
#include <optional>

class QLocale;
class QTranslator;

namespace sightline {

enum class Language { English, German };

inline constexpr std::array allLanguages{Language::English, Language::German};

/// "en" or "de".
QString codeOf(Language language);
std::optional<Language> languageOf(const QString& code);
/// The first of the system's preferred languages that we speak; else English.
Language systemLanguage();
QLocale localeOf(Language language);
QTranslator& translatorOf(Language language);

} // namespace sightline
