pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

// The map editor's brushes, size and saving.
Column {
    id: root

    required property App app
    readonly property MapEditor editor: app.mapEditor

    spacing: 6 * Theme.unit

    Row {
        id: brushes

        spacing: 3 * Theme.unit

        Repeater {
            model: root.editor.brushes

            Pressable {
                id: brush

                required property int kind
                required property color colour
                required property bool chosen

                objectName: "brush " + kind
                text: kind === 0 ? qsTr("Erase") : qsTr("Wall of kind %1").arg(kind)
                width: Math.floor(Math.min(56 * Theme.unit, (root.width + brushes.spacing) / root.editor.brushes.count - brushes.spacing))
                Accessible.checked: chosen
                Accessible.role: Accessible.RadioButton
                ToolTip.delay: 600
                ToolTip.text: text
                ToolTip.visible: hovered
                onClicked: root.editor.chooseBrush(kind)

                background: Card {
                    border.color: brush.chosen ? Theme.ink : Theme.border
                    border.width: brush.chosen ? 3 * Theme.unit : 1
                    color: brush.colour
                    implicitHeight: Math.round(28 * Theme.unit)
                    implicitWidth: 20 * Theme.unit
                    radius: 6 * Theme.unit

                    Words {
                        anchors.centerIn: parent
                        color: brush.colour.hslLightness > 0.4 ? "black" : "white"
                        text: brush.kind
                        visible: brush.kind > 0
                        weight: Font.Bold
                        Accessible.ignored: true
                    }
                    Icon {
                        anchors.centerIn: parent
                        colour: Theme.ink
                        height: width
                        sign: Icon.Eraser
                        visible: brush.kind === 0
                        width: 18 * Theme.unit
                    }
                }
            }
        }
    }
    RowLayout {
        spacing: 5 * Theme.unit
        width: root.width

        Words {
            text: qsTr("Size")
        }
        ValueField {
            objectName: "mapWidth"
            valueText: root.editor.size.width
            Accessible.name: qsTr("Width of the map")
            Layout.preferredWidth: 48 * Theme.unit
            onEntered: typed => root.editor.enterSize(typed, "")
        }
        Words {
            text: "×"
        }
        ValueField {
            objectName: "mapHeight"
            valueText: root.editor.size.height
            Accessible.name: qsTr("Height of the map")
            Layout.preferredWidth: 48 * Theme.unit
            onEntered: typed => root.editor.enterSize("", typed)
        }
        Item {
            Layout.fillWidth: true
        }
        TextButton {
            objectName: "saveMap"
            text: qsTr("Save…")
            onClicked: root.editor.save()
        }
    }
}
