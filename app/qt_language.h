#pragma once

#include "words/language.h"

#include <QTranslator>

namespace sightline {

/// While it lives, `qsTr` and Qt's own dialogs and messages speak its language.
class QtLanguage {
public:
    explicit QtLanguage(Language language) { switchTo(language); }

    void switchTo(Language language);

private:
    QTranslator m_qtsOwn;
};

} // namespace sightline
