#include "app/export/paper_blocks.h"

#include "app/export/figure.h"
#include "app/export/paragraph.h"

#include "chapters/diagram/diagram_painter.h"
#include "chapters/lesson/replayer.h"

#include <QPainter>
#include <QRegularExpression>

namespace sightline {
namespace {

using Block = Paper::Block;
using Kind = Question::Kind;

constexpr double writingLine = 30;

Block shifted(QPointF by, Block block) {
    return {by.y() + block.height, [by, paint = std::move(block.paint)](QPainter& painter) {
                painter.translate(by);
                paint(painter);
                painter.translate(-by);
            }};
}

Block overlaid(const std::vector<Block>& blocks) {
    return {blocks.empty() ? 0 : std::ranges::max(blocks, {}, &Block::height).height, [blocks](QPainter& painter) {
                for (const Block& block : blocks)
                    block.paint(painter);
            }};
}

Block stacked(std::vector<Block> blocks, double gap = 7) {
    double y = 0;
    for (Block& block : blocks) {
        block = shifted({0, y}, block);
        y = block.height + gap;
    }
    return overlaid(blocks);
}

/// A line to write on, or a box.
Block ruled(const QRectF& shape) {
    return {shape.bottom(), [shape](QPainter& painter) {
                painter.setPen(QPen(Palette::paper().mutedInk, shape.height() > 0 ? 1 : 0.6));
                painter.setBrush(Qt::NoBrush);
                if (shape.height() > 0)
                    painter.drawRect(shape);
                else
                    painter.drawLine(shape.topLeft(), shape.topRight());
            }};
}

Block writingLines(int count, double room) { return stacked(std::vector(count, ruled({0, writingLine, room, 0})), 0); }

} // namespace

Block PaperBlocks::words(const Text& text, double room, double size, QFont::Weight weight) const {
    const Paragraph paragraph(text, room, m_look.font(size, weight), m_look.palette->ink, m_look);
    return {paragraph.height(), [paragraph](QPainter& painter) { paragraph.paint(painter, {0, 0}); }};
}

Block PaperBlocks::figure(const Question& question, double scale, bool showsSolution) const {
    const QSizeF size = figureSizeOf(question) * scale;
    const Look look{m_look.palette, m_look.language, 0.9 * scale};
    return {size.height(), [=, &question](QPainter& painter) {
                if (!size.isEmpty())
                    paintFigure(painter, question, {{0, 0}, size}, showsSolution, look);
            }};
}

Block PaperBlocks::heading(const Text& title, const Text& variant) const {
    constexpr double room = 100;
    return overlaid({words(title, width - room - 10, 22, QFont::Bold),
                     shifted({width - room, 5}, words(variant, room, 17, QFont::DemiBold))});
}

Block PaperBlocks::nameFields() const {
    const auto field = [&](const Text& label, double left, double right) {
        return overlaid({shifted({left, 4}, words(label, 70)), ruled({QPointF(left + 54, 22), QPointF(right, 22)})});
    };
    return overlaid({field(phrase("worksheet", "Name"), 0, 340), field(phrase("worksheet", "Class"), 358, 490),
                     field(phrase("worksheet", "Date"), 508, width)});
}

Block PaperBlocks::answerRoom(const Question& question, double room) const {
    if (question.kind == Kind::Open)
        return writingLines(5, room);
    std::vector<Block> rows;
    if (question.kind == Kind::Number) {
        rows.push_back(writingLines(question.figure == Question::Figure::Nothing ? 1 : 3, room));
        for (const Blank& blank : question.blanks) {
            const double labelWidth =
                blank.label.isEmpty() || question.figure == Question::Figure::OnlyDiagram ? 70 : 250;
            rows.push_back(
                overlaid({shifted({0, 10}, words(blank.label.isEmpty() ? phrase("worksheet", "Answer") : blank.label,
                                                 labelWidth)),
                          ruled({labelWidth, 4, 130, 28}), shifted({labelWidth + 138, 10}, words(blank.unit, 130))}));
        }
    } else if (question.kind == Kind::Order) {
        for (int place = 0; place < sizeOf(question.items); ++place)
            rows.push_back(shifted(
                {56.0 * place, 0},
                overlaid({shifted({0, 13}, words(pattern("%1.").with(place + 1), 20, 12)), ruled({15, 4, 32, 32})})));
        return overlaid(rows);
    } else {
        const int columns = question.kind == Kind::Choice ? 2 : 4;
        for (int item = 0; item < sizeOf(question.items); ++item) {
            const Pixel place = Size{columns, 0}.pixelAt(item);
            rows.push_back(shifted({room / columns * place.x, 4 + 28.0 * place.y},
                                   overlaid({ruled({0, 1, 15, 15}), shifted({22, 0}, words(question.items[item].label,
                                                                                           room / columns - 24))})));
        }
        return overlaid(rows);
    }
    return stacked(rows);
}

Block PaperBlocks::exercise(int number, const Text& name, const Question& question) const {
    const double figureWidth = figureSizeOf(question).width();
    const bool isBeside = question.figure == Question::Figure::OnlyDiagram;
    const double room = isBeside ? width - figureWidth - 22 : width;
    const Block title = words(pattern("%1. %2").with(number, name), room, 15, QFont::Bold);
    const Block prompt = words(question.prompt.then(question.instruction()), room);
    if (isBeside)
        return overlaid({stacked({title, prompt, answerRoom(question, room)}),
                         shifted({width - figureWidth, 0}, figure(question, 1, false))});
    return stacked({title, prompt, figure(question, 1, false), answerRoom(question, room)}, 5);
}

Block PaperBlocks::view(int number, const Text& name, const Shown& shown) const {
    constexpr QRectF diagram(0, 0, 340, 290);
    constexpr double imageLeft = 356;
    // In colour, since the caption names things by theirs.
    const Look look{&Palette::of(false), m_look.language, 0.8};
    const QRectF image({imageLeft, 0}, QSizeF(shown.state.size.width, shown.view.imageSize().height)
                                           .scaled(width - imageLeft, 200, Qt::KeepAspectRatio));
    const Block pictures{diagram.height(), [=, view = shown.view, camera = shown.state.camera](QPainter& painter) {
                             paintDiagram(painter, view.diagram, camera, diagram, look);
                             paintImage(painter, view, image, look);
                         }};
    std::vector<Block> counters{
        words(shown.outline.labelOf(shown.state.position.step), width - imageLeft, 12, QFont::DemiBold)};
    for (const Counter& counter : shown.view.shownCounters())
        counters.push_back(words(counter.text().then(counter.label), width - imageLeft, 12));
    const Paragraph caption(shown.view.caption, width, m_look.font(14), look.palette->ink, look);
    return stacked({words(pattern("%1. %2").with(number, name), width, 15, QFont::Bold),
                    overlaid({pictures, shifted({imageLeft, 208}, stacked(counters, 3))}),
                    {caption.height(), [caption](QPainter& painter) { caption.paint(painter, {0, 0}); }}});
}

std::vector<Block> PaperBlocks::note(const QString& text) const {
    static const QRegularExpression piece(R"(\S[^\n]{0,1500}(?=\s|$)|\S{1500})");
    std::vector<Block> blocks;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        blocks.push_back(shifted({14, 0}, words(match.captured(), width - 14)));
        blocks.back().follows = true;
    }
    return blocks;
}

Block PaperBlocks::solution(int number, const Task& task, const Question& question) const {
    constexpr double scale = 0.68;
    const double figureWidth = question.hasTargets() ? scale * figureSizeOf(question).width() : 0;
    const double room = figureWidth > 0 ? width - figureWidth - 22 : width;
    std::vector<Block> text{words(pattern("%1. %2").with(number, task.exercise->title), room, 15, QFont::Bold)};
    text.push_back(words(question.kind == Kind::Open ? phrase("exercise", "A model answer") : question.answer(), room,
                         14, QFont::DemiBold));
    text.push_back(words(question.solution, room));
    return figureWidth > 0
               ? overlaid({stacked(text, 4), shifted({width - figureWidth, 0}, figure(question, scale, true))})
               : stacked(text, 4);
}

} // namespace sightline
