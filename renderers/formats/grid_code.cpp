#include "renderers/formats/grid_rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace sightline::formats {
namespace {

struct Token {
    enum class Kind { String, Word, Open, Close, Sign };

    Kind kind;
    QStringView text;
    int line;
};

/// One pass for comments and strings together, since each may contain the other's signs.
QList<Token> tokensOf(const QString& code) {
    static const QRegularExpression lexer(
        R"re((?<string>"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*+`|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'))re"
        R"re(|(?<comment>(?:#|//)[^\n]*+|/\*[\s\S]*?(?:\*/|\z))|(?<word>-?[\w.]++)|\S)re");
    QList<Token> tokens;
    int line = 1;
    qsizetype counted = 0;
    for (const QRegularExpressionMatch& match : lexer.globalMatch(code)) {
        const QStringView text = QStringView(code).sliced(match.capturedStart(), match.capturedLength());
        line += static_cast<int>(QStringView(code).sliced(counted, match.capturedStart() - counted).count('\n'));
        counted = match.capturedStart();
        const int group = match.lastCapturedIndex();
        if (group == 1 || group == 3)
            tokens.append({group == 1 ? Token::Kind::String : Token::Kind::Word, text, line});
        else if (group == 0 && QStringView(u"[{(").contains(text))
            tokens.append({Token::Kind::Open, text, line});
        else if (group == 0 && text != u",")
            tokens.append({QStringView(u"]})").contains(text) ? Token::Kind::Close : Token::Kind::Sign, text, line});
    }
    return tokens;
}

class ArrayFinder {
public:
    explicit ArrayFinder(const QString& code) : m_tokens(tokensOf(code)) {
        for (qsizetype at = 0; at < m_tokens.size(); ++at) {
            const Token& token = m_tokens[at];
            if (const qsizetype close = token.kind == Token::Kind::Open ? addList(at) : at; close > at)
                at = close;
            else if (token.kind != Token::Kind::String || !addString(token))
                m_between += token.text;
        }
        // A list without neighbours is a whole map written flat, with a row on each line.
        for (qsizetype i = 0; i < blocks.size(); ++i)
            if (blocks[i].size() == 1 && m_firstListByLines[i].size() > 1)
                blocks[i] = m_firstListByLines[i];
    }

    QList<RowBlock> blocks;

private:
    /// Returns the place of the closing bracket, or `open` if this is no list of cells.
    qsizetype addList(qsizetype open) {
        TextRow row{.line = m_tokens[open].line};
        RowBlock byLines;
        for (qsizetype at = open + 1; at < m_tokens.size(); ++at) {
            const Token& token = m_tokens[at];
            if (token.kind == Token::Kind::Close && row.symbols.size() >= 2) {
                addRow(row, byLines);
                return at;
            }
            const bool isItem = token.kind == Token::Kind::Word || token.kind == Token::Kind::String;
            const std::optional<QChar> symbol =
                isItem && token.text.size() <= (token.kind == Token::Kind::String ? 3 : 32) ? symbolOf(token.text)
                                                                                            : std::nullopt;
            if (!symbol)
                break;
            row.symbols += *symbol;
            if (byLines.isEmpty() || byLines.last().line != token.line)
                byLines.append({{}, token.line});
            byLines.last().symbols += *symbol;
        }
        return open;
    }

    bool addString(const Token& token) {
        const qsizetype quotes = token.text.startsWith(u"\"\"\"") || token.text.startsWith(u"'''") ? 3 : 1;
        QString content = token.text.mid(quotes, token.text.size() - 2 * quotes).toString().replace("\\n", "\n");
        if (content.trimmed().contains('\n')) {
            for (const RowBlock& block : blocksInLines(content.replace("\\\n", "\n"), token.line)) {
                blocks.append(block);
                m_firstListByLines.emplace_back();
            }
            return false;
        }
        content.remove('\n');
        // In a borderless map, a row may be all spaces.
        if (content.size() < 2 || !(looksLikeRow(content) || (content.trimmed().isEmpty() && continuesBlock())))
            return false;
        addRow({content, token.line}, {});
        return true;
    }

    /// Rows belong together if no more stands between them than what joins strings or fills a list.
    bool continuesBlock() const {
        static const QRegularExpression glue(
            R"(^(?:[+\\]*[Lrub]?|;?\w+\+=L?|\);?\w+\.(?:append|push|push_back|add)\(|\)list\(|\]\[)$)");
        return !blocks.isEmpty() && m_between.contains(glue);
    }

    void addRow(const TextRow& row, const RowBlock& byLines) {
        if (!continuesBlock()) {
            blocks.emplace_back();
            m_firstListByLines.append(byLines);
        }
        blocks.last().append(row);
        m_between.clear();
    }

    QList<Token> m_tokens;
    QList<RowBlock> m_firstListByLines; ///< For each block.
    QString m_between;
};

} // namespace

QList<RowBlock> blocksInCode(const QString& text) {
    static const QRegularExpression sign(R"([\[{("'`])");
    return text.contains(sign) ? ArrayFinder(text).blocks : QList<RowBlock>();
}

} // namespace sightline::formats
