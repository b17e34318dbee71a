#include "app/talk/stop.h"

#include "app/talk/json_values.h"
#include "chapters/catalogue.h"
#include "chapters/exercise/workshop.h"

#include <QFileInfo>

namespace sightline::talk {
namespace {

constexpr std::array pathKeys{"file", "with"};

QJsonValue jsonOfStep(int step) { return step == Position::last ? QJsonValue("last") : step; }

int stepIn(const QJsonValue& value, const char* key) {
    return value.isUndefined() || value == "last" ? Position::last : wholeNumberIn(value, key, 0);
}

int stepsBeforePhase(State state, int phase) {
    state.position = {.step = 0};
    Outline outline = replay(state).outline;
    outline.phases.resize(std::min(phase - 1, sizeOf(outline.phases)));
    return outline.steps();
}

/// All options are spelled out, so that a later change of a default leaves the picture as it is.
QJsonObject jsonOfView(const State& state) {
    QJsonObject options;
    for (const Option& option : state.lesson->options)
        options[option.name] = option.nameOf(state.settings[option.name]);
    QJsonObject json{{"lesson", state.lesson->id},
                     {"scene", jsonOf(*state.world)},
                     {"eye", jsonOf(state.camera.eye)},
                     {"yaw", state.camera.yawDegrees},
                     {"pitch", state.camera.pitchDegrees},
                     {"fov", state.camera.fovDegrees},
                     {"size", QJsonArray{state.size.width, state.size.height}},
                     {"step", jsonOfStep(state.position.step)},
                     {"options", options}};
    if (state.position.substep != Position::last)
        json["substep"] = state.position.substep;
    QJsonArray moved;
    for (const auto& [handle, place] : state.moved.asKeyValueRange())
        moved.append(QJsonArray{handle, place.x, place.y});
    if (!moved.isEmpty())
        json["moved"] = moved;
    return json;
}

} // namespace

Stop::Stop(const Slide& slide)
    : m_json(slide.isExercise() ? QJsonObject{{"exercise", slide.task.id()}, {"variant", qint64{slide.variant}}}
                                : jsonOfView(slide.state)),
      m_slide(slide) {}

Stop::Stop(QJsonObject json, WorldCache& worlds) : m_json(std::move(json)) {
    const QJsonObject& stored = m_json;
    try {
        if (!stored.contains("exercise"))
            m_slide = viewIn(worlds);
        else if (const std::optional<Task> task = findTask(stored["exercise"].toString()))
            m_slide = {.task = *task,
                       .variant = static_cast<quint32>(numberIn(stored["variant"], "variant", 0, UINT32_MAX))};
        else
            m_problem =
                phrase("talk", "This version of Sightline has no exercise “%1”.").with(stored["exercise"].toString());
    } catch (const Refusal& refusal) {
        m_problem = refusal.reason;
    }
}

Slide Stop::viewIn(WorldCache& worlds) {
    const QJsonObject& json = m_json;
    const Lesson* lesson = findLesson(json["lesson"].toString());
    if (lesson == nullptr)
        throw Refusal{phrase("talk", "This version of Sightline has no lesson “%1”.").with(json["lesson"].toString())};
    // Merely asking for a path on a network share would contact that computer.
    for (const char* key : pathKeys) {
        const QString file = json["scene"][key].toString();
        if (!file.isEmpty() && (file.startsWith("//") || file.startsWith("\\\\") || !QFileInfo::exists(file))) {
            m_missingFile = file;
            throw Refusal{phrase("talk", "Its scene “%1” is missing.").with(QFileInfo(file).fileName())};
        }
    }

    const Camera camera{pointIn(json["eye"], "eye"), numberIn(json["yaw"], "yaw", -1e9, 1e9),
                        numberIn(json["pitch"], "pitch", -90, 90), numberIn(json["fov"], "fov", 1, 179)};
    State state = lesson->stateIn(worlds.worldOf(json["scene"].toObject(), camera));
    state.camera = camera;
    state.size = {wholeNumberIn(json["size"][0], "size", 1, State::largestSide),
                  wholeNumberIn(json["size"][1], "size", 1, State::largestSide)};
    for (const QJsonValue entry : json["moved"].toArray()) {
        const Vec3 numbers = pointIn(entry, "moved");
        state.moved[wholeNumberIn(entry[0], "moved", 0)] = {numbers[1], numbers[2]};
    }
    const QJsonObject options = json["options"].toObject();
    for (const QString& name : options.keys()) {
        const auto option = std::ranges::find(lesson->options, name, &Option::name);
        try {
            if (option == lesson->options.end())
                throw Refusal{
                    phrase("talk", "This version of Sightline has no option “%1”; the stop is shown without it.")
                        .with(name)};
            state.settings[name] = option->valueNamed(options[name].toVariant().toString());
        } catch (const Refusal& refusal) {
            m_problem = m_problem.then(refusal.reason);
        }
    }
    const int skipped = json.contains("phase") ? stepsBeforePhase(state, wholeNumberIn(json["phase"], "phase", 1)) : 0;
    const auto stepAt = [&](const char* key) {
        return skipped + std::min(stepIn(json[key], key), Position::last - skipped);
    };
    state.position = {stepAt("step"), stepIn(json["substep"], "substep")};
    return {.state = state, .playsTo = plays() ? std::optional(stepAt("playTo")) : std::nullopt};
}

std::optional<Slide> Stop::slide() const {
    std::optional<Slide> slide = m_slide;
    if (slide) {
        slide->title = shownTitle();
        slide->note = note();
    }
    return slide;
}

QJsonObject withPaths(QJsonObject stop, const std::function<QString(const QString&)>& change) {
    QJsonObject scene = stop.value("scene").toObject();
    for (const char* key : pathKeys) {
        if (scene.value(key).isString()) {
            scene[key] = change(scene.value(key).toString());
            stop["scene"] = scene;
        }
    }
    return stop;
}

Text Stop::shownTitle() const {
    if (!title().trimmed().isEmpty())
        return title();
    if (!m_slide)
        return m_json["lesson"].toString(m_json["exercise"].toString("?"));
    return m_slide->isExercise() ? m_slide->task.exercise->title : m_slide->lesson().title;
}

void Stop::setPlays(bool toTheEnd) {
    if (!m_slide || m_slide->isExercise())
        return;
    set("playTo", toTheEnd ? "last" : "");
    m_slide->playsTo = toTheEnd ? std::optional(Position::last) : std::nullopt;
}

void Stop::set(const QString& key, const QString& text) {
    if (text.isEmpty())
        m_json.remove(key);
    else
        m_json[key] = text;
}

} // namespace sightline::talk
