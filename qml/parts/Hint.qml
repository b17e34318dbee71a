import QtQuick
import QtQuick.Layouts
import Sightline.App

// Shown until it is dismissed or followed.
Rectangle {
    id: root

    required property Preferences preferences
    required property string name
    required property string text
    property bool dismissed: !preferences.showsHint(name)
    property real widest: 400 * Theme.unit

    function dismiss(): void {
        preferences.dismissHint(name);
        dismissed = true;
    }

    color: Theme.ink
    height: row.implicitHeight + 8 * Theme.unit
    radius: 9 * Theme.unit
    visible: enabled && !dismissed
    width: Math.min(widest, row.implicitWidth + 17 * Theme.unit)

    RowLayout {
        id: row

        anchors.verticalCenter: parent.verticalCenter
        spacing: 2 * Theme.unit
        width: parent.width - 16 * Theme.unit
        x: 12 * Theme.unit

        Words {
            color: Theme.card
            text: root.text
            weight: Font.Medium
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        IconButton {
            colour: hovered ? Theme.ink : Theme.card
            diameter: 26
            sign: Icon.Close
            text: qsTr("Dismiss hint")
            onClicked: root.dismiss()
        }
    }
}
