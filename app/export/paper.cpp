#include "app/export/paper.h"

#include "app/export/paper_blocks.h"
#include "app/export/paragraph.h"
#include "chapters/exercise/workshop.h"

#include <QPainter>
#include <QPdfWriter>

namespace sightline {
namespace {

constexpr double top = 52;
constexpr double bottom = Paper::size.height() - 62;

double gapBefore(const Paper::Block& block) { return block.follows ? 6 : 27; }

} // namespace

Paper paperOf(const Worksheet& worksheet) {
    using Block = Paper::Block;
    const WorksheetPlan& plan = worksheet.plan;
    const PaperBlocks make(plan.language);
    Paper paper(plan.language);
    const auto addPages = [&](const std::vector<Block>& blocks, const Text& name) {
        paper.addPages(blocks, phrase("worksheet", "%1 · seed %2").with(name, QString::number(plan.seed)));
    };
    const auto nameOfVariant = [](int variant) { return phrase("worksheet", "Variant %1").with(letterOf(variant)); };
    for (int variant = 0; variant < plan.variants; ++variant) {
        std::vector<Block> blocks{make.heading(worksheet.title(), nameOfVariant(variant)), make.nameFields()};
        for (int task = 0; task < plan.tasks.size(); ++task)
            blocks.push_back(make.exercise(
                task + 1,
                pattern("%1 (%2)").with(plan.tasks[task].exercise->title, nameOf(plan.tasks[task].exercise->level)),
                worksheet.questions[task][variant]));
        addPages(blocks, nameOfVariant(variant));
    }
    for (int variant = 0; plan.withSolutions && variant < plan.variants; ++variant) {
        const Text name = pattern("%1, %2").with(phrase("worksheet", "Solutions"), nameOfVariant(variant));
        std::vector<Block> blocks{make.heading(phrase("worksheet", "Solutions"), nameOfVariant(variant))};
        for (int task = 0; task < plan.tasks.size(); ++task)
            blocks.push_back(make.solution(task + 1, plan.tasks[task], worksheet.questions[task][variant]));
        addPages(blocks, name);
    }
    return paper;
}

void Paper::addPages(const std::vector<Block>& blocks, const Text& name) {
    const int first = pageCount();
    double y = infinity;
    for (const Block& block : blocks) {
        y += gapBefore(block);
        if (y + block.height > bottom) {
            m_pages.emplace_back();
            y = top;
        }
        m_pages.back().blocks.push_back(block);
        y += block.height;
    }
    for (int page = first; page < pageCount(); ++page)
        m_pages[page].footer =
            phrase("worksheet", "Sightline · %1 · page %2 of %3").with(name, page - first + 1, pageCount() - first);
}

void Paper::paintPage(QPainter& painter, int page) const {
    const Look look{&Palette::paper(), m_language};
    const double left = (size.width() - PaperBlocks::width) / 2;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    Paragraph(m_pages[page].footer, PaperBlocks::width, look.font(11), look.palette->mutedInk, look)
        .paint(painter, {left, bottom + 10});
    painter.translate(left, top - gapBefore(m_pages[page].blocks.front()));
    for (const Block& block : m_pages[page].blocks) {
        painter.translate(0, gapBefore(block));
        block.paint(painter);
        painter.translate(0, block.height);
    }
    painter.restore();
}

bool Paper::writePdf(QIODevice& file, const Text& title, Progress& progress) const {
    QPdfWriter pdf(&file);
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({0, 0, 0, 0});
    pdf.setCreator("Sightline");
    pdf.setTitle(title.in(m_language));
    QPainter painter;
    if (!painter.begin(&pdf))
        return false;
    for (int page = 0; page < pageCount(); ++page) {
        progress.report(page, pageCount());
        if (page > 0 && !pdf.newPage())
            return false;
        paintPage(painter, page);
    }
    return painter.end();
}

} // namespace sightline
