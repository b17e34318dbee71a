import QtQuick

// Shows a value that is kept elsewhere. What is typed over it is offered when the field is left.
Field {
    id: root

    required property string valueText

    signal entered(string typed)

    horizontalAlignment: TextInput.AlignRight
    maximumLength: 12
    text: valueText
    onAccepted: parent.forceActiveFocus()
    onActiveFocusChanged: {
        if (activeFocus) {
            selectAll();
        } else {
            if (text !== valueText)
                entered(text);
            text = Qt.binding(() => root.valueText);
        }
    }

    // The first click would otherwise undo the selection.
    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.IBeamCursor
        enabled: !root.activeFocus
        onPressed: root.forceActiveFocus()
    }
}
