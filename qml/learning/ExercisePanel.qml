import QtQuick
import Sightline.App
import Sightline.Views

Scroller {
    id: root

    required property Tutor tutor
    readonly property QuestionCard card: tutor.card
    readonly property bool closed: card.solution !== ""

    Connections {
        function onPosed(): void {
            root.scrollTo(0);
        }

        target: root.card
    }
    ExerciseChips {
        tutor: root.tutor
        width: root.innerWidth
    }
    Words {
        size: 17
        text: root.card.title
        weight: Font.Bold
        width: root.innerWidth
        wrapMode: Text.Wrap
    }
    // At other times it stands beside the plan.
    Prose {
        text: root.card.prompt
        visible: root.card.explaining
        width: root.innerWidth
    }
    Words {
        color: Theme.mutedInk
        size: 13.5
        text: root.card.guidance
        visible: text !== ""
        width: root.innerWidth
        wrapMode: Text.Wrap
    }
    AnswerFields {
        card: root.card
        width: root.innerWidth
    }
    // All that answers the learner; it is brought into view as it grows.
    Column {
        id: reply

        spacing: root.spacing
        topPadding: 8 * Theme.unit
        onHeightChanged: if (root.card.feedback !== "" || root.card.hint !== "" || root.closed)
            root.reveal(reply)

        Callout {
            border.color: root.card.mood === QuestionCard.Wrong ? Theme.rejected : root.card.mood === QuestionCard.Right ? Theme.accent : Theme.border
            border.width: 2 * Theme.unit
            color: Theme.card
            html: root.card.feedback
            objectName: "feedback"
            width: root.innerWidth
            Accessible.role: Accessible.AlertMessage
        }
        Callout {
            heading: qsTr("Hint")
            html: root.card.hint
            objectName: "hintText"
            width: root.innerWidth
        }
        Callout {
            heading: root.card.openQuestion ? qsTr("A model answer") : qsTr("Solution")
            html: root.card.solution
            objectName: "solutionText"
            width: root.innerWidth
        }
        Words {
            text: qsTr("How much of this was in your answer?")
            visible: root.card.awaitsRating
            width: root.innerWidth
            wrapMode: Text.Wrap
        }
        // One button for each turn of the work, so that the keyboard's focus can stay on it.
        TextButton {
            chosen: true
            height: Math.round(36 * Theme.unit)
            objectName: "proceed"
            text: root.card.awaitsRating ? qsTr("All that matters") : root.closed ? qsTr("Next") : root.card.openQuestion ? qsTr("Compare") : qsTr("Check")
            width: root.innerWidth
            onClicked: root.tutor.proceed()
        }
        TextButton {
            objectName: "partly"
            text: qsTr("Only part of it, or nothing")
            visible: root.card.awaitsRating
            width: root.innerWidth
            onClicked: root.card.rate(false)
        }
        Flow {
            id: aids

            readonly property real half: Math.floor((width - spacing) / 2)

            spacing: 6 * Theme.unit
            width: root.innerWidth

            TextButton {
                objectName: "hint"
                text: qsTr("Hint")
                visible: !root.closed
                width: aids.half
                onClicked: root.card.showHint()
            }
            TextButton {
                objectName: "showMe"
                text: root.card.explaining ? qsTr("To the question") : qsTr("Show me")
                width: aids.half
                onClicked: root.card.explaining ? root.card.backToQuestion() : root.card.showMe()
            }
            TextButton {
                objectName: "solution"
                text: qsTr("Solution")
                visible: !root.closed && !root.card.openQuestion
                width: aids.half
                onClicked: root.card.showSolution()
            }
            TextButton {
                objectName: "another"
                text: qsTr("Another one")
                width: aids.half
                onClicked: root.tutor.another()
            }
        }
    }
}
