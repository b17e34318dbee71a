#pragma once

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
    } catch (const std::bad_alloc&) {
        return phrase("app", "There is not enough memory for this scene.");
    }
}

} // namespace sightline
