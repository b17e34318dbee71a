#include "app/export/picture_file.h"

#include "app/export/gif_writer.h"
#include "app/export/whole_file.h"

#include <QPainter>
#include <QPdfWriter>

#include <QSvgGenerator>

namespace sightline {
namespace {

bool paintOn(QPaintDevice& device, const Sheet& sheet, const Shown& shown) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.setRenderHint(QPainter::LosslessImageRendering);
    sheet.paint(painter, shown);
    return painter.end();
}

bool writeSvg(QIODevice& file, const Sheet& sheet, const Shown& shown) {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setSize(sheet.sizeFor(shown));
    svg.setViewBox(QRect({0, 0}, svg.size()));
    svg.setTitle(shown.state.lesson->title.in(sheet.look.language));
    svg.setDescription(shown.view.caption.in(sheet.look.language));
    return paintOn(svg, sheet, shown);
}

bool writePdf(QIODevice& file, const Sheet& sheet, const Shown& shown) {
    QPdfWriter pdf(&file);
    pdf.setResolution(72); // One pixel of the sheet is then one point.
    pdf.setPageSize(QPageSize(sheet.sizeFor(shown), {}, QPageSize::ExactMatch));
    pdf.setPageMargins({0, 0, 0, 0});
    pdf.setCreator("Sightline");
    pdf.setTitle(shown.state.lesson->title.in(sheet.look.language));
    return paintOn(pdf, sheet, shown);
}

bool writeGif(QIODevice& file, const Sheet& sheet, const Shown& last, Replayer& replayer, Progress& progress) {
    using namespace std::chrono_literals;
    constexpr int mostPictures = 40;
    const std::int64_t lastStep = last.state.position.step;
    const int pictures = std::min(mostPictures, last.state.position.step);
    const QImage lastImage = sheet.imageOf(last);
    GifWriter gif(file, lastImage.size());
    State state = last.state;
    for (int picture = 0; picture < pictures; ++picture) {
        state.position = {.step = static_cast<int>(lastStep * picture / pictures)};
        gif.add(sheet.imageOf(replayer.show(state, progress)), std::min(1000ms, 8000ms / pictures));
        progress.report(picture, pictures);
    }
    gif.add(lastImage, 2500ms);
    return gif.finish();
}

} // namespace

PictureFile::PictureFile(QString path)
    : m_path(std::move(path)), m_format(formatOf(m_path, {"png", "ppm", "svg", "pdf", "gif"})) {}

void PictureFile::write(const Sheet& sheet, const Shown& shown, Replayer& replayer, Progress& progress) const {
    writeWholeFile(m_path, [&](QIODevice& file) {
        if (m_format == "svg")
            return writeSvg(file, sheet, shown);
        if (m_format == "pdf")
            return writePdf(file, sheet, shown);
        if (m_format == "gif")
            return writeGif(file, sheet, shown, replayer, progress);
        return sheet.imageOf(shown).save(&file, qPrintable(m_format));
    });
}

} // namespace sightline
