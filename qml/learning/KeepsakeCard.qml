pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

// The program that an era offers to take away.
Card {
    id: root

    required property KeepsakeOffer offer
    readonly property real innerWidth: width - 2 * column.padding

    height: column.height

    Column {
        id: column

        padding: 11 * Theme.unit
        spacing: 7 * Theme.unit

        Words {
            size: 15
            text: root.offer.title
            weight: Font.Bold
            width: root.innerWidth
            wrapMode: Text.Wrap
        }
        Words {
            text: root.offer.description
            width: root.innerWidth
            wrapMode: Text.Wrap
        }
        TextButton {
            chosen: true
            objectName: "keepsake"
            text: qsTr("Save the program…")
            width: root.innerWidth
            onClicked: root.offer.save()
        }
        Words {
            text: qsTr("Things to change:")
            weight: Font.DemiBold
        }
        Repeater {
            model: root.offer.thingsToTry

            Words {
                required property int index
                required property string modelData

                text: (index + 1) + ". " + modelData
                width: root.innerWidth
                wrapMode: Text.Wrap
            }
        }
    }
}
