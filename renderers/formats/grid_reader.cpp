#include "renderers/formats/grid_reader.h"

#include "renderers/formats/grid_rows.h"

#include <QRegularExpression>

#include <map>

namespace sightline::formats {
namespace {

Refusal tooLarge(int line) {
    return {phrase("formats", "Line %1: a map may have at most %2 × %2 cells.").with(line, Grid::largestSide)};
}

/// Takes the colours from the header of a .cub file, and blanks that header.
void readHeader(QString& text, GridFile& file, QList<Text>& notes) {
    static const QRegularExpression colour(R"(^[ \t]*([FC])[ \t]+(\d+)[ \t]*,[ \t]*(\d+)[ \t]*,[ \t]*(\d+)[ \t]*$)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression texture(R"(^[ \t]*(NO|SO|WE|EA)[ \t]+\S*[./]\w.*$)",
                                            QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : colour.globalMatch(text)) {
        const Vec3 channels(match.captured(2).toInt(), match.captured(3).toInt(), match.captured(4).toInt());
        (match.captured(1) == "F" ? file.floor : file.ceiling) = rgb(channels / 255.0);
    }
    if (text.contains(texture))
        notes.append(phrase("formats", "Built-in textures stand in for those that the file names."));
    text.remove(colour).remove(texture);
}

RowBlock chooseBlock(const QString& text, QList<Text>& notes) {
    const auto isScrap = [](const RowBlock& block) { return block.size() < 2; };
    QList<RowBlock> blocks = blocksInCode(text);
    blocks.removeIf(isScrap);
    if (blocks.isEmpty())
        blocks = blocksInLines(text);
    blocks.removeIf(isScrap);
    if (blocks.isEmpty())
        throw Refusal{phrase("formats", "It holds no model and no map. A map has at least two rows, one on each line, "
                                        "with # or 1 for a wall and . or 0 for a free cell.")};
    RowBlock largest = *std::ranges::max_element(blocks, {}, cellCountOf);
    if (blocks.size() > 1)
        notes.append(phrase("formats", "Several parts look like a map. The largest was read: lines %1 to %2.")
                         .with(largest.first().line, largest.last().line));
    return largest;
}

/// Takes off indentation, empty columns and empty rows.
void trimMargins(RowBlock& block) {
    const auto isEmpty = [](const TextRow& row) { return QStringView(row.symbols).trimmed().isEmpty(); };
    const auto spellsOutFloor = [](const TextRow& row) {
        return row.symbols.contains('0') || row.symbols.contains('.');
    };
    if (std::ranges::any_of(block, spellsOutFloor))
        block.removeIf(isEmpty);
    while (!block.isEmpty() && isEmpty(block.first()))
        block.removeFirst();
    while (!block.isEmpty() && isEmpty(block.last()))
        block.removeLast();

    qsizetype first = std::numeric_limits<qsizetype>::max();
    qsizetype end = 0;
    for (const TextRow& row : block) {
        const QStringView content = QStringView(row.symbols).trimmed();
        if (!content.isEmpty()) {
            first = std::min<qsizetype>(first, content.data() - row.symbols.data());
            end = std::max(end, content.data() - row.symbols.data() + content.size());
        }
    }
    for (TextRow& row : block)
        row.symbols = row.symbols.mid(first, end - first);
}

/// What the symbols of one file mean. The alphabets in use contradict each other, so all symbols are looked at first.
class Alphabet {
public:
    explicit Alphabet(const RowBlock& block) {
        for (const TextRow& row : block)
            for (const QChar symbol : row.symbols)
                ++m_counts[symbol];
        m_topRow = block.first().symbols;
    }

    bool has(QChar symbol) const { return m_counts.contains(symbol); }
    /// As in .cub files. Where no 0 is used, a space is a free cell.
    bool spaceIsOutside() const { return has('0'); }

    std::optional<double> startYawOf(QChar symbol) const {
        const qsizetype index = QStringView(u"ENWSPp@").indexOf(symbol);
        // W is also a common letter for walls.
        if (index < 0 || m_counts.at(symbol) > 4 || m_topRow.count(symbol) > 1)
            return {};
        return index < 4 ? 90.0 * static_cast<double>(index) : anyYaw;
    }

    Grid::Kind kindOf(QChar symbol) const {
        if (symbol >= '0' && symbol <= '9')
            return static_cast<Grid::Kind>(symbol.digitValue());
        if (symbol == ' ')
            return spaceIsOutside() ? 1 : 0;
        if (QStringView(u"._·oO░□⬜").contains(symbol) || (symbol == '-' && !has('|')) || startYawOf(symbol))
            return 0;
        const bool isMainWall = symbol == '#' || (!has('#') && !has('1') && m_topRow.contains(symbol));
        return isMainWall ? 1 : static_cast<Grid::Kind>(2 + symbol.unicode() % 8);
    }

