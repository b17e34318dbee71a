pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

Track {
    id: root

    required property Player player
    required property Keyboard keyboard
    required property string caption

    knob: 24
    knobColour: Theme.current
    objectName: "slider"
    thickness: 7
    to: player.steps
    Accessible.description: player.stepLabel + ". " + caption
    Accessible.name: qsTr("Step")
    Keys.onPressed: event => event.accepted = keyboard.press(event.key, event.modifiers, event.isAutoRepeat)
    onMoved: player.seek(Math.round(value))

    // A plain binding would be clamped while the range is still the old one.
    Connections {
        function onChanged(): void {
            root.to = root.player.steps;
            root.value = root.player.step;
        }

        target: root.player
    }
    Repeater {
        model: root.player.phaseEnds

        Rectangle {
            required property int step

            anchors.verticalCenter: parent.verticalCenter
            color: Theme.card
            height: 9 * Theme.unit
            width: 3 * Theme.unit
            x: root.xOf(step + 0.5) - width / 2
        }
    }
    Repeater {
        model: root.player.marks

        Rectangle {
            required property int step
            required property bool written

            antialiasing: true
            border.color: Theme.ink
            border.width: 1.5 * Theme.unit
            color: written ? Theme.ink : Theme.card
            height: width
            objectName: "mark"
            rotation: 45
            width: 8 * Theme.unit
            x: root.xOf(step) - width / 2
            y: -6 * Theme.unit
        }
    }
}
