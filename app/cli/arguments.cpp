#include "app/cli/arguments.h"

#include "chapters/catalogue.h"
#include "chapters/scenes/worlds.h"
#include "renderers/scene/walking.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sightline::cli {
namespace {

constexpr double farthest = 1e12;

[[noreturn]] void refuse(const QString& option, const QString& value, const Text& expected) {
    throw Refusal{phrase("cli", "--%1 takes %2, not “%3”.").with(option, expected, value)};
}

/// Empty if any of them is not a number.
QList<double> numbersIn(const QString& text, const QString& separators) {
    QList<double> numbers;
    for (const QString& part : text.split(QRegularExpression('[' + separators + ']'))) {
        bool isNumber = false;
        numbers.append(part.toDouble(&isNumber));
        if (!isNumber || !(std::abs(numbers.last()) <= farthest))
            return {};
    }
    return numbers;
}

bool isWholeWithin(double number, double lowest, double highest) {
    return number == std::floor(number) && number >= lowest && number <= highest;
}

void applySetting(State& state, const QString& assignment) {
    const QList<Option>& options = state.lesson->options;
    const QString name = assignment.section('=', 0, 0);
    const auto option = std::ranges::find(options, name, &Option::name);
    if (option == options.end())
        throw Refusal{phrase("cli", "%1 has no option “%2”. It has: %3.")
                          .with(state.lesson->id, name, state.settings.keys().join(", "))};
    state = withSetting(state, *option, option->valueNamed(assignment.section('=', 1)));
}

} // namespace

Arguments::Arguments(const QStringList& words) {
    for (const QString& name :
         stateOptions() + QStringList{"lang", "theme", "lesson", "view", "pixel", "seed", "variants", "scale", "stop"})
        m_parser.addOption({name, {}, "value"});
    m_parser.addOptions({{{"o", "output"}, {}, "file"}, QCommandLineOption(QStringList{"h", "help"})});
    for (const char* name : {"json", "solutions", "software", "present", "version"})
        m_parser.addOption(QCommandLineOption(name));
    m_parsed = m_parser.parse(words);
}

QStringList Arguments::stateOptions() {
    return {"scene", "map", "with", "at", "yaw", "pitch", "fov", "size", "step", "substep", "set"};
}

void Arguments::check(const QStringList& allowed, int fewestOperands, int mostOperands) const {
    const Text help = phrase("cli", "See “sightline --help”.");
    if (const QStringList unknown = m_parser.unknownOptionNames(); !unknown.isEmpty())
        throw Refusal{phrase("cli", "There is no option “%1”.").with(unknown.first()).then(help)};
    if (!m_parsed)
        throw Refusal{phrase("cli", "The option “%1” lacks its value, or has one too many.")
                          .with(m_parser.optionNames().constLast())
                          .then(help)};
    for (const QString& name : m_parser.optionNames())
        if (name != "lang" && !allowed.contains(name))
            throw Refusal{phrase("cli", "This command does not take --%1.").with(name).then(help)};
    if (operands().size() < fewestOperands)
        throw Refusal{phrase("cli", "Something is missing after “%1”.").with(operands().join(' ')).then(help)};
    if (operands().size() > mostOperands)
        throw Refusal{phrase("cli", "“%1” is one word too many.").with(operands()[mostOperands]).then(help)};
    choice("lang", {"de", "en"});
}

int Arguments::choice(const QString& option, const QStringList& choices) const {
    const qsizetype place = has(option) ? choices.indexOf(value(option)) : 0;
    if (place < 0)
        refuse(option, value(option), phrase("cli", "one of %1").with(choices.join(", ")));
    return static_cast<int>(place);
}

std::optional<bool> Arguments::isDark() const {
    return has("theme") ? std::optional(choice("theme", {"light", "dark"}) == 1) : std::nullopt;
}

const Lesson& Arguments::lessonNamed(const QString& id) {
    if (const Lesson* lesson = findLesson(id))
        return *lesson;
    throw Refusal{phrase("cli", "There is no lesson “%1”. “sightline list” names them all.").with(id)};
}

std::shared_ptr<const World> Arguments::worldNamed(const QString& name) const {
    std::shared_ptr<const World> world =
        name == "museum" ? scenes::museumWorld() : scenes::worldFromFile(name, {value("map"), value("with")});
    if (has("map") && !mapNamesOf(*world).contains(value("map"), Qt::CaseInsensitive))
        throw Refusal{phrase("cli", "“%1” has no map “%2”. It has: %3.")
                          .with(world->name, value("map"), mapNamesOf(*world).join(", "))};
    return world;
}

