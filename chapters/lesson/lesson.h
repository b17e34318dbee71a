// A lesson in three layers, each computed once and then shared: a `Stage` for a scene, a `Run` for a camera on that
// stage, and a `View` for a step of that run.
#pragma once

#include "chapters/exercise/exercise.h"
#include "chapters/lesson/state.h"
#include "chapters/lesson/view.h"
#include "renderers/core/progress.h"

#include <functional>

namespace sightline {

/// A click in the diagram, or the drag of a handle.
struct Gesture {
    enum class Kind { Click, Drag };

    Kind kind = Kind::Click;
    int id = none;             ///< Of the shape or the handle.
    std::optional<Vec2> place; ///< If it was in the plan.
};

/// The algorithm's work for one picture. It never changes, and may be asked from any thread.
class Run {
public:
    virtual ~Run() = default;

    virtual Outline outline() const = 0;
    /// The step is within the outline; the sub-step may be beyond the last.
    virtual View viewAt(Position at, Progress& progress) const = 0;
    /// "Why this pixel?": all steps that wrote or rejected it, in order.
    virtual std::vector<Touch> touchesOf(Pixel pixel) const = 0;
    /// The step that deals with what was clicked, or with the place to which a handle was dragged.
    virtual std::optional<int> stepOf(const Gesture& click) const = 0;
};

/// What a lesson precomputes: trees, light, the base of the diagram.
class Stage {
public:
    virtual ~Stage() = default;
    /// The stage must outlive the run.
    virtual std::unique_ptr<Run> start(const State& state) const = 0;
};

/// All that a stage may depend on. The camera is not among it.
struct Setup {
    const Scene& scene;
    Settings settings; ///< Only the options that are marked as preparing.
    Progress& progress;
};

/// A scene that is small enough to follow. Talks refer to it, so its content never changes.
struct PracticeScene {
    Scene (*make)();
    QString name; ///< These two are needed where a lesson has several.
    Text label;
};

/// A state of a practice scene that is worth talking about.
struct TourStop {
    Text title;
    Position at{.step = Position::last};
    Settings settings; ///< Those that differ from the usual ones.
    std::optional<int> playsTo;
    std::optional<Camera> camera;
    QString scene; ///< If not the first.
    QMap<int, Vec2> moved;
};

struct Lesson {
    /// At the start of the world, with the usual settings, on the opening step.
    State stateIn(std::shared_ptr<const World> world) const {
        State state{.lesson = this, .size = size};
        for (const Option& option : options)
            state.settings[option.name] = option.initial;
        return state.in(std::move(world), Position::opening);
    }

    QString id;
    Text tab;   ///< A word or two.
    Text title; ///< The question that it answers.
    Text goal;
    QStringList buildsOn;
    Scene::Form form = Scene::Form::Mesh; ///< The richest that it can draw. Richer scenes are sliced.
    bool canLookUp = true;
    bool hasEye = true; ///< Without one it draws no scene, but a subject of its own.
    Size size{320, 200};
    double openingShare = 0.6; ///< How far along the slider it opens.
    QList<Option> options;
    std::vector<Exercise> exercises;
    QList<TourStop> stops;
    QList<PracticeScene> scenes; ///< It opens on the first.
    std::shared_ptr<const Stage> (*prepare)(const Setup&) = nullptr;
    /// Optional. Returns nothing for a gesture that is no edit.
    std::optional<State> (*edit)(const State&, const Gesture&) = nullptr;
};

/// For `Lesson::edit`: notes where a handle is dragged to.
inline std::optional<State> moveHandle(const State& state, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag || !gesture.place)
        return {};
    State changed = state;
    changed.moved[gesture.id] = *gesture.place;
    return changed;
}

/// For `Lesson::prepare`: builds a `Prepared` from the setup, and from that and a state, a `LessonRun`.
template <class Prepared, class LessonRun> std::shared_ptr<const Stage> stageOf(const Setup& setup) {
    struct PreparedStage final : Stage {
        explicit PreparedStage(const Setup& from) : prepared(from) {}
        std::unique_ptr<Run> start(const State& state) const override {
            return std::make_unique<LessonRun>(prepared, state);
        }

        Prepared prepared;
    };
    return std::make_shared<const PreparedStage>(setup);
}

/// A program that learners take away, made from what they have on the page.
struct Keepsake {
    Text title;
    Text description;
    QList<Text> thingsToTry;
    QString fileName;
    QString (*write)(const State&, Language) = nullptr;
};

/// An era.
struct Chapter {
    QString id() const { return lessons.front().id.section('/', 0, 0); }

    Text name;
    QString year;
    std::vector<Lesson> lessons;
    QList<Text> summary; ///< What to take away, in a few sentences.
    std::optional<Keepsake> keepsake;
};

} // namespace sightline
