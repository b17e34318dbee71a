import QtQuick
import Sightline.App

Rectangle {
    anchors.fill: parent
    anchors.margins: -2 * Theme.unit
    border.color: Theme.ink
    border.width: 2 * Theme.unit
    color: "transparent"
    radius: 8 * Theme.unit
}
