import QtQuick
import Sightline.App
import Sightline.Views

// The control for one row of the lesson's options.
Column {
    id: root

    required property App app
    required property string name
    required property string label
    required property int kind
    required property int value
    required property string valueText
    required property list<string> choices
    required property real notch
    required property int notches
    required property bool tuckedAway
    property real room: 200

    objectName: "option " + name

    OptionSwitch {
        isOn: root.value !== 0
        text: root.label
        visible: root.kind === Controls.Switch
        width: root.room
        onClicked: root.app.controls.set(root.name, isOn ? 0 : 1)
    }
    OptionChoice {
        choices: root.choices
        label: root.label
        value: root.value
        visible: root.kind === Controls.Choice
        width: root.room
        onPicked: choice => root.app.controls.set(root.name, choice)
    }
    OptionNumber {
        label: root.label
        notch: root.notch
        notches: root.notches
        valueText: root.valueText
        visible: root.kind === Controls.Number
        width: root.room
        onDropped: root.app.session.endGesture()
        onEntered: typed => root.app.controls.enter(root.name, typed)
        onSlid: notch => root.app.controls.slide(root.name, notch)
    }
}
