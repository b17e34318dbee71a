pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

Modal {
    id: root

    required property ViewExporter exporter

    heading: qsTr("Export this view")
    width: 560 * Theme.unit
    onAboutToShow: exporter.changed()

    OptionChoice {
        choices: [qsTr("Whole slide"), qsTr("Diagram"), qsTr("Image"), qsTr("Bare pixels")]
        label: qsTr("What")
        value: root.exporter.part
        Layout.fillWidth: true
        onPicked: choice => root.exporter.part = choice
    }
    OptionNumber {
        label: qsTr("Size in per cent: %1 pixels").arg(root.exporter.pixels)
        notch: root.exporter.percent / 25 - 1
        notches: 31
        valueText: String(root.exporter.percent)
        Layout.fillWidth: true
        onEntered: typed => root.exporter.enterPercent(typed)
        onSlid: notch => root.exporter.percent = 25 * (notch + 1)
    }
    Words {
        color: Theme.mutedInk
        text: qsTr("In SVG and PDF, the diagram stays sharp at any size. A GIF plays the steps up to this one.")
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    RowLayout {
        TextButton {
            chosen: true
            text: qsTr("Copy")
            Layout.fillWidth: true
            onClicked: {
                root.close();
                root.exporter.copy();
            }
        }
        Repeater {
            model: ["png", "svg", "pdf", "gif"]

            TextButton {
                required property string modelData

                objectName: "export " + modelData
                text: modelData.toUpperCase() + "…"
                Layout.fillWidth: true
                onClicked: {
                    root.close();
                    root.exporter.save(modelData);
                }
            }
        }
    }
}
