pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

TitledCard {
    id: root

    required property App app
    readonly property bool posing: app.session.posing
    // Enlarged, it has the counters beside the image.
    readonly property bool wide: !posing && width > 1.7 * height
    readonly property real innerWidth: Math.floor(width - 2 * inset)
    readonly property real innerHeight: height - contentTop - inset
    readonly property real gap: Math.round(8 * Theme.unit)

    bare: app.presenter.presenting && !posing
    heading: posing ? app.tutor.card.level : qsTr("What you see")

    tools: MenuButton {
        entries: image.resolutions
        menuWidth: 160
        objectName: "resolutions"
        text: image.resolution
        visible: !root.posing
        Accessible.name: qsTr("Resolution: %1").arg(text)
        onPicked: entry => image.chooseResolution(entry)
    }

    Prose {
        fontSizeMode: Text.Fit
        height: Math.max(0, image.y - y - root.gap)
        minimumPixelSize: 12
        objectName: "prompt"
        size: 20
        text: root.posing ? root.app.tutor.card.prompt : ""
        visible: root.posing
        width: root.innerWidth
        x: root.inset
        y: root.contentTop
    }
    ImageItem {
        id: image

        activeFocusOnTab: true
        enabled: !root.posing
        height: Math.round(width / aspect)
        objectName: "image"
        session: root.app.session
        width: Math.floor(Math.min(root.innerWidth - (root.wide ? 210 * Theme.unit : 0), (root.posing ? 0.42 * root.innerHeight : root.innerHeight - (root.wide ? 0 : (root.bare ? 84 : 122) * Theme.unit)) * aspect))
        x: root.wide ? root.inset : Math.round((root.width - width) / 2)
        y: root.posing ? Math.round(root.height - root.inset - height) : root.contentTop
        Accessible.description: qsTr("The arrow keys choose a pixel and explain it.")
        Accessible.name: qsTr("What you see")
        Accessible.role: Accessible.Graphic
        Keys.onDownPressed: moveSelection(0, 1)
        Keys.onLeftPressed: moveSelection(-1, 0)
        Keys.onRightPressed: moveSelection(1, 0)
        Keys.onUpPressed: moveSelection(0, -1)

        DragArea {
            anchors.fill: parent
            onDragged: by => image.look(by)
            onDraggingChanged: root.app.session.endGesture()
            onTapped: at => {
                image.click(at);
                hint.dismiss();
            }
        }
        Rectangle {
            border.color: "black"
            border.width: 4 * Theme.unit
            color: "transparent"
            height: width
            visible: image.selection.width > 0
            width: image.selection.width + 16 * Theme.unit
            x: image.selection.x - 8 * Theme.unit
            y: image.selection.y - 8 * Theme.unit

            Rectangle {
                anchors.fill: parent
                anchors.margins: Theme.unit
                border.color: "white"
                border.width: 2 * Theme.unit
                color: "transparent"
            }
        }
        FocusRing {
            anchors.margins: -4 * Theme.unit
            visible: image.activeFocus
        }
        Hint {
            id: hint

            anchors.horizontalCenter: parent.horizontalCenter
            border.color: Theme.card
            enabled: !root.app.presenter.presenting
            name: "pixel"
            preferences: root.app.preferences
            text: qsTr("Click a pixel to ask where it comes from.")
            widest: image.width - 2 * root.gap
            y: root.gap
        }
    }
    Grid {
        id: counters

        readonly property bool stacked: root.wide || (height > 170 * Theme.unit && width < 470 * Theme.unit)

        columns: stacked ? 1 : 3
        height: root.height - y - root.inset
        spacing: root.gap
        visible: !story.active && !root.posing
        width: root.width - x - root.inset
        x: root.wide ? image.x + image.width + root.inset : root.inset
        y: root.wide ? root.contentTop : image.y + image.height + root.inset

        Repeater {
            model: root.app.narration.counters

            CounterTile {
                height: counters.stacked ? (counters.height - 2 * root.gap) / 3 : counters.height
                wide: counters.stacked && width > 300 * Theme.unit
                width: counters.stacked ? counters.width : (counters.width - 2 * root.gap) / 3
            }
        }
    }
    PixelCard {
        id: story

        anchors.fill: counters
        session: root.app.session
    }
}
