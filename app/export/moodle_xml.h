#pragma once

#include "app/export/worksheet.h"

class QIODevice;

namespace sightline {

/// One category for each exercise, with its variants in it.
bool writeMoodleXml(QIODevice& file, const Worksheet& worksheet, Progress& progress);

} // namespace sightline
