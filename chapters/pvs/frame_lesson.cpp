#include "chapters/diagram/insets.h"
#include "chapters/diagram/pixel_outline.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/lesson/wording.h"
#include "chapters/pvs/chapter.h"
#include "chapters/pvs/compiled_level.h"
#include "chapters/pvs/rooms.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"
#include "renderers/pvs/frame.h"

#include <numeric>

namespace sightline::pvs {
namespace {

enum Step : std::uint8_t { FindLeaf = 1, LookUp, Cull, FirstLeaf };
enum CodeLine : std::uint8_t { AtRoot = 1, TakeSide = 3, ReadRow = 4, DropLeaf = 6, DrawLeaf = 8 };

Scene nineRooms() {
    const auto addExhibits = [](Mesh& mesh) {
        scenes::Modeller model(mesh);
        model.part().coloured(scenes::violet).pyramid({12.2, 1.4, 0}, {1, 1, 1.5}, 25);
        model.part().coloured(scenes::olive).box({19.5, 2.9, 0}, {1, 1, 1.3}, 30);
    };
    const std::vector<Passage> passages{{{0, 0}, true, 1, 2},    {{1, 0}, true, 1.8, 1.8}, {{0, 0}, false, 0.5, 1.7},
                                        {{2, 0}, false, 4, 1.5}, {{1, 1}, true, 2, 1.5},   {{1, 1}, false, 0.5, 1.5},
                                        {{0, 2}, true, 2, 1.5},  {{1, 2}, true, 0.5, 1.5}};
    return roomsWith({3, 3}, passages, {.eye = {2.9, 1.3, 1.5}, .yawDegrees = 8, .fovDegrees = 70}, addExhibits);
}

class FrameRun final : public Run {
public:
    FrameRun(const CompiledLevel& compiled, const State& state)
        : m_compiled(compiled), m_level(compiled.level), m_ruler(state.scene()),
          m_onlyNeighbours(state.settings["neighbours"] != 0), m_usesTable(state.settings["useTable"] != 0),
          m_eyeLeaf(findLeaf(m_level, state.camera.eye)), m_row(rowOfEye()),
          m_candidates(leavesInOrder(m_level, m_row, state.camera.eye)),
          m_kept(leavesInView(m_level, m_candidates, state.projection())),
          m_steps({m_level.mesh, state.projection()}, raster::Rule::Nearest) {
        for (int step = FindLeaf; step < FirstLeaf; ++step)
            m_steps.endStep();
        listLeaves(m_level, m_kept, m_steps.list, [&](const LeafListed&) { m_steps.endStep(); });
    }

    Outline outline() const override {
        return {.phases = {{phrase("pvs", "Find the leaf")},
                           {phrase("pvs", "Look up its row")},
                           {phrase("pvs", "Check the view")},
                           {phrase("pvs", "Drawing: %1 of %2"), sizeOf(m_kept)}},
                .facts = {{"leaves", leafCount()}, {"bytes", std::int64_t{leafCount()} * ((leafCount() + 7) / 8)}},
                .notes = m_compiled.notes};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.diagram = {.plan = m_compiled.plan}, .codeLine = AtRoot};
        std::vector<Role> roles(leafCount(), Role::Floor);
        if (at.step == 0)
            view.caption = plural("pvs", "The level was cut into %1 convex leaf/leaves beforehand. A table says which "
                                         "can be seen from which.")
                               .with(leafCount());
        else if (at.step == FindLeaf)
            showSearch(view, at, roles);
        else if (at.step == LookUp)
            showRow(view, at, roles);
        else if (at.step == Cull)
            showCulling(view, at, roles);
        else
            showDrawing(view, at, roles);

        const int finished = at.step - (view.substeps.areComplete() ? 0 : 1);
        const Range current = m_steps.entriesOf(at.step);
        const int polygons = current.begin + std::min(view.substeps.done, current.count());
        PaintedSteps::Picture picture = m_steps.paint(at.step, view.substeps.done);
        view.frame = std::move(picture.canvas.frame);
        if (at.step >= FirstLeaf)
            outlinePixels(view.highlights, picture.writtenInLastStep, m_kept[at.step - FirstLeaf] + 1);
        if (finished == m_steps.stepCount())
            raster::fillSky(view.frame, projection());
        addLeaves(view.diagram, roles, finished >= LookUp);

