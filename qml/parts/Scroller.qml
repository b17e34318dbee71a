import QtQuick
import QtQuick.Controls.Basic
import Sightline.App

// A column that scrolls when it is too long, by keyboard too.
Flickable {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property real inset: 16 * Theme.unit
    readonly property real innerWidth: column.width
    readonly property Item focused: Window.activeFocusItem

    function scrollTo(place: real): void {
        contentY = Math.max(0, Math.min(place, contentHeight - height));
    }
    function reveal(item: Item): void {
        column.forceLayout();
        const top = column.mapFromItem(item, 0, 0).y;
        scrollTo(Math.min(top, Math.max(contentY, top + item.height + 2 * inset - height)));
    }
    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    activeFocusOnTab: contentHeight > height || activeFocus
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.height + 2 * inset
    implicitHeight: contentHeight
    Accessible.role: Accessible.Pane
    Keys.onDownPressed: scrollTo(contentY + 60 * Theme.unit)
    Keys.onUpPressed: scrollTo(contentY - 60 * Theme.unit)
    onFocusedChanged: if (holds(focused))
        reveal(focused)

    ScrollBar.vertical: ScrollBar {
        padding: 3 * Theme.unit
        policy: root.contentHeight > root.height + 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff

        background: null
        contentItem: Rectangle {
            color: root.activeFocus ? Theme.ink : Theme.mutedInk
            implicitWidth: 5 * Theme.unit
            opacity: root.activeFocus ? 1 : 0.45
            radius: width / 2
        }
    }

    Column {
        id: column

        spacing: 10 * Theme.unit
        width: root.width - 2 * root.inset
        x: root.inset
        y: root.inset
    }
}
