#pragma once

#include "app/export/sheet.h"

namespace sightline {

/// A PNG, PPM, SVG, PDF or GIF file, as its name's ending says. All trouble is thrown as a `Refusal`.
class PictureFile {
public:
    explicit PictureFile(QString path);

    /// Writes all or nothing. A GIF replays a selection of the steps up to the one shown.
    void write(const Sheet& sheet, const Shown& shown, Replayer& replayer, Progress& progress) const;

private:
    QString m_path;
    QString m_format;
};

} // namespace sightline