        const int inRow = finished >= LookUp ? m_row.count() : 0;
        const int drawn = std::max(0, finished - Cull);
        view.counters = {{"pvsLeaves", inRow, phrase("pvs", "leaves in the row"), phrase("pvs", "may be visible"),
                          partOf(inRow, leafCount())},
                         {"leavesDrawn", drawn, phrase("pvs", "leaves drawn"),
                          finished >= Cull ? phrase("pvs", "in view: %1").with(m_kept.size()) : Text()},
                         {"polygons", polygons, phrase("pvs", "polygons drawn"),
                          phrase("pvs", "the level has %1").with(m_level.mesh.polygons.size())}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        return m_steps.touchesOf(pixel, [&](int step, int /*entry*/, double depth) {
            return phrase("pvs", "This pixel shows a polygon of [leaf %1](current), at depth %2.")
                .with(m_kept[step - FirstLeaf] + 1, m_ruler(depth));
        });
    }

    /// A leaf that is not drawn leads to the step that ruled it out.
    std::optional<int> stepOf(const Gesture& click) const override {
        const std::optional<int> leaf = click.id == none && click.place ? m_compiled.leafAt(*click.place) : click.id;
        if (!leaf || *leaf == none)
            return {};
        if (const auto kept = std::ranges::find(m_kept, *leaf); kept != m_kept.end())
            return FirstLeaf + static_cast<int>(kept - m_kept.begin());
        return m_row.has(*leaf) ? Cull : LookUp;
    }

private:
    int leafCount() const { return m_compiled.leafCount(); }
    const Projection& projection() const { return m_steps.list.projection; }

    BitRow rowOfEye() const {
        BitRow row(leafCount());
        if (m_eyeLeaf == none || !m_usesTable) {
            for (int leaf = 0; leaf < leafCount(); ++leaf)
                row.set(leaf);
        } else if (m_onlyNeighbours) {
            row.set(m_eyeLeaf);
            for (const int portal : m_level.leaves[m_eyeLeaf].portals)
                row.set(m_level.portals[portal].to);
        } else {
            row = m_compiled.visibility.rows[m_eyeLeaf];
        }
        return row;
    }

    /// These steps draw no pixels, so the image outlines what they are about.
    void outlineInImage(View& view, Corners corners, Role role) const {
        std::vector<Vec2> outline;
        if (sizeOf(view.highlights.shapes) < 400 && raster::appendProjected(outline, corners, projection()) > 0)
            view.highlights.loop(role, outline).weighted(role == Role::Current ? Weight::Normal : Weight::Faint);
    }

    void outlineInImage(View& view, int leaf, Role role) const {
        for (const int face : std::span(m_level.leaves[leaf].polygons).first(m_level.leaves[leaf].faceCount))
            outlineInImage(view, m_level.mesh.cornersOf(face), role);
    }

    void showSearch(View& view, Position at, std::vector<Role>& roles) const {
        std::vector<PlaneTested> tests;
        findLeaf(m_level, projection().eye, [&](const PlaneTested& test) { tests.push_back(test); });
        view.substeps = Substeps::upTo(at.substep, std::max(1, sizeOf(tests)));
        view.substepLabel = phrase("pvs", "Plane %1 of %2");
        view.codeLine = TakeSide;
        for (int i = 0; i < std::min(view.substeps.done, sizeOf(tests)); ++i) {
            const bool isLatest = i + 1 == view.substeps.done && !view.substeps.areComplete();
            const Winding& section = m_level.nodes[tests[i].node].section;
            view.diagram.plan.overlay.loop(isLatest ? Role::Current : Role::Done, footprintOf(section))
                .weighted(isLatest ? Weight::Strong : Weight::Normal);
            if (isLatest)
                outlineInImage(view, section, Role::Current);
        }
        if (!view.substeps.areComplete()) {
            view.caption = phrase("pvs", "On which side of [plane %1](current) is the eye? The answer rules out all "
                                         "leaves on the other side.")
                               .with(std::max(1, view.substeps.done));
        } else if (m_eyeLeaf == none) {
            view.caption = plural("pvs", "After %1 [plane(s)](done) the search ends in solid: the eye is inside a wall "
                                         "or outside the level.")
                               .with(tests.size());
        } else {
            roles[m_eyeLeaf] = Role::Current;
            outlineInImage(view, m_eyeLeaf, Role::Current);
            view.caption = phrase("pvs", "From the root of the tree, %1 [planes](done) were asked which side the eye "
                                         "is on. It stands in [leaf %2](current).")
                               .with(tests.size(), m_eyeLeaf + 1);
        }
    }

