#include "chapters/lesson/view.h"

namespace sightline {

std::int64_t View::counted(std::string_view name) const {
    return counters.at(std::ranges::find(counters, name, &Counter::name) - counters.begin()).value;
}

int Outline::steps() const {
    int total = 0;
    for (const Phase& phase : phases)
        total += phase.steps;
    return total;
}

Text Outline::labelOf(int step) const {
    for (const Phase& phase : phases) {
        if (step >= 1 && step <= phase.steps)
            return phase.stepLabel.with(step, phase.steps);
        step -= phase.steps;
    }
    return phrase("lesson", "Before the first step");
}

} // namespace sightline
