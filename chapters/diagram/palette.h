#pragma once

#include "chapters/diagram/diagram.h"

#include <QColor>
#include <QFont>

namespace sightline {

/// The colours of a theme, for the window and for all that is painted.
struct Palette {
    QColor page;
    QColor card;
    QColor well; ///< Sunk into a card.
    QColor border;
    QColor ink;
    QColor mutedInk;
    QColor done; ///< Also the accent of the controls.
    QColor doneWash;
    QColor onColour; ///< Ink on any of the roles' colours.
    QColor current;
    QColor pending;
    QColor rejected;
    QColor light;
    QColor floor;
    QColor solid;
    bool isForPrint = false; ///< Hairlines and letters on a tint do not survive a photocopier.

    static const Palette& of(bool dark);
    /// Greys on white, for printing and photocopying.
    static const Palette& paper();
    QColor colourOf(Role role) const;
    /// For a role's name as texts write it; invalid for any other word.
    QColor colourOf(const QString& roleName) const;
};

/// How something is to be painted.
struct Look {
    const Palette* palette = &Palette::of(false);
    Language language = Language::English;
    double scale = 1;           ///< Of lines and letters.
    bool hasThickLines = false; ///< For a dim projector.

    QFont font(double pixels, QFont::Weight weight = QFont::Normal) const;
    bool operator==(const Look&) const = default;
};

/// Inter and JetBrains Mono where they are installed, else the system's.
QString textFontFamily();
QString codeFontFamily();

QString colouredTerm(const QString& html, const QColor& colour);
/// Rich text with the terms in their colours. All else is escaped.
QString htmlOf(const Text& text, const Look& look);

} // namespace sightline
