import QtQuick
import Sightline.App

Pressable {
    id: root

    property bool chosen: false

    horizontalPadding: 8 * Theme.unit
    verticalPadding: 10 * Theme.unit
    Accessible.role: Accessible.PageTab
    Accessible.selected: chosen

    background: Item {
        Rectangle {
            anchors.bottom: parent.bottom
            color: root.chosen ? Theme.accent : Theme.border
            height: Math.round(2.5 * Theme.unit)
            visible: root.chosen || root.hovered
            width: parent.width
        }
    }
    contentItem: Words {
        color: root.chosen ? Theme.accent : Theme.mutedInk
        horizontalAlignment: Text.AlignHCenter
        text: root.text
        verticalAlignment: Text.AlignVCenter
        weight: Font.DemiBold
        Accessible.ignored: true
    }
}
