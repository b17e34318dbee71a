pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App

// Darkens all but a circle round the pointer, or the whole screen.
Item {
    id: root

    required property Presenter presenter
    readonly property real radius: 95 * Theme.unit
    readonly property rect spot: Qt.rect(Math.round(pointer.point.position.x - radius), Math.round(pointer.point.position.y - radius), Math.round(2 * radius), Math.round(2 * radius))
    readonly property color dusk: "#99000000"

    visible: presenter.presenting && (presenter.spotlight || presenter.blank)

    HoverHandler {
        id: pointer

        parent: root.parent
    }
    Repeater {
        model: 4

        Rectangle {
            required property int index
            readonly property bool beside: index >= 2

            color: root.dusk
            height: beside ? root.spot.height : root.height
            width: root.width
            x: index === 2 ? root.spot.x - width : index === 3 ? root.spot.x + root.spot.width : 0
            y: beside ? root.spot.y : index === 0 ? root.spot.y - height : root.spot.y + root.spot.height
        }
    }
    // A thick ring, cut square, fills the corners.
    Item {
        clip: true
        height: root.spot.height
        objectName: "spotlight"
        width: root.spot.width
        x: root.spot.x
        y: root.spot.y

        Rectangle {
            anchors.fill: parent
            anchors.margins: -border.width
            border.color: root.dusk
            border.width: Math.round(root.radius / 2)
            color: "transparent"
            radius: width / 2
        }
    }
    Rectangle {
        anchors.fill: parent
        color: "black"
        objectName: "blank"
        visible: root.presenter.blank

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.BlankCursor
            onClicked: root.presenter.next()
        }
    }
}
