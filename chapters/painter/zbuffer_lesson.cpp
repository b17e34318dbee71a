#include "chapters/diagram/insets.h"
#include "chapters/diagram/pixel_outline.h"
#include "chapters/diagram/plan.h"
#include "chapters/exercise/dice.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/lesson/wording.h"
#include "chapters/painter/chapter.h"
#include "chapters/painter/scenes.h"
#include "renderers/painter/depth_sort.h"

namespace sightline::painter {
namespace {

enum CodeLine : std::uint8_t { Clear = 1, EachPolygon = 2, Keep = 6, LeaveAlone = 8 };
enum Order : std::uint8_t { Listed, Shuffled, NearFirst };

constexpr int exactBits = 32;

struct Prepared {
    explicit Prepared(const Setup& setup) : plan(planOf(setup.scene)) {}

    Panel plan;
};

PaintedSteps stepsFor(const State& state) {
    raster::DrawList list(state.scene().mesh(), state.projection());
    list.addAll();
    if (state.settings["order"] == Shuffled) {
        Dice(5, false).shuffle(list.entries);
    } else if (state.settings["order"] == NearFirst) {
        sortFarToNear(list, Key::Centre);
        std::ranges::reverse(list.entries);
    }
    if (state.settings["affine"] == 0) {
        PaintedSteps steps(std::move(list), raster::Rule::Nearest);
        steps.makeEachEntryAStep();
        return steps;
    }
    PaintedSteps steps({*list.mesh, list.projection}, raster::Rule::Nearest);
    steps.savings.affineTextures = true;
    for (const raster::DrawList::Entry& entry : list.entries) {
        steps.list.addAsTriangles(entry.polygon);
        steps.endStep();
    }
    return steps;
}

class ZbufferRun final : public Run {
public:
    ZbufferRun(const Prepared& prepared, const State& state)
        : m_plan(prepared.plan), m_ruler(state.scene()), m_bits(state.settings["bits"]),
          m_showsMemory(state.settings["memory"] != 0), m_steps(stepsFor(state)) {
        raster::Canvas finished(size(), raster::Rule::Nearest, false);
        raster::fillInBands(m_steps.list, {0, m_steps.list.size()}, finished);
        for (const float inverseDepth : finished.inverseDepths.values) {
            if (inverseDepth > 0) {
                m_nearest = std::min(m_nearest, 1.0 / inverseDepth);
                m_farthest = std::max(m_farthest, 1.0 / inverseDepth);
            }
        }
        m_nearest = std::min(m_nearest, std::max(m_farthest, 1.0));
        m_farthest = std::max(m_farthest, 1.1 * m_nearest);
        // The best that so few bits can do: none is wasted on what is nearer than anything in view.
        if (m_bits < exactBits)
            m_steps.savings.depthLevels = (std::exp2(m_bits) - 1) * m_nearest;
    }