    QList<Text> notes() const {
        QStringList walls;
        QStringList free;
        for (const auto& [symbol, count] : m_counts)
            if (!symbol.isDigit() && !QStringView(u"#._ ").contains(symbol) && !startYawOf(symbol))
                (kindOf(symbol) == 0 ? free : walls).append(symbol.isPrint() ? QString(symbol) : QString("?"));
        QList<Text> notes;
        if (!walls.isEmpty())
            notes.append(phrase("formats", "Read as walls: %1.").with(walls.mid(0, 20).join(' ')));
        if (!free.isEmpty())
            notes.append(phrase("formats", "Read as free cells: %1.").with(free.join(' ')));
        if (has(' '))
            notes.append(spaceIsOutside() ? phrase("formats", "Blanks were read as solid.")
                                          : phrase("formats", "Blanks were read as free cells."));
        return notes;
    }

    static constexpr double anyYaw = -1;

private:
    std::map<QChar, int> m_counts;
    QString m_topRow;
};

struct Start {
    Cell cell{0};
    double yaw = 0;
    int sight = 0; ///< In free cells.
};

Start longestSightFrom(const Grid& grid, Cell cell) {
    Start best{cell};
    for (const Cell step : {Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1)}) {
        int sight = 0;
        while (sight < 24 && !grid.isWall(cell + step * sight))
            ++sight;
        if (sight > best.sight)
            best = {cell, degreesOf(step), sight};
    }
    return best;
}

/// The free cell with the best view; of equals, the one nearest to the middle.
Start bestStart(const Grid& grid) {
    const auto rank = [&](const Start& start) {
        return std::pair(start.sight, -glm::length(Vec2(start.cell) + 0.5 - Vec2(grid.width(), grid.height()) / 2.0));
    };
    Start best;
    for (int y = 0; y < grid.height(); ++y)
        for (int x = 0; x < grid.width(); ++x)
            if (const Start start{{x, y}, 0, 24}; !grid.isWall(start.cell) && rank(start) > rank(best))
                best = std::ranges::max(best, longestSightFrom(grid, start.cell), {}, rank);
    if (best.sight == 0)
        throw Refusal{phrase("formats", "The map has no free cell. Write . or 0 where one can stand.")};
    return best;
}

Size sizeOfMap(const RowBlock& block) {
    if (block.size() > Grid::largestSide)
        throw tooLarge(block[Grid::largestSide].line);
    const TextRow& longest =
        *std::ranges::max_element(block, {}, [](const TextRow& row) { return row.symbols.size(); });
    if (longest.symbols.size() > Grid::largestSide)
        throw tooLarge(longest.line);
    return {sizeOf(longest.symbols), sizeOf(block)};
}

} // namespace

SceneFile readGrid(QString text) {
    if (text.size() > qsizetype{32} * Grid::largestSide * Grid::largestSide)
        throw Refusal{phrase("formats", "It is no model, and too long for a map of at most %1 × %1 cells.")
                          .with(Grid::largestSide)};
    text.replace("\r\n", "\n").replace('\r', '\n').remove(QChar::ByteOrderMark);

    static const QRegularExpression fence("^[ \t]*```.*$",
                                          QRegularExpression::MultilineOption); // As copied from a chat.
    text.remove(fence);

    GridFile file;
    QList<Text> notes;
    readHeader(text, file, notes);
    RowBlock block = chooseBlock(text, notes);
    trimMargins(block);
    if (block.isEmpty())
        throw Refusal{phrase("formats", "It is empty.")};

    Grid grid{.cells = Buffer<Grid::Kind>(sizeOfMap(block), 1)};
    const Alphabet alphabet(block);
    notes.append(alphabet.notes());
    QList<Start> starts;
    for (int row = 0; row < grid.height(); ++row) {
        const QString& symbols = block[row].symbols;
        for (Cell cell{0, grid.height() - 1 - row}; cell.x < symbols.size(); ++cell.x) {
            grid.set(cell, alphabet.kindOf(symbols[cell.x]));
            if (const std::optional<double> yaw = alphabet.startYawOf(symbols[cell.x]))
                starts.append({cell, *yaw});
        }
    }
    const auto isShort = [&](const TextRow& row) { return row.symbols.size() < grid.width(); };
    if (const auto row = std::ranges::find_if(block, isShort); row != block.end())
        notes.append(phrase("formats", "Short rows, first in line %1, were filled up with walls.").with(row->line));
    if (starts.size() > 1)
        notes.append(phrase("formats", "The map has %1 starts; the first is used.").with(starts.size()));

    Start start = starts.isEmpty() ? bestStart(grid) : starts.first();
    if (start.yaw == Alphabet::anyYaw)
        start = longestSightFrom(grid, start.cell);
    file.cells = std::move(grid.cells);
    file.start = start.cell;
    file.startYaw = start.yaw;
    return {"grid", std::move(file), notes};
}

} // namespace sightline::formats
