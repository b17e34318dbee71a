// Stepping is replay. An algorithm tells an observer what it does; to show a step, we run it from the start and stop
// there.
#pragma once

namespace sightline {

/// The observer that sees nothing. With it an algorithm compiles to full speed.
struct Unobserved {
    void operator()(const auto& /*event*/) const {}
};

/// Makes one observer of a lambda for each kind of event.
template <class... Handlers> struct On : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers> On(Handlers...) -> On<Handlers...>;

/// Thrown by an observer that has seen enough, so that algorithms need no exit checks.
struct Stop {};

template <class Algorithm> void runUntil(const Algorithm& algorithm) {
    try {
        algorithm();
    } catch (const Stop&) {
        return;
    }
}

} // namespace sightline
