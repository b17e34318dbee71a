#pragma once

#include "renderers/raytracer/tracer.h"

#include <mutex>

namespace sightline::raytracer {

/// A whole picture takes longer than a frame, but its pixels are independent. So each row is traced once, on all
/// cores, when a step first needs it.
class TracedPicture {
public:
    struct Totals {
        std::int64_t shadowRays = 0;
        std::int64_t mirrorRays = 0;
        std::int64_t tests = 0;

        void add(const RayCount& count) {
            shadowRays += count.shadowRays;
            mirrorRays += count.mirrorRays;
            tests += count.tests.boxes + count.tests.triangles;
        }
    };

    explicit TracedPicture(const Tracer& tracer) : m_tracer(tracer), m_frame(tracer.projection.size) {}

    /// Puts the first pixels, in reading order, into the frame, and returns what they cost.
    Totals copyFirst(int pixels, Frame& frame, Progress& progress) const;

private:
    Totals traceRow(int y, int endColumn, Frame& frame) const;

    const Tracer& m_tracer;
    mutable std::mutex m_mutex;
    mutable Frame m_frame;
    mutable std::vector<Totals> m_rows;
};

} // namespace sightline::raytracer
