import QtQuick
import QtQuick.Dialogs
import Sightline.App

Item {
    id: root

    required property Prompter prompter

    FileDialog {
        currentFolder: root.prompter.folder
        fileMode: root.prompter.saves ? FileDialog.SaveFile : FileDialog.OpenFile
        nameFilters: root.prompter.filters
        objectName: "fileDialog"
        // The prompter asks. Qt 6.4 does not describe this property's type.
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        title: root.prompter.title
        Component.onCompleted: {
            if (root.prompter.saves)
                selectedFile = root.prompter.suggestion;
            open();
        }
        onAccepted: root.prompter.answerFile(selectedFile)
    }
}
