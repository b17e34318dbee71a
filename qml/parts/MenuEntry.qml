import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sightline.App

MenuItem {
    id: root

    property bool chosen: false
    property string keys

    implicitHeight: Math.round(34 * Theme.unit)
    opacity: enabled ? 1 : 0.4
    padding: 6 * Theme.unit
    Accessible.checked: chosen

    background: Rectangle {
        color: root.highlighted ? Theme.accentWash : "transparent"
        radius: 6 * Theme.unit
    }
    contentItem: RowLayout {
        spacing: 6 * Theme.unit

        Icon {
            colour: Theme.accent
            implicitHeight: implicitWidth
            implicitWidth: Math.round(18 * Theme.unit)
            sign: root.chosen ? Icon.Check : Icon.None
        }
        Words {
            elide: Text.ElideMiddle
            text: root.text
            Accessible.ignored: true
            Layout.fillWidth: true
        }
        Words {
            color: Theme.mutedInk
            size: 12.5
            text: root.keys
        }
    }
}
