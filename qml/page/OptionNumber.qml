import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Column {
    id: root

    required property string label
    required property string valueText
    required property real notch
    required property int notches

    signal slid(int notch)
    signal dropped
    signal entered(string typed)

    RowLayout {
        width: root.width

        Words {
            text: root.label
            Layout.fillWidth: true
        }
        ValueField {
            objectName: "number"
            valueText: root.valueText
            Accessible.name: root.label
            Layout.preferredWidth: 62 * Theme.unit
            onEntered: typed => root.entered(typed)
        }
    }
    Track {
        id: slider

        function follow(): void {
            to = root.notches;
            value = root.notch;
        }

        width: root.width
        Accessible.description: root.valueText
        Accessible.name: root.label
        Component.onCompleted: follow()
        onMoved: root.slid(Math.round(value))
        onPressedChanged: root.dropped()
    }

    onNotchChanged: slider.follow()
    onNotchesChanged: slider.follow()
}
