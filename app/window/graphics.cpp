#include "app/window/graphics.h"

#include "app/window/preferences.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QProcess>
#include <QRegularExpression>

namespace sightline {
namespace {

QString keyOfDisplay() {
    return "openGl/" + QGuiApplication::platformName() + qEnvironmentVariable("DISPLAY").replace('/', '_');
}

} // namespace

QString openGlRenderer() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return {};
    return QString::fromUtf8(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
}

bool isGraphicsCard(const QString& renderer) {
    static const QRegularExpression emulation(
        "llvmpipe|softpipe|lavapipe|swrast|swiftshader|software|basic render|gdi generic",
        QRegularExpression::CaseInsensitiveOption);
    return !renderer.isEmpty() && !renderer.contains(emulation);
}

bool hasGraphicsCard(Preferences& preferences) {
    if (const QVariant known = preferences.value(keyOfDisplay()); known.isValid())
        return isGraphicsCard(known.toString());
    QProcess probe;
    probe.start(QCoreApplication::applicationFilePath(), {probeArgument});
    const QString renderer =
        probe.waitForFinished(3000) ? QString::fromUtf8(probe.readAllStandardOutput()).trimmed() : QString("");
    preferences.remember(keyOfDisplay(), renderer);
    return isGraphicsCard(renderer);
}

void forgetGraphicsCard(Preferences& preferences) { preferences.remember(keyOfDisplay(), QString("")); }

} // namespace sightline
