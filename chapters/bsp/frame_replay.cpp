#include "chapters/bsp/frame_replay.h"

#include "chapters/diagram/plan.h"
#include "chapters/scenes/props.h"

namespace sightline::bsp {
namespace {

using Event = std::variant<Piece, doom::ColumnDrawn, doom::FlatDrawn>;

} // namespace

FrameStage::FrameStage(const Setup& setup)
    : level(setup.scene.sectors(), setup.progress), outlines(level.outlines()), sectors(doom::wallsBySector(level.map)),
      plan(planOf(setup.scene, Scene::Form::Sectors)) {
    for (const Prop& prop : level.map.things) {
        const Sector& sector = level.map.sectors[level.sectorAt(prop.place)];
        things.push_back({&scenes::propLookOf(prop.kind).picture,
                          {prop.place, sector.floor},
                          1.4 * setup.scene.setting().eyeHeight,
                          sector.light});
    }
}

Pass passOf(const Piece& piece) {
    return std::visit(
        On{[](const doom::PlaneReached&) { return Pass::Flats; }, [](const doom::VoidFilled&) { return Pass::Flats; },
           [](const doom::MaskedReached&) { return Pass::Masked; }, [](const auto&) { return Pass::Walk; }},
        piece);
}

template <class Observer> void FrameReplay::draw(doom::Screen& screen, const Observer& observe) const {
    if (m_recipe.byPortals)
        drawByPortals(screen, m_stage.sectors, m_stage.level.sectorAt(screen.eye()), observe);
    else
        drawFrame(screen, m_stage.level,
                  std::span(m_stage.things).first(m_recipe.withThings ? m_stage.things.size() : 0), observe);
}

FrameReplay::FrameReplay(const FrameStage& stage, const State& state, const Recipe& recipe)
    : m_stage(stage), m_projection(state.projection()), m_recipe(recipe) {
    m_recipe.settings.eyeHeight = state.scene().setting().eyeHeight;
    doom::Screen screen = emptyScreen();
    int events = 0;
    draw(screen, [&](const Event& event) {
        const Piece* piece = std::get_if<Piece>(&event);
        if (piece != nullptr && beginsStep(*piece))
            m_steps.push_back({*piece, {events, events}});
        ++events;
        if (!m_steps.empty()) {
            m_steps.back().events.end = events;
            m_steps.back().substeps += piece == nullptr ? 1 : 0;
        }
    });
    m_total = screen.counts;
}

bool FrameReplay::beginsStep(const Piece& piece) const {
    if (passOf(piece) != Pass::Walk)
        return !m_recipe.joinsTheRest || m_steps.empty() || passOf(m_steps.back().piece) == Pass::Walk;
    const auto* wall = std::get_if<doom::WallReached>(&piece);
    return !m_recipe.stepsOverHidden || (wall != nullptr && wall->openColumns > 0);
}

int FrameReplay::stepsOf(Pass pass) const {
    return static_cast<int>(std::ranges::count(m_steps, pass, [](const Step& step) { return passOf(step.piece); }));
}

FrameReplay::Moment FrameReplay::at(Position position) const {
    Moment moment{.screen = emptyScreen(), .writtenInStep = Buffer<std::uint8_t>(m_projection.size)};
    if (position.step == 0)
        return moment;
    const Step& step = m_steps[position.step - 1];
    moment.substeps = Substeps::upTo(position.substep, std::max(1, step.substeps));
    if (position.step == 1 && moment.substeps.done == 0)
        return moment;

    Buffer<std::uint32_t> writesBefore(m_projection.size);
    int events = 0;
    int done = 0;
    const auto watch = [&](const Event& event) {
        if (++events < step.events.begin)
            return;
        if (events == step.events.begin) {
            moment.before = moment.screen.counts;
            moment.planesBefore = sizeOf(moment.screen.planes);
            writesBefore = moment.screen.writes;
        } else if (const auto* column = std::get_if<doom::ColumnDrawn>(&event)) {
            moment.column = *column;
            ++done;
        } else if (const auto* flat = std::get_if<doom::FlatDrawn>(&event)) {
            moment.flat = *flat;
            ++done;
        }
        // The last step takes along what is left: tests that draw nothing.
        if (moment.substeps.areComplete() ? events == step.events.end && position.step < sizeOf(m_steps)
                                          : done == moment.substeps.done)
            throw Stop{};
    };
    runUntil([&] { draw(moment.screen, watch); });
    std::ranges::transform(moment.screen.writes.values, writesBefore.values, moment.writtenInStep.values.begin(),
                           std::not_equal_to());
    return moment;
}

std::vector<FrameReplay::Write> FrameReplay::writesOf(Pixel pixel) const {
    doom::Screen screen = emptyScreen();
    std::vector<Write> writes;
    Write latest{};
    int events = 0;
    draw(screen, [&](const Event& event) {
        if (latest.step < sizeOf(m_steps) && m_steps[latest.step].events.begin == events)
            ++latest.step;
        ++events;
        latest.depth.reset();
        std::visit(On{[&](const Piece& piece) { latest.piece = piece; },
                      [&](const doom::ColumnDrawn& column) { latest.depth = column.depth; },
                      [&](const doom::FlatDrawn&) {
                          const doom::Visplane& plane = screen.planes[std::get<doom::PlaneReached>(latest.piece).plane];
                          if (!screen.map.materials[plane.key.material].isSky())
                              latest.depth = depthOfRow(screen, plane, pixel.y);
                      }},
                   event);
        if (screen.writes[pixel] > writes.size())
            writes.push_back(latest);
    });
    return writes;
}

} // namespace sightline::bsp
