#include "renderers/formats/obj_cleaner.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <string_view>

namespace sightline::formats {
namespace {

using Words = std::vector<std::string_view>;

QByteArray bytesIn(std::string_view word) { return QByteArrayView(word).toByteArray(); }

struct Statement {
    Words words; ///< The first is the keyword.
    int line = 0;

    /// All after the keyword, for names with spaces.
    QString rest() const {
        if (words.size() < 2)
            return {};
        return QString::fromUtf8(QByteArrayView(&words[1].front(), &words.back().back() + 1));
    }
};

template <class Handler> void forEachStatement(const QString& text, const Handler& handle) {
    const QByteArray utf8 = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    const std::string_view all(utf8.constData(), utf8.size());
    const auto isBlank = [](char c) { return c == ' ' || c == '\t' || c == '\n'; };
    Statement statement;
    int line = 1;
    for (std::size_t at = 0; at <= all.size();) {
        if (at == all.size() || all[at] == '\n') {
            if (!statement.words.empty() && statement.words.back() == "\\") {
                statement.words.pop_back();
            } else if (!statement.words.empty()) {
                handle(statement);
                statement.words.clear();
            }
            ++line;
            ++at;
        } else if (isBlank(all[at])) {
            ++at;
        } else if (all[at] == '#' && (statement.words.size() != 1 || !statement.words[0].ends_with("mtl"))) {
            at = std::min(all.find('\n', at), all.size());
        } else {
            const std::size_t start = at++;
            while (at < all.size() && !isBlank(all[at]) && all.substr(at, 2) != "\\\n")
                ++at;
            statement.line = statement.words.empty() ? line : statement.line;
            statement.words.push_back(all.substr(start, at - start));
        }
    }
}

/// Counts one kind of fault, and remembers where it came first.
struct Faults {
    int count = 0;
    int firstLine = 0;

    void add(int line) { firstLine = count++ == 0 ? line : firstLine; }
};

/// Appends the statement's first numbers with decimal points. Returns false if there are too few finite ones.
bool appendNumbers(QByteArray& out, const Statement& statement, int wanted, Faults& commas) {
    QByteArrayList numbers;
    if (statement.words.size() == 2)
        numbers = bytesIn(statement.words[1]).split(',');
    else
        for (const std::string_view word : std::span(statement.words).subspan(1))
            numbers.append(QByteArray::fromRawData(&word.front(), std::ssize(word) - (word.ends_with(',') ? 1 : 0)));

    bool allFine = numbers.size() >= wanted;
    for (int i = 0; i < wanted; ++i) {
        QByteArray number = numbers.value(i);
        if (number.contains(',')) {
            commas.add(statement.line);
            number.replace(',', '.');
        }
        bool isNumber = false;
        const bool isFine = std::abs(number.toDouble(&isNumber)) < 1e15 && isNumber;
        out.append(' ').append(isFine ? number : "0");
        allFine = allFine && isFine;
    }
    out.append('\n');
    return allFine;
}

QByteArray cleanLibrary(const QString& path) {
    static const QRegularExpression options(
        R"(^(?:-(?:[ost](?:\s+[-+]?[\d.,]+(?=\s)){1,3}|mm\s+\S+\s+\S+|(?:blend[uv]|bm|boost|cc|clamp|imfchan|texres|type)\s+\S+)\s+)*)");
    QByteArray library;
    Faults commas;
    forEachStatement(decoded(bytesOf(path)), [&](const Statement& statement) {
        const QByteArray keyword = bytesIn(statement.words[0]).toLower();
        if (keyword == "newmtl") {
            library += "newmtl " + statement.rest().toUtf8().toHex() + "_\n";
        } else if (library.isEmpty()) {
            return;
        } else if (keyword == "kd" || keyword == "ks" || keyword == "ke") {
            Statement colour = statement;
            if (colour.words.size() == 2 && std::ranges::count(colour.words[1], ',') < 2) // One number is a grey.
                colour.words.resize(4, statement.words[1]);
            QByteArray line = "K" + keyword.mid(1);
            if (appendNumbers(line, colour, 3, commas))
                library += line;
        } else if (keyword == "illum") {
            library += "illum " + QByteArray::number(statement.rest().toInt()) + '\n';
        } else if (keyword == "map_kd") {
            const QString name = statement.rest().remove(options).remove('"');
            const QString found = Folder(QFileInfo(path).absolutePath()).find(name);
            library += "map_Kd " + (found.isEmpty() ? name : found).toUtf8().toPercentEncoding("/\\:", "-") + '\n';
        }
    });
    return library;
}

class ObjCleaner {
public:
    explicit ObjCleaner(const Folder& folder) : m_folder(folder) {}

