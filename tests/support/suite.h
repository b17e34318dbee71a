#pragma once

#include "words/text.h"

#include <QObject>
#include <QTest>

#include <functional>

namespace sightline::test {

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept;

/// The path of a real file from outside the project, or nothing. The environment's SIGHTLINE_SAMPLES names the folder.
QString sample(const QString& name);

/// The path of one of Freedoom's two IWADs, if it is installed.
QString freedoom(int phase);

QString writeFile(const QString& path, const QByteArray& bytes);
QByteArray readFile(const QString& path);
/// The reason, in English, for which the work is refused; empty if it is not.
QString refusalOf(const std::function<void()>& work);

inline bool isNear(double value, double expected, double tolerance = 1e-6) {
    return std::abs(value - expected) <= tolerance * std::max(1.0, std::abs(expected));
}

} // namespace sightline::test

/// Makes the class the suite that is named after its file.
#define SIGHTLINE_SUITE(Class)                                                                                         \
    [[maybe_unused]] static const bool isAdded =                                                                       \
        sightline::test::addSuite(__FILE__, [] { return std::make_unique<Class>(); });
