import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

// A card with a heading, beside which its children stand.
Card {
    id: root

    required property string heading
    property alias tools: row.data
    /// Without heading and tools, where all room is needed.
    property bool bare: false
    readonly property real inset: Math.round((bare ? 9 : 14) * Theme.unit)
    readonly property real contentTop: bare ? inset : Math.round(42 * Theme.unit)

    RowLayout {
        id: row

        height: root.contentTop
        spacing: 2 * Theme.unit
        visible: !root.bare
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
