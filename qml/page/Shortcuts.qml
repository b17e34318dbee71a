import QtQuick
import Sightline.App

Item {
    id: root

    required property App app

    signal exportRequested
    signal keysRequested
    signal quitRequested
    signal talkRequested

    Shortcut {
        sequence: "F1"
        onActivated: root.keysRequested()
    }
    Shortcut {
        sequence: "Ctrl+O"
        onActivated: root.app.scenes.askForFile()
    }
    Shortcut {
        sequences: ["Ctrl+V", "Shift+Insert"]
        onActivated: root.app.scenes.paste()
    }
    Shortcut {
        sequence: "Ctrl+C"
        onActivated: root.app.exporter.copy()
    }
    Shortcut {
        sequence: "Ctrl+Shift+C"
        onActivated: root.app.talk.copyView()
    }
    Shortcut {
        sequence: "Ctrl+Shift+E"
        onActivated: root.exportRequested()
    }
    Shortcut {
        sequence: "Ctrl+Z"
        onActivated: root.app.session.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]
        onActivated: root.app.session.redo()
    }
    Shortcut {
        sequence: "Ctrl+Left"
        onActivated: root.app.navigator.advance(-1)
    }
    Shortcut {
        sequence: "Ctrl+Right"
        onActivated: root.app.navigator.advance(1)
    }
    Shortcut {
        sequence: "Ctrl+E"
        onActivated: root.app.tutor.active ? root.app.tutor.close() : root.app.tutor.open()
    }
    Shortcut {
        sequence: "Ctrl+P"
        onActivated: root.app.worksheets.open()
    }
    Shortcut {
        sequence: "Ctrl+D"
        onActivated: root.app.talk.addView()
    }
    Shortcut {
        sequence: "Ctrl+T"
        onActivated: root.talkRequested()
    }
    Shortcut {
        sequence: "Ctrl+S"
        onActivated: root.app.talkFiles.save()
    }
    Shortcut {
        sequences: ["Ctrl++", "Ctrl+="]
        onActivated: root.app.preferences.zoomBy(1)
    }
    Shortcut {
        sequence: "Ctrl+-"
        onActivated: root.app.preferences.zoomBy(-1)
    }
    Shortcut {
        sequence: "Ctrl+0"
        onActivated: root.app.preferences.zoomBy(0)
    }
    Shortcut {
        sequence: "Ctrl+Q"
        onActivated: root.quitRequested()
    }
}
