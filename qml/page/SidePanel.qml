import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Card {
    id: root

    required property App app
    readonly property Tutor tutor: app.tutor
    property bool showsCode: false

    function read(code: bool): void {
        showsCode = code;
        tutor.close();
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 1
        spacing: 0

        RowLayout {
            spacing: 0
            Layout.leftMargin: 8 * Theme.unit
            Layout.rightMargin: 8 * Theme.unit
            Layout.topMargin: 4 * Theme.unit

            Tab {
                chosen: !root.showsCode && !root.tutor.active
                objectName: "explanationTab"
                text: qsTr("Explanation")
                Layout.fillWidth: true
                onClicked: root.read(false)
            }
            Tab {
                chosen: root.tutor.active
                objectName: "exercisesTab"
                text: qsTr("Exercises") + " " + root.tutor.score
                Layout.fillWidth: true
                onClicked: root.tutor.open()
            }
            Tab {
                chosen: root.showsCode && !root.tutor.active
                objectName: "codeTab"
                text: qsTr("Code")
                Layout.fillWidth: true
                onClicked: root.read(true)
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
                visible: !root.showsCode && !root.tutor.active
                Accessible.name: qsTr("Explanation")
            }
            CodeListing {
                anchors.fill: parent
                narration: root.app.narration
                visible: root.showsCode && !root.tutor.active
                Accessible.name: qsTr("Code")
            }
            ExercisePanel {
                anchors.fill: parent
                tutor: root.tutor
                visible: root.tutor.active && !root.tutor.showsSummary
                Accessible.name: qsTr("Exercises")
            }
            Summary {
                anchors.fill: parent
                app: root.app
                visible: root.tutor.showsSummary
                Accessible.name: qsTr("Summary")
            }
        }
        Rectangle {
            color: Theme.border
            implicitHeight: 1
            visible: !root.tutor.active
            Layout.fillWidth: true
        }
        OptionPanel {
            app: root.app
            visible: !root.tutor.active
            Layout.fillWidth: true
            Layout.maximumHeight: 0.6 * root.height
        }
    }
}
