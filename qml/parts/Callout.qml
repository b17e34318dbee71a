import QtQuick
import Sightline.App

// Styled words in a box. It is not there while it has none.
Rectangle {
    id: root

    required property string html
    property string heading

    color: Theme.accentWash
    height: column.height
    radius: 8 * Theme.unit
    visible: html !== ""

    Column {
        id: column

        padding: 11 * Theme.unit
        spacing: 4 * Theme.unit

        Words {
            color: Theme.accent
            size: 15
            text: root.heading
            visible: text !== ""
            weight: Font.Bold
        }
        Prose {
            text: root.html
            width: root.width - 2 * column.padding
        }
    }
}
