// Doom's frame (1993): walls from near to far in the order of a BSP tree, then the floors that they left open, and last
// whatever has holes in it. Only that last pass writes a pixel twice.
#pragma once

#include "renderers/bsp/subsectors.h"
#include "renderers/doom/flats.h"
#include "renderers/doom/masked.h"
#include "renderers/doom/walls.h"

namespace sightline::doom {

/// Each of these begins a piece of work, and the events of its columns or spans follow.
struct BoxTested {
    enum class Verdict { Entered, OutOfView, Covered };

    bsp::Link branch;
    Verdict verdict;
    Range columns;
};
struct WallReached {
    bsp::Segment wall;
    bsp::Link leaf;
    Range columns;
    int openColumns; ///< Those that the solid list has left.
    bool isSolid;
};
struct PlaneReached {
    int plane;
};
struct VoidFilled {
    int pixels;
};
struct MaskedReached {
    int thing; ///< `none` for a wall.
    bsp::Segment wall;
    Range columns;
};

struct ColumnDrawn {
    int column;
    double depth;
};

template <class Observer> void drawColumns(WallPainter& painter, Range columns, const Observer& observe) {
    painter.begin(columns);
    for (int column = columns.begin; column < columns.end; ++column)
        observe(ColumnDrawn{column, painter.drawColumn(column)});
}

template <class Observer>
void drawWall(Screen& screen, const bsp::Segment& wall, bsp::Link leaf, const Observer& observe) {
    ++screen.counts.wallsTouched;
    const Range columns = screen.columnsOf(wall.from, wall.to);
    if (columns.count() == 0)
        return;
    WallPainter painter(screen, wall);
    if (painter.isInvisible())
        return;
    const std::vector<Range> gaps = screen.solid.gapsIn(columns);
    int openColumns = 0;
    for (const Range gap : gaps)
        openColumns += gap.count();
    screen.counts.wallsDrawn += gaps.empty() ? 0 : 1;
    observe(WallReached{wall, leaf, columns, openColumns, painter.isSolid()});
    for (const Range gap : gaps) {
        // Noted first, so that the list is right when the last column has been seen.
        if (painter.isSolid() && screen.settings.keepsSolidList)
            screen.solid.add(gap);
        drawColumns(painter, gap, observe);
    }
}

template <class Observer>
bool mayShow(Screen& screen, const bsp::Subsectors& level, bsp::Link branch, const Observer& observe) {
    if (!screen.settings.testsBoxes)
        return true;
    using Verdict = BoxTested::Verdict;
    const Range columns = screen.columnsOf(level.boxOf(branch));
    const Verdict verdict = columns.count() == 0           ? Verdict::OutOfView
                            : screen.solid.covers(columns) ? Verdict::Covered
                                                           : Verdict::Entered;
    ++screen.counts.boxes;
    screen.counts.boxesRejected += verdict != Verdict::Entered ? 1 : 0;
    observe(BoxTested{branch, verdict, columns});
    return verdict == Verdict::Entered;
}

template <class Observer>
void drawBranch(Screen& screen, const bsp::Subsectors& level, bsp::Link link, const Observer& observe) {
    if (bsp::isLeaf(link)) {
        for (const bsp::Segment& wall : level.tree.wallsOf(bsp::leafOf(link)))
            drawWall(screen, wall, link, observe);
        return;
    }
    const bsp::Node& node = level.tree.nodes[link];
    const bool eyeInFront = node.segment.hasInFront(screen.eye());
    drawBranch(screen, level, eyeInFront ? node.front : node.back, observe);
    if (const bsp::Link farSide = eyeInFront ? node.back : node.front; mayShow(screen, level, farSide, observe))
        drawBranch(screen, level, farSide, observe);
}

/// All that follows the walls, however those were found.
template <class Observer> void finishFrame(Screen& screen, std::span<const Thing> things, const Observer& observe) {
    for (int plane = 0; plane < sizeOf(screen.planes); ++plane) {
        observe(PlaneReached{plane});
        drawPlane(screen, screen.planes[plane], observe);
    }
    if (const int pixels = fillVoid(screen); pixels > 0)
        observe(VoidFilled{pixels});
    for (const Masked& masked : maskedInOrder(screen, things)) {
        observe(MaskedReached{masked.thing,
                              masked.thing == none ? screen.silhouettes[masked.silhouette].wall : bsp::Segment{},
                              masked.columns});
        for (int column = masked.columns.begin; column < masked.columns.end; ++column)
            observe(ColumnDrawn{column, drawMaskedColumn(screen, masked, things, column)});
    }
}

template <class Observer = Unobserved>
void drawFrame(Screen& screen, const bsp::Subsectors& level, std::span<const Thing> things,
               const Observer& observe = {}) {
    drawBranch(screen, level, level.tree.root, observe);
    finishFrame(screen, things, observe);
}

} // namespace sightline::doom
