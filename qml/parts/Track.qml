import QtQuick
import QtQuick.Controls.Basic
import Sightline.App

// A slider in our look.
Slider {
    id: root

    property real thickness: 5
    property real knob: 18
    property color knobColour: Theme.accent

    /// Where the middle of the knob is at a value.
    function xOf(at: real): real {
        return handle.width / 2 + (to > from ? (at - from) / (to - from) : 0) * (width - handle.width);
    }

    focusPolicy: Qt.TabFocus
    implicitHeight: Math.round((knob + 8) * Theme.unit)
    padding: 0
    snapMode: Slider.SnapAlways
    stepSize: 1

    background: Rectangle {
        color: Theme.border
        height: Math.round(root.thickness * Theme.unit)
        radius: height / 2
        width: root.width
        y: Math.round((root.height - height) / 2)

        Rectangle {
            color: Theme.accent
            height: parent.height
            radius: parent.radius
            width: root.xOf(root.value)
        }
    }
    handle: Rectangle {
        border.color: root.knobColour
        border.width: Math.round(root.knob / 7 * Theme.unit)
        color: Theme.card
        height: width
        radius: width / 2
        width: Math.round(root.knob * Theme.unit)
        x: root.visualPosition * (root.width - width)
        y: Math.round((root.height - height) / 2)
        z: 1

        FocusRing {
            anchors.margins: -4 * Theme.unit
            radius: width / 2
            visible: root.visualFocus
        }
    }
}
