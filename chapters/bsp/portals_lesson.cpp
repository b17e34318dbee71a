#include "chapters/bsp/chapter.h"
#include "chapters/bsp/frame_run.h"
#include "chapters/bsp/scenes.h"
#include "chapters/diagram/insets.h"
#include "chapters/diagram/plan.h"
#include "renderers/scene/doors.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t { Start = 1, DrawColumn = 5, Enter = 8, Rest = 9 };

/// The sectors' numbers are shown for up to so many.
constexpr int mostNamed = 20;

class PortalsRun final : public FrameRun {
public:
    PortalsRun(const FrameStage& prepared, const State& state)
        : FrameRun(prepared, state, {.byPortals = true, .joinsTheRest = true}),
          m_byTree(FrameReplay(prepared, state, {}).total()) {}

    Outline outline() const override {
        const int visits = replay().stepsOf(Pass::Walk);
        Outline outline{.phases = {{phrase("bsp", "Visit %1 of %2"), visits},
                                   {phrase("bsp", "Floors and sky"), sizeOf(replay().steps()) - visits}},
                        .facts = {{"visits", visits}, {"touched", replay().total().wallsTouched}}};
        const auto isAtTheLimit = [](const FrameReplay::Step& step) {
            const auto* entered = std::get_if<doom::SectorEntered>(&step.piece);
            return entered != nullptr && entered->depth == doom::PortalWalk::mostOpenings;
        };
        if (std::ranges::any_of(replay().steps(), isAtTheLimit))
            outline.notes.append(
                phrase("bsp", "The view stops after %1 openings in a row; what lies beyond shows as sky.")
                    .with(doom::PortalWalk::mostOpenings));
        return outline;
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        const Moment moment = replay().at(at);
        const doom::Counts& counts = moment.screen.counts;
        const auto* entered = std::get_if<doom::SectorEntered>(pieceOf(at.step));
        View view = viewOf(moment);
        QMap<int, int> visits;
        for (int step = 1; step <= counts.visits; ++step)
            ++visits[std::get<doom::SectorEntered>(*pieceOf(step)).sector];
        addSectors(view.diagram, visits, entered != nullptr ? entered->sector : none);

        if (entered != nullptr) {
            explainVisit(view, moment, *entered, visits[entered->sector]);
        } else if (at.step == 0) {
            view.caption = phrase("bsp", "The plan is made of sectors, joined by openings. Drawing begins in the eye’s "
                                         "sector, with the whole picture as its window.");
        } else {
            explainTheRest(view, moment);
            view.codeLine = Rest;
            if (moment.substeps.areComplete())
                view.caption =
                    phrase("bsp", "Sectors seen: %1. Visits to them: %2, which touched %3 walls. For the same view, a "
                                  "BSP tree touches %4.")
                        .with(visits.keys().size(), counts.visits, counts.wallsTouched, m_byTree.wallsTouched);
        }
        if (settings()["nested"] != 0)
            view.diagram.insets = {comparison(counts)};
        const auto seen = std::ranges::count_if(visits, [](int times) { return times > 0; });
        view.counters = {{"visits", counts.visits, plural("bsp", "visit(s)").with(counts.visits),
                          phrase("bsp", "one for each window")},
                         {"repeated", counts.visits - seen, phrase("bsp", "repeated visits"),
                          phrase("bsp", "sectors seen: %1").with(seen)},
                         {"wallsTouched", counts.wallsTouched, phrase("bsp", "walls touched"),
                          phrase("bsp", "with a BSP tree: %1").with(m_byTree.wallsTouched)},
                         {"wallsTouchedByTree", m_byTree.wallsTouched}};
        return view;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        for (int step = 1; click.place && step <= replay().stepsOf(Pass::Walk); ++step)
            if (std::get<doom::SectorEntered>(*pieceOf(step)).sector == stage().level.sectorAt(*click.place))
                return step;
        return {};
    }

private:
    /// The openings, the current sector's floor, and each sector's number or, where they are many, its visits.
    void addSectors(Diagram& diagram, const QMap<int, int>& visits, int current) const {
        const Subsectors& level = stage().level;
        const bool namesAll = sizeOf(level.map.sectors) <= mostNamed;
        Layer beneath;
        QMap<int, std::pair<double, Vec2>> largest;
        for (int leaf = 0; leaf < sizeOf(stage().outlines); ++leaf) {
            const Winding& outline = stage().outlines[leaf];
            const int sector = level.sectorOf(leaf);
            if (outline.size() < 3 || (sector != current && !namesAll))
                continue;
            if (sector == current && sizeOf(beneath.shapes) < Layer::shapeLimit / 4)
                beneath.area(Role::Current, footprintOf(outline)).faint();
            if (const double area = glm::length(areaVector(outline)); area > largest[sector].first)
                largest[sector] = {area, centreOf(outline)};
        }
        Shape& openings = beneath.lines(Role::Guide);
        for (int sector = 0; sector < sizeOf(stage().sectors); ++sector)
            if (namesAll || visits.contains(sector))
                for (const Segment& side : stage().sectors[sector])
                    if (level.map.walls[side.wall].back != none && !side.isBack)
                        openings.addLine(side.from, side.to);
        Layer& plan = diagram.plan.overlay;
        plan.shapes.insert(plan.shapes.begin(), beneath.shapes.begin(), beneath.shapes.end());
        for (const auto& [sector, place] : largest.asKeyValueRange()) {
            const int times = visits.value(sector);
            const Role role = sector == current ? Role::Current : times > 0 ? Role::Done : Role::Pending;
            if (level.map.sectors.size() > mostNamed / 2 && times > 0)
                plan.badge(role, place.second, pattern("%1×").with(times)).faint();
            else if (level.map.sectors.size() <= mostNamed / 2 && !isClosedDoor(level.map, sector))
                plan.badge(role, place.second, sector + 1).faint();
        }
        diagram.legend = {{Role::Current, phrase("bsp", "this sector and its window"), Shape::Kind::Area},
                          {Role::Done, phrase("bsp", "drawn")},
                          {Role::Guide, phrase("bsp", "opening")}};
    }

