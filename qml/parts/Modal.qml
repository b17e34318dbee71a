import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sightline.App

Popup {
    id: root

    required property string heading
    default property alias body: column.data

    anchors.centerIn: parent
    focus: true
    modal: true
    padding: 22 * Theme.unit

    background: Card {}

    contentChildren: ColumnLayout {
        id: column

        anchors.fill: parent
        spacing: 14 * Theme.unit

        RowLayout {
            Words {
                objectName: "modalHeading"
                size: 21
                text: root.heading
                weight: Font.Bold
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
            IconButton {
                sign: Icon.Close
                text: qsTr("Close")
                Layout.alignment: Qt.AlignTop
                onClicked: root.close()
            }
        }
    }
}
