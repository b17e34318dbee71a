pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Sightline.App

// Shows the present choice, and opens a menu of rows with a name and whether they are chosen.
TextButton {
    id: root

    required property Rows entries
    property real menuWidth: 250
    default property alias furtherEntries: menu.contentData

    signal picked(int entry)

    colour: Theme.mutedInk
    framed: false
    sign: Icon.Down
    Accessible.role: Accessible.ButtonMenu
    onClicked: menu.visible = !menu.visible

    readonly property DropMenu menu: DropMenu {
        id: menu

        closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutsideParent
        parent: root
        width: root.menuWidth * Theme.unit
    }
    readonly property Instantiator maker: Instantiator {
        model: root.entries
        onObjectAdded: (index, entry) => menu.insertItem(index, entry)
        onObjectRemoved: (index, entry) => menu.removeItem(entry)

        MenuEntry {
            required property int index
            required property string name
            required chosen

            text: name
            onTriggered: root.picked(index)
        }
    }
}
