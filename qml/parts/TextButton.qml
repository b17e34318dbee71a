import QtQuick
import QtQuick.Layouts
import Sightline.App

Pressable {
    id: root

    property bool chosen: false
    property bool framed: true
    property color colour: chosen ? Theme.contrastInk : Theme.ink
    property int sign: Icon.None

    leftPadding: (framed ? 11 : 7) * Theme.unit
    rightPadding: sign === Icon.None ? leftPadding : 4 * Theme.unit

    background: Rectangle {
        border.color: Theme.border
        border.width: root.framed && !root.chosen ? 1 : 0
        color: root.chosen ? Theme.accent : root.hovered ? Theme.accentWash : root.framed ? Theme.card : "transparent"
        implicitHeight: Math.round((root.framed ? 32 : 28) * Theme.unit)
        radius: 8 * Theme.unit
    }
    contentItem: RowLayout {
        spacing: 0

        Words {
            color: root.colour
            elide: Text.ElideMiddle
            horizontalAlignment: Text.AlignHCenter
            size: 13.5
            text: root.text
            weight: Font.DemiBold
            Accessible.ignored: true
            Layout.fillWidth: true
        }
        Icon {
            colour: root.colour
            implicitHeight: implicitWidth
            implicitWidth: Math.round(18 * Theme.unit)
            sign: root.sign
            visible: root.sign !== Icon.None
        }
    }
}
