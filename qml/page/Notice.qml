import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

// Floats over the page with a message and one button.
Card {
    id: root

    required property string text
    required property string action
    /// From 0 to 1; 0 shows no bar.
    property real progress: 0

    signal answered

    border.color: Theme.mutedInk
    border.width: 2 * Theme.unit
    height: row.implicitHeight + 28 * Theme.unit
    Accessible.name: text
    Accessible.role: Accessible.AlertMessage

    MouseArea {
        anchors.fill: parent
    }
    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: 16 * Theme.unit
        width: parent.width - 36 * Theme.unit

        ColumnLayout {
            spacing: 8 * Theme.unit

            Words {
                elide: Text.ElideRight
                maximumLineCount: 10
                size: 16
                text: root.text
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
            Rectangle {
                color: Theme.border
                implicitHeight: 5 * Theme.unit
                visible: root.progress > 0
                Layout.fillWidth: true

                Rectangle {
                    color: Theme.accent
                    height: parent.height
                    width: parent.width * root.progress
                }
            }
        }
        TextButton {
            text: root.action
            onClicked: root.answered()
        }
    }
}
