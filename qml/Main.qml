import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

ApplicationWindow {
    id: root

    required property App app
    readonly property real gap: Math.round(13 * Theme.unit)

    color: Theme.page
    font.family: Theme.textFont
    font.pixelSize: Math.round(14 * Theme.unit)
    minimumHeight: 600
    minimumWidth: 960
    title: app.navigator.title + " – Sightline"
    onActiveChanged: app.keyboard.releaseAll()
    onActiveFocusItemChanged: app.keyboard.releaseAll()

    palette {
        toolTipBase: Theme.card
        toolTipText: Theme.ink
    }

    // Keys that the focused control does not use end up here.
    ColumnLayout {
        anchors.fill: parent
        focus: true
        spacing: 0
        Keys.onPressed: event => event.accepted = root.app.keyboard.press(event.key, event.modifiers, event.isAutoRepeat)
        Keys.onReleased: event => root.app.keyboard.release(event.key, event.isAutoRepeat)

        Header {
            app: root.app
            Layout.fillWidth: true
            onKeysRequested: keys.open()
        }
        RowLayout {
            spacing: root.gap
            Layout.leftMargin: 1.3 * root.gap
            Layout.margins: root.gap
            Layout.rightMargin: 1.3 * root.gap

            ColumnLayout {
                spacing: root.gap

                TitleRow {
                    app: root.app
                    Layout.bottomMargin: -0.3 * root.gap
                }
                Item {
                    id: panes

                    Layout.fillHeight: true
                    Layout.fillWidth: true

                    DiagramPane {
                        id: diagramPane

                        app: root.app
                        height: panes.height
                        width: Math.round((panes.width - root.gap) * (root.app.session.posing ? 0.58 : 0.5))
                    }
                    ImagePane {
                        app: root.app
                        height: panes.height
                        width: panes.width - x
                        x: diagramPane.width + root.gap
                    }
                    Card {
                        anchors.fill: parent
                        opacity: 0.6
                        visible: root.app.session.slow
                    }
                    Column {
                        anchors.horizontalCenter: parent.horizontalCenter
                        spacing: root.gap
                        y: 4 * root.gap

                        Notice {
                            action: qsTr("Close")
                            border.color: root.app.session.problem ? Theme.rejected : Theme.accent
                            objectName: "problem"
                            text: root.app.session.message
                            visible: text !== ""
                            width: 0.8 * panes.width
                            onAnswered: root.app.session.dismissMessage()
                        }
                        Notice {
                            action: qsTr("Cancel")
                            progress: root.app.session.progress
                            text: root.app.scenes.loading ? qsTr("Reading…") : qsTr("Working it out…")
                            visible: root.app.session.slow || root.app.scenes.loading
                            width: 0.8 * panes.width
                            onAnswered: root.app.scenes.loading ? root.app.scenes.cancel() : root.app.session.cancel()
                        }
                    }
                }
                NoteStrip {
                    objectName: "notes"
                    text: root.app.narration.notes
                    Layout.bottomMargin: -0.4 * root.gap
                    Layout.fillWidth: true
                    Layout.topMargin: -0.4 * root.gap
                }
                Words {
                    color: Theme.mutedInk
                    text: qsTr("The slider, caption and counters would give the answer away. “Show me” brings them back.")
                    visible: root.app.session.posing
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }
                PlayerBar {
                    app: root.app
                    visible: !root.app.session.posing
                    Layout.fillWidth: true
                }
            }
            SidePanel {
                app: root.app
                Layout.fillHeight: true
                Layout.preferredWidth: Math.round(root.app.tutor.active ? 340 * Theme.unit : Math.min(0.27 * root.width, 320 * Theme.unit))
            }
        }
    }
    DropArea {
        id: dropArea

        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                root.app.scenes.openFile(drop.urls[0]);
            else
                root.app.scenes.openText(drop.text);
            drop.accept(Qt.CopyAction);
        }

        Rectangle {
            anchors.fill: parent
            border.color: Theme.accent
            border.width: 6 * Theme.unit
            color: "transparent"
            visible: dropArea.containsDrag
        }
    }
    Prompts {
        anchors.fill: parent
        prompter: root.app.prompter
    }
    WorksheetDialog {
        app: root.app
    }
    KeysDialog {
        id: keys
    }
    Shortcut {
        sequence: "F1"
        onActivated: keys.open()
    }
    Shortcut {
        sequence: "Ctrl+O"
        onActivated: root.app.scenes.askForFile()
    }
    Shortcut {
        sequences: ["Ctrl+V", "Shift+Insert"]
        onActivated: root.app.scenes.paste()
    }
    Shortcut {
        sequence: "Ctrl+Z"
        onActivated: root.app.session.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]
        onActivated: root.app.session.redo()
    }
    Shortcut {
        sequence: "Ctrl+Left"
        onActivated: root.app.navigator.advance(-1)
    }
    Shortcut {
        sequence: "Ctrl+Right"
        onActivated: root.app.navigator.advance(1)
    }
    Shortcut {
        sequence: "Ctrl+E"
        onActivated: root.app.tutor.active ? root.app.tutor.close() : root.app.tutor.open()
    }
    Shortcut {
        sequence: "Ctrl+P"
        onActivated: root.app.worksheets.open()
    }
    Shortcut {
        sequence: "Ctrl+Q"
        onActivated: Qt.quit()
    }
}
