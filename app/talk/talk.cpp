#include "app/talk/talk.h"

#include "app/export/whole_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

namespace sightline::talk {
namespace {

constexpr QLatin1StringView formatName("sightline-talk");
constexpr int formatVersion = 2;
constexpr qint64 largestFile = 100 << 20;

QJsonDocument documentOf(const Talk& talk, const std::function<QString(const QString&)>& pathFor) {
    QJsonArray stops;
    for (const Stop& stop : talk.stops)
        stops.append(withPaths(stop.json(), pathFor));
    QJsonObject json = talk.rest;
    json["format"] = formatName;
    json["version"] = formatVersion;
    json["stops"] = stops;
    return QJsonDocument(json);
}

/// Qt gives each number of a list a line of its own, which nobody can read.
QByteArray withListsOfNumbersOnOneLine(const QByteArray& json) {
    static const QRegularExpression numbers(R"(\[\n[-+\de.,\s]++\])");
    const QString text = QString::fromUtf8(json);
    QString tidy;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : numbers.globalMatch(text)) {
        tidy +=
            text.mid(done, match.capturedStart() - done) + '[' + match.captured().mid(1).chopped(1).simplified() + ']';
        done = match.capturedEnd();
    }
    return (tidy + text.mid(done)).toUtf8();
}

/// In version 1, the painter's lesson had no steps for measuring and sorting, and the tree's none for finding the eye.
void upgradeFromVersion1(QJsonObject& stop) {
    if (stop.value("lesson") == "painter/sort")
        stop["phase"] = 3;
    if (stop.value("lesson") == "bsp/traverse")
        stop["phase"] = 2;
}

} // namespace

QList<Slide> Talk::slides() const {
    QList<Slide> all;
    for (const Stop& stop : stops)
        if (const std::optional<Slide> slide = stop.slide())
            all.append(*slide);
    return all;
}

QList<Text> Talk::problems() const {
    QList<Text> all;
    for (int stop = 0; stop < stops.size(); ++stop)
        if (!stops[stop].problem().isEmpty())
            all.append(phrase("talk", "Stop %1: %2").with(stop + 1, stops[stop].problem()));
    return all;
}

bool isTalkText(const QString& text) { return text.contains('"' + formatName + '"'); }

bool isTalkFile(const QString& path) {
    QFile file(path);
    return path.endsWith(".sightline", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && isTalkText(QTextStream(&file).read(4096)));
}

Talk readTalk(const QString& path) {
    const QFileInfo info(path);
    try {
        QFile file(path);
        if (!info.isFile() || !file.open(QIODevice::ReadOnly))
            throw Refusal{info.exists() ? phrase("formats", "It cannot be read: %1").with(file.errorString())
                                        : phrase("formats", "There is no such file.")};
        if (file.size() > largestFile)
            throw Refusal{phrase("talk", "A talk may have at most 100 MiB.")};
        return talkInText(QTextStream(&file).readAll(), info.absolutePath());
    } catch (const Refusal& cause) {
        throw Refusal{phrase("formats", "Cannot open “%1”. %2").with(info.fileName(), cause.reason)};
    }
}

Talk talkInText(const QString& text, const QString& folder) {
    // In a mail or a chat, words stand around it.
    const qsizetype start = std::max<qsizetype>(0, text.indexOf('{'));
    const QByteArray json = text.mid(start, std::max(text.lastIndexOf('}'), start) + 1 - start).toUtf8();
    QJsonParseError error;
    Talk talk{.rest = QJsonDocument::fromJson(json, &error).object()};
    if (error.error != QJsonParseError::NoError)
        throw Refusal{phrase("talk", "Line %1: the talk is damaged or cut off.")
                          .with(text.left(start).count('\n') + json.left(error.offset).count('\n') + 1)};
    const double version = talk.rest.value("version").toDouble();
    if (talk.rest.value("format") == formatName && version > formatVersion)
        throw Refusal{phrase("talk", "This talk comes from a newer version of Sightline.")};
    const QJsonValue stops = talk.rest.take("stops");
    const QJsonArray list = stops.toArray();
    if (talk.rest.value("format") != formatName || (version != 1 && version != formatVersion) || !stops.isArray() ||
        !std::all_of(list.begin(), list.end(), [](const QJsonValue& stop) { return stop.isObject(); }))
        throw Refusal{phrase("talk", "This is not a talk.")};
    if (list.size() > Talk::mostStops)
        throw Refusal{phrase("talk", "A talk may have at most %1 stops.").with(Talk::mostStops)};

    WorldCache worlds;
    for (const QJsonValue stored : list) {
        QJsonObject stop = stored.toObject();
        if (version == 1)
            upgradeFromVersion1(stop);
        stop = withPaths(stop, [&](QString named) {
            named.replace('\\', '/');
            return named.startsWith("//") ? named : QDir::cleanPath(QDir(folder).absoluteFilePath(named));
        });
        talk.stops.append(Stop(stop, worlds));
    }
    return talk;
}

void writeTalk(const Talk& talk, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    const QJsonDocument document = documentOf(
        talk, [&](const QString& file) { return file.startsWith("//") ? file : folder.relativeFilePath(file); });
    const QByteArray bytes = withListsOfNumbersOnOneLine(document.toJson());
    if (bytes.size() > largestFile)
        throw Refusal{phrase("talk", "A talk may have at most 100 MiB.")};
    writeWholeFile(path, [&](QIODevice& file) { return file.write(bytes) > 0; });
}

QString shortTextOf(const Talk& talk) {
    return QString::fromUtf8(documentOf(talk, [](const QString& file) {
                                 return QFileInfo(file).fileName();
                             }).toJson(QJsonDocument::Compact));
}

} // namespace sightline::talk
