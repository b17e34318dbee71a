#pragma once

#include "renderers/core/parallel.h"

#include <algorithm>
#include <vector>

namespace sightline::doom {

/// The columns that are finished, as sorted stretches that do not touch. A handful of numbers stand for the whole
/// screen.
class SolidList {
public:
    const std::vector<Range>& stretches() const { return m_stretches; }

    bool covers(Range columns) const {
        return std::ranges::any_of(
            m_stretches, [&](Range solid) { return solid.begin <= columns.begin && columns.end <= solid.end; });
    }

    /// The parts of the columns that are not finished.
    std::vector<Range> gapsIn(Range columns) const {
        std::vector<Range> gaps;
        for (const Range solid : m_stretches) {
            if (const Range gap{columns.begin, std::min(solid.begin, columns.end)}; gap.count() > 0)
                gaps.push_back(gap);
            columns.begin = std::max(columns.begin, solid.end);
        }
        if (columns.count() > 0)
            gaps.push_back(columns);
        return gaps;
    }

    void add(Range columns) {
        const auto first = std::ranges::lower_bound(m_stretches, columns.begin, {}, &Range::end);
        const auto last = std::ranges::upper_bound(m_stretches, columns.end, {}, &Range::begin);
        if (first != last)
            columns = {std::min(columns.begin, first->begin), std::max(columns.end, (last - 1)->end)};
        m_stretches.insert(m_stretches.erase(first, last), columns);
    }

private:
    std::vector<Range> m_stretches;
};

} // namespace sightline::doom
