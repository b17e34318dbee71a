#include "app/cli/commands.h"

#include "app/export/picture_file.h"
#include "app/export/talk_export.h"
#include "app/export/whole_file.h"
#include "app/export/worksheet.h"
#include "app/refusal.h"
#include "chapters/catalogue.h"
#include "chapters/scenes/worlds.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sightline::cli {
namespace {

/// What a command has to say, for programs and for people.
struct Answer {
    QJsonDocument json;
    QStringList lines;
};

QStringList inLanguage(const QList<Text>& texts, Language language) {
    QStringList strings;
    for (const Text& text : texts)
        strings.append(text.in(language));
    return strings;
}

Answer list(const Arguments& arguments, Language language) {
    arguments.check({"json"}, 1, 1);
    QJsonArray lessons;
    QStringList lines;
    for (const Lesson* lesson : allLessons()) {
        lines.append(lesson->id.leftJustified(22) + lesson->title.in(language));
        QJsonArray options;
        for (const Option& option : lesson->options) {
            if (!option.isListed)
                continue;
            options.append(QJsonObject{{"name", option.name},
                                       {"label", option.label.in(language)},
                                       {"default", option.nameOf(option.initial)},
                                       {"values", QJsonArray::fromStringList(option.valueNames())}});
            const QString values = option.valueNames().join(option.kind == Option::Kind::Number ? ".." : "|");
            lines.append(QString("    --set %1=%2").arg(option.name, values).leftJustified(39) + ' ' +
                         option.label.in(language));
        }
        QStringList scenes;
        for (const PracticeScene& scene : lesson->scenes)
            if (!scene.name.isEmpty())
                scenes.append(scene.name);
        if (!scenes.isEmpty())
            lines.append("    --scene " + scenes.join('|'));
        QJsonArray ids;
        for (const Task& task : tasksOf(*lesson)) {
            ids.append(task.id());
            lines.append(("    " + task.id()).leftJustified(40) + task.exercise->title.in(language));
        }
        lessons.append(QJsonObject{{"id", lesson->id},
                                   {"title", lesson->title.in(language)},
                                   {"exercises", ids.size()},
                                   {"exerciseIds", ids},
                                   {"scenes", QJsonArray::fromStringList(scenes)},
                                   {"options", options}});
    }
    return {QJsonDocument(lessons), lines};
}

Answer info(const Arguments& arguments, Language language) {
    arguments.check({"json", "map", "with"}, 2, 2);
    if (talk::isTalkFile(arguments.operands()[1])) {
        const talk::Talk talk = talk::readTalk(arguments.operands()[1]);
        const QStringList problems = inLanguage(talk.problems(), language);
        QStringList titles;
        for (const talk::Stop& stop : talk.stops)
            titles.append(stop.shownTitle().in(language));
        return {QJsonDocument(QJsonObject{{"kind", "talk"},
                                          {"maps", QJsonArray()},
                                          {"triangles", 0},
                                          {"stops", QJsonArray::fromStringList(titles)},
                                          {"notes", QJsonArray::fromStringList(problems)}}),
                titles + problems};
    }
    const std::shared_ptr<const World> world = arguments.worldNamed(arguments.operands()[1]);
    const int triangles = world->scene.mesh().triangleCount();
    const QStringList notes = inLanguage(world->notes, language);
    const QJsonObject json{{"kind", world->kind},
                           {"maps", QJsonArray::fromStringList(mapNamesOf(*world))},
                           {"triangles", triangles},
                           {"notes", QJsonArray::fromStringList(notes)}};
    const Text summary = plural("cli", "%2: %3, %1 triangle(s)").with(triangles, world->name, world->kind);
    return {QJsonDocument(json), QStringList{summary.in(language)} +
                                     (world->maps.isEmpty() ? QStringList() : QStringList{world->maps.join(' ')}) +
                                     notes};
}

QJsonObject jsonOf(const PixelStory& story, Language language) {
    QJsonArray steps;
    for (const int step : story.steps)
        steps.append(step);
    return {{"x", story.pixel.x},
            {"y", story.pixel.y},
            {"depth", story.depth ? QJsonValue(*story.depth) : QJsonValue()},
            {"steps", steps},
            {"text", story.text.in(language)}};
}

Answer describe(const Shown& shown, const QList<Pixel>& pixels, Language language) {
    const Position at = shown.state.position;
    QStringList lines{shown.outline.labelOf(at.step).in(language), shown.view.caption.in(language)};
    QJsonObject counters;
    for (const Counter& counter : shown.view.counters)
        counters[counter.name] = static_cast<qint64>(counter.value);
    QJsonArray stories;
    for (const Pixel pixel : pixels) {
        const PixelStory story = storyOf(pixel, shown.run->touchesOf(pixel), shown);
        stories.append(jsonOf(story, language));
        lines.append(QString("%1,%2: %3").arg(pixel.x).arg(pixel.y).arg(story.text.in(language)));
    }
    const QStringList notes = inLanguage(shown.notes, language);
    const QJsonObject json{{"step", at.step},
                           {"steps", shown.outline.steps()},
                           {"substep", at.substep},
                           {"substeps", shown.view.substeps.total},
                           {"caption", shown.view.caption.in(language)},
                           {"counters", counters},
                           {"pixels", stories},
                           {"notes", QJsonArray::fromStringList(notes)}};
    return {QJsonDocument(json), lines + notes};
}

Answer renderTalk(const talk::Talk& talk, const Arguments& arguments, Language language) {
    arguments.check({"json", "o", "output"}, 2, 2);
    Progress progress;
    exportTalk(talk, arguments.value("output"), language, progress);
    const QStringList notes = inLanguage(talk.problems(), language);
    return {QJsonDocument(QJsonObject{{"stops", talk.slides().size()}, {"notes", QJsonArray::fromStringList(notes)}}),
            QStringList{phrase("app", "Saved as “%1”.").with(arguments.value("output")).in(language)} + notes};
}

State stateOfStop(const talk::Talk& talk, const Arguments& arguments) {
    if (talk.stops.isEmpty())
        throw Refusal{phrase("talk", "The talk has no stop that can be shown.")};
    const talk::Stop& stop =
        talk.stops.at(arguments.has("stop") ? arguments.count("stop", 1, sizeOf(talk.stops)) - 1 : 0);
    const std::optional<Slide> slide = stop.slide();
    if (!slide || slide->isExercise())
        throw Refusal{slide ? phrase("cli", "That stop is an exercise, not a view.") : stop.problem()};
    return slide->state;
}

Answer render(const Arguments& arguments, Language language) {
    arguments.check(Arguments::stateOptions() +
                        QStringList{"json", "theme", "view", "pixel", "scale", "stop", "o", "output"},
                    2, 2);
    const QString subject = arguments.operands()[1];
    const bool isTalk = findLesson(subject) == nullptr && talk::isTalkFile(subject);
    State state = isTalk ? State() : openingState(Arguments::lessonNamed(subject));
    if (!arguments.has("output"))
        throw Refusal{phrase("cli", "Say where the picture is to go, as in “-o picture.png”.")};
    if (isTalk) {
        const talk::Talk talk = talk::readTalk(subject);
        const QString format = formatOf(arguments.value("output"), {"png", "ppm", "svg", "pdf", "gif", "html"});
        if (format == "html" || (format == "pdf" && !arguments.has("stop")))
            return renderTalk(talk, arguments, language);
        state = stateOfStop(talk, arguments);
    } else if (arguments.has("stop")) {
        state = tourOf(*state.lesson).at(arguments.count("stop", 1, sizeOf(state.lesson->stops)) - 1).state;
    } else {
        state.position.step = Position::last;
    }
    const std::optional<Keepsake>& keepsake = chapterOf(*state.lesson).keepsake;
    const bool wantsKeepsake =
        keepsake && QFileInfo(arguments.value("output")).suffix() == QFileInfo(keepsake->fileName).suffix();
    const std::optional<PictureFile> file =
        wantsKeepsake ? std::nullopt : std::optional(PictureFile(arguments.value("output")));
    Sheet sheet{static_cast<Sheet::Part>(arguments.choice("view", {"both", "diagram", "image", "frame"})),
                {&Palette::of(arguments.isDark().value_or(false)), language},
                arguments.has("scale") ? arguments.number("scale", Sheet::smallestScale, Sheet::largestScale) : 1};
    if (arguments.has("scene"))
        state = arguments.inScene(state, arguments.value("scene"));
    arguments.applyTo(state);
    const QList<Pixel> pixels = arguments.pixelsWithin(state.size);

    Replayer replayer;
    Progress progress;
    const Shown shown = replayer.show(state, progress);
    if (arguments.has("step") && state.position.step > shown.outline.steps())
        throw Refusal{
            phrase("cli", "There is no step %1; the last one is %2.").with(state.position.step, shown.outline.steps())};
    // A level's plan opens on the surroundings of its start.
    if (const Extent& plan = shown.view.diagram.plan.extent;
        arguments.has("at") && !state.world->maps.isEmpty() && shown.view.diagram.hasEye)
        sheet.viewport.shift = Vec2(state.camera.eye) - (plan.low + plan.high) / 2.0;
    Answer answer = describe(shown, pixels, language);
    if (file)
        file->write(sheet, shown, replayer, progress);
    else
        writeTextFile(arguments.value("output"), keepsake->write(shown.state, language));
    return answer;
}

Answer worksheet(const Arguments& arguments, Language language) {
    arguments.check({"json", "seed", "variants", "solutions", "o", "output"}, 2, std::numeric_limits<int>::max());
    const WorksheetPlan plan{
        .tasks = Arguments::tasksNamed(arguments.operands().mid(1)),
        .seed = arguments.has("seed") ? arguments.count("seed", 0, WorksheetPlan::largestSeed) : 0,
        .variants = arguments.has("variants") ? arguments.count("variants", 1, WorksheetPlan::mostVariants) : 1,
        .withSolutions = arguments.has("solutions"),
        .language = language};
    if (!arguments.has("output"))
        throw Refusal{phrase("cli", "Say where the worksheet is to go, as in “-o sheet.pdf”.")};
    Progress progress;
    saveWorksheet(plan, arguments.value("output"), progress);
    QJsonArray ids;
    for (const Task& task : plan.tasks)
        ids.append(task.id());
    return {QJsonDocument(QJsonObject{{"exercises", ids}, {"variants", plan.variants}, {"seed", plan.seed}}),
            {phrase("app", "Saved as “%1”.").with(arguments.value("output")).in(language)}};
}

QStringList usage(Language language) {
    const auto line = [&](const QString& words, const Text& meaning) {
        return "  " + words.leftJustified(24) + meaning.in(language);
    };
    return {phrase("cli", "Sightline shows how computers learned to draw 3D.").in(language),
            "",
            "sightline [FILE] [--lesson ID] [STATE] [--theme light|dark] [--present] [--software]",
            "sightline list",
            "sightline info FILE [--map NAME] [--with IWAD]",
            "sightline render LESSON [STATE] [--view both|diagram|image|frame] [--pixel X,Y]...",
            "                 [--stop N] [--scale FACTOR] [--theme light|dark] -o OUT.png|.ppm|.svg|.pdf|.gif",
            "sightline render raycaster/columns [STATE] -o OUT.py",
            "sightline render TALK.sightline -o OUT.pdf|.html",
            "sightline worksheet CHAPTER|LESSON|EXERCISE... [--seed N] [--variants N] [--solutions] -o OUT.pdf|.xml",
            "",
            line("--lang de|en", phrase("cli", "the language; by default, the system’s")),
            line("--json", phrase("cli", "a subcommand’s answer as JSON")),
            line("--software", phrase("cli", "draw the window without a graphics card")),
            "",
            "STATE:",
            line("--scene FILE|museum",
                 phrase("cli", "a grid map, a WAD, an OBJ or a glTF file, or a scene that “list” shows")),
            line("--map NAME  --with IWAD", phrase("cli", "a WAD’s map, and the game with its textures")),
            line("--at X,Y[,Z]", phrase("cli", "the eye; x is east, y north, z up")),
            line("--yaw DEG  --pitch DEG", phrase("cli", "left from east, and upwards")),
            line("--fov DEG  --size WxH", phrase("cli", "the horizontal field of view, and the pixels")),
            line("--step N  --substep N", phrase("cli", "how far the algorithm has got")),
            line("--set NAME=VALUE", phrase("cli", "one of the options that “list” shows"))};
}

using Command = Answer (*)(const Arguments&, Language);

Command commandOf(const Arguments& arguments) {
    static const QMap<QString, Command> commands{
        {"list", list}, {"info", info}, {"render", render}, {"worksheet", worksheet}};
    return commands.value(arguments.operands().value(0));
}

} // namespace

bool isCommand(const Arguments& arguments) {
    return commandOf(arguments) != nullptr || arguments.has("help") || arguments.has("version");
}

ExitStatus runCommand(const Arguments& arguments, QTextStream& out, QTextStream& errors) {
    const Language language = arguments.language().value_or(systemLanguage());
    if (arguments.has("help") || arguments.has("version")) {
        out << (arguments.has("help") ? usage(language).join('\n') : "Sightline " SIGHTLINE_VERSION) << Qt::endl;
        return Done;
    }
    const std::optional<Text> reason = whyRefused([&] {
        const Answer answer = commandOf(arguments)(arguments, language);
        out << (arguments.has("json") ? QString::fromUtf8(answer.json.toJson()) : answer.lines.join('\n') + '\n')
            << Qt::flush;
    });
    return reason ? report(*reason, arguments, errors) : Done;
}

ExitStatus report(const Text& reason, const Arguments& arguments, QTextStream& errors) {
    errors << "sightline: " << reason.in(arguments.language().value_or(systemLanguage())).simplified() << Qt::endl;
    return BadInput;
}

} // namespace sightline::cli
