import QtQuick
import Sightline.App
import Sightline.Views

// What was repaired or left out. A click unfolds what does not fit.
Pressable {
    id: root

    property bool unfolded: false

    focusPolicy: words.truncated || unfolded ? Qt.TabFocus : Qt.NoFocus
    implicitHeight: Math.round(words.implicitHeight + 11 * Theme.unit)
    visible: text !== ""
    onClicked: unfolded = !unfolded && words.truncated
    onTextChanged: unfolded = false

    background: Rectangle {
        color: Theme.accentWash
        radius: 8 * Theme.unit
    }

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        colour: Theme.accent
        height: width
        sign: Icon.Info
        width: Math.round(18 * Theme.unit)
        x: Math.round(10 * Theme.unit)
    }
    Words {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        elide: Text.ElideRight
        maximumLineCount: root.unfolded ? 12 : 2
        size: 13.5
        text: root.text
        width: root.width - 46 * Theme.unit
        wrapMode: Text.Wrap
        x: 36 * Theme.unit
        Accessible.ignored: true
    }
}
