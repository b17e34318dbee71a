#pragma once

#include "app/export/paper.h"
#include "chapters/diagram/palette.h"

namespace sightline {

struct Shown;

/// The pieces of a worksheet or a handout. They refer to the questions that they were made from.
class PaperBlocks {
public:
    static constexpr double width = 670;

    explicit PaperBlocks(Language language) : m_look{&Palette::paper(), language} {}

    Paper::Block heading(const Text& title, const Text& variant) const;
    Paper::Block nameFields() const;
    Paper::Block exercise(int number, const Text& name, const Question& question) const;
    Paper::Block solution(int number, const Task& task, const Question& question) const;

    Paper::Block view(int number, const Text& name, const Shown& shown) const;
    /// In pieces, since it may be longer than a page.
    std::vector<Paper::Block> note(const QString& text) const;

private:
    Paper::Block words(const Text& text, double room, double size = 14, QFont::Weight weight = QFont::Normal) const;
    Paper::Block answerRoom(const Question& question, double room) const;
    Paper::Block figure(const Question& question, double scale, bool showsSolution) const;

    Look m_look;
};

} // namespace sightline
