pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

// The one page that builds the controls of every lesson.
Scroller {
    id: root

    required property App app
    readonly property Controls controls: app.controls
    property bool showsMore: false

    Accessible.name: qsTr("Settings")

    Repeater {
        model: root.controls.rows

        OptionControl {
            app: root.app
            room: root.innerWidth
            visible: !tuckedAway || root.showsMore
        }
    }
    TextButton {
        colour: Theme.accent
        framed: false
        objectName: "more"
        sign: root.showsMore ? Icon.Up : Icon.Down
        text: root.showsMore ? qsTr("Fewer settings") : qsTr("More settings")
        visible: root.controls.hasMore
        x: -leftPadding
        onClicked: root.showsMore = !root.showsMore
    }
}
