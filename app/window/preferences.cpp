#include "app/window/preferences.h"

#include <QStandardPaths>

namespace sightline {
namespace {

constexpr int formatVersion = 1;

} // namespace

QString Preferences::usualPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/sightline/preferences.ini";
}

Preferences::Preferences(const QString& path)
    : m_settings(path, QSettings::IniFormat),
      m_isWritable(value("version").toInt() <= formatVersion && m_settings.status() == QSettings::NoError),
      m_language(languageOf(value("language").toString()).value_or(systemLanguage())),
      m_isDark(value("theme") == "dark"), m_hints(value("dismissedHints").toStringList()) {}

void Preferences::impose(std::optional<Language> language, std::optional<bool> dark) {
    m_language = language.value_or(m_language);
    m_isDark = dark.value_or(m_isDark);
    emit changed();
}

void Preferences::setLanguageCode(const QString& code) {
    impose(languageOf(code), {});
    remember("language", languageCode());
}

void Preferences::setDark(bool dark) {
    impose({}, dark);
    remember("theme", dark ? "dark" : "light");
}

void Preferences::zoomBy(int steps) {
    m_zoomSteps = steps == 0 ? 0 : std::clamp(m_zoomSteps + steps, -3, 4);
    remember("zoom", m_zoomSteps);
    emit changed();
}

void Preferences::dismissHint(const QString& name) {
    if (m_hints.contains(name))
        return;
    m_hints.append(name);
    remember("dismissedHints", m_hints);
}

void Preferences::remember(const QString& key, const QVariant& value) {
    if (!m_isWritable)
        return;
    m_settings.setValue("version", formatVersion);
    m_settings.setValue(key, value);
}

} // namespace sightline
