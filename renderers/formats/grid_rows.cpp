#include "renderers/formats/grid_rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sightline::formats {
namespace {

constexpr QChar noSeparator;

std::optional<QString> sheetRow(QStringView line, QChar separator) {
    const bool bySpaces = separator == ' ';
    const QList<QStringView> items = line.split(separator, bySpaces ? Qt::SkipEmptyParts : Qt::KeepEmptyParts);
    if (items.size() < 2)
        return {};
    QString symbols;
    for (const QStringView item : items) {
        const std::optional<QChar> symbol = symbolOf(item);
        if (!symbol)
            return {};
        symbols += *symbol;
    }
    return symbols;
}

std::optional<QString> typedRow(QString line) {
    static const QRegularExpression trailing(R"([\s,;]+$)");
    static const QRegularExpression foreign(R"([,;"'()\[\]{}]|\S\t)");
    line.remove(trailing).replace(QChar::Nbsp, ' ');
    if (line.size() < 2 || line.contains(foreign) || !looksLikeRow(line))
        return {};
    return line.replace('\t', "    ");
}

/// A ruler under a title, or a year, stands beside the map but shares no symbol with it.
void trimStrangers(RowBlock& block) {
    const auto isStranger = [&](qsizetype index, qsizetype neighbour) {
        const QString& row = block[index].symbols;
        const auto isShared = [&](QChar symbol) {
            return symbol != ' ' && std::ranges::any_of(block, [&](const TextRow& other) {
                       return other.line != block[index].line && other.symbols.contains(symbol);
                   });
        };
        const bool fits = row.size() == block[neighbour].symbols.size() && !row.startsWith('=');
        return !fits && std::ranges::none_of(row, isShared);
    };
    while (block.size() > 2 && isStranger(0, 1))
        block.removeFirst();
    while (block.size() > 2 && isStranger(block.size() - 1, block.size() - 2))
        block.removeLast();
}

/// Whether the symbols run 0, 1, 2, … or A, B, C, …, as the headings of a sheet do.
bool countsUp(const QString& symbols) {
    const QString start = symbols.trimmed().left(9);
    return start.size() >= 4 &&
           (QStringView(u"0123456789").contains(start) || QStringView(u"ABCDEFGHI").startsWith(start));
}

void dropHeadings(RowBlock& block) {
    if (block.size() > 2 && countsUp(block.first().symbols))
        block.removeFirst();
    QString firstColumn;
    for (const TextRow& row : block)
        firstColumn += row.symbols.left(1);
    if (countsUp(firstColumn))
        for (TextRow& row : block)
            row.symbols.remove(0, 1);
}

QList<RowBlock> blocksWith(const QStringList& lines, int firstLine, QChar separator) {
    QList<RowBlock> blocks;
    bool interrupted = true;
    bool afterGap = false;
    for (int index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        const auto row = separator == noSeparator ? typedRow(line) : sheetRow(line, separator);
        if (!row) {
            const bool isBlank = std::ranges::all_of(line, [](QChar c) { return c.isSpace() || c == ',' || c == ';'; });
            (isBlank ? afterGap : interrupted) = true;
            continue;
        }
        // Empty lines within a map are common, where text was copied from a web page.
        if (interrupted || (afterGap && row->size() != blocks.last().last().symbols.size()))
            blocks.emplace_back();
        blocks.last().append({*row, firstLine + index});
        interrupted = afterGap = false;
    }
    for (RowBlock& block : blocks)
        separator == noSeparator ? trimStrangers(block) : dropHeadings(block);
    return blocks;
}

qsizetype mostRowsIn(const QList<RowBlock>& blocks) {
    qsizetype most = 0;
    for (const RowBlock& block : blocks)
        most = std::max(most, block.size());
    return most;
}

bool hasEqualRows(const RowBlock& block) {
    return std::ranges::all_of(block,
                               [&](const TextRow& row) { return row.symbols.size() == block[0].symbols.size(); });
}

/// "# # #" and "#   #" are rows of three cells, spread out so that the map looks square.
void closeUp(RowBlock& block) {
    std::array<bool, 2> isUsed{};
    for (const TextRow& row : block)
        for (qsizetype i = 0; i < row.symbols.size(); ++i)
            isUsed[i % 2] = isUsed[i % 2] || row.symbols[i] != ' ';
    if (isUsed[0] && isUsed[1])
        return;
    for (TextRow& row : block) {
        QString closed;
        for (qsizetype i = isUsed[0] ? 0 : 1; i < row.symbols.size(); i += 2)
            closed += row.symbols[i];
        row.symbols = closed;
    }
}

} // namespace

std::optional<QChar> symbolOf(QStringView item) {
    item = item.trimmed();
    if (item.size() >= 2 && item.front() == item.back() && (item.front() == '"' || item.front() == '\''))
        item = item.sliced(1, item.size() - 2).trimmed();
    if (item.size() <= 1)
        return item.isEmpty() ? QChar(' ') : item.front();
    if (item.compare(u"true", Qt::CaseInsensitive) == 0 || item.compare(u"false", Qt::CaseInsensitive) == 0)
        return QChar(item.size() == 4 ? '1' : '0');

    bool isNumber = false;
    const double value = item.toString().replace(',', '.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value != std::floor(value))
        return {};
    return QChar(value <= 0 ? '0' : '1' + static_cast<int>(std::fmod(value - 1, 9)));
}

bool looksLikeRow(QStringView symbols) {
    static const QRegularExpression word(R"((?![xwo.]+\b)\p{Ll}{3})");
    qsizetype drawn = 0;
    qsizetype other = 0;
    for (const QChar symbol : symbols)
        if (!symbol.isSpace())
            ++(symbol.isLetter() && !QStringView(u"XxWwOo").contains(symbol) ? other : drawn);
    return drawn > 0 && drawn >= other && (other < 2 || !symbols.toString().contains(word));
}

qsizetype cellCountOf(const RowBlock& block) {
    qsizetype cells = 0;
    for (const TextRow& row : block)
        cells += row.symbols.size();
    return cells;
}

QList<RowBlock> blocksInLines(const QString& text, int firstLine) {
    static const QRegularExpression remark(R"(\s(//|<-|(#|--)\s*\p{L}\p{Ll}{2}).*)");
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        line.remove(remark).replace("\"\t\"", " ");

    QList<RowBlock> best = blocksWith(lines, firstLine, noSeparator);
    for (RowBlock& block : best)
        closeUp(block);
    for (const QChar separator : QStringView(u"\t;, ")) {
        const QList<RowBlock> blocks = blocksWith(lines, firstLine, separator);
        // Spaces may also be cells. They separate only where that gives every row the same length.
        const bool isBetter = separator == ' '
                                  ? mostRowsIn(blocks) >= mostRowsIn(best) && std::ranges::all_of(blocks, hasEqualRows)
                                  : mostRowsIn(blocks) > mostRowsIn(best);
        if (isBetter)
            best = blocks;
    }
    return best;
}

} // namespace sightline::formats
