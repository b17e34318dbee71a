import QtQuick
import QtQuick.Dialogs
import Sightline.App

Item {
    id: root

    required property SceneMenu scenes

    FileDialog {
        id: dialog

        nameFilters: [qsTr("Maps and models") + " (*.txt *.map *.cub *.csv *.tsv *.py *.c *.cpp *.h *.obj *.gltf *.glb)", qsTr("All files") + " (*)"]
        objectName: "openDialog"
        title: qsTr("Open a grid map or a model")
        onAccepted: root.scenes.openFile(selectedFile)
    }
    Connections {
        function onFileRequested(): void {
            dialog.open();
        }

        target: root.scenes
    }
}
