import QtQuick
import Sightline.App
import Sightline.Views

// What this step did.
Words {
    required property Narration narration

    fontSizeMode: Text.Fit
    minimumPixelSize: 12
    objectName: "caption"
    text: narration.caption
    textFormat: Text.StyledText
    wrapMode: Text.Wrap
    Accessible.name: narration.plainCaption
}
