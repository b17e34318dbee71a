pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

Scroller {
    id: root

    required property Narration narration

    spacing: 0

    Repeater {
        model: root.narration.code

        Rectangle {
            id: row

            required property int index
            required property string line
            required property int indent
            readonly property bool current: index + 1 === root.narration.codeLine

            border.color: current ? Theme.current : "transparent"
            border.width: 1.5 * Theme.unit
            color: current ? Theme.well : "transparent"
            height: words.height + 9 * Theme.unit
            radius: 5 * Theme.unit
            width: root.innerWidth + 16 * Theme.unit
            x: -8 * Theme.unit
            onCurrentChanged: if (current)
                root.reveal(row)

            Words {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                color: row.current ? Theme.current : Theme.ink
                font.family: Theme.codeFont
                size: 13
                text: row.line
                weight: row.current ? Font.Bold : Font.Normal
                width: row.width - x
                wrapMode: Text.Wrap
                x: (7 + 6 * row.indent) * Theme.unit
            }
        }
    }
}
