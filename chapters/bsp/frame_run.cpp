#include "chapters/bsp/frame_run.h"

#include "chapters/bsp/tree_figure.h"
#include "chapters/diagram/pixel_outline.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/painted_steps.h"

namespace sightline::bsp {
namespace {

using Verdict = doom::BoxTested::Verdict;

/// A gamma curve, as Doom's own setting was: it lifts the dark colours most.
void brighten(Frame& frame) {
    std::array<Rgb, 256> lifted{};
    for (int level = 0; level < sizeOf(lifted); ++level)
        lifted[level] = qRound(255 * std::pow(level / 255.0, 0.55));
    for (Rgb& colour : frame.values)
        colour = (colour & 0xFF000000) | lifted[colour >> 16 & 0xFF] << 16 | lifted[colour >> 8 & 0xFF] << 8 |
                 lifted[colour & 0xFF];
}

/// Where the walk stands; nothing for a piece that follows it.
std::optional<Link> linkOf(const Piece& piece) {
    if (const auto* box = std::get_if<doom::BoxTested>(&piece))
        return box->branch;
    const auto* wall = std::get_if<doom::WallReached>(&piece);
    return wall != nullptr ? std::optional(wall->leaf) : std::nullopt;
}

} // namespace

FrameRun::FrameRun(const FrameStage& prepared, const State& state, const FrameReplay::Recipe& recipe)
    : m_stage(prepared), m_replay(prepared, state, recipe), m_ruler(state.scene()), m_state(state) {}

std::vector<Touch> FrameRun::touchesOf(Pixel pixel) const {
    std::vector<Touch> touches;
    for (const FrameReplay::Write& write : m_replay.writesOf(pixel)) {
        const Text depth = m_ruler(write.depth.value_or(0));
        const Text sentence =
            !write.depth
                ? phrase("bsp", "No wall has closed this pixel, so it shows the sky.")
                : std::visit(
                      On{[&](const doom::WallReached& wall) {
                             return phrase("bsp",
                                           "[Wall %1](current) found this pixel still open. It lies at depth %2 here.")
                                 .with(nameOf(wall.wall), depth);
                         },
                         [&](const doom::SectorEntered& entered) {
                             return phrase("bsp", "A wall of [sector %1](current) got this pixel, at depth %2.")
                                 .with(entered.sector + 1, depth);
                         },
                         [&](const doom::PlaneReached&) {
                             return phrase("bsp", "The walls left this pixel to a floor or a ceiling, whose depth in "
                                                  "this row is %1.")
                                 .with(depth);
                         },
                         [&](const auto&) {
                             return phrase("bsp",
                                           "Something with holes in it was painted here in the last pass, at depth %1.")
                                 .with(depth);
                         }},
                      write.piece);
        touches.push_back({write.step, true, write.depth, sentence});
    }
    return touches;
}

std::optional<int> FrameRun::stepOf(const Gesture& click) const {
    if (click.id != none || !click.place)
        return click.id != none ? std::optional(click.id) : std::nullopt;
    std::optional<int> nearest;
    double nearestDistance = infinity;
    for (int step = 1; step <= sizeOf(m_replay.steps()); ++step) {
        const auto* wall = std::get_if<doom::WallReached>(pieceOf(step));
        if (const double distance =
                wall != nullptr ? distanceToSegment(*click.place, wall->wall.from, wall->wall.to) : infinity;
            distance < nearestDistance) {
            nearest = step;
            nearestDistance = distance;
        }
    }
    return nearest;
}

Text FrameRun::nameOf(const Segment& wall) const { return nameOfWall(m_stage.level.map, wall.wall); }

View FrameRun::viewOf(const Moment& moment) const {
    const doom::Screen& screen = moment.screen;
    View view{
        .frame = screen.frame,
        .diagram = {.plan = m_stage.plan,
                    .legend = {{Role::Current, phrase("bsp", "this step")}, {Role::Done, phrase("bsp", "drawn")}}},
        .substeps = moment.substeps,
        .substepLabel = moment.flat && moment.flat->rows.count() == 1 ? phrase("bsp", "Span %1 of %2")
                                                                      : phrase("bsp", "Column %1 of %2"),
        .codeLine = 1};
    if (settings()["brighter"] != 0)
        brighten(view.frame);
    showOverdraw(view, screen.writes, settings());
    addViewEdges(view.diagram.plan, screen.projection, Weight::Faint);
    Shape& drawn = view.diagram.plan.overlay.lines(Role::Done).strong();
    for (const doom::Silhouette& seen : screen.silhouettes) {
        if (seen.open.empty())
            continue;
        const std::vector<Vec2> wedge =
            wedgeTo(screen, seen.wall, {seen.columns.begin, seen.columns.begin + sizeOf(seen.open)});
        drawn.addLine(wedge[1], wedge[2]);
    }
    return view;
}

void FrameRun::explain(View& view, const Moment& moment, const Piece& piece) const {
    std::visit(On{[&](const doom::BoxTested& box) { explainBox(view, moment, box); },
                  [&](const doom::WallReached& wall) { explainWall(view, moment, wall); },
                  [&](const doom::PlaneReached& flat) { explainPlane(view, moment, flat.plane); },
                  [&](const doom::MaskedReached& masked) { explainMasked(view, moment, masked); },
                  [&](const auto&) {
                      view.caption = phrase("bsp", "Where no wall has closed the picture, the sky is filled in.");
                  }},
               piece);
    if (!moment.column && !moment.flat)
        view.substepLabel = {};
}

void FrameRun::explainTheRest(View& view, const Moment& moment) {
    view.substepLabel = phrase("bsp", "Span %1 of %2");
    view.caption =
        phrase("bsp", "The walls are done. Floors, ceilings and sky fill what they have left open: %1 pixels so far.")
            .with(moment.pixelsInStep());
}

void FrameRun::explainBox(View& view, const Moment& moment, const doom::BoxTested& box) const {
    const Role role = box.verdict == Verdict::Entered ? Role::Current : Role::Rejected;
    const Box& bounds = m_stage.level.boxOf(box.branch);
    Layer& plan = view.diagram.plan.overlay;
    plan.area(role, Extent{bounds.low, bounds.high}.corners()).faint();
    plan.loop(role, Extent{bounds.low, bounds.high}.corners()).strong();
    view.diagram.legend.front() = {role, phrase("bsp", "box of the far branch")};
    if (box.verdict == Verdict::OutOfView) {
        view.highlights.tag(role, moment.screen.projection.centre * Vec2(1, 0.1), phrase("bsp", "out of view"));
        view.caption = phrase("bsp", "The [box](rejected) around the far branch is out of view.");
    } else {
        frameColumns(view.highlights, role, box.columns, moment.screen.size());
        view.caption = (box.verdict == Verdict::Covered
                            ? phrase("bsp", "The [box](rejected) around the far branch lies in the columns %1 to %2, "
                                            "which are all finished.")
                            : phrase("bsp", "The [box](current) around the far branch lies in the columns %1 to %2. "
                                            "Some are still open, so the walk goes in."))
                           .with(box.columns.begin + 1, box.columns.end);
    }
    if (box.verdict != Verdict::Entered)
        view.caption = view.caption.then(
            plural("bsp", "Its %1 wall(s) are skipped without a look.").with(m_stage.level.tree.wallsIn(box.branch)));
}

void FrameRun::explainWall(View& view, const Moment& moment, const doom::WallReached& wall) const {
    const doom::Screen& screen = moment.screen;
    const Role role = wall.openColumns > 0 ? Role::Current : Role::Rejected;
    const Text name = nameOf(wall.wall);
    Layer& plan = view.diagram.plan.overlay;
    plan.area(role, wedgeTo(screen, wall.wall, wall.columns)).faint();
    plan.line(role, wall.wall.from, wall.wall.to).strong();
    plan.tag(role, wall.wall.middle(), name);
    view.diagram.legend.front() = {role, phrase("bsp", "this wall")};

    if (moment.column && !moment.substeps.areComplete()) {
        const auto [column, depth] = *moment.column;
        const Range open = screen.open[column];
        plan.line(Role::Current, screen.eye(), screen.pointAt(column, depth));
        view.highlights.line(Role::Current, {column + 0.5, 0}, {column + 0.5, screen.size().height});
        view.caption =
            phrase("bsp", "In column %1, [wall %2](current) is %3 deep.")
                .with(column + 1, name, m_ruler(depth))
                .then(open.count() > 0 ? phrase("bsp", "The rows %1 to %2 stay open.").with(open.begin + 1, open.end)
                                       : phrase("bsp", "No row stays open."));
        return;
    }
    if (moment.pixelsInStep() > 0) {
        outlinePixels(view.highlights, moment.writtenInStep, name);
    } else {
        frameColumns(view.highlights, role, wall.columns, screen.size());
        view.highlights.badge(role, {(wall.columns.begin + wall.columns.end) / 2.0, screen.projection.centre.y}, name);
    }
    if (wall.openColumns == 0) {
        view.caption =
            phrase("bsp", "[Wall %1](rejected) lies in the columns %2 to %3. They are all finished, so it is dropped.")
                .with(name, wall.columns.begin + 1, wall.columns.end);
        return;
    }
    view.caption = phrase("bsp", "[Wall %1](current) lies in the columns %2 to %3, and is drawn in %4 of them.")
                       .with(name, wall.columns.begin + 1, wall.columns.end, wall.openColumns)
                       .then(!wall.isSolid ? phrase("bsp", "It is an opening, so it only narrows their open rows.")
                             : screen.settings.keepsSolidList
                                 ? phrase("bsp", "Nothing shows beyond it, so they are finished.")
                                 : phrase("bsp", "Nothing shows beyond it, but no list remembers that."));
}

void FrameRun::explainPlane(View& view, const Moment& moment, int number) const {
    const doom::Screen& screen = moment.screen;
    const doom::Visplane& plane = screen.planes[number];
    outlinePixels(view.highlights, moment.writtenInStep, moment.substeps.areComplete() ? Text(number + 1) : Text());
    if (screen.map.materials[plane.key.material].isSky()) {
        view.caption =
            phrase("bsp", "[Visplane %1](current) is sky. It has no depth, and is drawn in columns.").with(number + 1);
        return;
    }
    // Seen from above, each span is a line straight across the view.
    Shape& spans = view.diagram.plan.overlay.lines(Role::Current).faint();
    for (int y = 0; y < screen.size().height; y += strideFor(screen.size().height, 100)) {
        const double depth = depthOfRow(screen, plane, y);
        for (int x = plane.columns.begin; x < plane.columns.end && depth < infinity; ++x) {
            const int first = x;
            while (x < plane.columns.end && moment.writtenInStep[{x, y}] != 0)
                ++x;
            if (x > first)
                spans.addLine(screen.pointAt(first, depth), screen.pointAt(x - 1, depth));
        }
    }
    view.diagram.legend.front().text = phrase("bsp", "spans");
    view.caption =
        (plane.key.height < screen.projection.eye.z
             ? phrase("bsp", "[Visplane %1](current) is a floor at the height %2.")
             : phrase("bsp", "[Visplane %1](current) is a ceiling at the height %2."))
            .with(number + 1, m_ruler(plane.key.height))
            .then(phrase("bsp", "Pixels drawn: %1. Divisions for their depths: %2.")
                      .with(moment.pixelsInStep(), screen.counts.flatDivisions - moment.before.flatDivisions));
}

void FrameRun::explainMasked(View& view, const Moment& moment, const doom::MaskedReached& masked) const {
    Layer& plan = view.diagram.plan.overlay;
    frameColumns(view.highlights, Role::Current, masked.columns, moment.screen.size());
    if (masked.thing == none) {
        plan.line(Role::Current, masked.wall.from, masked.wall.to).strong();
        plan.tag(Role::Current, masked.wall.middle(), nameOf(masked.wall));
        view.caption =
            phrase("bsp", "One can see through or over [wall %1](current), so it had to wait for all behind it.")
                .with(nameOf(masked.wall));
    } else {
        const Vec3 foot = m_stage.things[masked.thing].foot;
        const Text depth = m_ruler(moment.screen.projection.viewFromWorld(foot).z);
        plan.dot(Role::Current, foot).strong();
        plan.tag(Role::Current, foot, depth);
        view.caption =
            phrase(
                "bsp",
                "This [sprite](current), at depth %1, is the farthest one left. The outlines of nearer walls clip it.")
                .with(depth);
    }
    view.caption = view.caption.then(plural("bsp", "It paints over %1 pixel(s).").with(moment.pixelsInStep()));
}

Panel FrameRun::treeAt(int step) const {
    const Tree& tree = m_stage.level.tree;
    std::vector<Link> path;
    QMap<Link, std::pair<Role, int>> met; // With the first step that deals with it.
    for (int earlier = 1; earlier <= step; ++earlier) {
        const std::optional<Link> link = linkOf(*pieceOf(earlier));
        if (!link)
            break;
        const auto* box = std::get_if<doom::BoxTested>(pieceOf(earlier));
        path = tree.pathTo(*link);
        for (const Link passed : path)
            if (!met.contains(passed))
                met[passed] = {Role::Done, earlier};
        if (box != nullptr && box->verdict != Verdict::Entered)
            met[*link].first = Role::Rejected;
    }
    const bool isWalking = step > 0 && linkOf(*pieceOf(step));
    Panel inset = foldedTree(tree, path, [&](Link link) {
        const auto [role, first] = met.value(link, {Role::Pending, none});
        const bool isCurrent = isWalking && link == path.back() && role != Role::Rejected;
        return TreeItem{.label = isLeaf(link) ? Text(tree.wallsIn(link)) : nameOf(tree.nodes[link].segment),
                        .role = isCurrent ? Role::Current : role,
                        .id = first,
                        .branchRole = role};
    });
    inset.title = phrase("bsp", "The tree: lines, and the walls in each leaf");
    return inset;
}

Text FrameRun::priceOfSavingsOff() const {
    const doom::Counts usual = FrameReplay(m_stage, m_state, {}).total();
    const doom::Counts& total = m_replay.total();
    return phrase("bsp", "The picture is the same. But it took %1 walls instead of %2, and %3 divisions instead of %4.")
        .with(total.wallsTouched, usual.wallsTouched, total.columns + total.flatDivisions,
              usual.columns + usual.flatDivisions);
}

Counter FrameRun::wallsCounter(const Moment& moment) const {
    return {"wallsTouched", moment.screen.counts.wallsTouched, phrase("bsp", "walls touched"),
            phrase("bsp", "the tree holds %1").with(m_stage.level.tree.segments.size())};
}

Option brighterOption() { return Option::toggle("brighter", phrase("bsp", "Brighter, for dark levels"), false); }
Option boxesOption() { return Option::toggle("boxes", phrase("bsp", "Test the boxes of far branches"), true); }
Option solidListOption() { return Option::toggle("solidList", phrase("bsp", "Keep a list of finished columns"), true); }

std::vector<Vec2> wedgeTo(const doom::Screen& screen, const Segment& wall, Range columns) {
    return {screen.eye(), screen.pointAt(columns.end - 1, screen.depthOf(wall, columns.end - 1)),
            screen.pointAt(columns.begin, screen.depthOf(wall, columns.begin))};
}

Shape& frameColumns(Layer& image, Role role, Range columns, Size size) {
    return image.loop(role, Extent{{columns.begin, 0}, {columns.end - 0.01, size.height - 0.01}}.corners()).strong();
}

} // namespace sightline::bsp
