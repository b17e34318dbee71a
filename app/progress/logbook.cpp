#include "app/progress/logbook.h"

#include "app/export/whole_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QStandardPaths>
#include <QTextStream>

namespace sightline {
namespace {

constexpr QLatin1StringView formatName("sightline-progress");
constexpr int formatVersion = 1;

struct Reading {
    enum class Outcome : std::uint8_t { Good, Missing, Unreadable, Damaged, TooNew };

    Outcome outcome;
    QJsonObject content;
};

Reading read(const QString& path) {
    using enum Reading::Outcome;
    constexpr qint64 largest = 16 << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {file.exists() ? Unreadable : Missing, {}};
    const QJsonObject content =
        file.size() > largest ? QJsonObject() : QJsonDocument::fromJson(QTextStream(&file).readAll().toUtf8()).object();
    if (content["format"] == formatName && content["version"].toInt() > formatVersion)
        return {TooNew, {}};
    const auto isEntry = [](const QJsonValue& entry) {
        return entry["tried"].toInt(-1) >= 0 && entry["solved"].toInt(-1) >= 0;
    };
    const QJsonObject exercises = content["exercises"].toObject();
    if (content["format"] != formatName || content["version"] != formatVersion || !content["exercises"].isObject() ||
        !std::all_of(exercises.begin(), exercises.end(), isEntry))
        return {Damaged, {}};
    return {Good, content};
}

/// Whatever else is in the file stays in it.
void write(const QString& path, QJsonObject content, const QJsonObject& exercises) {
    content["format"] = formatName;
    content["version"] = formatVersion;
    content["exercises"] = exercises;
    writeWholeFile(path, [&](QIODevice& file) { return file.write(QJsonDocument(content).toJson()) > 0; });
}

Logbook::Entry entryIn(const QJsonObject& exercises, const QString& id) {
    return {exercises[id]["tried"].toInt(), exercises[id]["solved"].toInt()};
}

void setEntry(QJsonObject& exercises, const QString& id, Logbook::Entry entry) {
    constexpr int most = 1'000'000'000;
    QJsonObject stored = exercises[id].toObject();
    stored["tried"] = std::min(entry.tried, most);
    stored["solved"] = std::min(entry.solved, most);
    exercises[id] = stored;
}

} // namespace

QString Logbook::usualPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sightline/progress.json";
}

Logbook::Logbook(QString path) : m_path(std::move(path)) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(200);
    connect(&m_retry, &QTimer::timeout, this, &Logbook::sync);
}

Logbook::~Logbook() {
    blockSignals(true);
    if (!m_unsaved.isEmpty())
        syncWithin(2000);
}

QString Logbook::folder() const { return QFileInfo(m_path).absolutePath(); }

Logbook::Entry Logbook::entryOf(const QString& exercise) const { return entryIn(m_exercises, exercise); }

void Logbook::note(const QString& exercise, bool solved) {
    change([=](QJsonObject& exercises) {
        const Entry before = entryIn(exercises, exercise);
        setEntry(exercises, exercise, {before.tried + 1, before.solved + (solved ? 1 : 0)});
    });
}

void Logbook::reset() {
    change([](QJsonObject& exercises) { exercises = {}; });
}

void Logbook::exportTo(const QString& path) const { write(path, m_stored, m_exercises); }

void Logbook::importFrom(const QString& path) {
    const Reading reading = read(path);
    const QString name = QFileInfo(path).fileName();
    if (reading.outcome == Reading::Outcome::TooNew)
        throw Refusal{phrase("progress", "“%1” comes from a newer version of Sightline.").with(name)};
    if (reading.outcome == Reading::Outcome::Damaged)
        throw Refusal{phrase("progress", "“%1” is not a progress file, or it is damaged.").with(name)};
    if (reading.outcome != Reading::Outcome::Good)
        throw Refusal{phrase("progress", "“%1” cannot be read.").with(name)};
    change([imported = reading.content["exercises"].toObject()](QJsonObject& exercises) {
        for (const QString& id : imported.keys()) {
            const Entry ours = entryIn(exercises, id);
            const Entry theirs = entryIn(imported, id);
            setEntry(exercises, id, {std::max(ours.tried, theirs.tried), std::max(ours.solved, theirs.solved)});
        }
    });
}

void Logbook::change(Change edit) {
    m_unsaved.append(std::move(edit));
    sync();
}

void Logbook::sync() {
    syncWithin(20);
    if (QJsonObject now = withUnsaved(); now != m_exercises) {
        m_exercises = std::move(now);
        emit changed();
    }
}

void Logbook::syncWithin(int milliseconds) {
    // The file is always replaced whole, so merely reading it needs no lock.
    const Reading glance = read(m_path);
    if (glance.outcome == Reading::Outcome::Good)
        m_stored = glance.content;
    if (m_unsaved.isEmpty() &&
        (glance.outcome == Reading::Outcome::Good || glance.outcome == Reading::Outcome::Missing))
        return;

    QDir().mkpath(folder());
    QLockFile lock(m_path + ".lock");
    // A kill can leave a lock that names no owner, and closing must outwait it. Qt never breaks a living owner's lock.
    lock.setStaleLockTime(1000);
    if (!lock.tryLock(milliseconds)) {
        if (lock.error() == QLockFile::LockFailedError && QFileInfo(folder()).isWritable())
            m_retry.start();
        else
            carryOnUnsaved(
                phrase("progress", "The folder “%1” cannot be written to.").with(QDir::toNativeSeparators(folder())));
        return;
    }
    if (!load() || m_unsaved.isEmpty())
        return;
    try {
        write(m_path, m_stored, withUnsaved());
        m_stored["exercises"] = withUnsaved();
        m_unsaved.clear();
    } catch (const Refusal& refusal) {
        carryOnUnsaved(refusal.reason);
    }
}

bool Logbook::load() {
    const Reading reading = read(m_path);
    if (reading.outcome == Reading::Outcome::Good)
        m_stored = reading.content;
    if (reading.outcome == Reading::Outcome::Good || reading.outcome == Reading::Outcome::Missing)
        return true;

    QString aside;
    for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number)
        aside = QString("%1.damaged-%2").arg(m_path).arg(number);
    if (reading.outcome == Reading::Outcome::Damaged && QFile::rename(m_path, aside)) {
        emit troubled(
            phrase("progress", "The file with your progress was damaged. It is kept as “%1”, and a new one is begun.")
                .with(QDir::toNativeSeparators(aside)));
        return true;
    }
    carryOnUnsaved((reading.outcome == Reading::Outcome::TooNew
                        ? phrase("progress", "“%1” comes from a newer version of Sightline.")
                        : phrase("progress", "“%1” cannot be read."))
                       .with(QDir::toNativeSeparators(m_path)));
    return false;
}

QJsonObject Logbook::withUnsaved() const {
    QJsonObject exercises = m_stored["exercises"].toObject();
    for (const Change& edit : m_unsaved)
        edit(exercises);
    return exercises;
}

void Logbook::carryOnUnsaved(const Text& reason) {
    if (!std::exchange(m_hasSaidUnsaved, true))
        emit troubled(
            phrase("progress", "Your progress cannot be saved. You can carry on, and export it from the menu.")
                .then(reason));
}

} // namespace sightline
