#pragma once

#include "chapters/lesson/option.h"
#include "renderers/scene/scene.h"

namespace sightline {

struct Lesson;

/// A scene, and what the user should know about it.
struct World {
    enum class Origin {
        Prepared, ///< Belongs to one lesson. All other worlds come along from lesson to lesson.
        Museum,
        Own,
    };

    /// What a talk needs to find it again. A map needs none of it.
    struct Source {
        QString builtIn;  ///< "museum", or the id of a lesson or an exercise.
        QString practice; ///< Which of a lesson's practice scenes, if not the first.
        std::optional<quint32> variant;
        QString file;
        QString pasted;
        QString map; ///< Of a WAD, which may take its textures from another file.
        QString with;
    };

    Scene scene;
    Text name;
    Origin origin = Origin::Own;
    QString kind; ///< Of the file.
    QList<Text> notes;
    Source source;
    std::shared_ptr<const World> original; ///< Of an edited world.

    QStringList maps; ///< All in the same WAD.
    bool lacksTextures = false;

    bool isEdited() const { return original != nullptr; }
};

/// Step 0 is "nothing done yet". Within a step, sub-step 0 is "about to begin".
struct Position {
    static constexpr int last = std::numeric_limits<int>::max();
    /// Stands for the step on which the lesson opens, however many there are.
    static constexpr int opening = -1;

    int step = opening;
    int substep = last;

    bool operator==(const Position&) const = default;
};

/// A view is a pure function of this.
struct State {
    static constexpr int largestSide = 8192; ///< Of the picture.

    const Lesson* lesson = nullptr;
    std::shared_ptr<const World> world;
    Camera camera;
    Size size;
    Settings settings;
    Position position;
    QMap<int, Vec2> moved; ///< Where the user has dragged those handles to that are no part of the scene.

    const Scene& scene() const { return world->scene; }
    Projection projection() const { return scene().project(camera, size); }
    /// The same lesson and settings at the start of another world.
    State in(std::shared_ptr<const World> other, int step) const {
        const Camera start = other->scene.setting().start;
        return {lesson, std::move(other), start, size, settings, {.step = step}};
    }
    /// The same state in an edited copy of its world.
    State withScene(Scene edited) const {
        State changed = *this;
        World copy = *world;
        copy.scene = std::move(edited);
        copy.original = world->isEdited() ? world->original : world;
        changed.world = std::make_shared<const World>(std::move(copy));
        return changed;
    }
    bool operator==(const State&) const = default;
};

} // namespace sightline
