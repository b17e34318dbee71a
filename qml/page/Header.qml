pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Rectangle {
    id: root

    required property App app
    readonly property bool roomy: width > 1300 * Theme.unit

    signal exportRequested
    signal keysRequested
    signal quitRequested
    signal talkRequested

    color: Theme.card
    implicitHeight: Math.round(58 * Theme.unit)

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 20 * Theme.unit
        anchors.rightMargin: 16 * Theme.unit
        spacing: 4 * Theme.unit

        Words {
            size: 20
            text: "Sightline"
            weight: Font.Bold
        }
        Item {
            Layout.fillHeight: true
            Layout.fillWidth: true

            EraTimeline {
                anchors.centerIn: parent
                navigator: root.app.navigator
                width: Math.min(parent.width - 12 * Theme.unit, 860 * Theme.unit)
            }
        }
        IconButton {
            enabled: root.app.session.canUndo
            sign: Icon.Undo
            text: qsTr("Undo")
            onClicked: root.app.session.undo()
        }
        IconButton {
            enabled: root.app.session.canRedo
            sign: Icon.Redo
            text: qsTr("Redo")
            onClicked: root.app.session.redo()
        }
        IconButton {
            enabled: !root.app.tutor.active
            objectName: "reset"
            sign: Icon.Reset
            text: qsTr("Reset the lesson")
            onClicked: root.app.navigator.reset()
        }
        TalkMenu {
            app: root.app
            onEditRequested: root.talkRequested()
        }
        TextButton {
            objectName: "present"
            sign: root.roomy ? Icon.None : Icon.Screen
            text: root.roomy ? qsTr("Present") : ""
            leftPadding: (root.roomy ? 11 : 7) * Theme.unit
            rightPadding: leftPadding
            Accessible.name: qsTr("Present")
            Layout.rightMargin: 6 * Theme.unit
            ToolTip.delay: 600
            ToolTip.text: qsTr("Present") + " (F5)"
            ToolTip.visible: hovered
            onClicked: root.app.presenter.start()
        }
        Repeater {
            model: ["de", "en"]

            TextButton {
                required property string modelData

                chosen: root.app.preferences.language === modelData
                objectName: "language " + modelData
                text: modelData.toUpperCase()
                Accessible.name: modelData === "de" ? "Deutsch" : "English"
                onClicked: root.app.preferences.language = modelData
            }
        }
        IconButton {
            diameter: 34
            framed: true
            objectName: "menu"
            sign: Icon.More
            text: qsTr("Menu")
            Layout.leftMargin: 6 * Theme.unit
            onClicked: menu.visible = !menu.visible

            DropMenu {
                id: menu

                closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutsideParent

                MenuEntry {
                    keys: qsTr("Ctrl+O")
                    text: qsTr("Open file…")
                    onTriggered: root.app.scenes.askForFile()
                }
                MenuEntry {
                    text: qsTr("Export this view…")
                    onTriggered: root.exportRequested()
                }
                MenuEntry {
                    text: qsTr("Copy view as text")
                    onTriggered: root.app.talk.copyView()
                }
                MenuEntry {
                    keys: qsTr("Ctrl+P")
                    text: qsTr("Worksheet…")
                    onTriggered: root.app.worksheets.open()
                }
                MenuSeparator {}
                MenuEntry {
                    text: qsTr("Export progress…")
                    onTriggered: root.app.progress.exportAll()
                }
                MenuEntry {
                    text: qsTr("Import progress…")
                    onTriggered: root.app.progress.importMore()
                }
                MenuEntry {
                    objectName: "resetProgress"
                    text: qsTr("Reset progress…")
                    onTriggered: root.app.progress.reset()
                }
                MenuSeparator {}
                MenuEntry {
                    chosen: root.app.preferences.dark
                    objectName: "dark"
                    text: qsTr("Dark theme")
                    onTriggered: root.app.preferences.dark = !chosen
                }
                MenuEntry {
                    keys: "F1"
                    text: qsTr("Keys")
                    onTriggered: root.keysRequested()
                }
                MenuEntry {
                    keys: qsTr("Ctrl+Q")
                    text: qsTr("Quit")
                    onTriggered: root.quitRequested()
                }
            }
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.border
        height: 1
        width: parent.width
    }
}
