#include "app/window/page.h"

#include "chapters/exercise/workshop.h"

#include <QPainter>

namespace sightline {
namespace {

QImage blankImage(QSize size, const Display& display) {
    QImage image(size * display.pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(display.pixelRatio);
    return image;
}

/// It has no run, and so no steps, caption or counters that could give the answer away.
std::shared_ptr<const Shown> shownOf(const Posed& posed) {
    Question question = *posed.question;
    if (posed.showsSolution && question.view.frame.values.front() == undrawn)
        revealPicture(question);
    Shown shown{.state = question.showMe, .view = question.viewWith(posed.marked, posed.showsSolution)};
    shown.state.size = shown.view.frame.size;
    shown.state.position = {0, 0};
    return std::make_shared<const Shown>(std::move(shown));
}

QImage paintImagePane(const Page& page) {
    const Display& display = page.request.display;
    const View& view = page.shown->view;
    QImage image = blankImage(display.imageSize, display);
    if (!image.isNull()) {
        QPainter painter(&image);
        paintImage(painter, view, {{0, 0}, image.deviceIndependentSize()}, display.look);
    }
    return image;
}

} // namespace

Page PagePainter::paint(const PageRequest& request, Progress& progress) {
    Page page{.request = request, .shown = m_last.shown};
    if (request.posed.question)
        page.shown = shownOf(request.posed);
    else if (request.state != m_last.request.state || m_last.request.posed.question)
        page.shown = std::make_shared<const Shown>(m_replayer.show(request.state, progress));
    if (request.pixel) {
        const bool isKnown = request.pixel == m_last.request.pixel && page.shown->run == m_last.shown->run;
        page.touches = isKnown ? m_last.touches : page.shown->run->touchesOf(*request.pixel);
    }
    const Display& display = request.display;
    page.layout = layOut(page.shown->view.diagram, {{0, 0}, display.diagramSize}, display.viewport, display.look);
    page.diagram = paintDiagram(page);
    page.image = paintImagePane(page);
    m_last = page;
    return page;
}

QImage PagePainter::paintDiagram(const Page& page) {
    const Display& display = page.request.display;
    const Diagram& diagram = page.shown->view.diagram;
    if (display.diagramSize.isEmpty())
        return {};

    // An inset without a base may move from step to step at no cost.
    Base base{{diagram.plan.base}, {.panels = {page.layout.panels.first()}}, display};
    for (int inset = 0; inset < sizeOf(diagram.insets); ++inset) {
        base.layers.push_back(diagram.insets[inset].base);
        base.layout.panels.append(diagram.insets[inset].base ? page.layout.panels[inset + 1] : Placement());
    }
    if (base != m_base) {
        m_base = std::move(base);
        m_baseImage = blankImage(display.diagramSize, display);
        m_baseImage.fill(display.look.palette->card);
        QPainter painter(&m_baseImage);
        paintBase(painter, diagram, page.layout, display.look);
    }

    QImage image = m_baseImage.copy();
    QPainter painter(&image);
    paintOverlay(painter, diagram, page.layout, page.shown->state.camera, display.look);
    painter.end();
    return image;
}

} // namespace sightline
