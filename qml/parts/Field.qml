import QtQuick
import Sightline.App

TextInput {
    id: root

    property real size: 14
    property string placeholder

    activeFocusOnTab: true
    clip: true
    color: Theme.ink
    font.family: Theme.textFont
    font.pixelSize: Math.round(size * Theme.unit)
    font.weight: Font.DemiBold
    leftPadding: 7 * Theme.unit
    padding: 3 * Theme.unit
    rightPadding: leftPadding
    selectByMouse: true
    selectedTextColor: Theme.contrastInk
    selectionColor: Theme.accent
    Accessible.role: Accessible.EditableText

    FieldFrame {
        focused: root.activeFocus
        placeholder: root.text === "" ? root.placeholder : ""
    }
}
