import QtQuick
import Sightline.App

Rectangle {
    border.color: Theme.border
    color: Theme.card
    radius: 10 * Theme.unit
}
