import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

ColumnLayout {
    id: root

    required property App app
    readonly property bool presenting: app.presenter.presenting
    readonly property bool posing: app.session.posing
    readonly property int enlarged: presenting && !posing ? app.presenter.enlarged : Presenter.Neither

    spacing: Math.round((presenting ? 8 : 13) * Theme.unit)

    TitleRow {
        app: root.app
        visible: !root.presenting
        Layout.bottomMargin: -Math.round(0.3 * root.spacing)
        Layout.fillWidth: true
    }
    StageHeading {
        app: root.app
        visible: root.presenting
    }
    Item {
        id: panes

        readonly property real split: Math.round((width - root.spacing) * (root.posing ? 0.58 : root.enlarged === Presenter.DiagramPane ? 0.73 : 0.5))

        Layout.fillHeight: true
        Layout.fillWidth: true

        DiagramPane {
            app: root.app
            height: panes.height
            visible: root.enlarged !== Presenter.ImagePane
            width: panes.split
        }
        ImagePane {
            app: root.app
            height: panes.height
            visible: root.enlarged !== Presenter.DiagramPane
            width: root.enlarged === Presenter.ImagePane ? panes.width : panes.width - panes.split - root.spacing
            x: panes.width - width
        }
        // A plan is about square, so it grows only if the caption moves to its side.
        Card {
            height: panes.height
            visible: root.enlarged === Presenter.DiagramPane
            width: panes.width - x
            x: panes.split + root.spacing

            Caption {
                anchors.fill: parent
                anchors.margins: 14 * Theme.unit
                narration: root.app.narration
                size: 21
                weight: Font.Medium
            }
        }
        Card {
            anchors.fill: parent
            opacity: 0.6
            visible: root.app.session.slow
        }
    }
    NoteStrip {
        objectName: "notes"
        text: root.app.narration.notes
        Layout.bottomMargin: -Math.round(0.4 * root.spacing)
        Layout.fillWidth: true
        Layout.topMargin: -Math.round(0.4 * root.spacing)
    }
    Words {
        color: Theme.mutedInk
        text: qsTr("The slider, caption and counters would give the answer away. “Show me” brings them back.")
        visible: root.posing && !root.presenting
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    Card {
        implicitHeight: 130 * Theme.unit
        visible: root.posing && root.presenting
        Layout.fillWidth: true

        Prose {
            anchors.fill: parent
            anchors.margins: 14 * Theme.unit
            fontSizeMode: Text.Fit
            minimumPixelSize: 12
            objectName: "forClass"
            size: 22
            text: root.app.tutor.card.forClass || qsTr("The next press shows the solution.")
            verticalAlignment: Text.AlignVCenter
        }
    }
    PlayerBar {
        app: root.app
        hasCaption: root.enlarged !== Presenter.DiagramPane
        visible: !root.posing
        Layout.fillWidth: true
    }
    ControlStrip {
        app: root.app
        visible: root.presenting && !root.posing && root.enlarged === Presenter.Neither
        Layout.fillWidth: true
    }
}
