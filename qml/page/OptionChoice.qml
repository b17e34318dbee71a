pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Column {
    id: root

    required property string label
    required property list<string> choices
    required property int value

    signal picked(int choice)

    spacing: 5 * Theme.unit

    Words {
        text: root.label
    }
    RowLayout {
        spacing: 4 * Theme.unit
        width: root.width

        Repeater {
            model: root.choices.length

            TextButton {
                required property int index

                chosen: index === root.value
                leftPadding: 4 * Theme.unit
                text: root.choices[index] ?? ""
                Accessible.checked: chosen
                Accessible.name: root.label + ": " + text
                Accessible.role: Accessible.RadioButton
                Layout.fillWidth: true
                onClicked: root.picked(index)
            }
        }
    }
}
