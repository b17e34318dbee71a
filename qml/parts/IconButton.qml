import QtQuick
import QtQuick.Controls.Basic
import Sightline.App

// Its text is its tool tip and its accessible name.
Pressable {
    id: root

    required property int sign
    property real diameter: 30
    property bool chosen: false
    property bool framed: false
    property bool wasPressed: false
    property color colour: chosen ? Theme.contrastInk : Theme.ink

    padding: Math.round(0.16 * implicitBackgroundWidth)
    ToolTip.delay: 600
    ToolTip.text: text
    ToolTip.visible: hovered && !wasPressed
    onHoveredChanged: wasPressed = false
    onPressed: wasPressed = true

    background: Rectangle {
        border.color: Theme.border
        border.width: root.framed ? 1 : 0
        color: root.chosen ? Theme.accent : root.hovered ? Theme.accentWash : root.framed ? Theme.card : "transparent"
        implicitHeight: implicitWidth
        implicitWidth: Math.round(root.diameter * Theme.unit)
        radius: width / 2
    }
    contentItem: Icon {
        colour: root.colour
        sign: root.sign
    }
}
