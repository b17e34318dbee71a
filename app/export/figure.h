#pragma once

#include "chapters/diagram/palette.h"
#include "chapters/exercise/question.h"

class QPainter;

namespace sightline {

/// The room that a question's figure takes, at a scale of 1. Empty if it needs none.
QSizeF figureSizeOf(const Question& question);
void paintFigure(QPainter& painter, const Question& question, const QRectF& area, bool showsSolution, const Look& look);

} // namespace sightline
