import QtQuick
import Sightline.App

// Several lines of plain text that are kept elsewhere.
TextEdit {
    id: root

    required property string kept
    property string placeholder

    signal edited(string typed)

    activeFocusOnTab: true
    color: Theme.ink
    font.family: Theme.textFont
    font.pixelSize: Math.round(14.5 * Theme.unit)
    padding: 8 * Theme.unit
    selectByMouse: true
    selectedTextColor: Theme.contrastInk
    selectionColor: Theme.accent
    text: kept
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    Accessible.role: Accessible.EditableText
    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    onTextChanged: if (activeFocus && text !== kept)
        edited(text)

    FieldFrame {
        focused: root.activeFocus
        placeholder: root.text === "" ? root.placeholder : ""
    }
}
