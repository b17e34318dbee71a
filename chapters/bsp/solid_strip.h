#pragma once

#include "chapters/lesson/view.h"
#include "renderers/doom/solid_list.h"

namespace sightline::bsp {

/// Shows the list as a strip under the view's frame, each stretch with its first and last column.
inline void addSolidStrip(View& view, const doom::SolidList& solid) {
    const Size size = view.frame.size;
    view.marginBelow = std::max(1, size.height / 9);
    const double top = size.height + 0.18 * view.marginBelow;
    const double bottom = size.height + view.marginBelow;
    view.highlights.area(Role::Pending, Extent{{0, top}, {size.width, bottom}}.corners()).faint();
    for (const Range stretch : solid.stretches()) {
        view.highlights.area(Role::Done, Extent{{stretch.begin, top}, {stretch.end, bottom}}.corners()).heavy();
        if (stretch.count() > size.width / 6)
            view.highlights
                .word(Role::Done, {(stretch.begin + stretch.end) / 2.0, (top + bottom) / 2},
                      pattern("%1–%2").with(stretch.begin + 1, stretch.end))
                .heavy();
    }
    if (solid.stretches().empty())
        view.highlights.word(Role::Pending, {size.width / 2.0, (top + bottom) / 2},
                             phrase("bsp", "finished columns: none"));
}

} // namespace sightline::bsp
