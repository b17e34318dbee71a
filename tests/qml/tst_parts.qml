import QtQuick
import QtTest
import Sightline.Views

Item {
    id: root

    property int taps: 0
    property real dragged: 0
    property point handleAt: Qt.point(250, 50)
    property string typed

    height: 300
    width: 400

    DragArea {
        id: area

        height: 100
        width: 200
        onDragged: by => root.dragged += by.x
        onTapped: ++root.taps
    }
    Handle {
        id: handle

        name: "handle"
        place: root.handleAt
        onMoved: to => root.handleAt = Qt.point(Math.min(to.x, 300), to.y)
    }
    OptionNumber {
        id: number

        label: "Units"
        notch: 5
        notches: 13
        valueText: "32"
        width: 300
        y: 120
        onEntered: typed => root.typed = typed
    }
    Words {
        id: words

        text: "<b>x</b>"
        y: 200
    }
    TestCase {
        id: test

        function test_shakyClickIsStillAClick(): void {
            mousePress(area, 50, 50);
            mouseMove(area, 52, 51);
            mouseRelease(area, 52, 51);
            compare([root.taps, root.dragged], [1, 0]);
            mouseDrag(area, 50, 50, 60, 0);
            compare([root.taps, root.dragged], [1, 60]);
        }
        function test_handleKeepsItsGripAndObeysItsOwner(): void {
            mousePress(root, 254, 53);
            mouseMove(root, 274, 63);
            compare(root.handleAt, Qt.point(270, 60));
            mouseMove(root, 380, 63);
            mouseRelease(root, 380, 63);
            compare(handle.x + handle.width / 2, 300);
        }
        function test_refusedNumberGivesWayToTheValue(): void {
            const field = findChild(number, "number") as TextInput;
            mouseClick(field);
            keyClick(Qt.Key_X);
            keyClick(Qt.Key_Return);
            compare([root.typed, field.text], ["x", "32"]);
        }
        function test_wordsAreNoMarkup(): void {
            const withTags = words.implicitWidth;
            words.text = "x";
            verify(withTags > 4 * words.implicitWidth);
        }

        name: "Parts"
        when: windowShown
    }
}
