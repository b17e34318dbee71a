#include "chapters/raytracing/traced_picture.h"

#include "renderers/core/parallel.h"

namespace sightline::raytracer {

TracedPicture::Totals TracedPicture::traceRow(int y, int endColumn, Frame& frame) const {
    RayCount count;
    for (Pixel pixel{0, y}; pixel.x < endColumn; ++pixel.x)
        frame[pixel] = m_tracer.tracePixel(pixel, count);
    Totals totals;
    totals.add(count);
    return totals;
}

TracedPicture::Totals TracedPicture::copyFirst(int pixels, Frame& frame, Progress& progress) const {
    const Pixel end = frame.size.pixelAt(pixels);
    const std::scoped_lock lock(m_mutex);
    if (const Range missing{sizeOf(m_rows), end.y}; missing.count() > 0) {
        std::vector<Totals> rows = m_rows;
        rows.resize(end.y);
        std::atomic<int> done = 0;
        inParallel(missing, 1, [&](Range row) {
            rows[row.begin] = traceRow(row.begin, frame.size.width, m_frame);
            progress.report(++done, missing.count());
        });
        m_rows = std::move(rows);
    }

    std::copy_n(m_frame.values.begin(), pixels - end.x, frame.values.begin());
    Totals totals = traceRow(end.y, end.x, frame);
    for (const Totals& row : std::span(m_rows).first(end.y)) {
        totals.shadowRays += row.shadowRays;
        totals.mirrorRays += row.mirrorRays;
        totals.tests += row.tests;
    }
    return totals;
}

} // namespace sightline::raytracer
