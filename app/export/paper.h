// A4 pages, for a PDF and for its preview.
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
        bool follows = false; ///< Closely, since it belongs to the block before.
    };

    explicit Paper(Language language) : m_language(language) {}

    /// They begin a new page. The name goes into the footer.
    void addPages(const std::vector<Block>& blocks, const Text& name);
    int pageCount() const { return sizeOf(m_pages); }
    void paintPage(QPainter& painter, int page) const;
    bool writePdf(QIODevice& file, const Text& title, Progress& progress) const;

private:
    struct Page {
        std::vector<Block> blocks;
        Text footer;
    };

    Language m_language;
    std::vector<Page> m_pages;
};

/// The worksheet must outlive it. Each variant begins a page, and so do its solutions, which come after all variants.
Paper paperOf(const Worksheet& worksheet);

} // namespace sightline
