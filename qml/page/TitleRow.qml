pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

// The lesson's question and the era's tabs. Where they do not fit side by side, the tabs stand above.
Item {
    id: root

    required property App app
    readonly property Navigator navigator: app.navigator
    readonly property bool stacked: width - tabs.width < 300 * Theme.unit

    implicitHeight: Math.round(tabs.height + (stacked ? 29 * Theme.unit : 0))

    Words {
        anchors.bottom: parent.bottom
        fontSizeMode: Text.Fit
        height: root.stacked ? 26 * Theme.unit : tabs.height
        minimumPixelSize: 12
        objectName: "title"
        size: 24
        text: root.app.tutor.reviewing ? root.app.tutor.reviewTitle : root.navigator.title
        verticalAlignment: Text.AlignVCenter
        weight: Font.Bold
        width: root.stacked ? root.width : tabs.x - 6 * Theme.unit
        wrapMode: Text.Wrap
        Accessible.role: Accessible.Heading
    }
    Row {
        id: tabs

        x: root.stacked ? -8 * Theme.unit : root.width - width
        y: root.stacked ? -4 * Theme.unit : 0

        Repeater {
            model: root.navigator.tabs

            Tab {
                id: tab

                required property string name
                required property string lesson
                required property int solved
                required property int exercises

                chosen: lesson === root.navigator.lesson && !root.app.tutor.reviewing
                objectName: "tab " + lesson
                text: name
                Accessible.description: qsTr("%1 of %2 exercises solved").arg(solved).arg(exercises)
                onClicked: root.navigator.open(lesson)

                // A dot for each exercise, so that progress does not widen the tab.
                Row {
                    anchors.horizontalCenter: parent.horizontalCenter
                    spacing: 3 * Theme.unit
                    visible: tab.solved > 0
                    y: 2 * Theme.unit

                    Repeater {
                        model: tab.exercises

                        Rectangle {
                            required property int index

                            border.color: Theme.accent
                            color: index < tab.solved ? Theme.accent : "transparent"
                            height: width
                            radius: width / 2
                            width: Math.round(7 * Theme.unit)
                        }
                    }
                }
            }
        }
        Tab {
            chosen: root.app.tutor.reviewing
            objectName: "review"
            text: qsTr("Review")
            onClicked: root.app.tutor.openSummary()
        }
    }
}
