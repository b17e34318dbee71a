import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

// Shows what the prompter asks.
Item {
    id: root

    required property Prompter prompter

    Connections {
        function onFileWanted(): void {
            // Qt's dialogs take a while to load, and most starts need none.
            fileDialog.setSource("FilePrompt.qml", {
                    "prompter": root.prompter
                });
        }
        function onYesWanted(): void {
            confirmation.open();
        }

        target: root.prompter
    }
    Loader {
        id: fileDialog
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
                chosen: true
                objectName: "yes"
                text: root.prompter.yes
                onClicked: {
                    confirmation.close();
                    root.prompter.answerYes();
                }
            }
        }
    }
}
