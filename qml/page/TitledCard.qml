import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

// A card with a heading, beside which its children stand.
Card {
    id: root

    required property string heading
    property alias tools: row.data
    readonly property real inset: Math.round(14 * Theme.unit)
    readonly property real contentTop: Math.round(42 * Theme.unit)

    RowLayout {
        id: row

        height: root.contentTop
        spacing: 2 * Theme.unit
        width: root.width - 1.5 * root.inset
        x: root.inset

        Words {
            color: Theme.mutedInk
            size: 13.5
            text: root.heading
            weight: Font.DemiBold
        }
        Item {
            Layout.fillWidth: true
        }
    }
}
