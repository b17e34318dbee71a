pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

RowLayout {
    id: root

    required property Navigator navigator

    spacing: 6 * Theme.unit

    Words {
        elide: Text.ElideRight
        objectName: "title"
        size: 24
        text: root.navigator.title
        weight: Font.Bold
        Accessible.role: Accessible.Heading
        Layout.fillWidth: true
    }
    Repeater {
        model: root.navigator.tabs

        Tab {
            required property string name
            required property string lesson

            chosen: lesson === root.navigator.lesson
            text: name
            onClicked: root.navigator.open(lesson)
        }
    }
}
