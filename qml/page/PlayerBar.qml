pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

Card {
    id: root

    required property App app
    property bool hasCaption: true
    readonly property Player player: app.player
    readonly property real inset: 18 * Theme.unit
    readonly property bool compact: app.presenter.presenting

    implicitHeight: Math.round(caption.y + caption.height + (compact ? 56 : 82) * Theme.unit)

    Caption {
        id: caption

        height: root.hasCaption ? (width < 950 * Theme.unit ? 3 : 2) * (root.compact ? 1.26 : 1.42) * size * Theme.unit : 0
        lineHeight: root.compact ? 1 : 1.1
        narration: root.app.narration
        size: root.compact ? 21 : 19
        visible: root.hasCaption
        weight: root.compact ? Font.Medium : Font.Normal
        width: root.width - 2 * root.inset
        x: root.inset
        y: (root.compact ? 8 : 13) * Theme.unit
    }
    Row {
        id: buttons

        spacing: 8 * Theme.unit
        x: root.inset
        y: caption.y + caption.height + 4 * Theme.unit

        IconButton {
            anchors.verticalCenter: parent.verticalCenter
            diameter: 34
            framed: true
            objectName: "back"
            sign: Icon.Back
            text: qsTr("One step back")
            autoRepeat: true
            onClicked: root.player.stepBy(-1)
        }
        IconButton {
            chosen: true
            diameter: 42
            objectName: "play"
            sign: root.player.playing ? Icon.Pause : Icon.Play
            text: root.player.playing ? qsTr("Pause") : qsTr("Play")
            onClicked: {
                root.player.togglePlaying();
                hint.dismiss();
            }
        }
        IconButton {
            anchors.verticalCenter: parent.verticalCenter
            diameter: 34
            framed: true
            objectName: "forward"
            sign: Icon.Forward
            text: qsTr("One step on")
            autoRepeat: true
            onClicked: root.player.stepBy(1)
        }
    }
    MenuButton {
        anchors.horizontalCenter: buttons.horizontalCenter
        anchors.top: buttons.bottom
        anchors.topMargin: 2 * Theme.unit
        entries: root.player.speeds
        menuWidth: 100
        text: root.player.speedName
        visible: !root.compact
        Accessible.name: qsTr("Speed: %1").arg(text)
        onPicked: entry => root.player.setSpeed(entry)
    }
    StepSlider {
        id: slider

        anchors.left: buttons.right
        anchors.leftMargin: root.inset
        anchors.right: label.left
        anchors.rightMargin: 14 * Theme.unit
        anchors.verticalCenter: buttons.verticalCenter
        anchors.verticalCenterOffset: root.compact ? -11 * Theme.unit : 0
        caption: root.app.narration.plainCaption
        keyboard: root.app.keyboard
        player: root.player
        onPressedChanged: hint.dismiss()
    }
    Words {
        id: label

        anchors.right: caption.right
        anchors.verticalCenter: slider.verticalCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        objectName: "stepLabel"
        size: 15.5
        text: root.player.stepLabel
        weight: Font.DemiBold
        width: 190 * Theme.unit
    }
    SubstepRow {
        anchors.left: slider.left
        anchors.right: label.right
        anchors.top: buttons.bottom
        anchors.topMargin: (root.compact ? -19 : 3) * Theme.unit
        player: root.player
    }
    Hint {
        id: hint

        anchors.bottom: parent.bottom
        anchors.margins: 6 * Theme.unit
        anchors.right: parent.right
        enabled: !root.compact
        name: "slider"
        preferences: root.app.preferences
        text: qsTr("Drag the slider, or press Space.")
    }
}
