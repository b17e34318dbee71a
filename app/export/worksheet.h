#pragma once

#include "chapters/exercise/exercise.h"
#include "chapters/exercise/question.h"
#include "renderers/core/progress.h"

namespace sightline {

/// What a teacher asks for.
struct WorksheetPlan {
    static constexpr int mostVariants = 26;
    static constexpr int largestSeed = 99'999'999;

    QList<Task> tasks;
    int seed = 0; ///< With 0, variant A is the one that learners meet first in the window.
    int variants = 1;
    bool withSolutions = false;
    Language language = Language::English;

    bool operator==(const WorksheetPlan&) const = default;
};

/// The questions of a plan. An exercise's variants depend only on the seed, and differ as far as it has different ones.
struct Worksheet {
    Worksheet(WorksheetPlan wanted, Progress& progress);

    /// The lesson's question if there is only one lesson, else the eras.
    Text title() const;

    WorksheetPlan plan;
    std::vector<std::vector<Question>> questions; ///< For each task, its variants.
};

/// A4 pages or Moodle XML, as the name ends in .pdf or .xml. Writes all or nothing, and throws a `Refusal`.
void saveWorksheet(const WorksheetPlan& plan, const QString& path, Progress& progress);

} // namespace sightline
