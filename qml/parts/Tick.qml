import QtQuick
import QtQuick.Layouts
import Sightline.App

Pressable {
    id: root

    required property bool ticked
    property string detail
    property bool bold: false

    verticalPadding: 3 * Theme.unit
    Accessible.checkable: true
    Accessible.checked: ticked
    Accessible.role: Accessible.CheckBox

    contentItem: RowLayout {
        spacing: 8 * Theme.unit

        Rectangle {
            border.color: root.ticked || root.hovered ? Theme.accent : Theme.mutedInk
            color: root.ticked ? Theme.accent : Theme.card
            implicitHeight: implicitWidth
            implicitWidth: Math.round(18 * Theme.unit)
            radius: 4 * Theme.unit

            Icon {
                anchors.fill: parent
                colour: Theme.contrastInk
                sign: root.ticked ? Icon.Check : Icon.None
            }
        }
        Words {
            text: root.text
            weight: root.bold ? Font.Bold : Font.Normal
            wrapMode: Text.Wrap
            Accessible.ignored: true
            Layout.fillWidth: true
        }
        Words {
            color: Theme.mutedInk
            size: 12.5
            text: root.detail
        }
    }
}
