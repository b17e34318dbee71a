import QtQuick
import QtQuick.Controls.Basic
import Sightline.App
import Sightline.Views

TextButton {
    id: root

    required property App app
    readonly property int count: app.talk.stops.count

    signal editRequested

    objectName: "talkMenu"
    sign: Icon.Down
    text: qsTr("Talk") + (app.talk.unsaved ? " •" : "")
    Accessible.name: app.talk.unsaved ? qsTr("Talk, unsaved") : qsTr("Talk")
    Accessible.role: Accessible.ButtonMenu
    onClicked: menu.visible = !menu.visible

    DropMenu {
        id: menu

        closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutsideParent
        width: 340 * Theme.unit

        MenuEntry {
            keys: qsTr("Ctrl+D")
            text: qsTr("Add this view to the talk")
            onTriggered: root.app.talk.addView()
        }
        MenuEntry {
            keys: qsTr("Ctrl+T")
            text: qsTr("Edit the talk…")
            onTriggered: root.editRequested()
        }
        MenuSeparator {}
        MenuEntry {
            text: qsTr("New talk")
            onTriggered: root.app.talkFiles.startNew()
        }
        MenuEntry {
            text: qsTr("Open a talk…")
            onTriggered: root.app.talkFiles.askToOpen()
        }
        MenuEntry {
            keys: qsTr("Ctrl+S")
            text: qsTr("Save")
            onTriggered: root.app.talkFiles.save()
        }
        MenuEntry {
            text: qsTr("Save as…")
            onTriggered: root.app.talkFiles.saveAs()
        }
        MenuSeparator {}
        MenuEntry {
            enabled: root.count > 0
            text: qsTr("Handout as PDF…")
            onTriggered: root.app.talkFiles.exportAs(false)
        }
        MenuEntry {
            enabled: root.count > 0
            text: qsTr("Web page for tablets…")
            onTriggered: root.app.talkFiles.exportAs(true)
        }
    }
}
