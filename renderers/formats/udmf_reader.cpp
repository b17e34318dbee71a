// The Universal Doom Map Format: blocks such as `vertex { x = 64.0; y = -32; }`.
#include "renderers/formats/doom_map.h"
#include "renderers/formats/files.h"
#include "words/text.h"

namespace sightline::formats {
namespace {

class Tokens {
public:
    explicit Tokens(QString text) : m_text(std::move(text)) {}

    /// A sign, a word or a string with its quotes; empty at the end.
    QStringView next() {
        skipBlanks();
        const qsizetype start = m_place;
        if (isAt(u"\"")) {
            for (++m_place; !isAt(u"\""); m_place += isAt(u"\\") ? 2 : 1)
                if (m_place >= m_text.size())
                    throw damage(start);
            ++m_place;
        } else if (isAtSign()) {
            ++m_place;
        } else {
            while (m_place < m_text.size() && !m_text[m_place].isSpace() && !isAtSign() && !isAt(u"//") && !isAt(u"/*"))
                ++m_place;
        }
        return QStringView(m_text).sliced(start, m_place - start);
    }

    void expect(QStringView sign) {
        const qsizetype before = m_place;
        if (next() != sign)
            throw damage(before);
    }

    Refusal damage(qsizetype place) const {
        return {phrase("formats", "Its TEXTMAP is damaged or cut off in line %1.")
                    .with(QStringView(m_text).left(place).count('\n') + 1)};
    }
    qsizetype place() const { return m_place; }

private:
    bool isAt(QStringView signs) const { return QStringView(m_text).mid(m_place).startsWith(signs); }
    bool isAtSign() const { return m_place < m_text.size() && QStringView(u"{}=;").contains(m_text[m_place]); }

    void skipBlanks() {
        while (m_place < m_text.size()) {
            if (m_text[m_place].isSpace()) {
                ++m_place;
            } else if (const bool isLine = isAt(u"//"); isLine || isAt(u"/*")) {
                const QStringView ending = isLine ? u"\n" : u"*/";
                const qsizetype end = m_text.indexOf(ending, m_place + 2);
                m_place = end < 0 ? m_text.size() : end + ending.size();
            } else {
                return;
            }
        }
    }

    QString m_text;
    qsizetype m_place = 0;
};

class Block {
public:
    /// Reads up to the closing brace.
    explicit Block(Tokens& tokens) {
        for (QStringView key = tokens.next(); key != u"}"; key = tokens.next()) {
            tokens.expect(u"=");
            m_values.append({key, tokens.next()});
            tokens.expect(u";");
        }
    }

    /// Not a number, if it is written as none.
    double number(QStringView key, double otherwise = std::numeric_limits<double>::quiet_NaN()) const {
        const QStringView value = valueOf(key);
        if (value.isEmpty())
            return otherwise;
        bool isNumber = false;
        const auto whole = static_cast<double>(value.toLongLong(&isNumber, 0));
        const double number = isNumber ? whole : value.toDouble(&isNumber);
        return isNumber ? number : std::numeric_limits<double>::quiet_NaN();
    }
    int whole(QStringView key, int otherwise = none) const {
        const double value = number(key, otherwise);
        return std::abs(value) < 1e9 ? static_cast<int>(value) : otherwise;
    }
    bool flag(QStringView key) const { return valueOf(key).compare(u"true", Qt::CaseInsensitive) == 0; }
    QByteArray name(QStringView key) const { return valueOf(key).toLatin1().replace('"', "").toUpper(); }

private:
    QStringView valueOf(QStringView key) const {
        const auto isIt = [&](const auto& entry) { return entry.first.compare(key, Qt::CaseInsensitive) == 0; };
        const auto found = std::find_if(m_values.rbegin(), m_values.rend(), isIt);
        return found == m_values.rend() ? QStringView() : found->second;
    }

    QList<std::pair<QStringView, QStringView>> m_values;
};

void add(DoomMap& map, const QString& kind, const Block& block) {
    if (kind == "vertex")
        map.vertices.emplace_back(block.number(u"x"), block.number(u"y"));
    else if (kind == "linedef")
        map.lines.push_back({block.whole(u"v1"), block.whole(u"v2"), block.whole(u"sidefront"),
                             block.whole(u"sideback"), block.flag(u"blocking"), block.flag(u"dontpegtop"),
                             block.flag(u"dontpegbottom")});
    else if (kind == "sidedef")
        map.sides.push_back({{block.whole(u"offsetx", 0), block.whole(u"offsety", 0)},
                             {block.name(u"texturetop"), block.name(u"texturemiddle"), block.name(u"texturebottom")},
                             block.whole(u"sector")});
    else if (kind == "sector")
        map.sectors.push_back({1.0 * block.whole(u"heightfloor", 0), 1.0 * block.whole(u"heightceiling", 0),
                               block.name(u"texturefloor"), block.name(u"textureceiling"),
                               block.whole(u"lightlevel", 160)});
    else if (kind == "thing")
        map.things.push_back(
            {{block.number(u"x"), block.number(u"y")}, 1.0 * block.whole(u"angle", 0), block.whole(u"type", 0)});
}

} // namespace

DoomMap readUdmf(QByteArrayView text) {
    Tokens tokens(decoded(text.toByteArray()).remove(QChar::Null));
    DoomMap map;
    for (QStringView word = tokens.next(); !word.isEmpty(); word = tokens.next()) {
        const qsizetype place = tokens.place();
        if (const QStringView sign = tokens.next(); sign == u"{") {
            add(map, word.toString().toLower(), Block(tokens));
        } else if (sign == u"=") {
            tokens.next();
            tokens.expect(u";");
        } else {
            throw tokens.damage(place);
        }
        if (map.lines.size() > DoomMap::mostLines)
            throw Refusal{phrase("formats", "Its lump %1 has more than %2 entries.")
                              .with(QString("TEXTMAP"), DoomMap::mostLines)};
    }
    return map;
}

} // namespace sightline::formats
