import QtQuick
import QtQuick.Layouts
import Sightline.App
import Sightline.Views

// What was repaired or left out. A click unfolds what does not fit.
Pressable {
    id: root

    property bool unfolded: false

    focusPolicy: words.truncated || unfolded ? Qt.TabFocus : Qt.NoFocus
    horizontalPadding: 10 * Theme.unit
    verticalPadding: 5 * Theme.unit
    visible: text !== ""
    onClicked: unfolded = !unfolded && words.truncated
    onTextChanged: unfolded = false

    background: Rectangle {
        color: Theme.accentWash
        radius: 8 * Theme.unit
    }
    contentItem: RowLayout {
        spacing: 8 * Theme.unit

        Icon {
            colour: Theme.accent
            implicitHeight: implicitWidth
            implicitWidth: Math.round(18 * Theme.unit)
            sign: Icon.Info
        }
        Words {
            id: words

            elide: Text.ElideRight
            maximumLineCount: root.unfolded ? 12 : 2
            size: 13.5
            text: root.text
            wrapMode: Text.Wrap
            Accessible.ignored: true
            Layout.fillWidth: true
        }
    }
}
