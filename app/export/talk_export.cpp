#include "app/export/talk_export.h"

#include "app/export/paper_blocks.h"
#include "app/export/whole_file.h"
#include "chapters/lesson/replayer.h"

#include <deque>

namespace sightline {

void exportTalk(const talk::Talk& talk, const QString& path, Language language, Progress& progress) {
    const auto write = formatOf(path, {"pdf", "html"}) == "pdf" ? writeHandout : writeWebPage;
    const QList<Slide> slides = talk.slides();
    if (slides.isEmpty())
        throw Refusal{phrase("talk", "The talk has no stop that can be shown.").then(talk.problems().value(0))};
    const Text title =
        talk.title().trimmed().isEmpty() ? phrase("talk", "How computers learned to draw 3D") : talk.title();
    writeWholeFile(path, [&](QIODevice& file) { return write(file, title, slides, language, progress); });
}

bool writeHandout(QIODevice& file, const Text& title, const QList<Slide>& slides, Language language,
                  Progress& progress) {
    const PaperBlocks make(language);
    std::deque<Question> questions;
    std::vector<Paper::Block> blocks{make.heading(title, {})};
    Replayer replayer;
    for (int number = 1; const Slide& slide : slides) {
        progress.report(number, 2 * sizeOf(slides));
        if (slide.isExercise()) {
            blocks.push_back(
                make.exercise(number++, slide.title, questions.emplace_back(slide.task.variant(slide.variant))));
        } else {
            State state = slide.state;
            state.position = slide.playsTo ? Position{*slide.playsTo} : state.position;
            blocks.push_back(make.view(number++, slide.title, replayer.show(state, progress)));
        }
        std::ranges::move(make.note(slide.note), std::back_inserter(blocks));
    }
    Paper paper(language);
    paper.addPages(blocks, phrase("talk", "Handout"));
    return paper.writePdf(file, title, progress);
}

} // namespace sightline
