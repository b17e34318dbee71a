// Finds the rows of a grid map in a text, before anyone asks what their symbols mean.
#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace sightline::formats {

struct TextRow {
    QString symbols; ///< One for each cell; a space for an empty one.
    int line = 0;    ///< Counted from 1.
};

/// Rows that stand together.
using RowBlock = QList<TextRow>;

/// The arrays of a program: lists of strings, nested or flat lists of numbers. Comments are not searched.
QList<RowBlock> blocksInCode(const QString& text);
/// Rows as they are typed, or saved from a spreadsheet.
QList<RowBlock> blocksInLines(const QString& text, int firstLine = 1);

/// One symbol for the content of a sheet's cell or an array's item; nothing if that is no cell of a map.
std::optional<QChar> symbolOf(QStringView item);
/// Whether most characters are those that maps are drawn with, as opposed to words.
bool looksLikeRow(QStringView symbols);
qsizetype cellCountOf(const RowBlock& block);

} // namespace sightline::formats
