// From a state to its view: the one way that the window, the command line and the tests all take.
#pragma once

#include "chapters/lesson/lesson.h"

#include <mutex>

namespace sightline {

struct PixelStory {
    Pixel pixel;
    std::optional<double> depth;
    QList<int> steps;

    Text text;
};

struct Shown {
    State state; ///< Its position is spelled out, and its camera is one that the lesson can take.
    std::shared_ptr<const Run> run;
    Outline outline;
    View view;
    QList<Text> notes; ///< What the file's reader and the lesson repaired or left out.
};

/// "Why this pixel?": what the touches add up to, over the steps that the view has finished.
PixelStory storyOf(Pixel pixel, const std::vector<Touch>& touches, const Shown& shown);

/// Remembers the last few stages and the last run.
class Replayer {
public:
    static bool haveSameStage(const State& one, const State& other);

    /// These two may be called from any thread.
    bool isPrepared(const State& state) const { return stageFor(state) != nullptr; }
    std::shared_ptr<const Stage> prepare(const State& state, Progress& progress);

    /// Prepares first, if need be. For one thread at a time.
    Shown show(State state, Progress& progress);

private:
    struct Entry {
        State state;
        std::shared_ptr<const Stage> stage;
    };

    std::shared_ptr<const Stage> stageFor(const State& state) const;

    mutable std::mutex m_mutex;
    std::vector<Entry> m_stages;
    State m_runState;
    std::shared_ptr<const Run> m_run;
};

} // namespace sightline
