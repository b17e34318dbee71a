pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Modal {
    id: root

    required property App app
    readonly property WorksheetMaker maker: app.worksheets

    closePolicy: Popup.CloseOnEscape
    heading: qsTr("Worksheet")
    height: parent.height - 30 * Theme.unit
    width: Math.min(parent.width - 30 * Theme.unit, 1160 * Theme.unit)
    onOpened: scrollSoon.start()

    readonly property Connections opener: Connections {
        function onOpened(): void {
            root.open();
        }

        target: root.maker
    }

    // The list has its rows only once it has been laid out.
    Timer {
        id: scrollSoon

        interval: 50
        onTriggered: list.showFirstTicked()
    }
    RowLayout {
        spacing: 18 * Theme.unit

        Card {
            Layout.fillHeight: true
            Layout.preferredWidth: 330 * Theme.unit

            Scroller {
                id: list

                function showFirstTicked(): void {
                    for (let row = 0; row < rows.count; ++row)
                        if ((rows.itemAt(row) as Tick).ticked) {
                            scrollTo(rows.itemAt(row).y);
                            return;
                        }
                }

                anchors.fill: parent
                anchors.margins: 1
                spacing: 0
                Accessible.name: qsTr("Exercises")

                Repeater {
                    id: rows

                    model: root.maker.rows

                    Tick {
                        required property int index
                        required property string name
                        required property bool heading
                        required detail
                        required ticked

                        bold: heading
                        leftPadding: heading ? 0 : 18 * Theme.unit
                        objectName: "tick " + index
                        text: name
                        topPadding: (heading && index > 0 ? 12 : 3) * Theme.unit
                        width: list.innerWidth
                        onClicked: root.maker.toggle(index)
                    }
                }
            }
        }
        ColumnLayout {
            Rectangle {
                color: Theme.well
                radius: 8 * Theme.unit
                Layout.fillHeight: true
                Layout.fillWidth: true

                PreviewItem {
                    anchors.centerIn: parent
                    height: Math.round(width * Math.SQRT2)
                    maker: root.maker
                    session: root.app.session
                    width: Math.floor(Math.min(parent.width - 16, (parent.height - 16) / Math.SQRT2))
                    Accessible.name: qsTr("Preview")
                    Accessible.role: Accessible.Graphic
                }
            }
            RowLayout {
                Layout.alignment: Qt.AlignHCenter
                Layout.fillWidth: false

                IconButton {
                    enabled: root.maker.page > 0
                    sign: Icon.Back
                    text: qsTr("Previous page")
                    onClicked: root.maker.turnPage(-1)
                }
                Words {
                    objectName: "pageNumber"
                    text: root.maker.pages > 0 ? qsTr("Page %1 of %2").arg(root.maker.page + 1).arg(root.maker.pages) : qsTr("Tick some exercises.")
                }
                IconButton {
                    enabled: root.maker.page + 1 < root.maker.pages
                    objectName: "nextPage"
                    sign: Icon.Forward
                    text: qsTr("Next page")
                    onClicked: root.maker.turnPage(1)
                }
            }
        }
        WorksheetSettings {
            maker: root.maker
            Layout.fillWidth: false
            Layout.preferredWidth: 220 * Theme.unit
        }
    }
}
