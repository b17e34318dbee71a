import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

// Shows what the prompter asks.
Item {
    id: root

    required property Prompter prompter

    Connections {
        function onYesWanted(): void {
            confirmation.open();
        }

        target: root.prompter
    }
    Modal {
        id: confirmation

        heading: root.prompter.question
        width: 480 * Theme.unit

        RowLayout {
            Layout.alignment: Qt.AlignRight

            TextButton {
                text: qsTr("Cancel")
                onClicked: confirmation.close()
            }
            TextButton {
                objectName: "alternative"
                text: root.prompter.alternative
                visible: text !== ""
                onClicked: {
                    confirmation.close();
                    root.prompter.answer(false);
                }
            }
            TextButton {
                chosen: true
                objectName: "yes"
                text: root.prompter.yes
                onClicked: {
                    confirmation.close();
                    root.prompter.answer(true);
                }
            }
        }
    }
}
