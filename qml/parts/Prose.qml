import QtQuick

// A paragraph that C++ has escaped and coloured.
Words {
    lineHeight: 1.14
    size: 15
    textFormat: Text.StyledText
    wrapMode: Text.Wrap
    Accessible.name: text.replace(/<[^>]*>/g, "").replace(/&nbsp;/g, " ")
}
