import QtQuick
import Sightline.App

// A disc that can be dragged. It only reports where to; its owner decides where it is.
MouseArea {
    id: root

    required property point place
    required property string name
    property color colour: Theme.ink
    property real diameter: 15
    property color fill: colour
    readonly property bool ringed: !Qt.colorEqual(fill, colour)
    property point grip

    signal moved(point to)
    signal dropped

    function nudge(right: int, down: int, modifiers: int): void {
        const stride = ((modifiers & Qt.ShiftModifier) !== 0 ? 64 : 8) * Theme.unit;
        moved(Qt.point(place.x + right * stride, place.y + down * stride));
        dropped();
    }

    activeFocusOnTab: true
    cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
    height: width
    hoverEnabled: true
    width: (diameter + 13) * Theme.unit
    x: place.x - width / 2
    y: place.y - height / 2
    Accessible.name: name
    Accessible.role: Accessible.Grip
    Keys.onDownPressed: event => nudge(0, 1, event.modifiers)
    Keys.onLeftPressed: event => nudge(-1, 0, event.modifiers)
    Keys.onRightPressed: event => nudge(1, 0, event.modifiers)
    Keys.onUpPressed: event => nudge(0, -1, event.modifiers)
    onCanceled: dropped()
    onPositionChanged: mouse => {
        if (pressed)
            moved(mapToItem(parent, mouse.x - grip.x, mouse.y - grip.y));
    }
    onPressed: mouse => grip = Qt.point(mouse.x - width / 2, mouse.y - height / 2)
    onReleased: dropped()

    FocusRing {
        radius: width / 2
        visible: root.activeFocus
    }
    Rectangle {
        anchors.fill: parent
        color: root.colour
        opacity: root.containsMouse || root.pressed ? 0.35 : Qt.colorEqual(root.fill, Theme.card) ? 0 : 0.16
        radius: width / 2
    }
    Rectangle {
        anchors.centerIn: parent
        border.color: root.ringed ? root.colour : Theme.card
        border.width: 2 * Theme.unit
        color: root.fill
        height: width
        radius: width / 2
        width: (root.diameter + 2) * Theme.unit
    }
}
