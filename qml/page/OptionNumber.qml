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
        TextInput {
            color: Theme.ink
            font.family: Theme.textFont
            font.pixelSize: Math.round(14 * Theme.unit)
            font.weight: Font.Bold
            activeFocusOnPress: false
            activeFocusOnTab: true
            horizontalAlignment: TextInput.AlignRight
            maximumLength: 8
            objectName: "number"
            padding: 3 * Theme.unit
            rightPadding: 7 * Theme.unit
            selectedTextColor: Theme.contrastInk
            selectionColor: Theme.accent
            text: root.valueText
            Accessible.name: root.label
            Accessible.role: Accessible.EditableText
            Layout.preferredWidth: 62 * Theme.unit
            onAccepted: root.forceActiveFocus()
            onActiveFocusChanged: {
                if (activeFocus) {
                    selectAll();
                } else {
                    if (text !== root.valueText)
                        root.entered(text);
                    text = Qt.binding(() => root.valueText);
                }
            }

            MouseArea {
                anchors.fill: parent
                cursorShape: Qt.IBeamCursor
                enabled: !parent.activeFocus
                onPressed: parent.forceActiveFocus()
            }
            Card {
                anchors.fill: parent
                border.color: parent.activeFocus ? Theme.ink : Theme.border
                radius: 6 * Theme.unit
                z: -1
            }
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
