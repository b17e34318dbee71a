import QtQuick
import Sightline.App
import Sightline.Views

Rectangle {
    id: root

    required property string value
    required property string label
    required property string detail
    /// The number beside its words, and not above them.
    property bool wide: false
    readonly property bool low: !wide && height < 104 * Theme.unit

    color: Theme.well
    radius: 8 * Theme.unit
    Accessible.name: value + " " + label + ", " + detail
    Accessible.role: Accessible.StaticText

    Words {
        id: number

        fontSizeMode: Text.HorizontalFit
        height: root.wide ? root.height : (root.low ? 36 : 46) * Theme.unit
        minimumPixelSize: 10
        size: root.wide || root.low ? 25 : 31
        text: root.value
        verticalAlignment: Text.AlignVCenter
        weight: Font.Bold
        width: (root.wide ? 0.4 * root.width : root.width) - 2 * x
        x: 12 * Theme.unit
        y: root.wide ? 0 : Math.max(2 * Theme.unit, (root.height - (root.low ? 76 : 104) * Theme.unit) / 2)
        Accessible.ignored: true
    }
    Column {
        spacing: 2 * Theme.unit
        width: root.width - x - 4 * Theme.unit
        x: root.wide ? 0.4 * root.width : number.x
        y: root.wide ? (root.height - height) / 2 : number.y + number.height

        Words {
            size: 14.5
            text: root.label
            weight: Font.Medium
            width: parent.width
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }
        Words {
            color: Theme.mutedInk
            size: 12.5
            text: root.detail
            visible: !root.low
            width: parent.width
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }
    }
}
