// The subcommands. They need no display.
#pragma once

#include "app/cli/arguments.h"

class QTextStream;

namespace sightline::cli {

enum ExitStatus : std::uint8_t { Done = 0, BadInput = 2 };

/// Whether the words ask for a subcommand, help or the version, and not for the window.
bool isCommand(const Arguments& arguments);
ExitStatus runCommand(const Arguments& arguments, QTextStream& out, QTextStream& errors);

/// Writes the reason as one line.
ExitStatus report(const Text& reason, const Arguments& arguments, QTextStream& errors);

} // namespace sightline::cli
