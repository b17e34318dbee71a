#pragma once

#include "renderers/bsp/too_round.h"
#include "words/text.h"

#include <functional>

namespace sightline {

/// Does the work. Returns why it could not be done, in the user's terms, or nothing if it was.
inline std::optional<Text> whyRefused(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Refusal& refusal) {
        return refusal.reason;
    } catch (const bsp::TooRound&) {
        return phrase("app",
                      "This scene has a room or a pillar of more than %1 walls, which is too many for a BSP tree.")
            .with(bsp::TooRound::mostWalls);
    } catch (const std::bad_alloc&) {
        return phrase("app", "There is not enough memory for this scene.");
    }
}

} // namespace sightline
