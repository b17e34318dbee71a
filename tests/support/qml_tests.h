#pragma once

namespace sightline::test {

/// Runs the files in tests/qml.
int runQmlTests(int argc, char** argv);

} // namespace sightline::test
