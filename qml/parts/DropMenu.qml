import QtQuick
import QtQuick.Controls.Basic
import Sightline.App

// Opens beneath its parent, flush with its right edge.
Menu {
    id: root

    margins: 6
    padding: 5 * Theme.unit
    width: 270 * Theme.unit
    x: parent.width - width
    y: parent.height + 4

    background: Card {
        border.color: Theme.mutedInk
    }
    contentItem: ListView {
        clip: true
        currentIndex: root.currentIndex
        implicitHeight: contentHeight
        interactive: contentHeight > height
        model: root.contentModel

        ScrollBar.vertical: ScrollBar {
            policy: size < 0.999 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }
    }
}
