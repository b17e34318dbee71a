#include "app/window/image_item.h"

#include "chapters/scenes/door_opening.h"

#include <QtMath>

#include <numeric>

namespace sightline {
namespace {

QString nameOf(Size size) { return QString("%1 × %2").arg(size.width).arg(size.height); }

} // namespace

void ImageItem::click(QPointF at) {
    const State& state = session()->state();
    const double pixelsPerPoint = state.size.width / width();
    const Pixel pixel{qFloor(at.x() * pixelsPerPoint), qFloor(at.y() * pixelsPerPoint)};
    if (const std::optional<State> opened =
            state.size.contains(pixel) ? scenes::openDoorAt(state, pixel) : std::nullopt)
        session()->change(*opened);
    else
        select(pixel);
}

void ImageItem::moveSelection(int right, int down) {
    const Size frame = session()->state().size;
    const std::optional<Pixel> from = session()->pixel();
    select(from ? Pixel{from->x + right, from->y + down} : Pixel{frame.width / 2, frame.height / 2});
}

void ImageItem::select(Pixel pixel) {
    if (!session()->state().size.contains(pixel))
        return;
    m_seeksWriter = true;
    session()->selectPixel(pixel);
}

void ImageItem::look(QPointF by) {
    State state = session()->state();
    if (!state.lesson->hasEye)
        return;
    const double degreesPerPoint = state.camera.fovDegrees / width();
    state.camera.yawDegrees = std::remainder(state.camera.yawDegrees + by.x() * degreesPerPoint, 360);
    if (state.lesson->canLookUp)
        state.camera.pitchDegrees = std::clamp(state.camera.pitchDegrees + by.y() * degreesPerPoint, -85.0, 85.0);
    session()->changeInGesture(state);
}

QList<Size> ImageItem::sizes() const {
    const Size usual = session()->state().lesson->size;
    const int common = std::gcd(usual.width, usual.height);
    const auto scaled = [&](double factor) {
        const int units = std::max(1, static_cast<int>(common * factor));
        return Size{usual.width / common * units, usual.height / common * units};
    };
    const Size finest = scaled(width() * session()->display().pixelRatio / usual.width);
    QList<Size> all;
    for (const double factor : {0.125, 0.5, 1.0, 2.0, 4.0})
        if (const Size size = scaled(factor); factor == 1 || (size.width >= 30 && size.width < finest.width))
            all.append(size);
    if (finest.width > usual.width)
        all.append(finest);
    return all;
}

void ImageItem::chooseResolution(int entry) {
    State state = session()->state();
    state.size = sizes().value(entry, state.size);
    // Another size has other steps.
    if (state.size != session()->state().size && state.position.step != Position::last)
        state.position = {};
    session()->change(state);
}

void ImageItem::refresh() {
    const Page& page = session()->page();
    const Size frame = page.shown->view.imageSize();
    setPicture(page.image);
    m_aspect = static_cast<double>(frame.width) / frame.height;
    m_resolution = nameOf(session()->state().size);
    Rows::Table entries;
    for (const Size size : sizes())
        entries.append({nameOf(size), size == session()->state().size});
    m_resolutions->set(entries);

    const QSizeF pixelSize(width() / frame.width, height() / frame.height);
    const std::optional<Pixel> pixel = page.request.pixel;
    m_selection = pixel ? QRectF({pixel->x * pixelSize.width(), pixel->y * pixelSize.height()}, pixelSize) : QRectF();
    emit changed();

    if (m_seeksWriter && pixel && pixel == session()->pixel()) {
        m_seeksWriter = false;
        if (const auto writer = std::ranges::find(page.touches.rbegin(), page.touches.rend(), true, &Touch::written);
            writer != page.touches.rend())
            session()->select(writer->step);
    }
}

} // namespace sightline