State Arguments::inScene(const State& state, const QString& name) const {
    const std::shared_ptr<const World> practice =
        name.isEmpty() || QFileInfo(name).isFile() ? nullptr : preparedWorldOf(*state.lesson, name);
    return state.in(practice ? practice : worldNamed(name), Position::last);
}

double Arguments::number(const QString& option, double lowest, double highest) const {
    const QList<double> numbers = numbersIn(value(option).replace(',', '.'), ";");
    if (numbers.size() != 1 || numbers[0] < lowest || numbers[0] > highest)
        refuse(option, value(option),
               phrase("cli", "a number from %1 to %2")
                   .with(Text::number(lowest, lowest > 0 && lowest < 1 ? 1 : 0), Text::number(highest, 0)));
    return numbers[0];
}

int Arguments::count(const QString& option, int lowest, int highest) const {
    bool isNumber = false;
    const int result = value(option).toInt(&isNumber);
    if (!isNumber || result < lowest || result > highest)
        refuse(option, value(option),
               highest == Position::last ? phrase("cli", "a whole number from 0 upwards")
                                         : phrase("cli", "a whole number from %1 to %2").with(lowest, highest));
    return result;
}

QList<Task> Arguments::tasksNamed(const QStringList& names) {
    QList<Task> tasks;
    for (const QString& name : names) {
        QList<Task> named = allTasks();
        named.removeIf([&](const Task& task) { return !(task.id() + '/').startsWith(name + '/'); });
        if (named.isEmpty())
            throw Refusal{
                phrase("cli", "There is no chapter, lesson or exercise “%1”. “sightline list” names them all.")
                    .with(name)};
        named.removeIf([&](const Task& task) { return tasks.contains(task); });
        tasks += named;
    }
    return tasks;
}

Size Arguments::size() const {
    const QList<double> sides = numbersIn(value("size"), "xX×");
    if (sides.size() != 2 || !isWholeWithin(sides[0], 1, State::largestSide) ||
        !isWholeWithin(sides[1], 1, State::largestSide))
        refuse("size", value("size"), phrase("cli", "WIDTHxHEIGHT, each from 1 to %1").with(State::largestSide));
    return {static_cast<int>(sides[0]), static_cast<int>(sides[1])};
}

Vec3 Arguments::eyeIn(const State& state) const {
    const QList<double> at = numbersIn(value("at"), ",");
    if (at.size() != 2 && at.size() != 3)
        refuse("at", value("at"), phrase("cli", "X,Y or X,Y,Z, with decimal points"));
    const Vec3 given(at[0], at[1], at.value(2, state.camera.eye.z));
    return at.size() == 3 ? given : standingAt(state.scene(), given, given.z).value_or(given);
}

void Arguments::applyTo(State& state) const {
    if (has("map") && state.world->origin == World::Origin::Prepared)
        throw Refusal{phrase("cli", "--map needs a file to take the map from.")};
    if (has("with") && state.world->source.with.isEmpty())
        throw Refusal{phrase("cli", "--with needs a WAD to give the textures to.")};
    // First, since a setting may lead to another scene.
    for (const QString& assignment : m_parser.values("set"))
        applySetting(state, assignment);
    if (has("at"))
        state.camera.eye = eyeIn(state);
    if (has("yaw"))
        state.camera.yawDegrees = number("yaw", -3600, 3600);
    if (has("pitch"))
        state.camera.pitchDegrees = number("pitch", -90, 90);
    if (has("fov"))
        state.camera.fovDegrees = number("fov", 1, 179);
    if (has("size"))
        state.size = size();
    if (has("step"))
        state.position.step = count("step");
    if (has("substep"))
        state.position.substep = count("substep");
}

QList<Pixel> Arguments::pixelsWithin(Size size) const {
    QList<Pixel> pixels;
    for (const QString& text : m_parser.values("pixel")) {
        const QList<double> place = numbersIn(text, ",");
        if (place.size() != 2 || !isWholeWithin(place[0], 0, size.width - 1) ||
            !isWholeWithin(place[1], 0, size.height - 1))
            refuse("pixel", text,
                   phrase("cli", "X,Y from 0,0 to %1").with(QString("%1,%2").arg(size.width - 1).arg(size.height - 1)));
        pixels.append({static_cast<int>(place[0]), static_cast<int>(place[1])});
    }
    return pixels;
}

QStringList mapNamesOf(const World& world) {
    return world.maps.isEmpty() ? QStringList{QFileInfo(world.name.in(Language::English)).completeBaseName()}
                                : world.maps;
}

} // namespace sightline::cli
