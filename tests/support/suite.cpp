#include "tests/support/suite.h"

#include "tests/support/qml_tests.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace sightline::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept {
    return suites().emplace(QFileInfo(file).fileName().remove("_test.cpp"), std::move(make)).second;
}

QString sample(const QString& name) {
    const QString path = qEnvironmentVariable("SIGHTLINE_SAMPLES") + '/' + name;
    return qEnvironmentVariableIsSet("SIGHTLINE_SAMPLES") && QFileInfo::exists(path) ? path : QString();
}

QString freedoom(int phase) {
    return QStandardPaths::locate(QStandardPaths::GenericDataLocation, QString("games/doom/freedoom%1.wad").arg(phase));
}

QString writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        return refusal.reason.in(Language::English);
    }
    return {};
}

} // namespace sightline::test

int main(int argc, char* argv[]) {
    using sightline::test::suites;
    using Variable = std::pair<const char*, const char*>;
    for (const auto& [name, value] :
         {Variable("QT_QPA_PLATFORM", "offscreen:configfile=" SOURCE_FOLDER "/tests/support/projector.json"),
          Variable("QT_QUICK_BACKEND", "software"), Variable("RC_PARAMS", "seed=1 max_success=100")})
        if (!qEnvironmentVariableIsSet(name))
            qputenv(name, value);
    const QApplication application(argc, argv);
    const QString name = QGuiApplication::arguments().value(1);
    if (name == "qml")
        return sightline::test::runQmlTests(argc - 1, argv + 1);
    if (!suites().contains(name))
        qFatal("Name a suite, or run them all with ctest.");
    return QTest::qExec(suites()[name]().get(), argc - 1, argv + 1);
}
