#pragma once

#include "words/text.h"

#include <QJsonObject>
#include <QTimer>

#include <functional>

namespace sightline {

/// A learner's progress, in a file that several windows may share. Each change is made to the file as it is at that
/// moment, under a lock. Changes that cannot be written are kept, and tried again with the next.
class Logbook : public QObject {
    Q_OBJECT

public:
    struct Entry {
        int tried = 0;
        int solved = 0;

        bool operator==(const Entry&) const = default;
    };

    static QString usualPath();
    /// Reads nothing until `sync`, so that there is time to listen to `troubled`.
    explicit Logbook(QString path);
    ~Logbook() override;
    Q_DISABLE_COPY_MOVE(Logbook)

    QString folder() const;
    Entry entryOf(const QString& exercise) const;
    void note(const QString& exercise, bool solved);
    void reset();
    /// Takes up what other windows have done, and writes what is still unsaved.
    void sync();

    /// Both throw a `Refusal`. Importing keeps, for each exercise, the higher counts.
    void exportTo(const QString& path) const;
    void importFrom(const QString& path);

signals:
    void changed();
    /// That progress cannot be saved is said only once.
    void troubled(const sightline::Text& message);

private:
    using Change = std::function<void(QJsonObject& exercises)>;

    void change(Change edit);
    void syncWithin(int milliseconds);
    /// Reads the file, and puts a damaged one aside. Returns whether its place may be written.
    bool load();
    QJsonObject withUnsaved() const;
    void carryOnUnsaved(const Text& reason);

    QString m_path;
    QJsonObject m_stored;
    QJsonObject m_exercises;
    QList<Change> m_unsaved;
    QTimer m_retry;
    bool m_hasSaidUnsaved = false;
};

} // namespace sightline