    CleanObj clean(const QString& text) {
        // Faces may come before their vertices, so the vertices get a pass of their own.
        forEachStatement(text, [&](const Statement& statement) { readVertex(statement); });
        forEachStatement(text, [&](const Statement& statement) { readOther(statement); });
        if (m_commas.count > 0)
            m_result.notes.append(
                phrase("formats", "Decimal commas, first in line %1, were read as points.").with(m_commas.firstLine));
        if (m_badFaces.count > 0)
            m_result.notes.append(
                plural("formats", "%1 face(s) with a missing or broken corner left out, first in line %2.")
                    .with(m_badFaces.count, m_badFaces.firstLine));
        if (m_curves.count > 0)
            m_result.notes.append(phrase("formats", "Points, lines and curves, first in line %1, were left out.")
                                      .with(m_curves.firstLine));
        if (m_triangles == 0)
            throw Refusal{phrase("formats", "The model has no faces that can be drawn.")
                              .then(m_result.notes.value(m_result.notes.size() - 1))};
        m_result.model.prepend("mtllib " + QByteArray(CleanObj::libraryName) + '\n');
        return m_result;
    }

private:
    /// Positions, texture coordinates and normals are numbered apart, in the order in which a face's corner names them.
    static int listOf(std::string_view keyword) {
        constexpr std::array<std::string_view, 3> keywords{"v", "vt", "vn"};
        const auto list = std::ranges::find(keywords, keyword) - keywords.begin();
        return list < 3 ? static_cast<int>(list) : -1;
    }

    void readVertex(const Statement& statement) {
        const int list = listOf(statement.words[0]);
        if (list < 0)
            return;
        m_result.model.append(QByteArrayView(statement.words[0]));
        const bool isFine = appendNumbers(m_result.model, statement, list == 1 ? 2 : 3, m_commas);
        m_isUsable[list].push_back(isFine || list == 1);
    }

    void readOther(const Statement& statement) {
        const std::string_view keyword = statement.words[0];
        if (const int list = listOf(keyword); list >= 0)
            ++m_readSoFar[list];
        else if (keyword == "f")
            readFace(statement);
        else if (keyword == "usemtl") // In hex, no name can confuse the parser.
            m_result.model += "usemtl " + statement.rest().toUtf8().toHex() + "_\n";
        else if (keyword == "mtllib")
            readLibraries(statement.rest().remove('"'));
        else if (keyword == "l" || keyword == "p" || keyword == "curv" || keyword == "surf")
            m_curves.add(statement.line);
    }

    /// Counted from 1; 0 for an index that names nothing usable.
    qint64 resolve(std::string_view word, int list) const {
        static const QRegularExpression grouped(R"(^-?\d{1,3}(,\d{3})+$)");
        std::string plain;
        if (word.find(',') != std::string_view::npos && QString::fromUtf8(word).contains(grouped)) {
            std::ranges::remove_copy(word, std::back_inserter(plain), ',');
            word = plain;
        }
        qint64 index = 0;
        if (std::from_chars(word.data(), word.data() + word.size(), index).ptr != word.data() + word.size())
            return 0;
        index = index < 0 ? m_readSoFar[list] + 1 + index : index;
        return index >= 1 && index <= std::ssize(m_isUsable[list]) && m_isUsable[list][index - 1] ? index : 0;
    }

    void readFace(const Statement& statement) {
        std::vector<std::array<qint64, 3>> corners;
        std::array<bool, 3> allHave{true, true, true};
        for (std::string_view word : std::span(statement.words).subspan(1)) {
            word.remove_suffix(word.ends_with(',') ? 1 : 0);
            std::array<qint64, 3>& corner = corners.emplace_back();
            for (int list = 0; list < 3; ++list) {
                const std::size_t slash = std::min(word.find('/'), word.size());
                corner[list] = resolve(word.substr(0, slash), list);
                allHave[list] = allHave[list] && corner[list] != 0;
                word.remove_prefix(std::min(slash + 1, word.size()));
            }
        }
        if (corners.size() < 3 || corners.size() > 4096 || !allHave[0]) {
            m_badFaces.add(statement.line);
            return;
        }
        m_triangles += std::ssize(corners) - 2;
        if (m_triangles > triangleLimit)
            throw tooManyTriangles();

        QByteArray& out = m_result.model;
        out += 'f';
        for (const auto& [position, uv, normal] : corners) {
            out.append(' ').append(QByteArray::number(position));
            if (allHave[1] || allHave[2])
                out.append('/').append(allHave[1] ? QByteArray::number(uv) : QByteArray());
            if (allHave[2])
                out.append('/').append(QByteArray::number(normal));
        }
        out += '\n';
    }

    void readLibraries(const QString& names) {
        static const QRegularExpression betweenNames(R"((?<=\.mtl)\s+)", QRegularExpression::CaseInsensitiveOption);
        for (const QString& name : names.split(betweenNames, Qt::SkipEmptyParts)) {
            if (m_libraries.contains(name))
                continue;
            m_libraries.insert(name);
            try {
                m_result.library += cleanLibrary(m_folder.find(name));
            } catch (const Refusal&) {
                m_result.notes.append(
                    phrase("formats", "The material file “%1” is missing or unreadable; plain grey stands in.")
                        .with(name));
            }
        }
    }

    const Folder& m_folder;
    CleanObj m_result;
    std::array<std::vector<bool>, 3> m_isUsable;
    std::array<qint64, 3> m_readSoFar{};
    qint64 m_triangles = 0;
    QSet<QString> m_libraries;
    Faults m_commas;
    Faults m_badFaces;
    Faults m_curves;
};

} // namespace

Refusal tooManyTriangles() { return {phrase("formats", "The model has more than %1 triangles.").with(triangleLimit)}; }

CleanObj cleanObj(const QString& text, const Folder& folder) { return ObjCleaner(folder).clean(text); }

} // namespace sightline::formats
