#include "app/talk/slide.h"

#include "chapters/catalogue.h"

namespace sightline {

QList<Slide> tourOf(const Lesson& lesson) {
    QList<Slide> slides;
    for (const TourStop& stop : lesson.stops) {
        State state = openingState(lesson, preparedWorldOf(lesson, stop.scene));
        state.position = stop.at;
        state.settings.insert(stop.settings);
        state.camera = stop.camera.value_or(state.camera);
        state.moved = stop.moved;
        slides.append({.title = stop.title, .state = state, .playsTo = stop.playsTo});
    }
    return slides;
}

} // namespace sightline
