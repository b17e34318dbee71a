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

    // Where the words would not fit, the buttons take two rows.
    readonly property bool wraps: choices.length > 4 && letters * 6.4 * Theme.unit > width

    signal picked(int choice)

    spacing: 5 * Theme.unit

    Words {
        text: root.label
    }
    // No layout, since that of Qt 6.4 can crash when a Repeater takes items out of it.
    Flow {
        id: row


        spacing: 4 * Theme.unit
        width: root.width

        Repeater {
            model: root.choices.length

            TextButton {
                required property int index

                chosen: index === root.value
                leftPadding: 4 * Theme.unit
                text: root.choices[index] ?? ""
                width: Math.floor(root.wraps ? (root.width - 2 * row.spacing) / 3 : (root.width - (root.choices.length - 1) * row.spacing) * (text.length + root.margin) / root.letters)
                Accessible.checked: chosen
                Accessible.name: root.label + ": " + text
                Accessible.role: Accessible.RadioButton
                onClicked: root.picked(index)
            }
        }
    }
}