    void explainVisit(View& view, const Moment& moment, const doom::SectorEntered& entered, int times) const {
        const doom::Screen& screen = moment.screen;
        const Range window = entered.window;
        Layer& plan = view.diagram.plan.overlay;
        frameColumns(view.highlights, Role::Current, window, screen.size());
        view.highlights
            .tag(Role::Current, {(window.begin + window.end) / 2.0, 0.06 * screen.size().height},
                 pattern("%1–%2").with(window.begin + 1, window.end))
            .towards({0, 1});
        for (const double edge : {window.begin, window.end})
            plan.line(Role::Current, screen.eye(),
                      screen.eye() + glm::normalize(Vec2(screen.projection.rayThrough(Vec2(edge, 0)))) *
                                         reachOf(view.diagram.plan, screen.eye()));
        if (entered.through)
            plan.line(Role::Current, entered.through->from, entered.through->to).strong();

        view.codeLine = entered.through ? Enter : Start;
        if (moment.column && !moment.substeps.areComplete()) {
            const auto [column, depth] = *moment.column;
            plan.line(Role::Ink, screen.eye(), screen.pointAt(column, depth));
            view.highlights.line(Role::Current, {column + 0.5, 0}, {column + 0.5, screen.size().height});
            view.codeLine = DrawColumn;
            view.caption =
                phrase("bsp", "In column %1, the nearest wall of [sector %2](current) is %3 deep.")
                    .with(column + 1, entered.sector + 1, ruler()(depth))
                    .then(screen.open[column].count() > 0 ? phrase("bsp", "It is an opening, so the view goes on.")
                                                          : phrase("bsp", "The view ends there."));
            return;
        }
        view.caption =
            (entered.through
                 ? phrase(
                       "bsp",
                       "Through an opening, [sector %1](current) is drawn in a narrower window: the columns %2 to %3.")
                 : phrase("bsp", "The eye’s own [sector %1](current) is drawn in all columns, from %2 to %3."))
                .with(entered.sector + 1, window.begin + 1, window.end)
                .then(
                    times > 1
                        ? phrase("bsp", "This is visit %1 to it, and again all its %2 walls are touched.")
                              .with(times, stage().sectors[entered.sector].size())
                        : phrase("bsp", "All its %1 walls are touched.").with(stage().sectors[entered.sector].size()));
    }

    Panel comparison(const doom::Counts& counts) const {
        Panel inset = meterInset(
            {{1.0 * counts.wallsTouched, Role::Current, phrase("bsp", "Portals: %1").with(counts.wallsTouched)},
             {1.0 * m_byTree.wallsTouched, Role::Done,
              phrase("bsp", "BSP tree, for the whole picture: %1").with(m_byTree.wallsTouched)}});
        inset.title = phrase("bsp", "Walls touched");
        return inset;
    }

    doom::Counts m_byTree;
};

QList<TourStop> tour() {
    return {{phrase("bsp", "The eye’s own sector"), {1}},
            {phrase("bsp", "Through an opening"), {Position::opening}},
            {phrase("bsp", "From sector to sector"), {0}, {}, Position::last},
            {.title = phrase("bsp", "What if sectors are nested?"),
             .at = {0},
             .settings = {{"nested", 1}},
             .playsTo = Position::last,
             .scene = "nested"}};
}

} // namespace

Lesson portalsLesson() {
    return {.id = "bsp/portals",
            .tab = phrase("bsp", "Portals"),
            .title = phrase("bsp", "What can be seen through a door?"),
            .goal = phrase("bsp", "You can follow the view from sector to sector, and say when that gets slow."),
            .buildsOn = {"raycaster/columns"},
            .form = Scene::Form::Sectors,
            .canLookUp = false,
            .openingShare = 0.45,
            .options = {Option::whatIf("nested", phrase("bsp", "sectors are nested")).leadingTo("nested"),
                        brighterOption().tuckedAway()},
            .exercises = portalsExercises(),
            .stops = tour(),
            .scenes = {{house, "house", phrase("bsp", "House")}, {nestedRooms, "nested", phrase("bsp", "Rings")}},
            .prepare = stageOf<FrameStage, PortalsRun>};
}

} // namespace sightline::bsp
