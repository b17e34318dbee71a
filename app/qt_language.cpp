#include "app/qt_language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace sightline {

void QtLanguage::switchTo(Language language) {
    QLocale::setDefault(localeOf(language));
    for (const Language other : allLanguages)
        QCoreApplication::removeTranslator(&translatorOf(other));
    QCoreApplication::removeTranslator(&m_qtsOwn);
    if (m_qtsOwn.load("qtbase_" + codeOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qtsOwn);
    QCoreApplication::installTranslator(&translatorOf(language));
}

} // namespace sightline
