import QtQuick
import QtQuick.Controls.Basic
import Sightline.App

// Opens beneath its parent, flush with its right edge.
Menu {
    margins: 6
    padding: 5 * Theme.unit
    width: 270 * Theme.unit
    x: parent.width - width
    y: parent.height + 4

    background: Card {
        border.color: Theme.mutedInk
    }
}
