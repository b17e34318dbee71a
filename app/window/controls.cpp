#include "app/window/controls.h"

#include "chapters/catalogue.h"
#include "words/typed_number.h"

#include <QtMath>

namespace sightline {
namespace {

constexpr QLatin1StringView fieldOfView("fov");
constexpr QLatin1StringView practiceScene("scene");
constexpr int mostInView = 4;

bool doubles(const Option& option) { return option.lowest > 0 && option.highest / option.lowest >= 256; }

double notchOf(const Option& option, int value) {
    return doubles(option) ? std::log2(static_cast<double>(value) / option.lowest) : value - option.lowest;
}

} // namespace

Controls::Controls(Session& session) : m_session(session) {
    connect(&session, &Session::stateChanged, this, &Controls::update);
    connect(&session, &Session::lookChanged, this, &Controls::update);
    update();
}

void Controls::set(const QString& name, int value) { m_session.change(stateWith(name, value)); }

void Controls::enter(const QString& name, const QString& typed) {
    if (const std::optional<double> value = readTypedNumber(typed, m_session.display().look.language, {"%"}))
        set(name, qRound(std::clamp(*value, -1e9, 1e9)));
}

void Controls::slide(const QString& name, int notch) {
    const Option option = optionNamed(name);
    m_session.changeInGesture(stateWith(name, doubles(option) ? option.lowest << notch : option.lowest + notch));
}

QList<Option> Controls::options() const {
    const Lesson& lesson = *m_session.state().lesson;
    QList<Option> all = lesson.options;
    if (lesson.scenes.size() > 1) {
        QList<Option::Choice> scenes;
        for (const PracticeScene& scene : lesson.scenes)
            scenes.append({scene.name, scene.label});
        all.prepend(Option::choice(practiceScene, phrase("scenes", "Practice scene"), scenes));
    }
    const Option view =
        Option::number(fieldOfView, phrase("app", "Field of view"), 20, 66, 140).shownAs(pattern("%1°"));
    if (lesson.hasEye)
        all.append(std::ranges::count(all, false, &Option::isTuckedAway) + 1 < mostInView ? view : view.tuckedAway());
    std::ranges::stable_sort(all, {}, &Option::isTuckedAway);
    return all;
}

Option Controls::optionNamed(const QString& name) const {
    const QList<Option> all = options();
    return all.value(std::ranges::find(all, name, &Option::name) - all.begin());
}

State Controls::stateWith(const QString& name, int value) const {
    const Option option = optionNamed(name);
    value = std::clamp(value, option.lowest, option.highest);
    State state = m_session.state();
    if (name == fieldOfView)
        state.camera.fovDegrees = value;
    else if (name == practiceScene)
        state = state.in(preparedWorldOf(*state.lesson, option.nameOf(value)), Position::last);
    else if (state.settings.contains(name))
        state = withSetting(state, option, value);
    return state;
}

int Controls::valueOf(const QString& name) const {
    const State& state = m_session.state();
    if (name == fieldOfView)
        return qRound(state.camera.fovDegrees);
    return name == practiceScene ? practiceSceneOf(state) : state.settings[name];
}

void Controls::update() {
    Rows::Table rows;
    m_inView = 0;
    for (const Option& option : options()) {
        const int value = valueOf(option.name);
        QStringList choices;
        for (const Option::Choice& choice : option.choices)
            choices.append(m_session.say(choice.label));
        rows.append({option.name, m_session.say(option.label), static_cast<int>(option.kind), value,
                     m_session.say(option.unit.with(value)), choices, notchOf(option, value),
                     qCeil(notchOf(option, option.highest)), option.isTuckedAway});
        m_inView += option.isTuckedAway ? 0 : 1;
    }
    m_hasMore = m_inView < rows.size();
    m_rows->set(rows);
    emit changed();
}

} // namespace sightline
