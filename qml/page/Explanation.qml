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

        Rectangle {
            id: paragraph

            required property string html
            required property bool isHeading
            required property bool isIdea

            color: isIdea ? Theme.accentWash : "transparent"
            height: column.height
            radius: 8 * Theme.unit
            width: root.innerWidth

            Column {
                id: column

                padding: paragraph.isIdea ? 12 * Theme.unit : 0
                spacing: 4 * Theme.unit

                Words {
                    color: Theme.accent
                    size: 15
                    text: qsTr("The idea")
                    visible: paragraph.isIdea
                    weight: Font.Bold
                }
                Words {
                    lineHeight: paragraph.isHeading ? 0.85 : 1.14
                    size: 15
                    text: paragraph.html
                    textFormat: Text.StyledText
                    topPadding: paragraph.isHeading ? 8 * Theme.unit : 0
                    width: paragraph.width - 2 * column.padding
                    wrapMode: Text.Wrap
                }
            }
        }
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
