#include "chapters/diagram/palette.h"

#include <QFontDatabase>
#include <QHash>
#include <QRegularExpression>

namespace sightline {
namespace {

QString installedOr(const QString& family, QFontDatabase::SystemFont fallback) {
    return QFontDatabase::hasFamily(family) ? family : QFontDatabase::systemFont(fallback).family();
}

} // namespace

const Palette& Palette::of(bool dark) {
    static const Palette lightTheme{.page = 0xF3F2EE,
                                    .card = 0xFFFFFF,
                                    .well = 0xF3F2EE,
                                    .border = 0xDCD9D0,
                                    .ink = 0x1C2230,
                                    .mutedInk = 0x596273,
                                    .done = 0x1D5FC2,
                                    .doneWash = 0xE9F0FB,
                                    .onColour = 0xFFFFFF,
                                    .current = 0xBF410A,
                                    .pending = 0x646D7D,
                                    .rejected = 0x96124B,
                                    .light = 0x513E00,
                                    .floor = 0xFCFBF7,
                                    .solid = 0x857B6D};
    static const Palette darkTheme{.page = 0x12151C,
                                   .card = 0x1C212B,
                                   .well = 0x13161D,
                                   .border = 0x323A49,
                                   .ink = 0xEEF1F6,
                                   .mutedInk = 0xA6AFC0,
                                   .done = 0x70B0FF,
                                   .doneWash = 0x232F43,
                                   .onColour = 0x12151C,
                                   .current = 0xFF9F4A,
                                   .pending = 0x8D9CB5,
                                   .rejected = 0xF9758B,
                                   .light = 0xFFEA7C,
                                   .floor = 0x232935,
                                   .solid = 0x8C8578};
    return dark ? darkTheme : lightTheme;
}

const Palette& Palette::paper() {
    static const Palette greys{.page = 0xFFFFFF,
                               .card = 0xFFFFFF,
                               .well = 0xF4F4F4,
                               .border = 0xCCCCCC,
                               .ink = Qt::black,
                               .mutedInk = 0x444444,
                               .done = 0x333333,
                               .doneWash = 0xEEEEEE,
                               .onColour = 0xFFFFFF,
                               .current = Qt::black,
                               .pending = 0x555555,
                               .rejected = 0x333333,
                               .light = 0x444444,
                               .floor = 0xFFFFFF,
                               .solid = 0x777777,
                               .isForPrint = true};
    return greys;
}

QColor Palette::colourOf(Role role) const {
    switch (role) {
    case Role::Current: return current;
    case Role::Done: return done;
    case Role::Pending:
    case Role::Guide: return pending;
    case Role::Rejected: return rejected;
    case Role::Light: return light;
    case Role::Floor: return floor;
    case Role::Solid: return solid;
    case Role::Ink: break;
    }
    return ink;
}

QColor Palette::colourOf(const QString& roleName) const {
    static const QHash<QString, Role> roles{{"current", Role::Current},
                                            {"done", Role::Done},
                                            {"pending", Role::Pending},
                                            {"rejected", Role::Rejected},
                                            {"light", Role::Light}};
    return roles.contains(roleName) ? colourOf(roles[roleName]) : QColor();
}

QFont Look::font(double pixels, QFont::Weight weight) const {
    QFont result(textFontFamily());
    result.setPixelSize(qRound(pixels * scale)); // Points would differ between screen, SVG and PDF.
    result.setWeight(weight);
    return result;
}

QString textFontFamily() {
    static const QString family = installedOr("Inter", QFontDatabase::GeneralFont);
    return family;
}

QString codeFontFamily() {
    static const QString family = installedOr("JetBrains Mono", QFontDatabase::FixedFont);
    return family;
}

QString colouredTerm(const QString& html, const QColor& colour) {
    return "<b><font color=\"" + colour.name() + "\">" + html + "</font></b>";
}

QString htmlOf(const Text& text, const Look& look) {
    static const QRegularExpression sign(" ([=≈+−×÷]) "); // A sum is not broken across lines.
    static const QRegularExpression beforeUnit(R"((\d) )");
    QString html;
    for (const Text::Span& span : text.spansIn(look.language)) {
        const QColor colour = look.palette->colourOf(span.role);
        QString escaped = span.text.toHtmlEscaped().replace(QChar::Nbsp, "&nbsp;").replace(sign, "&nbsp;\\1&nbsp;");
        escaped.replace(u'–', QString("–\u2060")); // Nor is a range.
        if (colour.isValid())
            escaped.replace(beforeUnit, "\\1&nbsp;");
        html += colour.isValid() ? colouredTerm(escaped, colour) : escaped;
    }
    return html;
}

} // namespace sightline
