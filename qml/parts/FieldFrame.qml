import QtQuick
import Sightline.App

Card {
    id: root

    required property bool focused
    required property string placeholder

    anchors.fill: parent
    border.color: focused ? Theme.accent : Theme.mutedInk
    border.width: focused ? 2 : 1
    radius: 6 * Theme.unit
    z: -1

    Words {
        anchors.fill: parent
        color: Theme.mutedInk
        elide: Text.ElideRight
        leftPadding: 8 * Theme.unit
        size: 14.5
        text: root.placeholder
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
}
