import QtQuick
import QtQuick.Controls.Basic

// The base of all buttons. A click leaves the focus where it is, so that Space still plays afterwards.
AbstractButton {
    id: root

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Math.max(implicitBackgroundHeight, implicitContentHeight + topPadding + bottomPadding)
    implicitWidth: Math.max(implicitBackgroundWidth, implicitContentWidth + leftPadding + rightPadding)
    opacity: enabled ? 1 : 0.35
    Accessible.name: text
    Accessible.role: Accessible.Button
    Accessible.onPressAction: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    FocusRing {
        visible: root.visualFocus
    }
}
