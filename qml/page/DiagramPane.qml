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
    readonly property bool painting: app.mapEditor.active && !app.presenter.presenting

    function touch(at: point): void {
        if (painting) {
            app.mapEditor.paint(diagram.placeOf(at), diagram.placeOf(at));
            app.session.endGesture();
        } else {
            diagram.click(at);
        }
    }

    bare: app.presenter.presenting
    heading: posing && diagram.hasEye ? qsTr("From above") : qsTr("What the computer does")

    tools: [
        IconButton {
            chosen: root.painting
            diameter: 28
            framed: true
            objectName: "editMap"
            sign: Icon.Pencil
            text: qsTr("Edit the map")
            visible: root.app.mapEditor.available
            onClicked: root.app.mapEditor.toggle()
        },
        MenuButton {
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
            MenuEntry {
                enabled: root.app.scenes.mapName !== ""
                height: enabled ? implicitHeight : 0
                text: qsTr("Add an IWAD…")
                visible: enabled
                onTriggered: root.app.scenes.askForGame()
            }
        },
        MenuButton {
            entries: root.app.scenes.maps
            menuWidth: 220
            objectName: "maps"
            text: root.app.scenes.mapName
            visible: !root.posing && text !== ""
            Accessible.name: qsTr("Map: %1").arg(text)
            onPicked: entry => root.app.scenes.chooseMap(entry)
        }
    ]

    MapTools {
        id: mapTools

        app: root.app
        visible: root.painting
        width: diagram.width
        x: root.inset
        y: root.contentTop
    }
    DiagramItem {
        id: diagram

        height: Math.floor(root.height - y - 0.6 * root.inset)
        objectName: "diagram"
        session: root.app.session
        width: Math.floor(root.width - 2 * root.inset)
        x: root.inset
        y: root.contentTop + (root.painting ? Math.round(mapTools.height + 8 * Theme.unit) : 0)
        activeFocusOnTab: true
        Accessible.description: root.app.narration.diagramSummary
        Accessible.name: root.heading
        Accessible.role: Accessible.Graphic
        Keys.onDownPressed: moveCursor(0, -1)
        Keys.onLeftPressed: moveCursor(-1, 0)
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_Plus || event.key === Qt.Key_Minus;
            if (event.accepted)
                zoom(cursor, event.key === Qt.Key_Plus ? 1.3 : 1 / 1.3);
        }
        Keys.onReturnPressed: root.touch(cursor)
        Keys.onRightPressed: moveCursor(1, 0)
        Keys.onUpPressed: moveCursor(0, 1)

        DragArea {
            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
            cursorShape: dragging && !root.painting ? Qt.ClosedHandCursor : Qt.CrossCursor
            onDragged: by => {
                if (root.painting && pressedButtons === Qt.LeftButton)
                    root.app.mapEditor.paint(diagram.placeOf(Qt.point(last.x - by.x, last.y - by.y)), diagram.placeOf(last));
                else
                    diagram.pan(by);
            }
            onDraggingChanged: root.app.session.endGesture()
            onTapped: at => root.touch(at)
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
                    required fill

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
                visible: diagram.hasEye
                width: Math.hypot(line.x, line.y)
                x: diagram.eye.x
                y: diagram.eye.y - height / 2
            }
            Handle {
                diameter: 9
                enabled: !root.posing
                fill: Theme.card
                name: qsTr("Direction of view")
                objectName: "gaze"
                place: diagram.gaze
                visible: diagram.hasEye
                onDropped: diagram.endDrag()
                onMoved: to => diagram.turnEye(to)
            }
            Handle {
                enabled: !root.posing
                name: qsTr("Eye")
                objectName: "eye"
                place: diagram.eye
                visible: diagram.hasEye
                onDropped: {
                    diagram.endDrag();
                    hint.dismiss();
                }
                onMoved: to => diagram.dragEye(to)
            }
        }
        FocusRing {
            visible: diagram.activeFocus
        }
        Rectangle {
            border.color: Theme.ink
            border.width: 3 * Theme.unit
            color: "transparent"
            height: width
            radius: 4 * Theme.unit
            visible: diagram.activeFocus
            width: 26 * Theme.unit
            x: diagram.cursor.x - width / 2
            y: diagram.cursor.y - height / 2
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

            enabled: diagram.hasEye && !root.posing && !root.app.presenter.presenting
            name: "eye"
            preferences: root.app.preferences
            text: qsTr("Drag the dot: it is your eye.")
            widest: diagram.width
            x: Math.max(0, Math.min(diagram.eye.x - width / 2, diagram.width - width))
            y: Math.max(0, Math.min(diagram.eye.y + 20 * Theme.unit, diagram.height - height))
        }
    }
}
