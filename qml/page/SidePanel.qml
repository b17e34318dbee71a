import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Card {
    id: root

    required property App app
    property bool showsCode: false

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 1
        spacing: 0

        RowLayout {
            spacing: 0
            Layout.leftMargin: 16 * Theme.unit
            Layout.rightMargin: 16 * Theme.unit
            Layout.topMargin: 4 * Theme.unit

            Tab {
                chosen: !root.showsCode
                text: qsTr("Explanation")
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                onClicked: root.showsCode = false
            }
            Tab {
                chosen: root.showsCode
                objectName: "codeTab"
                text: qsTr("Code")
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                onClicked: root.showsCode = true
            }
        }
        Rectangle {
            color: Theme.border
            implicitHeight: 1
            Layout.fillWidth: true
        }
        Item {
            Layout.fillHeight: true
            Layout.fillWidth: true

            Explanation {
                anchors.fill: parent
                app: root.app
                visible: !root.showsCode
                Accessible.name: qsTr("Explanation")
            }
            CodeListing {
                anchors.fill: parent
                narration: root.app.narration
                visible: root.showsCode
                Accessible.name: qsTr("Code")
            }
        }
        Rectangle {
            color: Theme.border
            implicitHeight: 1
            Layout.fillWidth: true
        }
        OptionPanel {
            app: root.app
            Layout.fillWidth: true
            Layout.maximumHeight: 0.6 * root.height
        }
    }
}
