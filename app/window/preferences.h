#pragma once

#include "words/language.h"

#include <QRect>
#include <QSettings>
#include <QtQml/qqmlregistration.h>

#include <cmath>

namespace sightline {

/// What is remembered from one start to the next.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(QString language READ languageCode WRITE setLanguageCode NOTIFY changed FINAL)
    Q_PROPERTY(bool dark READ isDark WRITE setDark NOTIFY changed FINAL)

public:
    /// The user's own file.
    static QString usualPath();
    /// A file that cannot be read is left as it is, and nothing is remembered.
    explicit Preferences(const QString& path);

    /// These hold for this start only, until the user chooses otherwise.
    void impose(std::optional<Language> language, std::optional<bool> dark);

    Language language() const { return m_language; }
    QString languageCode() const { return codeOf(m_language); }
    void setLanguageCode(const QString& code);
    bool isDark() const { return m_isDark; }
    void setDark(bool dark);
    Q_INVOKABLE bool showsHint(const QString& name) const { return !m_hints.contains(name); }
    Q_INVOKABLE void dismissHint(const QString& name);

    /// Of the whole interface.
    double zoom() const { return std::pow(1.125, m_zoomSteps); }
    /// By so many steps; 0 goes back to the usual size.
    Q_INVOKABLE void zoomBy(int steps);

    QVariant value(const QString& key) const { return m_settings.value(key); }
    void remember(const QString& key, const QVariant& value);

signals:
    void changed();

private:
    QSettings m_settings;
    bool m_isWritable;
    Language m_language;
    bool m_isDark;
    QStringList m_hints;
    int m_zoomSteps = std::clamp(value("zoom").toInt(), -3, 4);
};

} // namespace sightline
