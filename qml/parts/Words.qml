import QtQuick
import Sightline.App

// Plain text unless told otherwise, since names come from users' files.
Text {
    property real size: 14
    property int weight: Font.Normal

    color: Theme.ink
    font.family: Theme.textFont
    font.pixelSize: Math.round(size * Theme.unit)
    font.weight: weight
    textFormat: Text.PlainText
    Accessible.name: text
    Accessible.role: Accessible.StaticText
}
