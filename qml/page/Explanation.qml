pragma ComponentBehavior: Bound

import QtQuick
import Sightline.App
import Sightline.Views

Scroller {
    id: root

    required property App app
    readonly property string lesson: app.navigator.lesson

    onLessonChanged: scrollTo(0)

    Words {
        color: Theme.mutedInk
        lineHeight: 1.1
        size: 13.5
        text: qsTr("Goal: %1").arg(root.app.navigator.goal)
        weight: Font.Medium
        width: root.innerWidth
        wrapMode: Text.Wrap
    }
    Repeater {
        model: root.app.narration.paragraphs

        Column {
            id: paragraph

            required property string html
            required property bool isHeading
            required property bool isIdea

            Callout {
                heading: qsTr("The idea")
                html: paragraph.isIdea ? paragraph.html : ""
                width: root.innerWidth
            }
            Prose {
                lineHeight: paragraph.isHeading ? 0.85 : 1.14
                text: paragraph.html
                topPadding: paragraph.isHeading ? 8 * Theme.unit : 0
                visible: !paragraph.isIdea
                width: root.innerWidth
            }
        }
    }
    KeepsakeCard {
        offer: root.app.keepsake
        visible: offer.title !== "" && offer.inLastLesson
        width: root.innerWidth
    }
    Repeater {
        model: root.app.navigator.links

        Pressable {
            id: link

            required property string heading
            required property string title
            required property string lesson

            padding: 10 * Theme.unit
            text: heading + ": " + title
            width: root.innerWidth
            Accessible.role: Accessible.Link
            onClicked: root.app.navigator.open(lesson)

            background: Card {
                color: link.hovered ? Theme.accentWash : Theme.card
            }
            contentItem: Column {
                spacing: 2 * Theme.unit

                Words {
                    color: Theme.mutedInk
                    size: 12.5
                    text: link.heading
                }
                Words {
                    color: Theme.accent
                    text: link.title
                    weight: Font.DemiBold
                    width: link.availableWidth
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
