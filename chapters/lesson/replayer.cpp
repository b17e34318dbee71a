#include "chapters/lesson/replayer.h"

#include "chapters/lesson/wording.h"

namespace sightline {
namespace {

Settings preparingSettings(const State& state) {
    Settings settings;
    for (const Option& option : state.lesson->options)
        if (option.isPreparing)
            settings[option.name] = state.settings[option.name];
    return settings;
}

/// Makes the camera one that the lesson's era could have, and says what that era loses of the scene.
QList<Text> fitToEra(State& state) {
    const Scene& scene = state.scene();
    QList<Text> notes;
    if (!state.lesson->hasEye) {
        if (state.world->origin != World::Origin::Prepared)
            notes.append(
                phrase("lesson", "This lesson has a subject of its own. Your scene comes along to the next one."));
    } else if (scene.isSlicedFor(state.lesson->form)) {
        const Grid& grid = scene.grid();
        state.camera.eye.z = grid.origin.z + grid.wallHeight / 2;
        notes.append(
            scene.form() == Scene::Form::Sectors
                ? phrase("lesson", "Sliced at eye height: stairs, diagonal walls and exhibits do not fit this grid.")
                : phrase("lesson", "This era knows only upright walls. The model was sliced into a grid; all above and "
                                   "below that cut is lost."));
    } else if (state.lesson->form == Scene::Form::Sectors && scene.hasDetail()) {
        notes.append(phrase("lesson", "This era knows only walls, floors and ceilings, so the exhibits are left out."));
    }
    if (!state.lesson->canLookUp && state.camera.pitchDegrees != 0) {
        state.camera.pitchDegrees = 0;
        notes.append(phrase("lesson", "This era cannot look up or down."));
    }
    return notes;
}

/// Keeps alive what a run refers to.
struct OwningRun {
    std::shared_ptr<const World> world;
    std::shared_ptr<const Stage> stage;
    std::unique_ptr<const Run> run;
};

} // namespace

PixelStory storyOf(Pixel pixel, const std::vector<Touch>& touches, const Shown& shown) {
    const int upToStep = shown.state.position.step - (shown.view.substeps.areComplete() ? 0 : 1);
    const bool isBackground = touches.empty() && shown.view.frame[pixel] != undrawn;
    PixelStory story{
        .pixel = pixel,
        .text = isBackground ? phrase("lesson", "Nothing in the scene covers this pixel, so it shows the background.")
                             : phrase("lesson", "No finished step has drawn this pixel.")};
    int writes = 0;
    int rejections = 0;
    for (const Touch& touch : touches) {
        if (touch.step > upToStep)
            break;
        if (story.steps.isEmpty() || story.steps.last() != touch.step)
            story.steps.append(touch.step);
        if (touch.startsAnew)
            writes = 0;
        ++(touch.written ? writes : rejections);
        if (touch.written) {
            story.depth = touch.depth;

            story.text = touch.sentence;
        }
    }
    if (writes > 1)
        story.text = story.text.then(plural("lesson", "That painted over %1 earlier colour(s).").with(writes - 1));
    if (rejections > 0)
        story.text = story.text.then(
            plural("lesson", "%1 hidden surface(s) came too late and were turned away.").with(rejections));
    return story;
}

bool Replayer::haveSameStage(const State& one, const State& other) {
    return one.lesson == other.lesson && one.world == other.world && preparingSettings(one) == preparingSettings(other);
}

std::shared_ptr<const Stage> Replayer::stageFor(const State& state) const {
    const std::scoped_lock lock(m_mutex);
    for (const Entry& entry : m_stages)
        if (haveSameStage(entry.state, state))
            return entry.stage;
    return nullptr;
}

std::shared_ptr<const Stage> Replayer::prepare(const State& state, Progress& progress) {
    if (std::shared_ptr<const Stage> known = stageFor(state))
        return known;
    std::shared_ptr<const Stage> stage = state.lesson->prepare({state.scene(), preparingSettings(state), progress});

    constexpr std::size_t stagesKept = 14;
    const std::scoped_lock lock(m_mutex);
    // Users' scenes can be huge, so only the stages of the latest one are kept.
    std::erase_if(m_stages, [&](const Entry& entry) {
        return entry.state.world != state.world && entry.state.world->origin == World::Origin::Own &&
               state.world->origin == World::Origin::Own;
    });
    if (m_stages.size() == stagesKept)
        m_stages.erase(m_stages.begin());
    m_stages.push_back({state, stage});
    return stage;
}

Shown Replayer::show(State state, Progress& progress) {
    const std::shared_ptr<const Stage> stage = prepare(state, progress);
    const QList<Text> losses = fitToEra(state);

    m_runState.position = state.position;
    if (m_runState != state) {
        const auto owner = std::make_shared<const OwningRun>(OwningRun{state.world, stage, stage->start(state)});
        m_run = {owner, owner->run.get()};
        m_runState = state;
    }

    Shown shown{.state = state, .run = m_run, .outline = m_run->outline()};
    const int steps = shown.outline.steps();
    Position& at = shown.state.position;
    if (at.step == Position::opening)
        at.step = static_cast<int>(std::ceil(state.lesson->openingShare * steps));
    at.step = std::clamp(at.step, 0, steps);
    shown.view = m_run->viewAt(at, progress);
    at.substep = shown.view.substeps.done;
    shown.notes = losses + shown.outline.notes + state.world->notes;
    shown.outline.facts.insert(
        {{"width", state.size.width}, {"height", state.size.height}, {"pixels", state.size.area()}});
    return shown;
}

} // namespace sightline
