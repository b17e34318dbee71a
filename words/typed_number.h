#pragma once

#include "words/language.h"

#include <QStringList>

namespace sightline {

/// Reads a number as people type it: 64 000, 0,5 or 0.5, 2 Mio., 2·10^6, with or without one of the units.
/// Only where the digits could mean either, as in 64.000, does the language decide.
std::optional<double> readTypedNumber(const QString& typed, Language language, const QStringList& units = {});

} // namespace sightline
