import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

RowLayout {
    id: root

    required property App app
    readonly property Presenter presenter: app.presenter

    spacing: 0

    Words {
        elide: Text.ElideRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 15
        objectName: "stopTitle"
        size: 24
        text: root.presenter.heading
        weight: Font.Bold
        Accessible.role: Accessible.Heading
        Layout.fillWidth: true
    }
    Words {
        color: Theme.mutedInk
        objectName: "stopPlace"
        text: root.presenter.place
        weight: Font.DemiBold
        Layout.leftMargin: 10 * Theme.unit
        Layout.rightMargin: 4 * Theme.unit
    }
    IconButton {
        diameter: 27
        sign: Icon.Left
        text: qsTr("Previous stop (Page Up)")
        onClicked: root.presenter.previous()
    }
    IconButton {
        diameter: 27
        sign: Icon.Right
        text: qsTr("Next stop (Page Down)")
        onClicked: root.presenter.next()
    }
    IconButton {
        chosen: root.presenter.enlarged === Presenter.DiagramPane
        diameter: 27
        sign: Icon.LeftPane
        text: qsTr("Enlarge the diagram (1)")
        onClicked: root.presenter.toggleEnlarged(Presenter.DiagramPane)
    }
    IconButton {
        chosen: root.presenter.enlarged === Presenter.ImagePane
        diameter: 27
        sign: Icon.RightPane
        text: qsTr("Enlarge the image (2)")
        onClicked: root.presenter.toggleEnlarged(Presenter.ImagePane)
    }
    IconButton {
        chosen: root.presenter.spotlight
        diameter: 27
        sign: Icon.Spot
        text: qsTr("Spotlight (L)")
        onClicked: root.presenter.toggleSpotlight()
    }
    IconButton {
        diameter: 27
        sign: Icon.Ask
        text: qsTr("A question to the class (X)")
        onClicked: root.presenter.ask()
    }
    IconButton {
        diameter: 27
        sign: Icon.Minus
        text: qsTr("Smaller")
        onClicked: root.app.preferences.zoomBy(-1)
    }
    IconButton {
        diameter: 27
        sign: Icon.Plus
        text: qsTr("Larger")
        onClicked: root.app.preferences.zoomBy(1)
    }
    IconButton {
        diameter: 27
        sign: Icon.Close
        text: qsTr("Stop presenting (Esc)")
        onClicked: root.presenter.stop()
    }
}
