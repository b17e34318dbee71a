import QtQuick
import Sightline.App

Card {
    required property bool focused

    anchors.fill: parent
    border.color: focused ? Theme.accent : Theme.mutedInk
    border.width: focused ? 2 : 1
    radius: 6 * Theme.unit
    z: -1
}
