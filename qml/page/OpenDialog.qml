import QtQuick.Dialogs

FileDialog {
    nameFilters: [qsTr("Maps and models") + " (*.txt *.map *.cub *.csv *.tsv *.py *.c *.cpp *.h *.obj *.gltf *.glb)", qsTr("All files") + " (*)"]
    title: qsTr("Open a grid map or a model")
}
