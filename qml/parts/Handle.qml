import QtQuick
import Sightline.App

// A disc that can be dragged. It only reports where to; its owner decides where it is.
MouseArea {
    id: root

    required property point place
    required property string name
    property color colour: Theme.ink
    property real diameter: 15
    property bool hollow: false
    property point grip

    signal moved(point to)
    signal dropped

    cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
    height: width
    hoverEnabled: true
    width: (diameter + 13) * Theme.unit
    x: place.x - width / 2
    y: place.y - height / 2
    Accessible.name: name
    Accessible.role: Accessible.Grip
    onCanceled: dropped()
    onPositionChanged: mouse => {
        if (pressed)
            moved(mapToItem(parent, mouse.x - grip.x, mouse.y - grip.y));
    }
    onPressed: mouse => grip = Qt.point(mouse.x - width / 2, mouse.y - height / 2)
    onReleased: dropped()

    Rectangle {
        anchors.fill: parent
        color: root.colour
        opacity: root.containsMouse || root.pressed ? 0.35 : root.hollow ? 0 : 0.16
        radius: width / 2
    }
    Rectangle {
        anchors.centerIn: parent
        border.color: root.hollow ? root.colour : Theme.card
        border.width: 2 * Theme.unit
        color: root.hollow ? Theme.card : root.colour
        height: width
        radius: width / 2
        width: (root.diameter + 2) * Theme.unit
    }
}
