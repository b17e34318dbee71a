// A worksheet on A4 pages, for the PDF and for its preview.
#pragma once

#include "app/export/worksheet.h"

#include <QRectF>

#include <functional>

class QIODevice;
class QPainter;

namespace sightline {

class Paper {
public:
    /// A4, at 96 pixels to the inch.
    static constexpr QSizeF size{794, 1123};

    /// A piece that is never split across pages. It paints itself with its top left corner at the origin.
    struct Block {
        double height;
        std::function<void(QPainter&)> paint;
    };

    /// The worksheet must outlive it. Each variant begins a page, and so do its solutions, which come after all
    /// variants.
    explicit Paper(const Worksheet& worksheet);

    int pageCount() const { return sizeOf(m_pages); }
    void paintPage(QPainter& painter, int page) const;

private:
    struct Page {
        std::vector<Block> blocks;
        Text footer;
    };

    void addPages(const std::vector<Block>& blocks, const Text& name);

    const Worksheet& m_worksheet;
    std::vector<Page> m_pages;
};

bool writePdf(QIODevice& file, const Worksheet& worksheet, Progress& progress);

} // namespace sightline
