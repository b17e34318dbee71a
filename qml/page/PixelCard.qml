import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Rectangle {
    id: root

    required property Session session
    readonly property alias active: loupe.active
    readonly property real inset: 10 * Theme.unit

    color: Theme.well
    radius: 8 * Theme.unit
    visible: active

    LoupeItem {
        id: loupe

        height: width
        session: root.session
        width: Math.floor(Math.min(root.height - 2 * root.inset, 0.26 * root.width))
        x: root.inset
        y: root.inset
        Accessible.name: qsTr("Loupe")
        Accessible.role: Accessible.Graphic
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: loupe.width + 2.2 * root.inset
        anchors.margins: 0.6 * root.inset
        spacing: 2 * Theme.unit

        RowLayout {
            Flow {
                spacing: 6 * Theme.unit
                Layout.fillWidth: true

                Words {
                    text: qsTr("Why this pixel?")
                    weight: Font.Bold
                }
                Words {
                    color: Theme.mutedInk
                    text: loupe.place
                }
            }
            IconButton {
                diameter: 26
                objectName: "closeStory"
                sign: Icon.Close
                text: qsTr("Close")
                Layout.alignment: Qt.AlignTop
                onClicked: loupe.close()
            }
        }
        Words {
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
            objectName: "story"
            size: 15
            text: loupe.story
            textFormat: Text.StyledText
            wrapMode: Text.Wrap
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.preferredHeight: 1
        }
    }
}