    Outline outline() const override {
        return {.phases = {{phrase("painter", "Polygon %1 of %2"), m_steps.stepCount()}},
                .facts = {{"bits", m_bits}, {"bytes", bytes()}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        const Range entries = m_steps.entriesOf(at.step);
        View view{.diagram = {.plan = m_plan,
                              .legend = {{Role::Current, phrase("painter", "gets the pixel")},
                                         {Role::Rejected, phrase("painter", "is turned away")}}},
                  .substeps = Substeps::upTo(at.substep, at.step > 0 ? std::max(1, pixelsOf(entries)) : 0),
                  .substepLabel = phrase("painter", "Pixel %1 of %2"),
                  .codeLine = Clear};
        PaintedSteps::Picture picture = m_steps.paint(at.step, 0);
        const Buffer<float> before = picture.canvas.inverseDepths;
        const Decisions decisions = decide(entries, view.substeps.done, picture.canvas);

        addViewEdges(view.diagram.plan, projection());
        view.diagram.insets = {m_showsMemory ? memoryInset() : bufferInset(picture.canvas.inverseDepths)};
        raster::fillSky(picture.canvas.frame, projection());
        view.frame = std::move(picture.canvas.frame);
        if (at.step == 0)
            view.caption =
                phrase("painter", "Beside the picture lies a second one, which holds a depth for each pixel. At "
                                  "first, every pixel is infinitely far away.");
        else
            explainPolygon(view, at.step, decisions);
        if (decisions.last && !view.substeps.areComplete())
            explainPixel(view, *decisions.last, picture.canvas.storable(decisions.last->inverseDepth),
                         before[decisions.last->pixel]);
        if (at.step > 0 && at.step == m_steps.stepCount() && view.substeps.areComplete())
            conclude(view);

        view.counters = {{"written", picture.total.written + decisions.count.written,
                          phrase("painter", "pixels written"), phrase("painter", "nearer than the buffer")},
                         {"rejected", picture.total.rejected + decisions.count.rejected,
                          phrase("painter", "turned away"), phrase("painter", "hidden already")},
                         {"bytes", bytes(), phrase("painter", "bytes of depth"),
                          phrase("painter", "%1 bits for each pixel").with(m_bits)}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        return m_steps.touchesOf(pixel, [&](int step, int /*entry*/, double depth) {
            return phrase("painter", "[Polygon %1](current) lies at depth %2 here. That was nearer than the buffer, so "
                                     "it got the pixel.")
                .with(step, m_ruler(depth));
        });
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        return click.place ? m_steps.stepNearestTo(*click.place) : std::nullopt;
    }

private:
    struct Decisions {
        raster::FillCount count;
        Buffer<std::uint8_t> written;
        std::optional<raster::PixelCovered> last;
    };

    const Projection& projection() const { return m_steps.list.projection; }
    Size size() const { return projection().size; }
    std::int64_t bytes() const { return (std::int64_t{size().area()} * m_bits + 7) / 8; }

    int pixelsOf(Range entries) const {
        int pixels = 0;
        for (int entry = entries.begin; entry < entries.end; ++entry)
            raster::scan(m_steps.list.outlineOf(entry), size().width, {0, size().height},
                         [&](int /*y*/, Range columns) { pixels += columns.count(); });
        return pixels;
    }

    /// Fills the entries up to so many pixels.
    Decisions decide(Range entries, int pixels, raster::Canvas& canvas) const {
        Decisions decisions{.written = Buffer<std::uint8_t>(size())};
        if (pixels > 0)
            runUntil([&] {
                raster::fill(m_steps.list, entries, canvas, {0, size().height},
                             [&](const raster::PixelCovered& covered) {
                                 ++(covered.written ? decisions.count.written : decisions.count.rejected);
                                 decisions.written[covered.pixel] = covered.written ? 1 : 0;
                                 decisions.last = covered;
                                 if (--pixels == 0)
                                     throw Stop{};
                             });
            });
        return decisions;
    }

    void explainPolygon(View& view, int step, const Decisions& decisions) const {
        const Range entries = m_steps.entriesOf(step);
        const std::vector<Vec2> footprint = footprintOf(m_steps.cornersOf(step));
        view.diagram.plan.overlay.area(Role::Current, footprint);
        view.diagram.plan.overlay.loop(Role::Current, footprint).strong();
        for (int entry = entries.begin; entry < entries.end; ++entry) {
            const std::span<const Vec2> outline = m_steps.list.outlineOf(entry);
            view.highlights
                .loop(view.substeps.areComplete() ? Role::Rejected : Role::Pending, {outline.begin(), outline.end()})
                .strong();
        }
        outlinePixels(view.highlights, decisions.written, view.substeps.areComplete() ? step : Text());

        view.codeLine = EachPolygon;
        view.caption = plural("painter", "[Polygon %2](current) covers %1 pixel(s).")
                           .with(view.substeps.areComplete() ? decisions.count.written + decisions.count.rejected
                                                             : view.substeps.total,
                                 step);
        if (decisions.last)
            view.caption =
                view.caption.then(phrase("painter", "It is nearer than the buffer in [%1](current) of them, and is "
                                                    "turned away in [%2](rejected).")
                                      .with(decisions.count.written, decisions.count.rejected));
    }

    void explainPixel(View& view, const raster::PixelCovered& covered, double offered, double stored) const {
        const Role role = covered.written ? Role::Current : Role::Rejected;
        const Vec2 centre(covered.pixel.x + 0.5, covered.pixel.y + 0.5);
        const auto pointAt = [&](double inverseDepth) {
            return projection().eye + projection().rayThrough(covered.pixel) / inverseDepth;
        };
        Layer& plan = view.diagram.plan.overlay;
        plan.line(Role::Ink, projection().eye, pointAt(stored > 0 ? std::min(offered, stored) : offered));
        plan.dot(role, pointAt(offered)).strong();
        plan.tag(role, pointAt(offered), m_ruler(1 / offered));
        if (stored > 0) {
            plan.dot(Role::Done, pointAt(stored)).strong();
            plan.tag(Role::Done, pointAt(stored), m_ruler(1 / stored));
        }
        view.highlights.dot(role, centre).strong();
        if (!m_showsMemory)
            view.diagram.insets[0].overlay.dot(role, centre * Vec2(1, -1)).strong();

        view.codeLine = covered.written ? Keep : LeaveAlone;
        if (stored == 0)
            view.caption = phrase(
                "painter",
                "The buffer is still empty at this pixel. The polygon gets it, and stores its depth [%1](current).");
        else if (covered.written)
            view.caption = phrase("painter", "Here the polygon lies at depth [%1](current), nearer than the stored "
                                             "[%2](done). Colour and depth are replaced.");
        else if (offered == stored)
            view.caption = phrase("painter", "With %3 bits, the polygon’s depth comes out as the stored [%2](done). "
                                             "The buffer cannot tell them apart, so the earlier one stays.");
        else
            view.caption = phrase("painter", "Here the polygon lies at depth [%1](rejected), behind the stored "
                                             "[%2](done). The pixel stays as it is.");
        view.caption = view.caption.with(m_ruler(1 / offered), m_ruler(stored > 0 ? 1 / stored : 0), m_bits);
    }

    /// What the finished picture shows, where it is not the usual one.
    void conclude(View& view) const {
        if (m_steps.savings.affineTextures)
            view.caption =
                phrase("painter", "Each triangle spreads its texture evenly over the picture, though its far part "
                                  "should be denser. So straight joints kink where two triangles meet.");
        else if (m_showsMemory)
            view.caption =
                phrase("painter", "%1 × %2 pixels with %3 bits each take [%4 bytes](current), for the depths alone.")
                    .with(size().width, size().height, m_bits, bytes());
        else if (m_bits < exactBits)
            view.caption = phrase("painter", "With %1 bits, the buffer can tell only %2 depths apart. Where two "
                                             "surfaces get the same one, the earlier stays, even if it lies behind.")
                               .with(m_bits, std::int64_t{1} << m_bits);
        else
            return;
        view.highlights = {};
    }

    /// Near is bright. Each doubling of the depth darkens by the same amount.
    Panel bufferInset(const Buffer<float>& inverseDepths) const {
        const auto greyAt = [](double share) {
            return mixed(rgb(0xECEEF2), rgb(0x3A4052), std::clamp(share, 0.0, 1.0));
        };
        const double range = std::log(m_farthest / m_nearest);
        Frame picture(size(), rgb(0x0D1117));
        for (int index = 0; index < size().area(); ++index)
            if (const float inverseDepth = inverseDepths.values[index]; inverseDepth > 0)
                picture.values[index] = greyAt(-std::log(inverseDepth * static_cast<float>(m_nearest)) / range);

        Panel inset = pictureInset(std::move(picture));
        inset.share = 0.46;
        inset.title = phrase("painter", "The depth buffer");
        constexpr int levels = 4;
        const Vec2 cell(0.3 * std::max(size().width, size().height), size().height / (levels + 1.0));
        for (int level = 0; level <= levels; ++level) {
            const double share = level / (levels - 1.0);
            inset.overlay
                .badge(Role::Solid, {size().width + 0.55 * cell.x, -(level + 0.5) * cell.y},
                       level < levels ? m_ruler(m_nearest * std::exp(range * share)) : phrase("painter", "empty"))
                .tinted(level < levels ? greyAt(share) : rgb(0x0D1117))
                .faint();
        }
        inset.extent.high.x += cell.x;
        return inset;
    }

    Panel memoryInset() const {
        const auto barOf = [](std::int64_t amount, Role role, const Text& name) {
            return MeterItem{static_cast<double>(amount), role, pattern("%1: %2").with(name, amount)};
        };
        Panel inset = meterInset({barOf(bytes(), Role::Current, phrase("painter", "This depth buffer")),
                                  barOf(64 << 10, Role::Pending, phrase("painter", "Commodore 64, 1982")),
                                  barOf(640 << 10, Role::Pending, phrase("painter", "DOS PC, 1992"))});
        inset.share = 0.46;
        inset.title = phrase("painter", "Bytes of memory");
        return inset;
    }

    const Panel& m_plan;
    Ruler m_ruler;
    int m_bits;
    bool m_showsMemory;
    PaintedSteps m_steps;
    double m_nearest = infinity; ///< Of the finished picture.
    double m_farthest = 0;
};

QList<TourStop> tour() {
    return {{phrase("painter", "A decision for each pixel"), {4, 2258}},
            {phrase("painter", "Any order, the same picture"), {0}, {{"order", Shuffled}}, Position::last},
            {phrase("painter", "Too much memory for its day"), {Position::last}, {{"bits", 16}, {"memory", 1}}},
            {phrase("painter", "Too few bits: surfaces fight"), {Position::last}, {{"bits", 7}}},
            {phrase("painter", "What if textures ignore depth?"), {Position::last}, {{"affine", 1}}}};
}

} // namespace

Lesson zbufferLesson() {
    return {.id = "painter/zbuffer",
            .tab = phrase("painter", "Depth buffer"),
            .title = phrase("painter", "Can we do without sorting?"),
            .goal = phrase("painter", "You can follow the depth test for a pixel, and work out what the buffer costs."),
            .buildsOn = {"painter/fill", "painter/failures"},
            .openingShare = 0.5,
            .options = {Option::choice("order", phrase("painter", "Order of the polygons"),
                                       {{"listed", phrase("painter", "As listed")},
                                        {"shuffled", phrase("painter", "Shuffled")},
                                        {"near", phrase("painter", "Near first")}}),
                        Option::number("bits", phrase("painter", "Bits for each depth"), 4, exactBits, exactBits),
                        Option::whatIf("affine", phrase("painter", "textures ignore depth")),
                        Option::toggle("memory", phrase("painter", "Compare the memory"), false).tuckedAway()},
            .exercises = zbufferExercises(),
            .stops = tour(),
            .scenes = {{gallery}},
            .prepare = stageOf<Prepared, ZbufferRun>};
}

} // namespace sightline::painter
