pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

Scroller {
    id: root

    required property App app
    readonly property Tutor tutor: app.tutor

    Words {
        size: 17
        text: qsTr("In short")
        weight: Font.Bold
    }
    Repeater {
        model: root.tutor.summary

        Callout {
            required property string sentence

            html: sentence
            width: root.innerWidth
        }
    }
    Words {
        objectName: "reviewScore"
        size: 15
        text: root.tutor.score === "" ? qsTr("The mixed review asks fresh questions from this era, and some from earlier ones that you have worked on.") : qsTr("Solved in this review: %1").arg(root.tutor.score)
        topPadding: 6 * Theme.unit
        width: root.innerWidth
        wrapMode: Text.Wrap
    }
    TextButton {
        chosen: true
        height: Math.round(36 * Theme.unit)
        objectName: "startReview"
        text: qsTr("Start a mixed review")
        width: root.innerWidth
        onClicked: root.tutor.startReview()
    }
    KeepsakeCard {
        offer: root.app.keepsake
        visible: offer.title !== ""
        width: root.innerWidth
    }
    TextButton {
        text: qsTr("On to the next era")
        visible: root.app.navigator.era + 1 < root.app.navigator.eras.count
        width: root.innerWidth
        onClicked: root.app.navigator.openEra(root.app.navigator.era + 1)
    }
}
