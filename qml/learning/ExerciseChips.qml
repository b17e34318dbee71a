pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Sightline.App
import Sightline.Views

Flow {
    id: root

    required property Tutor tutor

    spacing: 5 * Theme.unit

    Repeater {
        model: root.tutor.exercises

        TextButton {
            required property int index
            required property string title
            required property bool solved
            required chosen

            objectName: "exercise " + (index + 1)
            sign: solved ? Icon.Check : Icon.None
            text: String(index + 1)
            Accessible.name: solved ? qsTr("%1, solved").arg(title) : title
            ToolTip.delay: 600
            ToolTip.text: title
            ToolTip.visible: hovered && !chosen
            onClicked: root.tutor.choose(index)
        }
    }
}
