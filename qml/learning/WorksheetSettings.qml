import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

ColumnLayout {
    id: root

    required property WorksheetMaker maker
    readonly property bool canSave: maker.pages > 0

    spacing: 10 * Theme.unit

    OptionNumber {
        label: qsTr("Variants")
        notch: root.maker.variants - 1
        notches: root.maker.mostVariants - 1
        valueText: String(root.maker.variants)
        Layout.fillWidth: true
        onEntered: typed => root.maker.enterVariants(typed)
        onSlid: notch => root.maker.setVariants(notch + 1)
    }
    OptionSwitch {
        isOn: root.maker.solutions
        text: qsTr("With solutions")
        Layout.fillWidth: true
        onClicked: root.maker.setSolutions(!isOn)
    }
    RowLayout {
        Words {
            text: qsTr("Seed")
            Layout.fillWidth: true
        }
        ValueField {
            valueText: String(root.maker.seed)
            Accessible.name: qsTr("Seed")
            Layout.preferredWidth: 100 * Theme.unit
            onEntered: typed => root.maker.enterSeed(typed)
        }
    }
    Words {
        color: Theme.mutedInk
        size: 13
        text: qsTr("The same seed always gives the same questions.")
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    TextButton {
        text: qsTr("Other questions")
        Layout.fillWidth: true
        onClicked: root.maker.shuffle()
    }
    Item {
        Layout.fillHeight: true
    }
    TextButton {
        chosen: true
        enabled: root.canSave
        objectName: "savePdf"
        text: qsTr("Save as PDF…")
        Layout.fillWidth: true
        onClicked: root.maker.save(false)
    }
    TextButton {
        enabled: root.canSave
        text: qsTr("Save for Moodle…")
        Layout.fillWidth: true
        onClicked: root.maker.save(true)
    }
}
