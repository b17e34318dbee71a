// What the words on the command line mean. All that is wrong with them is thrown as a `Refusal`.
#pragma once

#include "chapters/lesson/lesson.h"

#include <QCommandLineParser>

namespace sightline::cli {

class Arguments {
public:
    /// `words` begin with the program's name. Only `check` tells whether they make sense.
    explicit Arguments(const QStringList& words);

    /// Refuses options that do not exist, or are not among the allowed ones, and the wrong number of operands.
    void check(const QStringList& allowed, int fewestOperands, int mostOperands) const;
    /// The options that `applyTo` reads.
    static QStringList stateOptions();

    QStringList operands() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    /// The value's place among the choices; 0 if the option is not given.
    int choice(const QString& option, const QStringList& choices) const;

    double number(const QString& option, double lowest, double highest) const;
    int count(const QString& option, int lowest = 0, int highest = Position::last) const;

    std::optional<Language> language() const { return languageOf(value("lang")); }
    std::optional<bool> isDark() const;
    static const Lesson& lessonNamed(const QString& id);
    /// The exercises of chapters and lessons, or single ones; each once.
    static QList<Task> tasksNamed(const QStringList& names);
    /// A file or the museum.
    std::shared_ptr<const World> worldNamed(const QString& name) const;
    /// The name may also be that of one of the lesson's practice scenes.
    State inScene(const State& state, const QString& name) const;
    /// Sets the camera, size, options and position, as far as they are given.
    void applyTo(State& state) const;
    QList<Pixel> pixelsWithin(Size size) const;

private:
    Size size() const;
    Vec3 eyeIn(const State& state) const;

    QCommandLineParser m_parser;
    bool m_parsed = false;
};

/// Those of a WAD, or else the file's own name.
QStringList mapNamesOf(const World& world);

} // namespace sightline::cli