    void showRow(View& view, Position at, std::vector<Role>& roles) const {
        view.substeps = Substeps::upTo(at.substep, 1);
        view.codeLine = ReadRow;
        for (const int leaf : m_candidates) {
            roles[leaf] = leaf == m_eyeLeaf ? Role::Current : Role::Pending;
            outlineInImage(view, leaf, leaf == m_eyeLeaf ? Role::Current : Role::Pending);
        }
        if (leafCount() == 1)
            view.caption = phrase("pvs", "There is only one leaf, so the table cannot leave anything out.");
        else if (m_eyeLeaf == none || !m_usesTable)
            view.caption =
                phrase("pvs", "Without a row of the table, all %1 leaves count as possibly visible.").with(leafCount());
        else if (m_onlyNeighbours)
            view.caption = phrase("pvs", "Only [leaf %1](current) and its direct neighbours get a 1, %2 leaves in all. "
                                         "But one can see farther than next door.")
                               .with(m_eyeLeaf + 1, m_row.count());
        else
            view.caption = phrase("pvs", "The row of [leaf %1](current) has a 1 for %2 of the %3 leaves. No other leaf "
                                         "can be seen from anywhere in it, so none of them costs any time.")
                               .with(m_eyeLeaf + 1, m_row.count(), leafCount());
    }

    void showCulling(View& view, Position at, std::vector<Role>& roles) const {
        view.substeps = Substeps::upTo(at.substep, std::max(1, sizeOf(m_candidates)));
        view.substepLabel = phrase("pvs", "Box %1 of %2");
        view.codeLine = DropLeaf;
        for (const int leaf : m_candidates)
            roles[leaf] = Role::Pending;
        view.caption = phrase("pvs", "The row holds for every direction. [Leaves outside the view](rejected) are "
                                     "dropped: %1 − %2 = %3 are left to draw.")
                           .with(m_candidates.size(), m_candidates.size() - m_kept.size(), m_kept.size());
        int tested = 0;
        runUntil([&] {
            leavesInView(m_level, m_candidates, projection(), [&](const LeafTested& test) {
                if (++tested > view.substeps.done)
                    throw Stop{};
                const bool isLatest = tested == view.substeps.done && !view.substeps.areComplete();
                roles[test.leaf] = test.inView ? Role::Pending : Role::Rejected;
                outlineInImage(view, test.leaf, isLatest ? Role::Current : Role::Done);
                if (!isLatest)
                    return;
                const Box& box = m_level.leaves[test.leaf].bounds;
                view.diagram.plan.overlay.loop(Role::Current, Extent{box.low, box.high}.corners()).strong();
                view.caption =
                    (test.inView
                         ? phrase("pvs", "The box around [leaf %1](current) reaches into the view, so the leaf stays.")
                         : phrase("pvs", "The box around [leaf %1](current) lies wholly outside the view, so the leaf "
                                         "is [dropped](rejected)."))
                        .with(test.leaf + 1);
            });
        });
    }

    void showDrawing(View& view, Position at, std::vector<Role>& roles) const {
        for (const int leaf : m_candidates)
            roles[leaf] = Role::Rejected;
        const int place = at.step - FirstLeaf;
        for (int i = 0; i < sizeOf(m_kept); ++i)
            roles[m_kept[i]] = roleInSequence(i, place);

        const Range entries = m_steps.entriesOf(at.step);
        view.substeps = Substeps::upTo(at.substep, std::max(1, entries.count()));
        view.substepLabel = phrase("pvs", "Polygon %1 of %2");
        view.codeLine = DrawLeaf;
        view.caption = plural("pvs", "[Leaf %2](current) is the nearest one left. %1 of its polygon(s) face the eye "
                                     "and lie in view; they are drawn where nothing nearer is in the way.")
                           .with(entries.count(), m_kept[place] + 1);
    }

