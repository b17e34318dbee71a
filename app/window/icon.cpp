#include "app/window/icon.h"

#include <QSvgRenderer>

namespace sightline {
namespace {

/// SVG paths on a square of 24.
const char* pathOf(Icon::Sign sign) {
    switch (sign) {
    case Icon::Play: return "M8.5 5.5L19 12L8.5 18.5Z";
    case Icon::Pause: return "M7.5 6H9.5V18H7.5ZM14.5 6H16.5V18H14.5Z";
    case Icon::Back: return "M7 7V17M17 7.5L10.5 12L17 16.5Z";
    case Icon::Forward: return "M17 7V17M7 7.5L13.5 12L7 16.5Z";
    case Icon::Down: return "M7 10L12 15L17 10";
    case Icon::Up: return "M7 14L12 9L17 14";
    case Icon::Close: return "M7 7L17 17M17 7L7 17";
    case Icon::Check: return "M5.5 12.5L10 17L18.5 7.5";
    case Icon::Undo: return "M9 5L5 9L9 13M5 9H14A5 5 0 0 1 14 19H10";
    case Icon::Redo: return "M15 5L19 9L15 13M19 9H10A5 5 0 0 0 10 19H14";
    case Icon::Reset: return "M5 5V9.5H9.5M5.5 9.5A7 7 0 1 1 5.5 15";
    case Icon::Fit: return "M5 9V5H9M15 5H19V9M19 15V19H15M9 19H5V15";
    case Icon::More: return "M5 7H19M5 12H19M5 17H19";
    case Icon::Info: return "M12 11.5V16M12 8V8.1M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12";
    case Icon::Screen: return "M3 5H21V16H3ZM12 16V20M8 20H16";
    case Icon::Delete: return "M5 7H19M10 4H14M7 7L8 20H16L17 7";
    case Icon::LeftPane: return "M3 5H21V19H3ZM16 5V19M7 15L12 9";
    case Icon::RightPane: return "M3 5H21V19H3ZM8 5V19M11 15L14 11L18 15";
    case Icon::Spot:
        return "M8 12A4 4 0 0 1 16 12A4 4 0 0 1 8 12M12 3V4M12 20V21M3 12H4M20 12H21M5.5 5.5L6 6M18 18L18.5 18.5M5.5 "
               "18.5L6 18M18 6L18.5 5.5";
    case Icon::Ask: return "M8.5 8.5A3.5 3.5 0 1 1 12 12V14.5M12 18.5V18.6";
    case Icon::Plus: return "M6 12H18M12 6V18";
    case Icon::Minus: return "M6 12H18";
    case Icon::Left: return "M14.5 6L8.5 12L14.5 18";
    case Icon::Right: return "M9.5 6L15.5 12L9.5 18";
    case Icon::Pencil: return "M5 19L6 14.5L15.5 5L19 8.5L9.5 18ZM13 7.5L16.5 11";
    case Icon::Eraser: return "M9 19L4 14L14 4L20 10L11 19ZM8.5 9.5L14.5 15.5M11 19H20";
    case Icon::None: break;
    }
    return "";
}

} // namespace

Icon::Icon(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &Icon::changed, this, [this] { update(); });
}

void Icon::paint(QPainter* painter) {
    const bool isFilled = m_sign >= Play && m_sign <= Forward;
    const QString svg = QString("<svg viewBox='0 0 24 24'><path d='%1' stroke='%2' fill='%3' stroke-width='2' "
                                "stroke-linecap='round' stroke-linejoin='round'/></svg>")
                            .arg(pathOf(m_sign), m_colour.name(), isFilled ? m_colour.name() : "none");
    QSvgRenderer(svg.toUtf8()).render(painter, boundingRect());
}

} // namespace sightline
