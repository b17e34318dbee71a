import QtQuick
import Sightline.App
import Sightline.Views

Rectangle {
    border.color: Theme.border
    color: Theme.card
    radius: 10 * Theme.unit
}
