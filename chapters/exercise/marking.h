#pragma once

#include "chapters/exercise/question.h"

namespace sightline {

struct Response {
    QStringList typed; ///< For each blank.
    QList<int> chosen; ///< Places among the items, in the order of choosing.
};

struct Verdict {
    enum class Outcome {
        Unfinished, ///< Not yet an answer, and so not a wrong one.
        Wrong,
        Right,
    };

    Outcome outcome;
    Text feedback;
};

/// Not for open questions, which learners rate themselves.
Verdict mark(const Question& question, const Response& response, Language language);

std::optional<double> readEntry(const Blank& blank, const QString& typed, Language language);
/// How the entry was read, in a form that cannot be misread in turn. Empty for an empty entry.
Text echoOf(const Blank& blank, const QString& typed, Language language);

} // namespace sightline
