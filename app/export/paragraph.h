#pragma once

#include "chapters/diagram/palette.h"

#include <memory>

class QPainter;
class QTextDocument;

namespace sightline {

/// Words with their coloured terms, wrapped to a width.
class Paragraph {
public:
    Paragraph(const Text& text, double width, const QFont& font, const QColor& ink, const Look& look);

    double height() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    std::shared_ptr<QTextDocument> m_document;
    QColor m_ink;
};

} // namespace sightline
