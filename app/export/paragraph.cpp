#include "app/export/paragraph.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

namespace sightline {

Paragraph::Paragraph(const Text& text, double width, const QFont& font, const QColor& ink, const Look& look)
    : m_document(std::make_shared<QTextDocument>()), m_ink(ink) {
    QFont scalable = font;
    scalable.setHintingPreference(
        QFont::PreferNoHinting); // Letters fitted to a screen's pixels stand unevenly in print.
    m_document->setDocumentMargin(0);
    m_document->setUseDesignMetrics(true);
    m_document->setDefaultFont(scalable);
    m_document->setHtml(htmlOf(text, look));
    m_document->setTextWidth(width);
}

double Paragraph::height() const { return m_document->size().height(); }

void Paragraph::paint(QPainter& painter, QPointF topLeft) const {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, m_ink);
    painter.save();
    painter.translate(topLeft);
    m_document->documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace sightline
