#pragma once

#include "chapters/catalogue.h"
#include "chapters/exercise/workshop.h"

#include <QRegularExpression>

namespace sightline::test {

/// The last step in one of the lesson's practice scenes.
inline State stateOf(const QString& id, const Settings& settings = {}, const QString& scene = {}) {
    const Lesson& lesson = *findLesson(id);
    State state = openingState(lesson, preparedWorldOf(lesson, scene));
    state.settings.insert(settings);
    state.position.step = Position::last;
    return state;
}

inline std::int64_t counted(const State& state, const char* counter) { return replay(state).view.counted(counter); }

inline QList<double> numbersIn(const Text& text) {
    QList<double> numbers;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(\d+(\.\d+)?)").globalMatch(text.in(Language::English).remove(',')))
        numbers.append(match.captured().toDouble());
    return numbers;
}

} // namespace sightline::test
