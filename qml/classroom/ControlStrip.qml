pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

// The lesson's main controls, side by side.
Card {
    id: root

    required property App app
    readonly property real inset: 14 * Theme.unit

    implicitHeight: Math.round(60 * Theme.unit)

    Row {
        id: row

        height: root.height
        spacing: 1.4 * root.inset
        x: root.inset

        Repeater {
            model: root.visible ? root.app.controls.rows : null

            OptionControl {
                anchors.verticalCenter: row.verticalCenter
                app: root.app
                room: (root.width - 2 * root.inset + row.spacing) / Math.max(1, root.app.controls.inView) - row.spacing
                visible: !tuckedAway
            }
        }
    }
}
