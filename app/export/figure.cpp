#include "app/export/figure.h"

#include "chapters/diagram/diagram_painter.h"

namespace sightline {
namespace {

constexpr QSizeF diagramSize(340, 310);
constexpr double imageWidth = 320;
constexpr double gap = 14;

} // namespace

QSizeF figureSizeOf(const Question& question) {
    if (question.figure == Question::Figure::Nothing)
        return {0, 0};
    if (question.figure == Question::Figure::DiagramAndImage)
        return {250 + gap + imageWidth, 220};
    return diagramSize + QSizeF(0, question.view.diagram.insets.empty() ? 0 : 70);
}

void paintFigure(QPainter& painter, const Question& question, const QRectF& area, bool showsSolution,
                 const Look& look) {
    const View view = question.viewWith(showsSolution ? question.right : QList<int>(), showsSolution);
    QRectF diagram = area;
    if (question.figure == Question::Figure::DiagramAndImage) {
        const double width = imageWidth * area.width() / figureSizeOf(question).width();
        const QRectF image(area.right() - width, area.top(), width,
                           width * view.imageSize().height / view.frame.size.width);
        paintImage(painter, view, image, look);
        diagram.setRight(image.left() - gap);
    }
    paintDiagram(painter, view.diagram, question.showMe.camera, diagram, look);
}

} // namespace sightline
