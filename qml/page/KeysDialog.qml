pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Modal {
    id: root

    readonly property list<string> table: [
        qsTr("Space"), qsTr("Play or pause"),
        "←  →", qsTr("One step back or on"),
        qsTr("Shift + ←  →"), qsTr("One sub-step back or on"),
        qsTr("Home, End"), qsTr("To the start or the end"),
        "+  −", qsTr("Play faster or slower"),
        "W  A  S  D", qsTr("Walk"),
        "Q  E,  F", qsTr("Turn; open a door or climb a ledge"),
        qsTr("Ctrl + ←  →"), qsTr("Previous or next lesson"),
        qsTr("Ctrl+Z, Ctrl+Y"), qsTr("Undo, redo"),
        qsTr("Ctrl+O, Ctrl+V"), qsTr("Open a file, paste a map"),
        qsTr("Ctrl+E, Ctrl+P"), qsTr("Exercises, worksheet"),
        "F5, Esc", qsTr("Present, and stop presenting"),
        qsTr("Page Down, Page Up"), qsTr("Next or previous stop"),
        "B, L, X, 1, 2", qsTr("Presenting: blank, spotlight, question, enlarge"),
        qsTr("Ctrl+D, Ctrl+T"), qsTr("Add this view to the talk, edit the talk"),
        qsTr("Ctrl+C"), qsTr("Copy the view as a picture"),
        qsTr("Ctrl + plus, minus"), qsTr("Make everything larger or smaller"),
        qsTr("Drag in the image"), qsTr("Look around"),
        qsTr("Click in the image"), qsTr("Why this pixel? (Esc closes it)"),
        qsTr("Wheel, drag in the plan"), qsTr("Zoom and pan")
    ]

    heading: qsTr("Keys")

    GridLayout {
        columnSpacing: 28 * Theme.unit
        columns: 2
        rowSpacing: 6 * Theme.unit

        Repeater {
            model: root.visible ? root.table.length : 0

            Words {
                required property int index

                size: 15
                text: root.table[index]
                weight: index % 2 === 0 ? Font.DemiBold : Font.Normal
            }
        }
    }
}
