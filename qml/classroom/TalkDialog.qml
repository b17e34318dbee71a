pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Modal {
    id: root

    required property App app
    readonly property TalkEditor talk: app.talk

    heading: qsTr("Talk")
    height: parent.height - 30 * Theme.unit
    width: Math.min(parent.width - 30 * Theme.unit, 820 * Theme.unit)

    RowLayout {
        Field {
            objectName: "talkTitle"
            placeholder: qsTr("The talk’s title")
            size: 17
            text: root.talk.title
            Accessible.name: placeholder
            Layout.fillWidth: true
            onTextEdited: root.talk.setTitle(text)
        }
        IconButton {
            enabled: root.talk.canUndo
            objectName: "undoTalk"
            sign: Icon.Undo
            text: qsTr("Undo")
            onClicked: root.talk.undo()
        }
        IconButton {
            enabled: root.talk.canRedo
            sign: Icon.Redo
            text: qsTr("Redo")
            onClicked: root.talk.redo()
        }
        TextButton {
            chosen: root.talk.unsaved
            objectName: "saveTalk"
            text: qsTr("Save")
            onClicked: root.app.talkFiles.save()
        }
        Shortcut {
            sequence: "Ctrl+Z"
            onActivated: root.talk.undo()
            enabled: root.visible
        }
    }
    Scroller {
        id: list

        Accessible.name: qsTr("Stops")
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.margins: -inset
        Layout.topMargin: 0

        Words {
            color: Theme.mutedInk
            size: 15
            text: qsTr("There are no stops yet. Set up a view or open an exercise, and press Ctrl+D to add it.")
            visible: root.talk.stops.count === 0
            width: list.innerWidth
            wrapMode: Text.Wrap
        }
        Repeater {
            model: root.visible ? root.talk.stops : null

            StopCard {
                app: root.app
                width: list.innerWidth
                onShown: root.close()
            }
        }
    }
}
