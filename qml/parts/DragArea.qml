import QtQuick

// Tells a click from a drag.
MouseArea {
    id: root

    property point last
    property bool dragging: false

    signal tapped(point at)
    signal dragged(point by)

    cursorShape: dragging ? Qt.ClosedHandCursor : Qt.CrossCursor
    onCanceled: dragging = false
    onPositionChanged: mouse => {
        const by = Qt.point(mouse.x - last.x, mouse.y - last.y);
        dragging = dragging || Math.hypot(by.x, by.y) > 5;
        if (dragging) {
            last = Qt.point(mouse.x, mouse.y);
            dragged(by);
        }
    }
    onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
    onReleased: mouse => {
        if (!dragging && mouse.button === Qt.LeftButton)
            tapped(last);
        dragging = false;
    }
}
