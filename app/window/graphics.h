// Qt Quick draws faster in software than through an emulated OpenGL, so it uses OpenGL only on a real graphics card.
#pragma once

#include <QString>

namespace sightline {

class Preferences;

inline constexpr const char* probeArgument = "--probe-opengl";

/// The name of OpenGL's renderer; empty if there is none. A broken driver can crash in here, so it is for a child
/// process.
QString openGlRenderer();
bool isGraphicsCard(const QString& renderer);

/// Asks a child process the first time on each display, and remembers the answer.
bool hasGraphicsCard(Preferences& preferences);
void forgetGraphicsCard(Preferences& preferences);

} // namespace sightline
