pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

Column {
    id: root

    required property string label
    required property list<string> choices
    required property int value
    // The buttons share the width by the length of their words, and this many letters more.
    readonly property int margin: 3
    readonly property int letters: {
        let sum = 0;
        for (let choice = 0; choice < choices.length; ++choice)
            sum += choices[choice].length + margin;
        return sum;
    }

    signal picked(int choice)

    spacing: 5 * Theme.unit

    Words {
        text: root.label
    }
    // No layout, since that of Qt 6.4 can crash when a Repeater takes items out of it.
    Row {
        id: row

        spacing: 4 * Theme.unit

        Repeater {
            model: root.choices.length

            TextButton {
                required property int index

                chosen: index === root.value
                leftPadding: 4 * Theme.unit
                text: root.choices[index] ?? ""
                width: Math.floor((root.width - (root.choices.length - 1) * row.spacing) * (text.length + root.margin) / root.letters)
                Accessible.checked: chosen
                Accessible.name: root.label + ": " + text
                Accessible.role: Accessible.RadioButton
                onClicked: root.picked(index)
            }
        }
    }
}
