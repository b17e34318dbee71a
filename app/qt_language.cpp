#include "app/qt_language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace sightline {

void QtLanguage::switchTo(Language language) {
    QLocale::setDefault(localeOf(language));
    for (const Language other : allLanguages)
        QCoreApplication::removeTranslator(&translatorOf(other));
    for (const auto& [translator, name] : {std::pair(&m_base, "qtbase_"), std::pair(&m_quick, "qtdeclarative_")}) {
        QCoreApplication::removeTranslator(translator);
        if (translator->load(name + codeOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(translator);
    }
    QCoreApplication::installTranslator(&translatorOf(language));
}

} // namespace sightline
