import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Card {
    id: root

    required property App app
    required property int index
    required property string title
    required property string shownTitle
    required property string note
    required property string about
    required property string problem
    required property bool showable
    required property bool playable
    required property bool plays
    required property bool lacksFile
    readonly property TalkEditor talk: app.talk
    readonly property real inset: 10 * Theme.unit

    signal shown

    border.color: problem !== "" ? Theme.rejected : Theme.border
    color: Theme.well
    height: column.height + 2 * inset

    Column {
        id: column

        spacing: 6 * Theme.unit
        width: root.width - 2 * root.inset
        x: root.inset
        y: root.inset

        RowLayout {
            spacing: 4 * Theme.unit
            width: column.width

            Words {
                size: 16
                text: String(root.index + 1)
                weight: Font.Bold
                Layout.minimumWidth: 22 * Theme.unit
            }
            Field {
                objectName: "stopName " + root.index
                placeholder: root.shownTitle
                size: 15
                text: root.title
                Accessible.name: qsTr("Name of stop %1").arg(root.index + 1)
                Layout.fillWidth: true
                onTextEdited: root.talk.rename(root.index, text)
            }
            TextButton {
                enabled: root.showable
                text: qsTr("Show")
                onClicked: {
                    root.talk.show(root.index);
                    root.shown();
                }
            }
            IconButton {
                enabled: root.index > 0
                objectName: "up " + root.index
                sign: Icon.Up
                text: qsTr("Move up")
                onClicked: root.talk.move(root.index, -1)
            }
            IconButton {
                enabled: root.index + 1 < root.talk.stops.count
                sign: Icon.Down
                text: qsTr("Move down")
                onClicked: root.talk.move(root.index, 1)
            }
            IconButton {
                objectName: "delete " + root.index
                sign: Icon.Delete
                text: qsTr("Delete")
                onClicked: root.talk.remove(root.index)
            }
        }
        TextBox {
            kept: root.note
            objectName: "stopNote " + root.index
            placeholder: qsTr("A note, for the handout and the web page")
            width: column.width
            Accessible.name: placeholder
            onEdited: typed => root.talk.setNote(root.index, typed)
        }
        RowLayout {
            spacing: 10 * Theme.unit
            width: column.width

            Words {
                color: root.problem !== "" ? Theme.rejected : Theme.mutedInk
                size: 13
                text: root.problem || root.about
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
            TextButton {
                text: qsTr("Find it…")
                visible: root.lacksFile
                onClicked: root.app.talkFiles.locate(root.index)
            }
            OptionSwitch {
                isOn: root.plays
                text: qsTr("Play from here")
                visible: root.playable
                onClicked: root.talk.setPlays(root.index, !isOn)
            }
        }
    }
}
