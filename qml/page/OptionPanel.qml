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

        Column {
            id: option

            required property string name
            required property string label
            required property int kind
            required property int value
            required property string valueText
            required property list<string> choices
            required property real notch
            required property int notches
            required property bool tuckedAway

            objectName: "option " + name
            visible: !tuckedAway || root.showsMore

            OptionSwitch {
                isOn: option.value !== 0
                text: option.label
                visible: option.kind === Controls.Switch
                width: root.innerWidth
                onClicked: root.controls.set(option.name, isOn ? 0 : 1)
            }
            OptionChoice {
                choices: option.choices
                label: option.label
                value: option.value
                visible: option.kind === Controls.Choice
                width: root.innerWidth
                onPicked: choice => root.controls.set(option.name, choice)
            }
            OptionNumber {
                label: option.label
                notch: option.notch
                notches: option.notches
                valueText: option.valueText
                visible: option.kind === Controls.Number
                width: root.innerWidth
                onDropped: root.app.session.endGesture()
                onEntered: typed => root.controls.enter(option.name, typed)
                onSlid: notch => root.controls.slide(option.name, notch)
            }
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