    void addLeaves(Diagram& diagram, const std::vector<Role>& roles, bool showsRow) const {
        Layer over = std::exchange(diagram.plan.overlay, {});
        Layer& plan = diagram.plan.overlay;
        std::vector<CellItem> bits;
        for (int leaf = 0; leaf < leafCount(); ++leaf) {
            const Role role = roles[leaf];
            const std::vector<Vec2>& footprint = m_compiled.footprints[leaf];
            if (role != Role::Floor && sizeOf(plan.shapes) < Layer::shapeLimit)
                plan.area(role, footprint)
                    .weighted(role == Role::Rejected || leafCount() == 1 ? Weight::Faint : Weight::Normal);
            const Vec2 middle =
                std::accumulate(footprint.begin(), footprint.end(), Vec2(0)) / static_cast<double>(footprint.size());
            if (role == Role::Current || (leafCount() <= 24 && role != Role::Floor))
                over.badge(role, middle, leaf + 1);
            else if (leafCount() <= 24)
                over.word(Role::Pending, middle, leaf + 1);
            const bool isSet = showsRow && m_row.has(leaf);
            const Role bitRole = role == Role::Pending ? Role::Guide : role;
            bits.push_back({.role = isSet ? bitRole : Role::Pending,
                            .label = showsRow ? Text(isSet ? 1 : 0) : Text(),
                            .heading = leaf + 1,
                            .id = leaf});
        }
        addViewEdges(diagram.plan, projection());
        plan.shapes.insert(plan.shapes.end(), over.shapes.begin(), over.shapes.end());

        diagram.insets = {cellInset(bits, 14)};
        diagram.insets.back().share = 0.19;
        diagram.insets.back().title =
            showsRow && m_eyeLeaf != none
                ? phrase("pvs", "Row %1 of the table: one bit for each leaf").with(m_eyeLeaf + 1)
                : phrase("pvs", "A row of the table: one bit for each leaf");
        diagram.legend = {{Role::Current, phrase("pvs", "this leaf"), Shape::Kind::Area},
                          {Role::Done, phrase("pvs", "drawn"), Shape::Kind::Area},
                          {Role::Pending, phrase("pvs", "in the row"), Shape::Kind::Area},
                          {Role::Rejected, phrase("pvs", "out of view"), Shape::Kind::Area}};
    }

    const CompiledLevel& m_compiled;
    const Level& m_level;
    Ruler m_ruler;
    bool m_onlyNeighbours;
    bool m_usesTable;
    int m_eyeLeaf;
    BitRow m_row;
    std::vector<int> m_candidates;
    std::vector<int> m_kept;
    PaintedSteps m_steps;
};

QList<TourStop> tour() {
    return {{phrase("pvs", "Find the eye’s leaf"), {FindLeaf}},
            {phrase("pvs", "Look up its row"), {LookUp}},
            {phrase("pvs", "Drop what is out of view"), {Cull}},
            {phrase("pvs", "Draw leaf by leaf"), {Cull}, {}, Position::last},
            {phrase("pvs", "What if only neighbours count?"), {Position::last}, {{"neighbours", 1}}}};
}

} // namespace

Lesson frameLesson() {
    return {.id = "pvs/frame",
            .tab = phrase("pvs", "One frame"),
            .title = phrase("pvs", "What need we not even look at?"),
            .goal = phrase("pvs", "You can explain how a table made beforehand spares most of a level in every frame."),
            .buildsOn = {"bsp/traverse"},
            .openingShare = 0.65,
            .options = QList{Option::toggle("useTable", phrase("pvs", "Use the table"), true),
                             Option::whatIf("neighbours", phrase("pvs", "only direct neighbours count"))} +
                       CompiledLevel::options(),
            .exercises = frameExercises(),
            .stops = tour(),
            .scenes = {{nineRooms}},
            .prepare = stageOf<CompiledLevel, FrameRun>};
}

} // namespace sightline::pvs
