#include "app/export/worksheet.h"

#include "app/export/moodle_xml.h"
#include "app/export/paper.h"
#include "app/export/whole_file.h"
#include "chapters/catalogue.h"
#include "chapters/lesson/wording.h"
#include "renderers/core/parallel.h"

#include <QSet>

namespace sightline {
namespace {

std::vector<Question> variantsOf(const Task& task, const WorksheetPlan& plan, const Progress& progress) {
    constexpr quint32 numbersPerSeed = 1009;
    std::vector<Question> variants;
    QSet<std::size_t> seen;
    for (quint32 number = numbersPerSeed * plan.seed, repeats = 0; sizeOf(variants) < plan.variants; ++number) {
        progress.throwIfCancelled();
        Question question = task.variant(number);
        if (seen.contains(question.fingerprint())) {
            if (++repeats < 24)
                continue;
            seen.clear(); // It seems to have no others, so they come round again.
        }
        repeats = 0;
        seen.insert(question.fingerprint());
        variants.push_back(std::move(question));
    }
    return variants;
}

} // namespace

Worksheet::Worksheet(WorksheetPlan wanted, Progress& progress) : plan(std::move(wanted)), questions(plan.tasks.size()) {
    inParallel({0, sizeOf(questions)}, 1,
               [&](Range task) { questions[task.begin] = variantsOf(plan.tasks.at(task.begin), plan, progress); });
}

Text Worksheet::title() const {
    if (std::ranges::count(plan.tasks, plan.tasks.first().lesson, &Task::lesson) == plan.tasks.size())
        return plan.tasks.first().lesson->title;
    Text eras;
    for (const Chapter& chapter : chapters())
        if (std::ranges::any_of(plan.tasks, [&](const Task& task) { return &chapterOf(*task.lesson) == &chapter; }))
            eras = appended(eras, chapter.name);
    return eras;
}

void saveWorksheet(const WorksheetPlan& plan, const QString& path, Progress& progress) {
    const bool isPdf = formatOf(path, {"pdf", "xml"}) == "pdf";
    const Worksheet worksheet(plan, progress);
    writeWholeFile(path, [&](QIODevice& file) {
        return isPdf ? paperOf(worksheet).writePdf(file, worksheet.title(), progress)
                     : writeMoodleXml(file, worksheet, progress);
    });
}

} // namespace sightline
