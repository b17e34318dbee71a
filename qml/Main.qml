import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

ApplicationWindow {
    id: root

    required property App app
    readonly property real gap: Math.round(13 * Theme.unit)
    readonly property bool presenting: app.presenter.presenting

    color: Theme.page
    font.family: Theme.textFont
    font.pixelSize: Math.round(14 * Theme.unit)
    minimumHeight: 600
    minimumWidth: 960
    title: app.navigator.title + " – Sightline"
    onActiveChanged: app.keyboard.releaseAll()
    onActiveFocusItemChanged: app.keyboard.releaseAll()
    onClosing: close => close.accepted = app.talkFiles.mayClose()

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
            visible: !root.presenting
            Layout.fillWidth: true
            onExportRequested: exportDialog.open()
            onKeysRequested: keys.open()
            onQuitRequested: root.close()
            onTalkRequested: talkDialog.open()
        }
        RowLayout {
            spacing: root.gap
            // Whole pixels: at a fraction, the software back end leaves a stale row beside a picture.
            Layout.leftMargin: Math.round((root.presenting ? 0.8 : 1.3) * root.gap)
            Layout.margins: Math.round((root.presenting ? 0.6 : 1) * root.gap)
            Layout.rightMargin: Layout.leftMargin

            LessonPage {
                app: root.app
            }
            SidePanel {
                app: root.app
                visible: !root.presenting
                Layout.fillHeight: true
                Layout.preferredWidth: Math.round(root.app.tutor.active ? 340 * Theme.unit : Math.min(0.27 * root.width, 320 * Theme.unit))
            }
        }
    }
    Curtain {
        anchors.fill: parent
        presenter: root.app.presenter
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
    Notices {
        app: root.app
        atBottom: talkDialog.visible
    }
    Prompts {
        anchors.fill: parent
        prompter: root.app.prompter
    }
    WorksheetDialog {
        app: root.app
    }
    TalkDialog {
        id: talkDialog

        app: root.app
    }
    ExportDialog {
        id: exportDialog

        exporter: root.app.exporter
    }
    KeysDialog {
        id: keys
    }
    Shortcuts {
        app: root.app
        onExportRequested: exportDialog.open()
        onKeysRequested: keys.open()
        onQuitRequested: root.close()
        onTalkRequested: talkDialog.open()
    }
    Connections {
        function onMayCloseNow(): void {
            root.close();
        }

        target: root.app.talkFiles
    }
}
