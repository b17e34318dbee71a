pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

Item {
    id: root

    required property Navigator navigator
    readonly property real slot: width / navigator.eras.count

    implicitHeight: 52 * Theme.unit
    Accessible.name: qsTr("Eras")
    Accessible.role: Accessible.PageTabList

    Rectangle {
        color: Theme.border
        height: 2 * Theme.unit
        width: root.width - root.slot
        x: root.slot / 2
        y: 10 * Theme.unit
    }
    Repeater {
        model: root.navigator.eras

        Pressable {
            id: era

            required property int index
            required property string name
            required property string year
            required property string lesson
            required property int solved
            required property int exercises
            readonly property bool complete: solved === exercises
            readonly property bool chosen: index === root.navigator.era

            height: root.height
            objectName: "era " + lesson
            text: name + ", " + year
            width: root.slot
            x: index * root.slot
            Accessible.role: Accessible.PageTab
            Accessible.selected: chosen
            Accessible.description: qsTr("Exercises solved: %1 of %2").arg(solved).arg(exercises)
            onClicked: root.navigator.open(lesson)

            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                border.color: era.chosen || era.hovered ? Theme.accent : Theme.mutedInk
                border.width: 1.5 * Theme.unit
                color: era.chosen || era.complete ? border.color : Theme.card
                height: width
                radius: width / 2
                width: (era.chosen || era.complete ? 15 : 10) * Theme.unit
                y: 11 * Theme.unit - height / 2

                Icon {
                    anchors.fill: parent
                    colour: Theme.card
                    sign: Icon.Check
                    visible: era.complete
                }
            }
            Words {
                anchors.horizontalCenter: parent.horizontalCenter
                color: era.chosen || era.hovered ? Theme.accent : Theme.ink
                text: era.name
                weight: era.chosen ? Font.DemiBold : Font.Medium
                y: 19 * Theme.unit
                Accessible.ignored: true
            }
            Words {
                anchors.horizontalCenter: parent.horizontalCenter
                color: Theme.mutedInk
                size: 12
                objectName: "year " + era.lesson
                text: era.year + (era.solved > 0 ? " · " + era.solved + "/" + era.exercises : "")
                y: 36 * Theme.unit
                Accessible.ignored: true
            }
        }
    }
}
