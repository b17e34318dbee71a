pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

RowLayout {
    id: root

    required property App app
    readonly property Navigator navigator: app.navigator

    spacing: 6 * Theme.unit

    Words {
        fontSizeMode: Text.Fit
        minimumPixelSize: 12
        objectName: "title"
        size: 24
        text: root.app.tutor.reviewing ? root.app.tutor.reviewTitle : root.navigator.title
        verticalAlignment: Text.AlignVCenter
        weight: Font.Bold
        wrapMode: Text.Wrap
        Accessible.role: Accessible.Heading
        Layout.fillWidth: true
        Layout.preferredHeight: tabs.height
    }
    Row {
        id: tabs

        Repeater {
            model: root.navigator.tabs

            Tab {
                required property string name
                required property string lesson
                required property int solved
                required property int exercises

                chosen: lesson === root.navigator.lesson && !root.app.tutor.reviewing
                objectName: "tab " + lesson
                text: name + (solved === 0 ? "" : solved === exercises ? " ✓" : " " + solved + "/" + exercises)
                onClicked: root.navigator.open(lesson)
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
