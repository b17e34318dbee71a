import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Pressable {
    id: root

    property bool isOn: false

    Accessible.checkable: true
    Accessible.checked: isOn
    Accessible.role: Accessible.CheckBox

    contentItem: RowLayout {
        spacing: 10 * Theme.unit

        Rectangle {
            border.color: root.isOn || root.hovered ? Theme.accent : Theme.mutedInk
            color: root.isOn ? Theme.accent : Theme.well
            implicitHeight: Math.round(20 * Theme.unit)
            implicitWidth: Math.round(35 * Theme.unit)
            radius: height / 2

            Rectangle {
                color: root.isOn ? Theme.card : Theme.mutedInk
                height: parent.height - 2 * y
                radius: width / 2
                width: height
                x: root.isOn ? parent.width - width - y : y
                y: Math.round((root.isOn ? 3 : 4) * Theme.unit)
            }
        }
        Words {
            text: root.text
            wrapMode: Text.Wrap
            Accessible.ignored: true
            Layout.fillWidth: true
        }
    }
}
