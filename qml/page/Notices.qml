import QtQuick
import QtQuick.Controls.Basic
import Sightline.App
import Sightline.Views

// Messages and progress. They float above the dialogs too.
Popup {
    id: root

    required property App app
    property bool atBottom: false
    readonly property bool waiting: app.session.slow || app.errands.doing !== ""

    closePolicy: Popup.NoAutoClose
    padding: 0
    visible: (waiting || app.session.message !== "") && !app.presenter.blank
    width: Math.min(parent.width - 40, 760 * Theme.unit)
    x: (parent.width - width) / 2
    y: atBottom ? parent.height - height - 30 * Theme.unit : 8 * Theme.unit
    z: 10

    background: null
    contentItem: Column {
        spacing: 10 * Theme.unit

        Shortcut {
            context: Qt.ApplicationShortcut
            enabled: root.app.errands.doing !== "" && !root.app.presenter.presenting
            sequence: "Esc"
            onActivated: root.app.errands.cancel()
        }
        Notice {
            action: qsTr("Close")
            border.color: root.app.session.problem ? Theme.rejected : Theme.accent
            objectName: "problem"
            text: root.app.session.message
            visible: text !== ""
            width: root.width
            onAnswered: root.app.session.dismissMessage()
        }
        Notice {
            action: qsTr("Cancel")
            objectName: "waiting"
            progress: root.app.errands.doing !== "" ? root.app.errands.progress : root.app.session.progress
            text: root.app.errands.doing || qsTr("Working it out…")
            visible: root.waiting
            width: root.width
            onAnswered: root.app.errands.doing !== "" ? root.app.errands.cancel() : root.app.session.cancel()
        }
    }
}
