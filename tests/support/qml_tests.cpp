#include "tests/support/qml_tests.h"

#include "app/window/theme.h"

#include <QtQuickTest/quicktest.h>

namespace sightline::test {

class QmlSetup : public QObject {
    Q_OBJECT

public slots:
    void qmlEngineAvailable(QQmlEngine* engine) {
        engine->addImportPath("qrc:/qt/qml");
        new Theme(*engine, {});
    }
};

int runQmlTests(int argc, char** argv) {
    QmlSetup setup;
    return quick_test_main_with_setup(argc, argv, "qml", SOURCE_FOLDER "/tests/qml", &setup);
}

} // namespace sightline::test

#include "qml_tests.moc"
