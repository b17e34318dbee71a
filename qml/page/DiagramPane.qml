pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

TitledCard {
    id: root

    required property App app
    readonly property bool posing: app.session.posing

    heading: posing ? qsTr("From above") : qsTr("What the computer does")

    tools: MenuButton {
        entries: root.app.scenes.entries
        menuWidth: 280
        objectName: "scenes"
        text: root.app.scenes.name
        visible: !root.posing
        Accessible.name: qsTr("Scene: %1").arg(text)
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        onPicked: entry => root.app.scenes.choose(entry)

        MenuSeparator {}
        MenuEntry {
            keys: qsTr("Ctrl+O")
            text: qsTr("Open file…")
            onTriggered: root.app.scenes.askForFile()
        }
        MenuEntry {
            keys: qsTr("Ctrl+V")
            text: qsTr("Paste a map")
            onTriggered: root.app.scenes.paste()
        }
    }

    DiagramItem {
        id: diagram

        height: Math.floor(root.height - y - 0.6 * root.inset)
        objectName: "diagram"
        session: root.app.session
        width: Math.floor(root.width - 2 * root.inset)
        x: root.inset
        y: root.contentTop
        Accessible.description: root.app.narration.plainCaption
        Accessible.name: root.heading
        Accessible.role: Accessible.Graphic

        DragArea {
            anchors.fill: parent
            onDragged: by => diagram.pan(by)
            onTapped: at => diagram.click(at)
            onWheel: wheel => diagram.zoom(Qt.point(wheel.x, wheel.y), Math.pow(1.2, wheel.angleDelta.y / 120))
        }
        Item {
            clip: true
            height: diagram.plan.height
            width: diagram.plan.width

            Repeater {
                model: diagram.handles

                Handle {
                    required property int handle
                    required colour

                    diameter: 13
                    objectName: "handle " + handle
                    onDropped: diagram.endDrag()
                    onMoved: to => diagram.dragHandle(handle, to)
                }
            }
            Rectangle {
                readonly property point line: Qt.point(diagram.gaze.x - diagram.eye.x, diagram.gaze.y - diagram.eye.y)

                antialiasing: true
                color: Theme.ink
                height: 2 * Theme.unit
                rotation: Math.atan2(line.y, line.x) * 180 / Math.PI
                transformOrigin: Item.Left
                width: Math.hypot(line.x, line.y)
                x: diagram.eye.x
                y: diagram.eye.y - height / 2
            }
            Handle {
                diameter: 9
                hollow: true
                enabled: !root.posing
                name: qsTr("Direction of view")
                objectName: "gaze"
                place: diagram.gaze
                onDropped: diagram.endDrag()
                onMoved: to => diagram.turnEye(to)
            }
            Handle {
                enabled: !root.posing
                name: qsTr("Eye")
                objectName: "eye"
                place: diagram.eye
                onDropped: {
                    diagram.endDrag();
                    hint.dismiss();
                }
                onMoved: to => diagram.dragEye(to)
            }
        }
        IconButton {
            anchors.margins: 6 * Theme.unit
            anchors.right: parent.right
            anchors.top: parent.top
            framed: true
            objectName: "showAll"
            sign: Icon.Fit
            text: qsTr("Show the whole plan")
            visible: diagram.moved
            onClicked: diagram.showAll()
        }
        Hint {
            id: hint

            enabled: !root.posing
            name: "eye"
            preferences: root.app.preferences
            text: qsTr("Drag the dot: it is your eye.")
            widest: diagram.width
            x: Math.max(0, Math.min(diagram.eye.x - width / 2, diagram.width - width))
            y: Math.max(0, Math.min(diagram.eye.y + 20 * Theme.unit, diagram.height - height))
        }
    }
}
