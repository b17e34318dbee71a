pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Column {
    id: root

    required property QuestionCard card
    readonly property bool closed: card.solution !== ""

    spacing: 8 * Theme.unit

    Repeater {
        model: root.card.blanks

        Column {
            id: blank

            required property int index
            required property string label
            required property string unit
            required property string typed
            required property string echo

            spacing: 3 * Theme.unit

            Words {
                text: blank.label
                visible: text !== ""
                width: root.width
                wrapMode: Text.Wrap
            }
            RowLayout {
                spacing: 8 * Theme.unit
                width: root.width

                Field {
                    maximumLength: 40
                    objectName: "blank " + blank.index
                    readOnly: root.closed
                    size: 17
                    text: blank.typed
                    Accessible.description: blank.echo
                    Accessible.name: (blank.label || qsTr("Answer")) + ", " + blank.unit
                    Layout.fillWidth: true
                    onAccepted: root.card.check()
                    onTextEdited: root.card.type(blank.index, text)
                }
                Words {
                    text: blank.unit
                }
            }
            Words {
                color: Theme.mutedInk
                objectName: "echo"
                size: 13
                text: blank.echo
                visible: text !== ""
                width: root.width
                wrapMode: Text.Wrap
            }
        }
    }
    Flow {
        spacing: 6 * Theme.unit
        visible: root.card.items.count > 0
        width: root.width

        Repeater {
            model: root.card.items

            TextButton {
                required property int index
                required property string label
                required chosen

                height: Math.round(36 * Theme.unit)
                objectName: "item " + index
                text: label
                width: root.card.lettered ? Math.floor((root.width - 18.5 * Theme.unit) / 4) : root.width
                Accessible.checkable: true
                Accessible.checked: chosen
                onClicked: root.card.choose(index)
            }
        }
    }
    TextBox {
        height: Math.max(implicitHeight, root.closed ? 0 : 100 * Theme.unit)
        kept: root.card.ownWords
        objectName: "ownWords"
        readOnly: root.closed
        visible: root.card.openQuestion && (!root.closed || text !== "")
        width: root.width
        Accessible.name: qsTr("Answer")
        onEdited: typed => root.card.type(0, typed)
    }
}
