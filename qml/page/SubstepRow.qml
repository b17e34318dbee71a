pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

// A dot for each sub-step, or a slider where they are many.
Item {
    id: root

    required property Player player
    readonly property real pitch: Math.round(22 * Theme.unit)
    readonly property bool dotted: player.substeps <= Math.min(16, 0.65 * width / pitch)

    implicitHeight: Math.round(26 * Theme.unit)

    Track {
        id: slider

        from: 1
        height: root.height
        knob: 14
        knobColour: Theme.current
        objectName: "substeps"
        thickness: 4
        visible: root.player.substeps > 1
        width: root.dotted ? root.player.substeps * root.pitch - 8 * Theme.unit : Math.min(0.65 * root.width, 16 * root.pitch)
        x: 4 * Theme.unit
        background.visible: !root.dotted
        Accessible.description: root.player.substepLabel
        Accessible.name: qsTr("Sub-step")
        onMoved: root.player.seekSubstep(Math.round(value))

        Connections {
            function onChanged(): void {
                slider.to = Math.max(1, root.player.substeps);
                slider.value = root.player.substep;
            }

            target: root.player
        }
        Repeater {
            model: 16

            Rectangle {
                required property int index

                anchors.verticalCenter: parent.verticalCenter
                color: index < root.player.substep ? Theme.accent : Theme.border
                height: width
                radius: width / 2
                visible: root.dotted && index < root.player.substeps
                width: 10 * Theme.unit
                x: slider.xOf(index + 1) - width / 2
            }
        }
    }
    Words {
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.mutedInk
        text: root.player.substepLabel
        visible: slider.visible
        weight: Font.Medium
        x: slider.x + slider.width + 14 * Theme.unit
    }
}
