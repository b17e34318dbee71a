<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AnswerFields</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>DiagramPane</name>
    <message>
        <source>What the computer does</source>
        <translation>Was der Computer rechnet</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Szene: %1</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Strg+O</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Datei öffnen …</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Strg+V</translation>
    </message>
    <message>
        <source>Paste a map</source>
        <translation>Karte einfügen</translation>
    </message>
    <message>
        <source>Direction of view</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Show the whole plan</source>
        <translation>Ganzen Grundriss zeigen</translation>
    </message>
    <message>
        <source>Drag the dot: it is your eye.</source>
        <translation>Zieh den Punkt: Das ist dein Auge.</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Edit the map</source>
        <translation>Karte bearbeiten</translation>
    </message>
    <message>
        <source>Map: %1</source>
        <translation>Karte: %1</translation>
    </message>
    <message>
        <source>Add an IWAD…</source>
        <translation>IWAD hinzufügen …</translation>
    </message>
</context>
<context>
    <name>EraTimeline</name>
    <message>
        <source>Eras</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Exercises solved: %1 of %2</source>
        <translation>Aufgaben gelöst: %1 von %2</translation>
    </message>
</context>
<context>
    <name>ExerciseChips</name>
    <message>
        <source>%1, solved</source>
        <translation>%1, gelöst</translation>
    </message>
</context>
<context>
    <name>ExercisePanel</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>A model answer</source>
        <translation>Eine mögliche Antwort</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>How much of this was in your answer?</source>
        <translation>Wie viel davon stand in deiner Antwort?</translation>
    </message>
    <message>
        <source>All that matters</source>
        <translation>Alles Wichtige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Only part of it, or nothing</source>
        <translation>Nur ein Teil oder nichts</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Noch eine</translation>
    </message>
    <message>
        <source>To the question</source>
        <translation>Zur Frage</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export this view</source>
        <translation>Diese Ansicht exportieren</translation>
    </message>
    <message>
        <source>Whole slide</source>
        <translation>Ganze Folie</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Schaubild</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Bare pixels</source>
        <translation>Nur die Pixel</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Size in per cent: %1 pixels</source>
        <translation>Größe in Prozent: %1 Pixel</translation>
    </message>
    <message>
        <source>In SVG and PDF, the diagram stays sharp at any size. A GIF plays the steps up to this one.</source>
        <translation>In SVG und PDF bleibt das Schaubild in jeder Größe scharf. Ein GIF spielt die Schritte bis zu diesem ab.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Reset the lesson</source>
        <translation>Lektion zurücksetzen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Strg+O</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Datei öffnen …</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Strg+Q</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Strg+P</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Arbeitsblatt …</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>Fortschritt exportieren …</translation>
    </message>
    <message>
        <source>Import progress…</source>
        <translation>Fortschritt importieren …</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>Fortschritt zurücksetzen …</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Export this view…</source>
        <translation>Diese Ansicht exportieren …</translation>
    </message>
    <message>
        <source>Copy view as text</source>
        <translation>Ansicht als Text kopieren</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Dismiss hint</source>
        <translation>Hinweis schließen</translation>
    </message>
</context>
<context>
    <name>ImagePane</name>
    <message>
        <source>What you see</source>
        <translation>Was du siehst</translation>
    </message>
    <message>
        <source>Resolution: %1</source>
        <translation>Auflösung: %1</translation>
    </message>
    <message>
        <source>The arrow keys choose a pixel and explain it.</source>
        <translation>Die Pfeiltasten wählen ein Pixel und erklären es.</translation>
    </message>
    <message>
        <source>Click a pixel to ask where it comes from.</source>
        <translation>Klicke auf ein Pixel und frag, woher es kommt.</translation>
    </message>
</context>
<context>
    <name>KeepsakeCard</name>
    <message>
        <source>Save the program…</source>
        <translation>Programm speichern …</translation>
    </message>
    <message>
        <source>Things to change:</source>
        <translation>Zum Verändern:</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>One step back or on</source>
        <translation>Einen Schritt zurück oder weiter</translation>
    </message>
    <message>
        <source>Shift + ←  →</source>
        <translation>Umschalt + ←  →</translation>
    </message>
    <message>
        <source>One sub-step back or on</source>
        <translation>Einen Teilschritt zurück oder weiter</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Pos1, Ende</translation>
    </message>
    <message>
        <source>To the start or the end</source>
        <translation>Zum Anfang oder zum Ende</translation>
    </message>
    <message>
        <source>Play faster or slower</source>
        <translation>Schneller oder langsamer abspielen</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Ctrl + ←  →</source>
        <translation>Strg + ←  →</translation>
    </message>
    <message>
        <source>Previous or next lesson</source>
        <translation>Vorige oder nächste Lektion</translation>
    </message>
    <message>
        <source>Ctrl+Z, Ctrl+Y</source>
        <translation>Strg+Z, Strg+Y</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+O, Ctrl+V</source>
        <translation>Strg+O, Strg+V</translation>
    </message>
    <message>
        <source>Open a file, paste a map</source>
        <translation>Datei öffnen, Karte einfügen</translation>
    </message>
    <message>
        <source>Drag in the image</source>
        <translation>Im Bild ziehen</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>Click in the image</source>
        <translation>Ins Bild klicken</translation>
    </message>
    <message>
        <source>Why this pixel? (Esc closes it)</source>
        <translation>Warum dieses Pixel? (Esc schließt)</translation>
    </message>
    <message>
        <source>Wheel, drag in the plan</source>
        <translation>Mausrad, im Grundriss ziehen</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>Zoomen und verschieben</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Ctrl+E, Ctrl+P</source>
        <translation>Strg+E, Strg+P</translation>
    </message>
    <message>
        <source>Exercises, worksheet</source>
        <translation>Aufgaben, Arbeitsblatt</translation>
    </message>
    <message>
        <source>Present, and stop presenting</source>
        <translation>Vorführen und wieder beenden</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Bild ab, Bild auf</translation>
    </message>
    <message>
        <source>Next or previous stop</source>
        <translation>Nächste oder vorige Station</translation>
    </message>
    <message>
        <source>Ctrl+D, Ctrl+T</source>
        <translation>Strg+D, Strg+T</translation>
    </message>
    <message>
        <source>Add this view to the talk, edit the talk</source>
        <translation>Ansicht in den Vortrag aufnehmen, Vortrag bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Strg+C</translation>
    </message>
    <message>
        <source>Copy the view as a picture</source>
        <translation>Ansicht als Bild kopieren</translation>
    </message>
    <message>
        <source>Ctrl + plus, minus</source>
        <translation>Strg + Plus, Minus</translation>
    </message>
    <message>
        <source>Make everything larger or smaller</source>
        <translation>Alles größer oder kleiner machen</translation>
    </message>
    <message>
        <source>Presenting: blank, spotlight, question, enlarge</source>
        <translation>Vorführen: schwarz, Lichtkegel, Frage, vergrößern</translation>
    </message>
    <message>
        <source>Turn; open a door or climb a ledge</source>
        <translation>Drehen; Tür öffnen oder Kante erklimmen</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>The slider, caption and counters would give the answer away. “Show me” brings them back.</source>
        <translation>Regler, Satz und Zähler würden die Antwort verraten. „Zeig es mir“ holt sie zurück.</translation>
    </message>
    <message>
        <source>The next press shows the solution.</source>
        <translation>Der nächste Tastendruck zeigt die Lösung.</translation>
    </message>
</context>
<context>
    <name>MapTools</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Wall of kind %1</source>
        <translation>Wand der Art %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width of the map</source>
        <translation>Breite der Karte</translation>
    </message>
    <message>
        <source>Height of the map</source>
        <translation>Höhe der Karte</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
</context>
<context>
    <name>Modal</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet …</translation>
    </message>
</context>
<context>
    <name>OptionPanel</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Weniger Einstellungen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mehr Einstellungen</translation>
    </message>
</context>
<context>
    <name>PixelCard</name>
    <message>
        <source>Loupe</source>
        <translation>Lupe</translation>
    </message>
    <message>
        <source>Why this pixel?</source>
        <translation>Warum dieses Pixel?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Einen Schritt weiter</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Drag the slider, or press Space.</source>
        <translation>Zieh den Regler oder drück die Leertaste.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
</context>
<context>
    <name>StageHeading</name>
    <message>
        <source>Previous stop (Page Up)</source>
        <translation>Vorige Station (Bild auf)</translation>
    </message>
    <message>
        <source>Next stop (Page Down)</source>
        <translation>Nächste Station (Bild ab)</translation>
    </message>
    <message>
        <source>Enlarge the diagram (1)</source>
        <translation>Schaubild vergrößern (1)</translation>
    </message>
    <message>
        <source>Enlarge the image (2)</source>
        <translation>Bild vergrößern (2)</translation>
    </message>
    <message>
        <source>Spotlight (L)</source>
        <translation>Lichtkegel (L)</translation>
    </message>
    <message>
        <source>A question to the class (X)</source>
        <translation>Eine Frage an die Klasse (X)</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>Vorführung beenden (Esc)</translation>
    </message>
</context>
<context>
    <name>StepSlider</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>StopCard</name>
    <message>
        <source>Name of stop %1</source>
        <translation>Name der Station %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A note, for the handout and the web page</source>
        <translation>Eine Notiz für Handout und Webseite</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>Suchen …</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier abspielen</translation>
    </message>
</context>
<context>
    <name>SubstepRow</name>
    <message>
        <source>Sub-step</source>
        <translation>Teilschritt</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>In short</source>
        <translation>Kurz gesagt</translation>
    </message>
    <message>
        <source>The mixed review asks fresh questions from this era, and some from earlier ones that you have worked on.</source>
        <translation>Die gemischte Wiederholung stellt neue Fragen zu dieser Epoche und einige zu früheren, an denen du schon gearbeitet hast.</translation>
    </message>
    <message>
        <source>Solved in this review: %1</source>
        <translation>In dieser Wiederholung gelöst: %1</translation>
    </message>
    <message>
        <source>Start a mixed review</source>
        <translation>Wiederholung starten</translation>
    </message>
    <message>
        <source>On to the next era</source>
        <translation>Weiter zur nächsten Epoche</translation>
    </message>
</context>
<context>
    <name>TalkDialog</name>
    <message>
        <source>Talk</source>
        <translation>Vortrag</translation>
    </message>
    <message>
        <source>The talk’s title</source>
        <translation>Titel des Vortrags</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>There are no stops yet. Set up a view or open an exercise, and press Ctrl+D to add it.</source>
        <translation>Noch gibt es keine Stationen. Stell eine Ansicht ein oder öffne eine Aufgabe, und nimm sie mit Strg+D auf.</translation>
    </message>
</context>
<context>
    <name>TalkMenu</name>
    <message>
        <source>Talk</source>
        <translation>Vortrag</translation>
    </message>
    <message>
        <source>Talk, unsaved</source>
        <translation>Vortrag, nicht gespeichert</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Strg+D</translation>
    </message>
    <message>
        <source>Add this view to the talk</source>
        <translation>Ansicht in den Vortrag aufnehmen</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Strg+T</translation>
    </message>
    <message>
        <source>Edit the talk…</source>
        <translation>Vortrag bearbeiten …</translation>
    </message>
    <message>
        <source>New talk</source>
        <translation>Neuer Vortrag</translation>
    </message>
    <message>
        <source>Open a talk…</source>
        <translation>Vortrag öffnen …</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Strg+S</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Handout as PDF…</source>
        <translation>Handout als PDF …</translation>
    </message>
    <message>
        <source>Web page for tablets…</source>
        <translation>Webseite für Tablets …</translation>
    </message>
</context>
<context>
    <name>TitleRow</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>%1 of %2 exercises solved</source>
        <translation>%1 von %2 Aufgaben gelöst</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Tick some exercises.</source>
        <translation>Wähle Aufgaben aus.</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
</context>
<context>
    <name>WorksheetSettings</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed always gives the same questions.</source>
        <translation>Derselbe Startwert ergibt immer dieselben Fragen.</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>Andere Fragen</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern …</translation>
    </message>
    <message>
        <source>Save for Moodle…</source>
        <translation>Für Moodle speichern …</translation>
    </message>
    <message>
        <source>With solutions</source>
        <translation>Mit Lösungen</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>There is not enough memory for this scene.</source>
        <translation>Für diese Szene reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>Spalte %1, Zeile %2</translation>
    </message>
    <message>
        <source>The window cannot be built. Qt’s QML modules may be missing; the README lists them.</source>
        <translation>Das Fenster lässt sich nicht aufbauen. Vielleicht fehlen QML-Module von Qt; die README nennt sie.</translation>
    </message>
    <message>
        <source>Builds on</source>
        <translation>Baut auf</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>“%1” is not a file on this computer. Save it first.</source>
        <translation>„%1“ ist keine Datei auf diesem Computer. Speichere sie zuerst.</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (geändert)</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Gespeichert als „%1“.</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Maps and models</source>
        <translation>Karten und Modelle</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert …</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Save the map</source>
        <translation>Karte speichern</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>my-map</source>
        <translation>meine-karte</translation>
    </message>
    <message>
        <source>Open the game’s IWAD</source>
        <translation>Das IWAD des Spiels öffnen</translation>
    </message>
    <message>
        <source>WAD files</source>
        <translation>WAD-Dateien</translation>
    </message>
    <message>
        <source>This level takes its textures from a game’s IWAD. Until you add one, colours stand in for them.</source>
        <translation>Dieses Level holt seine Texturen aus dem IWAD eines Spiels. Bis du eines hinzufügst, stehen Farben an ihrer Stelle.</translation>
    </message>
    <message>
        <source>Choose an IWAD…</source>
        <translation>IWAD wählen …</translation>
    </message>
    <message>
        <source>Use Freedoom</source>
        <translation>Freedoom nehmen</translation>
    </message>
    <message>
        <source>Open a map, a level or a model</source>
        <translation>Eine Karte, ein Level oder ein Modell öffnen</translation>
    </message>
    <message>
        <source>This scene has a room or a pillar of more than %1 walls, which is too many for a BSP tree.</source>
        <translation>Diese Szene hat einen Raum oder eine Säule mit mehr als %1 Wänden. Das sind zu viele für einen BSP-Baum.</translation>
    </message>
</context>
<context>
    <name>bsp</name>
    <message>
        <source>BSP</source>
        <translation>BSP</translation>
    </message>
    <message>
        <source>Part of the tree, from level %1</source>
        <translation>Ausschnitt des Baums, ab Stufe %1</translation>
    </message>
    <message>
        <source>Floor and ceiling</source>
        <translation>Boden und Decke</translation>
    </message>
    <message>
        <source>Wall %1 of %2</source>
        <translation>Wand %1 von %2</translation>
    </message>
    <message>
        <source>Paint the wall</source>
        <translation>Wand malen</translation>
    </message>
    <message>
        <source>Side test %1</source>
        <translation>Seitentest %1</translation>
    </message>
    <message>
        <source>walls painted</source>
        <translation>Wände gemalt</translation>
    </message>
    <message>
        <source>%1 walls, %2 of them cut</source>
        <translation>%1 Wände, davon %2 zerschnitten</translation>
    </message>
    <message>
        <source>pixels written</source>
        <translation>Pixel gemalt</translation>
    </message>
    <message>
        <source>the picture has %1</source>
        <translation>das Bild hat %1</translation>
    </message>
    <message>
        <source>This pixel shows floor, ceiling or sky, at depth %1. No wall stands in front of it.</source>
        <translation>Dieses Pixel zeigt Boden, Decke oder Himmel, in Tiefe %1. Keine Wand steht davor.</translation>
    </message>
    <message>
        <source>[Wall %1](current) was the last to paint this pixel, at depth %2.</source>
        <translation>[Wand %1](current) hat dieses Pixel als letzte gemalt, in Tiefe %2.</translation>
    </message>
    <message>
        <source>[Wall %1](current) was the first to reach this pixel, at depth %2, and so it keeps it.</source>
        <translation>[Wand %1](current) hat dieses Pixel als erste erreicht, in Tiefe %2, und behält es deshalb.</translation>
    </message>
    <message>
        <source>Floor and ceiling come first. They can hide no wall, so every wall may paint over them.</source>
        <translation>Boden und Decke kommen zuerst. Sie verdecken keine Wand, also darf jede Wand sie übermalen.</translation>
    </message>
    <message numerus="yes">
        <source>Last of all, floor and ceiling fill the %1 pixel(s) that no wall has taken.</source>
        <translation>
            <numerusform>Zum Schluss füllen Boden und Decke noch %1 Pixel, das keine Wand belegt hat.</numerusform>
            <numerusform>Zum Schluss füllen Boden und Decke die %1 Pixel, die keine Wand belegt hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tree was built beforehand from %1 walls. It stays the same wherever the eye goes; only the way through it changes.</source>
        <translation>Der Baum wurde vorab aus %1 Wänden gebaut. Er bleibt derselbe, wohin das Auge auch geht; nur der Weg durch ihn ändert sich.</translation>
    </message>
    <message>
        <source>The line of [wall %1](current) divides its part of the plan. The [far side](done) cannot hide anything on the eye’s side, so the walk goes there first.</source>
        <translation>Die Gerade von [Wand %1](current) teilt ihr Stück des Grundrisses. Die [ferne Seite](done) kann auf der Seite des Auges nichts verdecken, also geht es zuerst dorthin.</translation>
    </message>
    <message>
        <source>The line of [wall %1](current) divides its part of the plan. Nothing beyond it can hide the [eye’s side](done), so the walk goes there first.</source>
        <translation>Die Gerade von [Wand %1](current) teilt ihr Stück des Grundrisses. Nichts dahinter kann die [Seite des Auges](done) verdecken, also geht es zuerst dorthin.</translation>
    </message>
    <message>
        <source>Everything on the [far side](done) of [wall %1](current) is painted, so %1 is next.</source>
        <translation>Auf der [fernen Seite](done) von [Wand %1](current) ist alles gemalt, also ist jetzt %1 dran.</translation>
    </message>
    <message>
        <source>Everything on the [eye’s side](done) of [wall %1](current) is painted, so %1 is next.</source>
        <translation>Zwischen [Wand %1](current) und dem [Auge](done) ist alles gemalt, also ist jetzt %1 dran.</translation>
    </message>
    <message>
        <source>It is out of view or faces away, and paints nothing.</source>
        <translation>Sie ist außer Sicht oder abgewandt und malt nichts.</translation>
    </message>
    <message numerus="yes">
        <source>This step writes %1 pixel(s), over whatever was there.</source>
        <translation>
            <numerusform>Dieser Schritt malt %1 Pixel, egal was dort war.</numerusform>
            <numerusform>Dieser Schritt malt %1 Pixel, egal was dort war.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This step fills %1 empty pixel(s) and leaves out %2 that are taken.</source>
        <translation>
            <numerusform>Dieser Schritt füllt %1 leeres Pixel und lässt %2 belegte aus.</numerusform>
            <numerusform>Dieser Schritt füllt %1 leere Pixel und lässt %2 belegte aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>this wall</source>
        <translation>diese Wand</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>gemalt</translation>
    </message>
    <message>
        <source>Which wall comes first?</source>
        <translation>Welche Wand kommt zuerst?</translation>
    </message>
    <message>
        <source>You can read the painting order off a BSP tree, for any position of the eye.</source>
        <translation>Du kannst für jeden Standpunkt die Malreihenfolge an einem BSP-Baum ablesen.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Far to near</source>
        <translation>Fern nach nah</translation>
    </message>
    <message>
        <source>Near to far</source>
        <translation>Nah nach fern</translation>
    </message>
    <message>
        <source>we walk the wrong way round</source>
        <translation>wir falsch herum durch den Baum gehen</translation>
    </message>
    <message>
        <source>The tree: a wall’s marked side is on the left</source>
        <translation>Der Baum: links die markierte Seite der Wand</translation>
    </message>
    <message>
        <source>Each node’s line divides the plan; walls that cross it are cut.</source>
        <translation>Die Gerade jedes Knotens teilt den Grundriss; Wände, die sie kreuzen, werden zerschnitten.</translation>
    </message>
    <message>
        <source>Far side, wall, eye’s side is a right order for any eye, with no sorting.</source>
        <translation>Ferne Seite, Wand, Seite des Auges: Diese Reihenfolge stimmt für jeden Standpunkt, ganz ohne Sortieren.</translation>
    </message>
    <message>
        <source>Near to far writes each pixel only once. The walls must stand still.</source>
        <translation>Von nah nach fern wird jedes Pixel nur einmal gemalt. Die Wände müssen dafür stillstehen.</translation>
    </message>
    <message>
        <source>The line goes on without end, in both directions.</source>
        <translation>Die Gerade geht in beide Richtungen endlos weiter.</translation>
    </message>
    <message>
        <source>One of your walls lies wholly on one side of the line. It goes into that branch in one piece.</source>
        <translation>Eine deiner Wände liegt ganz auf einer Seite der Geraden. Sie kommt unzerschnitten in diesen Ast.</translation>
    </message>
    <message>
        <source>The tree is being built, and [wall A](done) is the first to divide the plan. Which of the other walls does that cut in two?</source>
        <translation>Der Baum wird gebaut, und [Wand A](done) teilt den Grundriss als erste. Welche der anderen Wände werden dabei zerschnitten?</translation>
    </message>
    <message>
        <source>Extend wall A to a line.</source>
        <translation>Verlängere Wand A zu einer Geraden.</translation>
    </message>
    <message>
        <source>Every wall has to go into one of A’s two branches. A wall that crosses A’s line belongs in both, so it is cut there.</source>
        <translation>Jede Wand muss in einen der beiden Äste von A. Kreuzt sie die Gerade von A, gehört sie in beide und wird dort zerschnitten.</translation>
    </message>
    <message>
        <source>That is from near to far: you took the eye’s side first.</source>
        <translation>Das ist von nah nach fern: Du hast die Seite des Auges zuerst genommen.</translation>
    </message>
    <message>
        <source>That is the order by distance. The tree measures nothing; it only asks on which side of each line the eye is.</source>
        <translation>Das ist die Reihenfolge nach der Entfernung. Der Baum misst aber nichts; er fragt nur, auf welcher Seite jeder Geraden das Auge ist.</translation>
    </message>
    <message>
        <source>Walk this tree from far to near. In which order are the walls painted?</source>
        <translation>Durchlaufe diesen Baum von fern nach nah. In welcher Reihenfolge werden die Wände gemalt?</translation>
    </message>
    <message>
        <source>At each node: first the branch on the side away from the eye, then the wall itself, then the branch on the eye’s side.</source>
        <translation>An jedem Knoten: erst der Ast auf der Seite, auf der das Auge nicht ist, dann die Wand selbst, dann der Ast auf der Seite des Auges.</translation>
    </message>
    <message>
        <source>The eye is on A’s marked side, so the right branch comes first, then A, then the left branch.</source>
        <translation>Das Auge ist auf der markierten Seite von A. Also kommt erst der rechte Ast, dann A, dann der linke.</translation>
    </message>
    <message>
        <source>The eye is not on A’s marked side, so the left branch comes first, then A, then the right branch.</source>
        <translation>Das Auge ist nicht auf der markierten Seite von A. Also kommt erst der linke Ast, dann A, dann der rechte.</translation>
    </message>
    <message>
        <source>Within each branch, the same question is asked again.</source>
        <translation>In jedem Ast stellt sich dieselbe Frage noch einmal.</translation>
    </message>
    <message>
        <source>Walking a tree from far to near writes %1 pixels, and from near to far %2. The picture is the same. In 1993, writing to the screen’s memory was slow. Which way would you choose, and what extra work does it bring?</source>
        <translation>Durchläuft man einen Baum von fern nach nah, werden %1 Pixel gemalt, von nah nach fern %2. Das Bild ist dasselbe. 1993 war das Schreiben in den Bildspeicher langsam. Welchen Weg würdest du wählen, und welche zusätzliche Arbeit bringt er?</translation>
    </message>
    <message>
        <source>From near to far, what keeps a far wall from covering a near one?</source>
        <translation>Was hindert von nah nach fern eine ferne Wand daran, eine nahe zu übermalen?</translation>
    </message>
    <message>
        <source>Near to far: each pixel is written just once, which saves %1 − %2 = %3 slow writes. In return the program has to remember which pixels are taken, and to check that for every wall. Once all are taken, it can even stop early.</source>
        <translation>Von nah nach fern: Jedes Pixel wird nur einmal gemalt, das spart %1 − %2 = %3 langsame Zugriffe. Dafür muss sich das Programm merken, welche Pixel belegt sind, und das bei jeder Wand prüfen. Sind alle belegt, kann es sogar früher aufhören.</translation>
    </message>
    <message>
        <source>Which walls are cut?</source>
        <translation>Welche Wände werden geteilt?</translation>
    </message>
    <message>
        <source>Read the order</source>
        <translation>Die Reihenfolge ablesen</translation>
    </message>
    <message>
        <source>Which way round?</source>
        <translation>Wie herum?</translation>
    </message>
    <message>
        <source>A tick marks one side of each wall. The walls on that side are in its left branch.</source>
        <translation>Ein Strich markiert eine Seite jeder Wand. Die Wände auf dieser Seite stehen in ihrem linken Ast.</translation>
    </message>
    <message>
        <source>From far to near</source>
        <translation>Von fern nach nah</translation>
    </message>
    <message>
        <source>Another eye, the same tree</source>
        <translation>Anderes Auge, derselbe Baum</translation>
    </message>
    <message>
        <source>From near to far, each pixel once</source>
        <translation>Von nah nach fern, jedes Pixel einmal</translation>
    </message>
    <message>
        <source>A wall that is cut counts only as a cut here, and for neither side.</source>
        <translation>Eine zerschnittene Wand zählt hier nur als Schnitt, und für keine Seite.</translation>
    </message>
    <message>
        <source>Count the walls that lie wholly on each side of a splitter’s line. Its cost is the larger count, plus 8 for each wall that it cuts. What does [wall A](current) cost?</source>
        <translation>Zähle die Wände, die ganz auf je einer Seite der Geraden eines Teilers liegen. Seine Kosten sind die größere Anzahl, plus 8 für jede Wand, die er zerschneidet. Was kostet [Wand A](current)?</translation>
    </message>
    <message>
        <source>The sides have %1 and %2. Cut: %3. That costs %1 + 8 × %3 = %4.</source>
        <translation>Die Seiten haben %1 und %2. Zerschnitten: %3. Das kostet %1 + 8 × %3 = %4.</translation>
    </message>
    <message>
        <source>For these walls, always cutting least gives %1 nodes in %2 levels. Always halving evenly gives %3 nodes in %4 levels. Why do the two aims clash, and what is each good for?</source>
        <translation>Wer bei diesen Wänden immer am wenigsten schneidet, erhält %1 Knoten in %2 Stufen. Wer immer gleichmäßig halbiert, erhält %3 Knoten in %4 Stufen. Warum widersprechen sich die beiden Ziele, und wozu ist jedes gut?</translation>
    </message>
    <message>
        <source>Where does a line lie that cuts nothing? And one that halves the plan?</source>
        <translation>Wo liegt eine Gerade, die nichts zerschneidet? Und wo eine, die den Grundriss halbiert?</translation>
    </message>
    <message>
        <source>A line that cuts nothing tends to lie at the rim, and one through the middle meets walls. Few cuts mean fewer pieces to store and to draw: here %1 against %2. Few levels mean short searches: %3 against %4 tests at most.</source>
        <translation>Eine Gerade, die nichts zerschneidet, liegt meist am Rand; eine durch die Mitte trifft Wände. Wenige Schnitte bedeuten weniger Stücke zum Speichern und Zeichnen: hier %1 gegen %2. Wenige Stufen bedeuten kurze Suchen: höchstens %3 gegen %4 Tests.</translation>
    </message>
    <message>
        <source>What does a splitter cost?</source>
        <translation>Was kostet ein Teiler?</translation>
    </message>
    <message>
        <source>Few cuts or even halves?</source>
        <translation>Wenige Schnitte oder gleiche Hälften?</translation>
    </message>
    <message>
        <source>Splitter %1 of %2</source>
        <translation>Teiler %1 von %2</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Only the %1 walls nearest to the start are built into a tree here.</source>
        <translation>Hier wird der Baum nur aus den %1 Wänden gebaut, die dem Start am nächsten sind.</translation>
    </message>
    <message>
        <source>Splitters can be picked by hand for up to %1 walls.</source>
        <translation>Von Hand lassen sich Teiler für bis zu %1 Wände wählen.</translation>
    </message>
    <message>
        <source>All %1 walls are in one list. One of them will be the splitter, whose line divides the others.</source>
        <translation>Alle %1 Wände stehen in einer Liste. Eine davon wird der Teiler: Ihre Gerade teilt die anderen auf.</translation>
    </message>
    <message>
        <source>one for each splitter</source>
        <translation>einer pro Teiler</translation>
    </message>
    <message>
        <source>one more piece each</source>
        <translation>je ein Stück mehr</translation>
    </message>
    <message>
        <source>on the longest path</source>
        <translation>auf dem längsten Weg</translation>
    </message>
    <message>
        <source>This spot lies in front of the line of [wall %1](current), and has the colour of that part.</source>
        <translation>Diese Stelle liegt vor der Geraden von [Wand %1](current) und hat die Farbe dieses Teils.</translation>
    </message>
    <message>
        <source>This spot lies behind the line of [wall %1](current), and has the colour of that part.</source>
        <translation>Diese Stelle liegt hinter der Geraden von [Wand %1](current) und hat die Farbe dieses Teils.</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>Teiler</translation>
    </message>
    <message>
        <source>earlier lines</source>
        <translation>frühere Geraden</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Two lists</source>
        <translation>Zwei Listen</translation>
    </message>
    <message>
        <source>%1 itself stays in the node.</source>
        <translation>%1 selbst bleibt im Knoten.</translation>
    </message>
    <message>
        <source>The node keeps only the line.</source>
        <translation>Der Knoten behält nur die Gerade.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message numerus="yes">
        <source>This part’s list has %1 wall(s).</source>
        <translation>
            <numerusform>Die Liste dieses Teils hat %1 Wand.</numerusform>
            <numerusform>Die Liste dieses Teils hat %1 Wände.</numerusform>
        </translation>
    </message>
    <message>
        <source>[%1](current) costs least: the larger half, plus 8 for each cut.</source>
        <translation>[%1](current) kostet am wenigsten: die größere Hälfte, plus 8 für jeden Schnitt.</translation>
    </message>
    <message>
        <source>[%1](current) is simply the first that divides it.</source>
        <translation>[%1](current) ist einfach die erste, die sie teilt.</translation>
    </message>
    <message>
        <source>[%1](current) is drawn by lot.</source>
        <translation>[%1](current) wird ausgelost.</translation>
    </message>
    <message>
        <source>[%1](current) cuts the fewest others.</source>
        <translation>[%1](current) zerschneidet die wenigsten anderen.</translation>
    </message>
    <message>
        <source>[%1](current) gives the most even halves.</source>
        <translation>[%1](current) ergibt die gleichmäßigsten Hälften.</translation>
    </message>
    <message>
        <source>[%1](current) is your pick.</source>
        <translation>[%1](current) hast du gewählt.</translation>
    </message>
    <message>
        <source>[Wall %1](rejected) crosses the line of [%2](current). It is cut there, and each list gets one piece.</source>
        <translation>[Wand %1](rejected) kreuzt die Gerade von [%2](current). Sie wird dort zerschnitten, und jede Liste bekommt ein Stück.</translation>
    </message>
    <message>
        <source>[Wall %1](done) lies on the marked side of [%2](current), and goes into the front list.</source>
        <translation>[Wand %1](done) liegt auf der markierten Seite von [%2](current) und kommt in die vordere Liste.</translation>
    </message>
    <message>
        <source>[Wall %1](done) lies on the unmarked side of [%2](current), and goes into the back list.</source>
        <translation>[Wand %1](done) liegt auf der unmarkierten Seite von [%2](current) und kommt in die hintere Liste.</translation>
    </message>
    <message>
        <source>End of a wall</source>
        <translation>Ende einer Wand</translation>
    </message>
    <message>
        <source>Click where a new wall begins. You can drag its ends afterwards.</source>
        <translation>Klicke dorthin, wo eine neue Wand beginnt. Ihre Enden kannst du danach ziehen.</translation>
    </message>
    <message>
        <source>Now click where the wall ends.</source>
        <translation>Klicke jetzt dorthin, wo die Wand endet.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The tree is finished. Nodes: %1, cuts: %2, levels: %3.</source>
        <translation>Der Baum ist fertig. Knoten: %1, Schnitte: %2, Stufen: %3.</translation>
    </message>
    <message>
        <source>You have beaten all five rules.</source>
        <translation>Du hast alle fünf Regeln geschlagen.</translation>
    </message>
    <message>
        <source>None of the five rules does better here.</source>
        <translation>Keine der fünf Regeln ist hier besser.</translation>
    </message>
    <message>
        <source>One line makes two lists</source>
        <translation>Eine Gerade ergibt zwei Listen</translation>
    </message>
    <message>
        <source>The tree grows</source>
        <translation>Der Baum wächst</translation>
    </message>
    <message>
        <source>Five rules, five trees</source>
        <translation>Fünf Regeln, fünf Bäume</translation>
    </message>
    <message>
        <source>Doom’s form: walls in convex leaves</source>
        <translation>Die Form von Doom: Wände in konvexen Blättern</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Baumbau</translation>
    </message>
    <message>
        <source>How does a plan become a tree?</source>
        <translation>Wie wird aus einem Grundriss ein Baum?</translation>
    </message>
    <message>
        <source>You can build a BSP tree by hand, and tell a good splitter from a poor one.</source>
        <translation>Du kannst einen BSP-Baum von Hand bauen und einen guten Teiler von einem schlechten unterscheiden.</translation>
    </message>
    <message>
        <source>Rule for the splitter</source>
        <translation>Regel für den Teiler</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>Im Grundriss</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Walls in the leaves, as in Doom</source>
        <translation>Wände in den Blättern, wie in Doom</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>The hard problem is to find out what hides what. Portals find it anew for each picture.</source>
        <translation>Das schwere Problem ist herauszufinden, was was verdeckt. Portale klären das für jedes Bild neu.</translation>
    </message>
    <message>
        <source>Doom goes from near to far and notes what is finished, so it skips whole branches.</source>
        <translation>Doom geht von nah nach fern und notiert, was fertig ist. So überspringt es ganze Äste.</translation>
    </message>
    <message>
        <source>Walls: step %1 of %2</source>
        <translation>Wände: Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Visplane %1 of %2</source>
        <translation>Visplane %1 von %2</translation>
    </message>
    <message>
        <source>See-through %1 of %2</source>
        <translation>Mit Löchern: %1 von %2</translation>
    </message>
    <message>
        <source>The frame takes three passes: walls from near to far, then floors and ceilings, and last whatever has holes in it.</source>
        <translation>Das Bild entsteht in drei Durchgängen: Wände von nah nach fern, dann Böden und Decken und zuletzt alles, was Löcher hat.</translation>
    </message>
    <message>
        <source>The frame is finished, without a depth buffer. Walls and floors wrote each of its %1 pixels once.</source>
        <translation>Das Bild ist fertig, ganz ohne Tiefenpuffer. Wände und Böden haben jedes seiner %1 Pixel einmal geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>The last pass painted over %1 pixel(s).</source>
        <translation>
            <numerusform>Der letzte Durchgang hat %1 Pixel übermalt.</numerusform>
            <numerusform>Der letzte Durchgang hat %1 Pixel übermalt.</numerusform>
        </translation>
    </message>
    <message>
        <source>divisions</source>
        <translation>Divisionen</translation>
    </message>
    <message>
        <source>for depths</source>
        <translation>für Tiefen</translation>
    </message>
    <message>
        <source>painted over: %1</source>
        <translation>übermalt: %1</translation>
    </message>
    <message>
        <source>One frame, in three passes</source>
        <translation>Ein Bild in drei Durchgängen</translation>
    </message>
    <message>
        <source>Without light by distance</source>
        <translation>Ohne Abdunkeln in der Ferne</translation>
    </message>
    <message>
        <source>Without any saving</source>
        <translation>Ohne jede Ersparnis</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Doom</translation>
    </message>
    <message>
        <source>How does Doom draw a frame?</source>
        <translation>Wie zeichnet Doom ein Bild?</translation>
    </message>
    <message>
        <source>You can name the three passes of Doom’s frame, and say what each saving is worth.</source>
        <translation>Du kannst die drei Durchgänge von Doom nennen und sagen, was jede Ersparnis bringt.</translation>
    </message>
    <message>
        <source>Things, as sprites</source>
        <translation>Dinge, als Sprites</translation>
    </message>
    <message>
        <source>Darker with distance</source>
        <translation>In der Ferne dunkler</translation>
    </message>
    <message>
        <source>Draw floors in rows</source>
        <translation>Böden in Zeilen zeichnen</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>Tiefenpuffer</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>BSP, far to near</source>
        <translation>BSP, fern zuerst</translation>
    </message>
    <message>
        <source>The tree holds only walls. Floors and ceilings will be what the walls leave open above and below them.</source>
        <translation>Der Baum enthält nur Wände. Boden und Decke werden das, was die Wände unter und über sich offen lassen.</translation>
    </message>
    <message>
        <source>visplanes</source>
        <translation>Visplanes</translation>
    </message>
    <message>
        <source>Doom allowed 128</source>
        <translation>Doom erlaubte 128</translation>
    </message>
    <message>
        <source>spans</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>one depth each</source>
        <translation>je eine Tiefe</translation>
    </message>
    <message>
        <source>for floors and ceilings</source>
        <translation>für Böden und Decken</translation>
    </message>
    <message>
        <source>The visplanes so far</source>
        <translation>Die bisherigen Visplanes</translation>
    </message>
    <message>
        <source>Above and below [wall %1](current), the open rows are ceiling and floor. They are only noted for now.</source>
        <translation>Über und unter [Wand %1](current) sind die offenen Zeilen Decke und Boden. Sie werden vorerst nur notiert.</translation>
    </message>
    <message numerus="yes">
        <source>That begins %1 new visplane(s).</source>
        <translation>
            <numerusform>Damit beginnt %1 neue Visplane.</numerusform>
            <numerusform>Damit beginnen %1 neue Visplanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new visplane is needed.</source>
        <translation>Eine neue Visplane ist nicht nötig.</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message numerus="yes">
        <source>That holds for all %1 pixel(s) of the span.</source>
        <translation>
            <numerusform>Der Streifen hat %1 Pixel.</numerusform>
            <numerusform>Das gilt für alle %1 Pixel des Streifens.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a column, each pixel needs such a division.</source>
        <translation>In einer Spalte braucht jedes Pixel so eine Division.</translation>
    </message>
    <message>
        <source>The walls leave gaps</source>
        <translation>Die Wände lassen Lücken</translation>
    </message>
    <message>
        <source>One depth for a whole row</source>
        <translation>Eine Tiefe für eine ganze Zeile</translation>
    </message>
    <message>
        <source>All visplanes</source>
        <translation>Alle Visplanes</translation>
    </message>
    <message>
        <source>What if floors are drawn in columns?</source>
        <translation>Was wäre, wenn Böden in Spalten gezeichnet werden?</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Böden</translation>
    </message>
    <message>
        <source>Where do floors come from?</source>
        <translation>Woher kommen die Böden?</translation>
    </message>
    <message>
        <source>You can work out the depth of a row of floor, and say why Doom draws floors in rows.</source>
        <translation>Du kannst die Tiefe einer Bodenzeile berechnen und sagen, warum Doom Böden in Zeilen zeichnet.</translation>
    </message>
    <message>
        <source>Keep the visplanes’ colours</source>
        <translation>Farben der Visplanes behalten</translation>
    </message>
    <message>
        <source>floors are drawn in columns</source>
        <translation>Böden in Spalten gezeichnet werden</translation>
    </message>
    <message>
        <source>That column is outside one of the two. The new window is only what they share.</source>
        <translation>Diese Spalte liegt außerhalb von einem der beiden. Der neue Ausschnitt ist nur das, was beide gemeinsam haben.</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>Last column</source>
        <translation>Letzte Spalte</translation>
    </message>
    <message>
        <source>A sector is drawn in the [window](done) from column %1 to %2. Its far [opening](current) lies in the columns %3 to %4. In which window is the sector beyond it drawn?</source>
        <translation>Ein Sektor wird im [Ausschnitt](done) von Spalte %1 bis %2 gezeichnet. Seine hintere [Öffnung](current) liegt in den Spalten %3 bis %4. In welchem Ausschnitt wird der Sektor dahinter gezeichnet?</translation>
    </message>
    <message>
        <source>You see the next sector only where you look through both.</source>
        <translation>Den nächsten Sektor siehst du nur, wo du durch beide schaust.</translation>
    </message>
    <message>
        <source>Take the larger of the first columns, %1, and the smaller of the last ones, %2.</source>
        <translation>Nimm von den ersten Spalten die größere, %1, und von den letzten die kleinere, %2.</translation>
    </message>
    <message>
        <source>This view shows only %1 sectors, yet drawing it by portals takes %2 visits. Explain why. Could the program simply skip a sector that it has visited before?</source>
        <translation>Diese Ansicht zeigt nur %1 Sektoren, doch mit Portalen braucht sie %2 Besuche. Erkläre, warum. Könnte das Programm einen Sektor, den es schon besucht hat, einfach überspringen?</translation>
    </message>
    <message>
        <source>Each edge of a ring is an opening of its own. What does one visit draw?</source>
        <translation>Jede Kante eines Rings ist eine eigene Öffnung. Was zeichnet ein einzelner Besuch?</translation>
    </message>
    <message>
        <source>Each edge splits the window, and each piece leads into the next ring on its own. So %1 visits are repeats. They cannot be skipped: a visit draws only within its window, and the rest of the sector would be missing.</source>
        <translation>Jede Kante teilt den Ausschnitt, und jedes Stück führt für sich in den nächsten Ring. Darum sind %1 Besuche Wiederholungen. Überspringen kann man sie nicht: Ein Besuch zeichnet nur in seinem Ausschnitt, der Rest des Sektors würde fehlen.</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Those are all its columns. Leave out the finished ones.</source>
        <translation>Das sind alle ihre Spalten. Lass die fertigen weg.</translation>
    </message>
    <message>
        <source>Nearly. Both ends count: the columns 5 to 7 are three.</source>
        <translation>Fast. Beide Enden zählen mit: Die Spalten 5 bis 7 sind drei.</translation>
    </message>
    <message>
        <source>These [columns](done) are finished: %1. The next [wall](current) lies in the columns %2–%3. In how many columns is it drawn?</source>
        <translation>Diese [Spalten](done) sind fertig: %1. Die nächste [Wand](current) liegt in den Spalten %2–%3. In wie vielen Spalten wird sie gezeichnet?</translation>
    </message>
    <message>
        <source>Mark both on a line from 1 to 320. What is left of the wall?</source>
        <translation>Trage beides auf einer Strecke von 1 bis 320 ein. Was bleibt von der Wand übrig?</translation>
    </message>
    <message>
        <source>The wall lies in %1 columns, of which %2 are finished. That leaves %3.</source>
        <translation>Die Wand liegt in %1 Spalten, von denen %2 fertig sind. Es bleiben %3.</translation>
    </message>
    <message>
        <source>What does the program know about a branch before it goes in? And about the picture?</source>
        <translation>Was weiß das Programm über einen Ast, bevor es hineingeht? Und über das Bild?</translation>
    </message>
    <message>
        <source>Each branch has a box. If that is out of view, or lies only in finished columns, all its walls are skipped: here %1 in all. From far to near, only the first test would work, since whatever covers a branch is drawn after it.</source>
        <translation>Jeder Ast hat eine Box. Liegt sie außer Sicht oder nur in fertigen Spalten, werden alle seine Wände übersprungen: hier insgesamt %1. Von fern nach nah ginge nur der erste Test, denn was einen Ast verdeckt, wird dann erst nach ihm gezeichnet.</translation>
    </message>
    <message>
        <source>The other way round: the nearer a row is to the horizon, the deeper it lies.</source>
        <translation>Andersherum: Je näher eine Zeile am Horizont ist, desto tiefer liegt sie.</translation>
    </message>
    <message>
        <source>The eye is %1 above the floor, and f = 160. A [row of floor](current) lies %2 pixels below the horizon. At which depth is it?</source>
        <translation>Das Auge ist %1 über dem Boden, und f = 160. Eine [Bodenzeile](current) liegt %2 Pixel unter dem Horizont. Welche Tiefe hat sie?</translation>
    </message>
    <message>
        <source>As for any point: pixels = f × height ÷ depth. Solve that for the depth.</source>
        <translation>Wie bei jedem Punkt gilt: Pixel = f × Höhe ÷ Tiefe. Löse das nach der Tiefe auf.</translation>
    </message>
    <message>
        <source>The depth is %1 × 160 ÷ %2 ≈ %3, in the whole row.</source>
        <translation>Die Tiefe ist %1 × 160 ÷ %2 ≈ %3, in der ganzen Zeile.</translation>
    </message>
    <message>
        <source>Along which line in the picture does a level floor keep its depth?</source>
        <translation>Entlang welcher Linie im Bild behält ein waagerechter Boden seine Tiefe?</translation>
    </message>
    <message>
        <source>On a level floor, all pixels of a row have the same depth, so one division serves a whole span: here about %1 pixels. In a column, the depth changes with each pixel. On a slope it would change along the row too.</source>
        <translation>Auf einem waagerechten Boden haben alle Pixel einer Zeile dieselbe Tiefe. Eine Division reicht also für einen ganzen Streifen: hier etwa %1 Pixel. In einer Spalte ändert sich die Tiefe mit jedem Pixel. Auf einer Schräge täte sie das auch entlang der Zeile.</translation>
    </message>
    <message>
        <source>That is the walls’ order. Sprites have holes, so they finish no column.</source>
        <translation>Das ist die Reihenfolge der Wände. Sprites haben Löcher, darum machen sie keine Spalte fertig.</translation>
    </message>
    <message>
        <source>Doom has drawn the walls and floors of this room. In which order does it paint the four sprites?</source>
        <translation>Doom hat Wände und Böden dieses Raums gezeichnet. In welcher Reihenfolge malt es die vier Sprites?</translation>
    </message>
    <message>
        <source>There is no depth buffer. Which sprite has to end up on top?</source>
        <translation>Es gibt keinen Tiefenpuffer. Welches Sprite muss am Ende obenauf liegen?</translation>
    </message>
    <message>
        <source>From far to near, by their depth straight ahead: %1.</source>
        <translation>Von fern nach nah, nach ihrer Tiefe in Blickrichtung: %1.</translation>
    </message>
    <message>
        <source>How many open stretches of rows can a column remember?</source>
        <translation>Wie viele offene Abschnitte kann sich eine Spalte merken?</translation>
    </message>
    <message>
        <source>A column remembers just one open stretch, with an upper and a lower row. Bars or leaves would split it into many. It is cheaper to draw all behind them first, and to paint %1 pixels again.</source>
        <translation>Eine Spalte merkt sich nur einen offenen Abschnitt, mit einer oberen und einer unteren Zeile. Gitterstäbe oder Blätter würden ihn in viele zerteilen. Es ist billiger, erst alles dahinter zu zeichnen und %1 Pixel noch einmal zu malen.</translation>
    </message>
    <message>
        <source>The next window</source>
        <translation>Der nächste Ausschnitt</translation>
    </message>
    <message>
        <source>Why so many visits?</source>
        <translation>Warum so viele Besuche?</translation>
    </message>
    <message>
        <source>Which columns are left?</source>
        <translation>Welche Spalten bleiben?</translation>
    </message>
    <message>
        <source>Skipped without a look</source>
        <translation>Ungesehen übersprungen</translation>
    </message>
    <message>
        <source>The depth of a row</source>
        <translation>Die Tiefe einer Zeile</translation>
    </message>
    <message>
        <source>Why in rows?</source>
        <translation>Warum in Zeilen?</translation>
    </message>
    <message>
        <source>The order of the sprites</source>
        <translation>Die Reihenfolge der Sprites</translation>
    </message>
    <message>
        <source>Why a last pass?</source>
        <translation>Wozu ein letzter Durchgang?</translation>
    </message>
    <message>
        <source>No wall has closed this pixel, so it shows the sky.</source>
        <translation>Keine Wand hat dieses Pixel geschlossen, darum zeigt es den Himmel.</translation>
    </message>
    <message>
        <source>[Wall %1](current) found this pixel still open. It lies at depth %2 here.</source>
        <translation>[Wand %1](current) fand dieses Pixel noch offen. Sie liegt hier in Tiefe %2.</translation>
    </message>
    <message>
        <source>A wall of [sector %1](current) got this pixel, at depth %2.</source>
        <translation>Eine Wand von [Sektor %1](current) hat dieses Pixel bekommen, in Tiefe %2.</translation>
    </message>
    <message>
        <source>Something with holes in it was painted here in the last pass, at depth %1.</source>
        <translation>Hier wurde im letzten Durchgang etwas mit Löchern gemalt, in Tiefe %1.</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>dieser Schritt</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>gezeichnet</translation>
    </message>
    <message>
        <source>Span %1 of %2</source>
        <translation>Streifen %1 von %2</translation>
    </message>
    <message>
        <source>Column %1 of %2</source>
        <translation>Spalte %1 von %2</translation>
    </message>
    <message>
        <source>Where no wall has closed the picture, the sky is filled in.</source>
        <translation>Wo keine Wand das Bild geschlossen hat, wird Himmel eingefüllt.</translation>
    </message>
    <message>
        <source>The walls are done. Floors, ceilings and sky fill what they have left open: %1 pixels so far.</source>
        <translation>Die Wände sind fertig. Böden, Decken und Himmel füllen, was sie offen gelassen haben: bisher %1 Pixel.</translation>
    </message>
    <message>
        <source>box of the far branch</source>
        <translation>Box des fernen Astes</translation>
    </message>
    <message>
        <source>out of view</source>
        <translation>außer Sicht</translation>
    </message>
    <message>
        <source>The [box](rejected) around the far branch is out of view.</source>
        <translation>Die [Box](rejected) um den fernen Ast liegt außer Sicht.</translation>
    </message>
    <message>
        <source>The [box](rejected) around the far branch lies in the columns %1 to %2, which are all finished.</source>
        <translation>Die [Box](rejected) um den fernen Ast liegt in den Spalten %1 bis %2, und die sind alle fertig.</translation>
    </message>
    <message>
        <source>The [box](current) around the far branch lies in the columns %1 to %2. Some are still open, so the walk goes in.</source>
        <translation>Die [Box](current) um den fernen Ast liegt in den Spalten %1 bis %2. Einige sind noch offen, also wird der Ast besucht.</translation>
    </message>
    <message numerus="yes">
        <source>Its %1 wall(s) are skipped without a look.</source>
        <translation>
            <numerusform>Seine %1 Wand wird ungesehen übersprungen.</numerusform>
            <numerusform>Seine %1 Wände werden ungesehen übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>In column %1, [wall %2](current) is %3 deep.</source>
        <translation>In Spalte %1 liegt [Wand %2](current) in Tiefe %3.</translation>
    </message>
    <message>
        <source>The rows %1 to %2 stay open.</source>
        <translation>Die Zeilen %1 bis %2 bleiben offen.</translation>
    </message>
    <message>
        <source>No row stays open.</source>
        <translation>Keine Zeile bleibt offen.</translation>
    </message>
    <message>
        <source>[Wall %1](rejected) lies in the columns %2 to %3. They are all finished, so it is dropped.</source>
        <translation>[Wand %1](rejected) liegt in den Spalten %2 bis %3. Die sind alle fertig, also entfällt sie.</translation>
    </message>
    <message>
        <source>[Wall %1](current) lies in the columns %2 to %3, and is drawn in %4 of them.</source>
        <translation>[Wand %1](current) liegt in den Spalten %2 bis %3 und wird in %4 davon gezeichnet.</translation>
    </message>
    <message>
        <source>It is an opening, so it only narrows their open rows.</source>
        <translation>Sie ist eine Öffnung und engt darum nur die offenen Zeilen ein.</translation>
    </message>
    <message>
        <source>Nothing shows beyond it, so they are finished.</source>
        <translation>Hinter ihr ist nichts zu sehen, also sind diese Spalten fertig.</translation>
    </message>
    <message>
        <source>Nothing shows beyond it, but no list remembers that.</source>
        <translation>Hinter ihr ist nichts zu sehen, aber keine Liste merkt sich das.</translation>
    </message>
    <message>
        <source>[Visplane %1](current) is sky. It has no depth, and is drawn in columns.</source>
        <translation>[Visplane %1](current) ist Himmel. Er hat keine Tiefe und wird in Spalten gezeichnet.</translation>
    </message>
    <message>
        <source>[Visplane %1](current) is a floor at the height %2.</source>
        <translation>[Visplane %1](current) ist ein Boden in Höhe %2.</translation>
    </message>
    <message>
        <source>[Visplane %1](current) is a ceiling at the height %2.</source>
        <translation>[Visplane %1](current) ist eine Decke in Höhe %2.</translation>
    </message>
    <message>
        <source>Pixels drawn: %1. Divisions for their depths: %2.</source>
        <translation>Gezeichnete Pixel: %1. Divisionen für ihre Tiefen: %2.</translation>
    </message>
    <message>
        <source>One can see through or over [wall %1](current), so it had to wait for all behind it.</source>
        <translation>Durch oder über [Wand %1](current) kann man sehen, darum musste sie auf alles dahinter warten.</translation>
    </message>
    <message>
        <source>This [sprite](current), at depth %1, is the farthest one left. The outlines of nearer walls clip it.</source>
        <translation>Dieses [Sprite](current) in Tiefe %1 ist das fernste, das übrig ist. Die Umrisse näherer Wände begrenzen es.</translation>
    </message>
    <message numerus="yes">
        <source>It paints over %1 pixel(s).</source>
        <translation>
            <numerusform>Übermalt wird %1 Pixel.</numerusform>
            <numerusform>Übermalt werden %1 Pixel.</numerusform>
        </translation>
    </message>
    <message>
        <source>walls touched</source>
        <translation>Wände geprüft</translation>
    </message>
    <message>
        <source>the tree holds %1</source>
        <translation>im Baum sind %1</translation>
    </message>
    <message>
        <source>Test the boxes of far branches</source>
        <translation>Boxen ferner Äste prüfen</translation>
    </message>
    <message>
        <source>Keep a list of finished columns</source>
        <translation>Liste der fertigen Spalten führen</translation>
    </message>
    <message>
        <source>Visit %1 of %2</source>
        <translation>Besuch %1 von %2</translation>
    </message>
    <message>
        <source>Floors and sky</source>
        <translation>Böden und Himmel</translation>
    </message>
    <message>
        <source>The plan is made of sectors, joined by openings. Drawing begins in the eye’s sector, with the whole picture as its window.</source>
        <translation>Der Grundriss besteht aus Sektoren, die durch Öffnungen verbunden sind. Es geht im Sektor des Auges los, mit dem ganzen Bild als Ausschnitt.</translation>
    </message>
    <message>
        <source>Sectors seen: %1. Visits to them: %2, which touched %3 walls. For the same view, a BSP tree touches %4.</source>
        <translation>Gesehene Sektoren: %1. Besuche: %2, dabei %3 Wände geprüft. Für dieselbe Ansicht prüft ein BSP-Baum %4.</translation>
    </message>
    <message>
        <source>one for each window</source>
        <translation>einer pro Ausschnitt</translation>
    </message>
    <message>
        <source>repeated visits</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>sectors seen: %1</source>
        <translation>Sektoren gesehen: %1</translation>
    </message>
    <message>
        <source>with a BSP tree: %1</source>
        <translation>mit BSP-Baum: %1</translation>
    </message>
    <message>
        <source>this sector and its window</source>
        <translation>dieser Sektor und sein Ausschnitt</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>In column %1, the nearest wall of [sector %2](current) is %3 deep.</source>
        <translation>In Spalte %1 liegt die vorderste Wand von [Sektor %2](current) in Tiefe %3.</translation>
    </message>
    <message>
        <source>It is an opening, so the view goes on.</source>
        <translation>Sie ist eine Öffnung, also geht der Blick weiter.</translation>
    </message>
    <message>
        <source>The view ends there.</source>
        <translation>Dort endet der Blick.</translation>
    </message>
    <message>
        <source>Through an opening, [sector %1](current) is drawn in a narrower window: the columns %2 to %3.</source>
        <translation>Durch eine Öffnung wird [Sektor %1](current) in einem schmaleren Ausschnitt gezeichnet: in den Spalten %2 bis %3.</translation>
    </message>
    <message>
        <source>The eye’s own [sector %1](current) is drawn in all columns, from %2 to %3.</source>
        <translation>Das Auge steht in [Sektor %1](current). Er wird in allen Spalten gezeichnet, von %2 bis %3.</translation>
    </message>
    <message>
        <source>This is visit %1 to it, and again all its %2 walls are touched.</source>
        <translation>Das ist sein %1. Besuch, und wieder werden alle seine %2 Wände geprüft.</translation>
    </message>
    <message>
        <source>All its %1 walls are touched.</source>
        <translation>Alle seine %1 Wände werden geprüft.</translation>
    </message>
    <message>
        <source>Portals: %1</source>
        <translation>Portale: %1</translation>
    </message>
    <message>
        <source>BSP tree, for the whole picture: %1</source>
        <translation>BSP-Baum, für das ganze Bild: %1</translation>
    </message>
    <message>
        <source>Walls touched</source>
        <translation>Geprüfte Wände</translation>
    </message>
    <message>
        <source>The eye’s own sector</source>
        <translation>Der Sektor des Auges</translation>
    </message>
    <message>
        <source>Through an opening</source>
        <translation>Durch eine Öffnung</translation>
    </message>
    <message>
        <source>From sector to sector</source>
        <translation>Von Sektor zu Sektor</translation>
    </message>
    <message>
        <source>What if sectors are nested?</source>
        <translation>Was wäre, wenn Sektoren verschachtelt sind?</translation>
    </message>
    <message>
        <source>What can be seen through a door?</source>
        <translation>Was sieht man durch eine Tür?</translation>
    </message>
    <message>
        <source>You can follow the view from sector to sector, and say when that gets slow.</source>
        <translation>Du kannst dem Blick von Sektor zu Sektor folgen und sagen, wann das langsam wird.</translation>
    </message>
    <message>
        <source>sectors are nested</source>
        <translation>Sektoren verschachtelt sind</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>%1 may hide %2.</source>
        <translation>%1 kann %2 verdecken.</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>That is backwards. What may hide another is painted after it.</source>
        <translation>Das ist rückwärts. Was ein anderes verdecken kann, wird nach ihm gemalt.</translation>
    </message>
    <message>
        <source>For each plane: the hall on the eye’s side comes later than the other.</source>
        <translation>Für jede Ebene gilt: Die Halle auf der Seite des Auges kommt später als die andere.</translation>
    </message>
    <message>
        <source>The one that hides nothing comes first.</source>
        <translation>Die Halle, die nichts verdeckt, kommt zuerst.</translation>
    </message>
    <message>
        <source>Three halls need three planes. How many pairs would a level with %1 walls have? Name two reasons why the method of 1969 does not suit it.</source>
        <translation>Drei Hallen brauchen drei Ebenen. Wie viele Paare hätte ein Level mit %1 Wänden? Nenne zwei Gründe, warum das Verfahren von 1969 dafür nicht taugt.</translation>
    </message>
    <message>
        <source>Each wall makes a pair with each other one. And who puts the planes there?</source>
        <translation>Jede Wand bildet mit jeder anderen ein Paar. Und wer setzt die Ebenen?</translation>
    </message>
    <message>
        <source>There are %1 × %2 ÷ 2 = %3 pairs: too many to separate by hand, or to look up for each picture. And as soon as some form a cycle, there is no list at all.</source>
        <translation>Es gibt %1 × %2 ÷ 2 = %3 Paare: zu viele, um sie von Hand zu trennen oder für jedes Bild nachzuschlagen. Und sobald einige einen Zyklus bilden, gibt es gar keine Liste.</translation>
    </message>
    <message>
        <source>Make the list</source>
        <translation>Stell die Liste auf</translation>
    </message>
    <message>
        <source>For a whole level?</source>
        <translation>Für ein ganzes Level?</translation>
    </message>
    <message>
        <source>Plane %1 of %2</source>
        <translation>Ebene %1 von %2</translation>
    </message>
    <message>
        <source>No list</source>
        <translation>Keine Liste</translation>
    </message>
    <message>
        <source>List: place %1 of %2</source>
        <translation>Liste: Platz %1 von %2</translation>
    </message>
    <message>
        <source>separating plane</source>
        <translation>Trennebene</translation>
    </message>
    <message>
        <source>Beforehand, a plane was put between each two halls. Drag the eye: only its side of these planes will matter.</source>
        <translation>Vorab wurde zwischen je zwei Hallen eine Ebene gelegt. Zieh das Auge: Es zählt nur, auf welcher Seite dieser Ebenen es ist.</translation>
    </message>
    <message>
        <source>side tests</source>
        <translation>Seitentests</translation>
    </message>
    <message>
        <source>one for each pair</source>
        <translation>einer pro Paar</translation>
    </message>
    <message>
        <source>halls in the list</source>
        <translation>in der Liste</translation>
    </message>
    <message>
        <source>painted in that order</source>
        <translation>und so gemalt</translation>
    </message>
    <message>
        <source>without any depth test</source>
        <translation>ohne jeden Tiefentest</translation>
    </message>
    <message>
        <source>This pixel shows the ground, which is painted before all halls.</source>
        <translation>Dieses Pixel zeigt den Boden, der vor allen Hallen gemalt wird.</translation>
    </message>
    <message>
        <source>Of the halls that cover this pixel, [%1](current) is the last in the list.</source>
        <translation>Von den Hallen, die dieses Pixel bedecken, steht [%1](current) in der Liste zuletzt.</translation>
    </message>
    <message>
        <source>no list from here</source>
        <translation>von hier keine Liste</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>früher</translation>
    </message>
    <message>
        <source>the eye’s side</source>
        <translation>Seite des Auges</translation>
    </message>
    <message>
        <source>[Plane %1](current) separates %2 from %3, and the eye is on the side of %2. So %2 may hide %3, but %3 can never hide %2.</source>
        <translation>[Ebene %1](current) trennt %2 von %3, und das Auge ist auf der Seite von %2. Also kann %2 die Halle %3 verdecken, aber niemals umgekehrt.</translation>
    </message>
    <message>
        <source>B may hide A, C may hide B, and A may hide C. In such a [cycle](rejected), no hall can come first: the matrix gives no list.</source>
        <translation>B kann A verdecken, C kann B verdecken, und A kann C verdecken. In so einem [Zyklus](rejected) kann keine Halle die erste sein: Die Matrix ergibt keine Liste.</translation>
    </message>
    <message>
        <source>The row of [%1](current) has no 1 left: it hides none of the others. So it takes place %2 in the list, and is painted.</source>
        <translation>In der Zeile von [%1](current) ist keine 1 übrig: Diese Halle verdeckt keine der anderen. Sie kommt auf Platz %2 der Liste und wird gemalt.</translation>
    </message>
    <message>
        <source>The list %1, %2, %3 was made for the [earlier eye](rejected). It is right only until the eye crosses a plane.</source>
        <translation>Die Liste %1, %2, %3 wurde für das [frühere Auge](rejected) gemacht. Sie stimmt nur, bis das Auge eine Ebene überquert.</translation>
    </message>
    <message>
        <source>[%3](current) is left. The list %1, %2, %3 stays right until the eye crosses a plane.</source>
        <translation>[%3](current) bleibt übrig. Die Liste %1, %2, %3 stimmt, bis das Auge eine Ebene überquert.</translation>
    </message>
    <message>
        <source>May the row hide the column?</source>
        <translation>Kann die Zeile die Spalte verdecken?</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>One plane decides one pair</source>
        <translation>Eine Ebene entscheidet ein Paar</translation>
    </message>
    <message>
        <source>From the matrix to a list</source>
        <translation>Von der Matrix zur Liste</translation>
    </message>
    <message>
        <source>A cycle has no list</source>
        <translation>Ein Zyklus hat keine Liste</translation>
    </message>
    <message>
        <source>What if the list is kept?</source>
        <translation>Was wäre, wenn die Liste bleibt?</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Can a plane tell what is in front?</source>
        <translation>Verrät eine Ebene, was vorn ist?</translation>
    </message>
    <message>
        <source>You can turn the eye’s side of a few planes into an order for painting.</source>
        <translation>Du kannst aus der Seite, auf der das Auge bei einigen Ebenen liegt, eine Malreihenfolge ableiten.</translation>
    </message>
    <message>
        <source>Mark where there is no list</source>
        <translation>Zeigen, wo es keine Liste gibt</translation>
    </message>
    <message>
        <source>an earlier list is kept</source>
        <translation>eine frühere Liste bleibt</translation>
    </message>
    <message>
        <source>finished columns: none</source>
        <translation>fertige Spalten: keine</translation>
    </message>
    <message>
        <source>Find the eye</source>
        <translation>Das Auge finden</translation>
    </message>
    <message>
        <source>the eye is in here</source>
        <translation>hier ist das Auge</translation>
    </message>
    <message>
        <source>The eye is on the marked side of [wall %1](current), so the search goes left.</source>
        <translation>Das Auge ist auf der markierten Seite von [Wand %1](current), also geht die Suche nach links.</translation>
    </message>
    <message>
        <source>The eye is on the unmarked side of [wall %1](current), so the search goes right.</source>
        <translation>Das Auge ist auf der unmarkierten Seite von [Wand %1](current), also geht die Suche nach rechts.</translation>
    </message>
    <message>
        <source>No node is left there: its [place](current) is found. Tests: %1, of %2 nodes.</source>
        <translation>Dort ist kein Knoten mehr: Der [Ort des Auges](current) ist gefunden. Tests: %1, bei %2 Knoten.</translation>
    </message>
    <message>
        <source>Moved wall</source>
        <translation>Verschobene Wand</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>A [wall](rejected) has moved, but the tree still has it in its old place. So it keeps its old turn, whatever it now stands in front of.</source>
        <translation>Eine [Wand](rejected) wurde verschoben, aber der Baum führt sie noch am alten Ort. Darum behält sie ihren Platz in der Reihenfolge, egal wovor sie jetzt steht.</translation>
    </message>
    <message>
        <source>Where is the eye?</source>
        <translation>Wo ist das Auge?</translation>
    </message>
    <message>
        <source>What if a wall moves?</source>
        <translation>Was wäre, wenn sich eine Wand bewegt?</translation>
    </message>
    <message>
        <source>a wall moves, but the tree stays</source>
        <translation>eine Wand wandert, aber der Baum bleibt</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>No column is finished, and in each one all rows are open. The walk begins in the eye’s own leaf.</source>
        <translation>Keine Spalte ist fertig, und in jeder sind alle Zeilen offen. Der Durchlauf beginnt im Blatt des Auges.</translation>
    </message>
    <message>
        <source>branches skipped</source>
        <translation>Äste übersprungen</translation>
    </message>
    <message>
        <source>boxes tested: %1</source>
        <translation>Boxen geprüft: %1</translation>
    </message>
    <message>
        <source>wall columns</source>
        <translation>Wandspalten</translation>
    </message>
    <message>
        <source>1 division each</source>
        <translation>je 1 Division</translation>
    </message>
    <message>
        <source>A solid wall finishes its columns</source>
        <translation>Eine massive Wand macht Spalten fertig</translation>
    </message>
    <message>
        <source>An opening narrows the rows</source>
        <translation>Eine Öffnung engt die Zeilen ein</translation>
    </message>
    <message>
        <source>A whole branch is skipped</source>
        <translation>Ein ganzer Ast wird übersprungen</translation>
    </message>
    <message>
        <source>From near to far</source>
        <translation>Von nah nach fern</translation>
    </message>
    <message>
        <source>Without boxes and list</source>
        <translation>Ohne Boxen und Liste</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>How does Doom know what is hidden?</source>
        <translation>Woher weiß Doom, was verdeckt ist?</translation>
    </message>
    <message>
        <source>You can follow how finished columns and open rows spare Doom all hidden walls.</source>
        <translation>Du kannst nachvollziehen, wie fertige Spalten und offene Zeilen Doom alle verdeckten Wände ersparen.</translation>
    </message>
    <message>
        <source>Show the open rows</source>
        <translation>Offene Zeilen zeigen</translation>
    </message>
    <message>
        <source>That is the time for all its pixels. Doom has to write some too.</source>
        <translation>Das ist die Zeit für alle Pixel. Auch Doom muss welche schreiben.</translation>
    </message>
    <message>
        <source>How many writes does Doom save?</source>
        <translation>Wie viele Pixel schreibt Doom weniger?</translation>
    </message>
    <message>
        <source>It saves %1 − %2 = %3 writes, and %3 ÷ 2,500 ≈ %4 ms. A whole picture may take only 33 ms.</source>
        <translation>Es spart %1 − %2 = %3 Pixel, und %3 ÷ 2.500 ≈ %4&#xa0;ms. Ein ganzes Bild darf nur 33&#xa0;ms dauern.</translation>
    </message>
    <message>
        <source>Look at the dates. And does the tree alone save any pixel?</source>
        <translation>Sieh dir die Jahreszahlen an. Und spart der Baum allein auch nur ein Pixel?</translation>
    </message>
    <message>
        <source>The tree dates from 1980, and alone it only gives an order: %1 ms. The drop to %2 ms comes from going near to far and noting what is finished, which was published in 1991. Carmack found these ideas, saw that they suit a PC with slow screen memory, and made them work.</source>
        <translation>Der Baum stammt von 1980, und allein liefert er nur eine Reihenfolge: %1&#xa0;ms. Auf %2&#xa0;ms kommt man, wenn man von nah nach fern geht und notiert, was fertig ist; das wurde 1991 veröffentlicht. Carmack fand diese Ideen, erkannte, dass sie zu einem PC mit langsamem Bildspeicher passen, und brachte sie zum Laufen.</translation>
    </message>
    <message>
        <source>How much time is saved?</source>
        <translation>Wie viel Zeit wird gespart?</translation>
    </message>
    <message>
        <source>Was that genius?</source>
        <translation>War das genial?</translation>
    </message>
    <message>
        <source>Way %1 of %2</source>
        <translation>Weg %1 von %2</translation>
    </message>
    <message>
        <source>Which loop?</source>
        <translation>Welche Schleife?</translation>
    </message>
    <message>
        <source>Who, and when?</source>
        <translation>Wer und wann?</translation>
    </message>
    <message>
        <source>The same view will be drawn in five ways. For 30 pictures a second, each may take 33 ms.</source>
        <translation>Dieselbe Ansicht wird auf fünf Wegen gezeichnet. Für 30 Bilder pro Sekunde darf jedes 33&#xa0;ms dauern.</translation>
    </message>
    <message>
        <source>bytes of memory</source>
        <translation>Bytes Speicher</translation>
    </message>
    <message>
        <source>beyond picture and level</source>
        <translation>außer Bild und Level</translation>
    </message>
    <message numerus="yes">
        <source>[%2](current): this pixel was written %1 time(s).</source>
        <translation>
            <numerusform>[%2](current): Dieses Pixel wurde %1-mal geschrieben.</numerusform>
            <numerusform>[%2](current): Dieses Pixel wurde %1-mal geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Milliseconds in a model of a 1993 PC</source>
        <translation>Millisekunden im Modell eines PCs von 1993</translation>
    </message>
    <message>
        <source>Pixels written</source>
        <translation>Geschriebene Pixel</translation>
    </message>
    <message>
        <source>Bytes of memory</source>
        <translation>Speicher in Byte</translation>
    </message>
    <message>
        <source>walls that are worked on</source>
        <translation>bearbeitete Wände</translation>
    </message>
    <message>
        <source>33 ms</source>
        <translation>33&#xa0;ms</translation>
    </message>
    <message>
        <source>A [depth buffer](current) takes all walls in any order, and tests each of their pixels: %1 tests.</source>
        <translation>Ein [Tiefenpuffer](current) nimmt alle Wände in beliebiger Reihenfolge und prüft jedes ihrer Pixel: %1 Tests.</translation>
    </message>
    <message>
        <source>[Sorting](current) takes %1 comparisons, and paints the hidden walls too. It can even go wrong.</source>
        <translation>[Sortieren](current) braucht %1 Vergleiche und malt auch die verdeckten Wände. Es kann sogar schiefgehen.</translation>
    </message>
    <message>
        <source>[Portals](current) never reach hidden rooms, but may visit a room again and again.</source>
        <translation>[Portale](current) erreichen verdeckte Räume nie, besuchen aber manchen Raum immer wieder.</translation>
    </message>
    <message>
        <source>A [BSP tree](current) is never wrong, but from far to near it still paints all hidden walls.</source>
        <translation>Ein [BSP-Baum](current) irrt sich nie, malt aber von fern nach nah noch alle verdeckten Wände.</translation>
    </message>
    <message>
        <source>[Doom](current) goes from near to far, skips hidden branches, and visits nothing twice.</source>
        <translation>[Doom](current) geht von nah nach fern, überspringt verdeckte Äste und besucht nichts zweimal.</translation>
    </message>
    <message>
        <source>In the model, that is [%1 ms](current).</source>
        <translation>Im Modell sind das [%1&#xa0;ms](current).</translation>
    </message>
    <message>
        <source>A raycaster asks each of the %1 columns for its wall: image order, which needs a grid. Doom asks [%2 pieces of wall](current) for their columns: object order, which needs the tree.</source>
        <translation>Ein Raycaster fragt jede der %1 Spalten nach ihrer Wand: Bildreihenfolge, mit Gitter. Doom fragt [%2 Wandstücke](current) nach ihren Spalten: Objektreihenfolge, mit Baum.</translation>
    </message>
    <message>
        <source>Schumacker: separating planes</source>
        <translation>Schumacker: Trennebenen</translation>
    </message>
    <message>
        <source>Fuchs, Kedem, Naylor: the tree</source>
        <translation>Fuchs, Kedem, Naylor: der Baum</translation>
    </message>
    <message>
        <source>Gordon, Chen: near to far</source>
        <translation>Gordon, Chen: nah nach fern</translation>
    </message>
    <message>
        <source>Carmack: Doom, on a PC</source>
        <translation>Carmack: Doom, auf einem PC</translation>
    </message>
    <message>
        <source>The planes, the tree and the walk from near to far had all been published. John Carmack found them, and made them work on a home PC. Was that genius?</source>
        <translation>Die Ebenen, der Baum und der Durchlauf von nah nach fern waren längst veröffentlicht. John Carmack fand sie und brachte sie auf einem Heim-PC zum Laufen. War das genial?</translation>
    </message>
    <message>
        <source>Five ways to one picture</source>
        <translation>Fünf Wege zu einem Bild</translation>
    </message>
    <message>
        <source>Doom writes each pixel once</source>
        <translation>Doom schreibt jedes Pixel einmal</translation>
    </message>
    <message>
        <source>Image order and object order</source>
        <translation>Bildreihenfolge und Objektreihenfolge</translation>
    </message>
    <message>
        <source>Why fast?</source>
        <translation>Warum schnell?</translation>
    </message>
    <message>
        <source>Why was Doom fast?</source>
        <translation>Warum war Doom schnell?</translation>
    </message>
    <message>
        <source>You can compare five ways of hiding walls, and say why Doom’s suited the PCs of 1993.</source>
        <translation>Du kannst fünf Wege vergleichen, Wände zu verdecken, und sagen, warum der von Doom zu den PCs von 1993 passte.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Model: one pixel takes</source>
        <translation>Modell: Ein Pixel dauert</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Gewichtet</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Few cuts</source>
        <translation>Sparsam</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Which list?</source>
        <translation>Welche Liste?</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message numerus="yes">
        <source>node(s)</source>
        <translation>
            <numerusform>Knoten</numerusform>
            <numerusform>Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cut(s)</source>
        <translation>
            <numerusform>Schnitt</numerusform>
            <numerusform>Schnitte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level(s)</source>
        <translation>
            <numerusform>Stufe</numerusform>
            <numerusform>Stufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>visit(s)</source>
        <translation>
            <numerusform>Besuch</numerusform>
            <numerusform>Besuche</numerusform>
        </translation>
    </message>
    <message>
        <source>The tree: lines, and the walls in each leaf</source>
        <translation>Der Baum: Geraden, und Wände pro Blatt</translation>
    </message>
    <message>
        <source>Walk the tree</source>
        <translation>Durch den Baum</translation>
    </message>
    <message>
        <source>Walls that cannot hide each other form a convex leaf.</source>
        <translation>Wände, die sich nicht verdecken können, bilden ein konvexes Blatt.</translation>
    </message>
    <message>
        <source>The line of [wall %1](current) leaves %2 in front of it and %3 behind it.</source>
        <translation>Vor der Geraden von [Wand %1](current) bleiben %2 und dahinter %3 übrig.</translation>
    </message>
    <message numerus="yes">
        <source>For that, [%1 wall(s)](rejected) had to be cut.</source>
        <translation>
            <numerusform>Dafür wurde [%1 Wand](rejected) zerschnitten.</numerusform>
            <numerusform>Dafür wurden [%1 Wände](rejected) zerschnitten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a yellow dot to pick the next splitter.</source>
        <translation>Wähle mit einem Klick auf einen gelben Punkt den nächsten Teiler.</translation>
    </message>
    <message>
        <source>The rule “%1” does better here, with %2 nodes in %3 levels.</source>
        <translation>Die Regel „%1“ ist hier besser, mit %2 Knoten in %3 Stufen.</translation>
    </message>
    <message>
        <source>Now each sector is evenly bright, however far it reaches. Dimming with distance cost nothing, and helped the eye to judge depth.</source>
        <translation>Jetzt ist jeder Sektor gleichmäßig hell, egal wie weit er reicht. Das Abdunkeln kostete nichts und half dem Auge, Tiefen zu schätzen.</translation>
    </message>
    <message>
        <source>In the middle of the walls’ pass</source>
        <translation>Mitten im Durchgang der Wände</translation>
    </message>
    <message>
        <source>Each pixel once, except in the last pass</source>
        <translation>Jedes Pixel einmal, bis auf den letzten Durchgang</translation>
    </message>
    <message>
        <source>For one picture, Doom touches only %1 of the level’s %2 walls. How can it know that the others are hidden, without a look at them? Would that also work from far to near?</source>
        <translation>Für ein Bild prüft Doom nur %1 der %2 Wände des Levels. Woher weiß es ohne hinzusehen, dass die anderen nicht zu sehen sind? Ginge das auch von fern nach nah?</translation>
    </message>
    <message>
        <source>Drawn in columns, the floors and ceilings of one picture take %1 divisions; drawn in rows, only %2. Explain the difference. Why could Doom not have sloping floors?</source>
        <translation>In Spalten gezeichnet brauchen die Böden und Decken eines Bildes %1 Divisionen, in Zeilen nur %2. Erkläre den Unterschied. Warum konnte Doom keine schrägen Böden haben?</translation>
    </message>
    <message>
        <source>The walls left this pixel to a floor or a ceiling, whose depth in this row is %1.</source>
        <translation>Die Wände haben dieses Pixel einem Boden oder einer Decke überlassen. Die Tiefe in dieser Zeile ist %1.</translation>
    </message>
    <message>
        <source>The picture is the same. But it took %1 walls instead of %2, and %3 divisions instead of %4.</source>
        <translation>Das Bild ist dasselbe. Es brauchte aber %1 statt %2 Wände und %3 statt %4 Divisionen.</translation>
    </message>
    <message>
        <source>Brighter, for dark levels</source>
        <translation>Heller, für dunkle Level</translation>
    </message>
    <message>
        <source>Plane 1 separates A from B, plane 2 separates B from C, and plane 3 separates C from A. In which order does the priority list paint the halls?</source>
        <translation>Ebene 1 trennt A von B, Ebene 2 trennt B von C, und Ebene 3 trennt C von A. In welcher Reihenfolge malt die Prioritätsliste die Hallen?</translation>
    </message>
    <message>
        <source>From far to near, one view takes %1 pixel writes, and Doom takes %2. In our model, 2,500 writes take 1 ms. How much time does Doom save on them?</source>
        <translation>Von fern nach nah werden für eine Ansicht %1 Pixel geschrieben, bei Doom %2. In unserem Modell dauern 2.500 Pixel 1&#xa0;ms. Wie viel Zeit spart Doom dabei?</translation>
    </message>
    <message>
        <source>In our model, the tree as published in 1980 needs %1 ms for one view, and Doom needs %2 ms. Someone says: “Doom was fast because Carmack invented the BSP tree.” What is wrong with that, and what was his achievement?</source>
        <translation>In unserem Modell braucht der Baum, wie er 1980 veröffentlicht wurde, für eine Ansicht %1&#xa0;ms, und Doom braucht %2&#xa0;ms. Jemand sagt: „Doom war schnell, weil Carmack den BSP-Baum erfunden hat.“ Was ist daran falsch, und was war seine Leistung?</translation>
    </message>
    <message>
        <source>%1 before any cuts</source>
        <translation>ungeschnitten: %1</translation>
    </message>
    <message>
        <source>Painting over is costly</source>
        <translation>Übermalen ist teuer</translation>
    </message>
    <message>
        <source>The floor is %1 below the eye, and [this row](current) %2 pixels below the horizon.</source>
        <translation>Der Boden liegt %1 unter dem Auge, [diese Zeile](current) %2 Pixel unter dem Horizont.</translation>
    </message>
    <message>
        <source>The ceiling is %1 above the eye, and [this row](current) %2 pixels above the horizon.</source>
        <translation>Die Decke liegt %1 über dem Auge, [diese Zeile](current) %2 Pixel über dem Horizont.</translation>
    </message>
    <message>
        <source>With f = %3, its depth is %1 × %3 ÷ %2 ≈ [%4](current).</source>
        <translation>Mit f = %3 ist ihre Tiefe %1 × %3 ÷ %2 ≈ [%4](current).</translation>
    </message>
    <message>
        <source>Doom takes great care to write each pixel once. Yet in one picture, its last pass paints over %1 pixels for bars and sprites. Why are these not drawn from near to far, along with the walls?</source>
        <translation>Doom gibt sich große Mühe, jedes Pixel nur einmal zu schreiben. Trotzdem übermalt der letzte Durchgang in einem Bild %1 Pixel für Gitter und Sprites. Warum werden sie nicht mit den Wänden von nah nach fern gezeichnet?</translation>
    </message>
    <message>
        <source>In so long a list only a sample is tried, and [%1](current) is taken from that.</source>
        <translation>In einer so langen Liste wird nur eine Stichprobe geprüft, und aus ihr kommt [%1](current).</translation>
    </message>
    <message>
        <source>The view stops after %1 openings in a row; what lies beyond shows as sky.</source>
        <translation>Der Blick endet nach %1 Öffnungen hintereinander; was dahinter liegt, erscheint als Himmel.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 has no option “%2”. It has: %3.</source>
        <translation>%1 hat keine Option „%2“. Es gibt: %3.</translation>
    </message>
    <message>
        <source>See “sightline --help”.</source>
        <translation>Siehe „sightline --help“.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>Die Option „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>The option “%1” lacks its value, or has one too many.</source>
        <translation>Der Option „%1“ fehlt der Wert, oder sie hat einen zu viel.</translation>
    </message>
    <message>
        <source>This command does not take --%1.</source>
        <translation>Dieser Befehl kennt --%1 nicht.</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Nach „%1“ fehlt etwas.</translation>
    </message>
    <message>
        <source>“%1” is one word too many.</source>
        <translation>„%1“ ist ein Wort zu viel.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einen der Werte %1</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. “sightline list” names them all.</source>
        <translation>Die Lektion „%1“ gibt es nicht. „sightline list“ nennt alle.</translation>
    </message>
    <message>
        <source>“%1” has no map “%2”. It has: %3.</source>
        <translation>„%1“ hat keine Karte „%2“. Es gibt: %3.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from 0 upwards</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT, each from 1 to %1</source>
        <translation>BREITExHÖHE, jeweils von 1 bis %1</translation>
    </message>
    <message>
        <source>X,Y or X,Y,Z, with decimal points</source>
        <translation>X,Y oder X,Y,Z, mit Dezimalpunkten</translation>
    </message>
    <message>
        <source>--map needs a file to take the map from.</source>
        <translation>--map braucht eine Datei, aus der die Karte stammt.</translation>
    </message>
    <message>
        <source>X,Y from 0,0 to %1</source>
        <translation>X,Y von 0,0 bis %1</translation>
    </message>
    <message numerus="yes">
        <source>%2: %3, %1 triangle(s)</source>
        <translation>
            <numerusform>%2: %3, %1 Dreieck</numerusform>
            <numerusform>%2: %3, %1 Dreiecke</numerusform>
        </translation>
    </message>
    <message>
        <source>Say where the picture is to go, as in “-o picture.png”.</source>
        <translation>Gib an, wohin das Bild soll, etwa mit „-o bild.png“.</translation>
    </message>
    <message>
        <source>There is no step %1; the last one is %2.</source>
        <translation>Schritt %1 gibt es nicht; der letzte ist %2.</translation>
    </message>
    <message>
        <source>Sightline shows how computers learned to draw 3D.</source>
        <translation>Sightline zeigt, wie Computer 3D zeichnen lernten.</translation>
    </message>
    <message>
        <source>the language; by default, the system’s</source>
        <translation>die Sprache; sonst die des Systems</translation>
    </message>
    <message>
        <source>a subcommand’s answer as JSON</source>
        <translation>die Antwort eines Befehls als JSON</translation>
    </message>
    <message>
        <source>draw the window without a graphics card</source>
        <translation>das Fenster ohne Grafikkarte zeichnen</translation>
    </message>
    <message>
        <source>the eye; x is east, y north, z up</source>
        <translation>das Auge; x ist Osten, y Norden, z oben</translation>
    </message>
    <message>
        <source>left from east, and upwards</source>
        <translation>von Osten aus nach links, und nach oben</translation>
    </message>
    <message>
        <source>the horizontal field of view, and the pixels</source>
        <translation>das waagerechte Sichtfeld und die Pixel</translation>
    </message>
    <message>
        <source>how far the algorithm has got</source>
        <translation>wie weit der Algorithmus gekommen ist</translation>
    </message>
    <message>
        <source>one of the options that “list” shows</source>
        <translation>eine der Optionen, die „list“ zeigt</translation>
    </message>
    <message>
        <source>There is no display for the window. Pictures can still be made: ./run render raycaster/columns -o picture.png</source>
        <translation>Für das Fenster fehlt ein Bildschirm. Bilder gehen trotzdem: ./run render raycaster/columns -o bild.png</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>There is no chapter, lesson or exercise “%1”. “sightline list” names them all.</source>
        <translation>„%1“ ist kein Kapitel, keine Lektion und keine Aufgabe. „sightline list“ nennt alle.</translation>
    </message>
    <message>
        <source>Say where the worksheet is to go, as in “-o sheet.pdf”.</source>
        <translation>Gib an, wohin das Arbeitsblatt soll, etwa mit „-o blatt.pdf“.</translation>
    </message>
    <message>
        <source>That stop is an exercise, not a view.</source>
        <translation>Diese Station ist eine Aufgabe, keine Ansicht.</translation>
    </message>
    <message>
        <source>--with needs a WAD to give the textures to.</source>
        <translation>--with braucht ein WAD, das die Texturen bekommt.</translation>
    </message>
    <message>
        <source>a grid map, a WAD, an OBJ or a glTF file, or a scene that “list” shows</source>
        <translation>eine Gitterkarte, ein WAD, eine OBJ- oder glTF-Datei oder eine Szene, die „list“ zeigt</translation>
    </message>
    <message>
        <source>a WAD’s map, and the game with its textures</source>
        <translation>die Karte eines WADs und das Spiel mit ihren Texturen</translation>
    </message>
</context>
<context>
    <name>exercise</name>
    <message>
        <source>Recall</source>
        <translation>Wiedergeben</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Beurteilen</translation>
    </message>
    <message>
        <source>Enter a number in each field first.</source>
        <translation>Trag zuerst in jedes Feld eine Zahl ein.</translation>
    </message>
    <message>
        <source>Enter a number first.</source>
        <translation>Trag zuerst eine Zahl ein.</translation>
    </message>
    <message>
        <source>Look again at “%1”.</source>
        <translation>Sieh dir „%1“ noch einmal an.</translation>
    </message>
    <message>
        <source>Give each of them a place first.</source>
        <translation>Gib zuerst allen einen Platz.</translation>
    </message>
    <message>
        <source>The first mistake is in place %1.</source>
        <translation>Der erste Fehler steht an Stelle %1.</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Wähle zuerst etwas aus.</translation>
    </message>
    <message>
        <source>All that you marked is right, but something is missing.</source>
        <translation>Was du markiert hast, stimmt, aber es fehlt noch etwas.</translation>
    </message>
    <message>
        <source>That is not a number yet.</source>
        <translation>Das ist noch keine Zahl.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Gelesen als %1</translation>
    </message>
    <message>
        <source>Mark all that apply.</source>
        <translation>Kreuze alle zutreffenden an.</translation>
    </message>
    <message>
        <source>Round to a whole number.</source>
        <translation>Runde auf eine ganze Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>Round to %1 decimal place(s).</source>
        <translation>
            <numerusform>Runde auf %1 Nachkommastelle.</numerusform>
            <numerusform>Runde auf %1 Nachkommastellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>A model answer</source>
        <translation>Eine mögliche Antwort</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>The name “%1” must end in one of %2.</source>
        <translation>Der Name „%1“ braucht eine der Endungen %2.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>„%1“ lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>A picture may have at most %1 pixels a side. Choose a smaller scale.</source>
        <translation>Ein Bild darf höchstens %1 Pixel je Seite haben. Wähle einen kleineren Maßstab.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
</context>
<context>
    <name>formats</name>
    <message>
        <source>It is empty.</source>
        <translation>Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>The model has no faces that can be drawn.</source>
        <translation>Das Modell hat keine Flächen, die sich zeichnen lassen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 face(s) without area or with broken numbers left out.</source>
        <translation>
            <numerusform>%1 Fläche ohne Ausdehnung oder mit ungültigen Zahlen wurde weggelassen.</numerusform>
            <numerusform>%1 Flächen ohne Ausdehnung oder mit ungültigen Zahlen wurden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plain colours stand in for textures that are missing, unreadable or over %1 pixels a side: %2.</source>
        <translation>Einfache Farben ersetzen Texturen, die fehlen, unlesbar oder über %1 Pixel groß sind: %2.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>It is larger than 1 GiB.</source>
        <translation>Die Datei ist größer als 1 GiB.</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>Die Datei ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Line %1: a map may have at most %2 × %2 cells.</source>
        <translation>Zeile %1: Eine Karte darf höchstens %2 × %2 Felder haben.</translation>
    </message>
    <message>
        <source>Built-in textures stand in for those that the file names.</source>
        <translation>Eingebaute Texturen ersetzen die, die in der Datei genannt sind.</translation>
    </message>
    <message>
        <source>It holds no model and no map. A map has at least two rows, one on each line, with # or 1 for a wall and . or 0 for a free cell.</source>
        <translation>Darin steht kein Modell und keine Karte. Eine Karte hat mindestens zwei Zeilen, mit # oder 1 für eine Wand und . oder 0 für ein freies Feld.</translation>
    </message>
    <message>
        <source>Several parts look like a map. The largest was read: lines %1 to %2.</source>
        <translation>Mehrere Teile sehen wie eine Karte aus. Gelesen wurde der größte: Zeile %1 bis %2.</translation>
    </message>
    <message>
        <source>Read as walls: %1.</source>
        <translation>Als Wand gelesen: %1.</translation>
    </message>
    <message>
        <source>Read as free cells: %1.</source>
        <translation>Als freies Feld gelesen: %1.</translation>
    </message>
    <message>
        <source>Blanks were read as solid.</source>
        <translation>Leerzeichen wurden als Wand gelesen.</translation>
    </message>
    <message>
        <source>Blanks were read as free cells.</source>
        <translation>Leerzeichen wurden als freie Felder gelesen.</translation>
    </message>
    <message>
        <source>The map has no free cell. Write . or 0 where one can stand.</source>
        <translation>Die Karte hat kein freies Feld. Schreib . oder 0, wo man stehen kann.</translation>
    </message>
    <message>
        <source>It is no model, and too long for a map of at most %1 × %1 cells.</source>
        <translation>Das ist kein Modell und zu lang für eine Karte mit höchstens %1 × %1 Feldern.</translation>
    </message>
    <message>
        <source>Short rows, first in line %1, were filled up with walls.</source>
        <translation>Zu kurze Zeilen, zuerst Zeile %1, wurden mit Wänden aufgefüllt.</translation>
    </message>
    <message>
        <source>The map has %1 starts; the first is used.</source>
        <translation>Die Karte hat %1 Startpunkte; es gilt der erste.</translation>
    </message>
    <message>
        <source>The model is damaged or incomplete: %1</source>
        <translation>Das Modell ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>Line %1: the glTF’s JSON is damaged or cut off.</source>
        <translation>Zeile %1: Das JSON der glTF-Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1. Export it again without compression.</source>
        <translation>Das Modell braucht die glTF-Erweiterung %1. Exportiere es noch einmal ohne Kompression.</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Decimal commas, first in line %1, were read as points.</source>
        <translation>Dezimalkommas, zuerst in Zeile %1, wurden als Punkte gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 face(s) with a missing or broken corner left out, first in line %2.</source>
        <translation>
            <numerusform>%1 Fläche mit fehlender oder ungültiger Ecke wurde weggelassen, in Zeile %2.</numerusform>
            <numerusform>%1 Flächen mit fehlender oder ungültiger Ecke wurden weggelassen, zuerst in Zeile %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Points, lines and curves, first in line %1, were left out.</source>
        <translation>Punkte, Linien und Kurven, zuerst in Zeile %1, wurden weggelassen.</translation>
    </message>
    <message>
        <source>The material file “%1” is missing or unreadable; plain grey stands in.</source>
        <translation>Die Materialdatei „%1“ fehlt oder ist unlesbar; Grau springt ein.</translation>
    </message>
    <message>
        <source>The model has more than %1 triangles.</source>
        <translation>Das Modell hat mehr als %1 Dreiecke.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>„%1“ lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>Dafür reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Cannot use the clipboard’s text. %1</source>
        <translation>Der eingefügte Text lässt sich nicht verwenden. %1</translation>
    </message>
    <message>
        <source>The map lacks its lump %1.</source>
        <translation>Der Karte fehlt ihr Lump %1.</translation>
    </message>
    <message>
        <source>Its lump %1 has more than %2 entries.</source>
        <translation>Ihr Lump %1 hat mehr als %2 Einträge.</translation>
    </message>
    <message>
        <source>This is not a grid map, a WAD, an OBJ or a glTF file.</source>
        <translation>Das ist keine Gitterkarte, kein WAD, keine OBJ- und keine glTF-Datei.</translation>
    </message>
    <message>
        <source>This is a pack of textures for Quake or Half-Life, not a Doom WAD.</source>
        <translation>Das ist ein Texturpaket für Quake oder Half-Life, kein Doom-WAD.</translation>
    </message>
    <message>
        <source>Only a WAD can take textures from another file.</source>
        <translation>Nur ein WAD kann Texturen aus einer anderen Datei beziehen.</translation>
    </message>
    <message>
        <source>Its TEXTMAP is damaged or cut off in line %1.</source>
        <translation>Ihre TEXTMAP ist in Zeile %1 beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This WAD is cut off or damaged: its directory should list %1 lumps from byte %2 on, but the file has %3 bytes.</source>
        <translation>Dieses WAD ist abgeschnitten oder beschädigt: Sein Verzeichnis sollte ab Byte %2 genau %1 Lumps aufführen, aber die Datei hat %3 Bytes.</translation>
    </message>
    <message>
        <source>It is no WAD.</source>
        <translation>Sie ist kein WAD.</translation>
    </message>
    <message>
        <source>Its textures cannot be taken from “%1”. %2</source>
        <translation>Die Texturen lassen sich nicht aus „%1“ holen. %2</translation>
    </message>
    <message>
        <source>This WAD holds no map. If it holds textures, open a map first and add them to it.</source>
        <translation>Dieses WAD enthält keine Karte. Falls es Texturen enthält, öffne zuerst eine Karte und füge sie ihr hinzu.</translation>
    </message>
    <message>
        <source>It has no map “%1”, only %2.</source>
        <translation>Es gibt darin keine Karte „%1“, nur %2.</translation>
    </message>
    <message>
        <source>Its map %1 has no line that could be drawn.</source>
        <translation>Die Karte %1 hat keine Linie, die sich zeichnen ließe.</translation>
    </message>
    <message>
        <source>Colours stand in for the textures, which are in a game’s IWAD.</source>
        <translation>Farben ersetzen die Texturen; diese stecken im IWAD eines Spiels.</translation>
    </message>
    <message numerus="yes">
        <source>Colours stand in for %1 missing texture(s), such as %2.</source>
        <translation>
            <numerusform>Eine Farbe ersetzt %1 fehlende Textur: %2.</numerusform>
            <numerusform>Farben ersetzen %1 fehlende Texturen, etwa %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 line(s) without a length or a side were left out.</source>
        <translation>
            <numerusform>%1 Linie ohne Länge oder Seite wurde weggelassen.</numerusform>
            <numerusform>%1 Linien ohne Länge oder Seite wurden weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lump(s) reach beyond the end of the file and were left out.</source>
        <translation>
            <numerusform>%1 Lump reicht über das Ende der Datei hinaus und wurde weggelassen.</numerusform>
            <numerusform>%1 Lumps reichen über das Ende der Datei hinaus und wurden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no start, so one was chosen.</source>
        <translation>Die Karte hat keinen Startpunkt, darum wurde einer gewählt.</translation>
    </message>
</context>
<context>
    <name>gpu</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>Takt %1 von %2</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>one unit alone needs %1</source>
        <translation>eine Einheit allein braucht %1</translation>
    </message>
    <message>
        <source>pixels shaded</source>
        <translation>Pixel gefärbt</translation>
    </message>
    <message>
        <source>of %1 × %2 = %3</source>
        <translation>von %1 × %2 = %3</translation>
    </message>
    <message>
        <source>units busy</source>
        <translation>Einheiten aktiv</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 untätig</translation>
    </message>
    <message>
        <source>It shows a surface at depth %1.</source>
        <translation>Es zeigt eine Oberfläche in Tiefe %1.</translation>
    </message>
    <message>
        <source>It shows the sky.</source>
        <translation>Es zeigt den Himmel.</translation>
    </message>
    <message>
        <source>[Unit %1](current) shaded this pixel in tick %2.</source>
        <translation>[Einheit %1](current) hat dieses Pixel in Takt %2 gefärbt.</translation>
    </message>
    <message numerus="yes">
        <source>%2 pixels are waiting for their colour. There are %1 unit(s), and each can shade one pixel in a tick.</source>
        <translation>
            <numerusform>%2 Pixel warten auf ihre Farbe. Es gibt %1 Einheit, und sie schafft ein Pixel pro Takt.</numerusform>
            <numerusform>%2 Pixel warten auf ihre Farbe. Es gibt %1 Einheiten, und jede schafft ein Pixel pro Takt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In tick %2, [%1 unit(s)](current) shade one pixel each, all at the same time. That makes [%3](done) + [%1](current) = %4 of %5 pixels.</source>
        <translation>
            <numerusform>In Takt %2 färbt [%1 Einheit](current) ein Pixel. Das macht [%3](done) + [%1](current) = %4 von %5 Pixeln.</numerusform>
            <numerusform>In Takt %2 färben [%1 Einheiten](current) je ein Pixel, alle gleichzeitig. Das macht [%3](done) + [%1](current) = %4 von %5 Pixeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest must wait: their pixels’ neighbours are not ready.</source>
        <translation>Die übrigen müssen warten: Die Nachbarn ihrer Pixel sind noch nicht fertig.</translation>
    </message>
    <message>
        <source>For the rest, no pixel is left.</source>
        <translation>Für die übrigen ist kein Pixel mehr da.</translation>
    </message>
    <message>
        <source>being shaded</source>
        <translation>wird gefärbt</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>gefärbt</translation>
    </message>
    <message>
        <source>idle unit</source>
        <translation>untätige Einheit</translation>
    </message>
    <message numerus="yes">
        <source>%1 unit(s), each with its pixel’s colour</source>
        <translation>
            <numerusform>%1 Einheit, mit der Farbe ihres Pixels</numerusform>
            <numerusform>%1 Einheiten, jede mit der Farbe ihres Pixels</numerusform>
        </translation>
    </message>
    <message>
        <source>Many units</source>
        <translation>Viele Einheiten</translation>
    </message>
    <message>
        <source>What if all pixels were done at once?</source>
        <translation>Und wenn alle Pixel gleichzeitig drankämen?</translation>
    </message>
    <message>
        <source>You can work out how many ticks a picture takes on any number of units.</source>
        <translation>Du kannst für jede Zahl von Einheiten ausrechnen, wie viele Takte ein Bild braucht.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>each pixel needs its left neighbour</source>
        <translation>jedes Pixel seinen linken Nachbarn braucht</translation>
    </message>
    <message>
        <source>Pixels do not depend on each other, so many units can shade them at once.</source>
        <translation>Pixel hängen nicht voneinander ab, also können viele Einheiten sie gleichzeitig färben.</translation>
    </message>
    <message>
        <source>The ticks are the pixels divided by the units, rounded up.</source>
        <translation>Die Takte sind die Pixel geteilt durch die Einheiten, aufgerundet.</translation>
    </message>
    <message>
        <source>Work that waits for other work gains little from more units.</source>
        <translation>Arbeit, die auf andere Arbeit warten muss, hat wenig von mehr Einheiten.</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 Einheiten</translation>
    </message>
    <message>
        <source>twice as many</source>
        <translation>doppelt so viele</translation>
    </message>
    <message>
        <source>More units share the same work. That never makes it take longer.</source>
        <translation>Mehr Einheiten teilen sich dieselbe Arbeit. Dadurch dauert es nie länger.</translation>
    </message>
    <message>
        <source>just as many</source>
        <translation>genauso viele</translation>
    </message>
    <message>
        <source>No unit gets faster, but more pixels are shaded in each tick.</source>
        <translation>Keine Einheit wird schneller, aber in jedem Takt werden mehr Pixel gefärbt.</translation>
    </message>
    <message>
        <source>half as many</source>
        <translation>halb so viele</translation>
    </message>
    <message>
        <source>That holds only while every unit has a pixel. Compare the units with the pixels.</source>
        <translation>Das gilt nur, solange jede Einheit ein Pixel abbekommt. Vergleiche die Einheiten mit den Pixeln.</translation>
    </message>
    <message>
        <source>a quarter as many</source>
        <translation>ein Viertel so viele</translation>
    </message>
    <message>
        <source>Twice the units can do no more than twice the pixels in a tick.</source>
        <translation>Doppelt so viele Einheiten schaffen pro Takt höchstens doppelt so viele Pixel.</translation>
    </message>
    <message>
        <source>A picture of %1 pixels is shaded by %2 units. The next card has %3. How many ticks does it take, compared with before?</source>
        <translation>Ein Bild mit %1 Pixeln wird von %2 Einheiten gefärbt. Die nächste Karte hat %3. Wie viele Takte braucht sie im Vergleich zu vorher?</translation>
    </message>
    <message>
        <source>Work out the ticks for both cards. There is no such thing as half a tick.</source>
        <translation>Rechne die Takte für beide Karten aus. Halbe Takte gibt es nicht.</translation>
    </message>
    <message>
        <source>With %1 units, each pixel already has its own, and one tick is enough. The new units stay idle.</source>
        <translation>Bei %1 Einheiten hat schon jedes Pixel seine eigene, und ein Takt genügt. Die neuen Einheiten bleiben untätig.</translation>
    </message>
    <message>
        <source>Before, it took %1 ÷ %2 = %3 ticks, and now %1 ÷ %4 = %5.</source>
        <translation>Vorher waren es %1 ÷ %2 = %3 Takte, jetzt sind es %1 ÷ %4 = %5.</translation>
    </message>
    <message>
        <source>on one unit</source>
        <translation>mit einer Einheit</translation>
    </message>
    <message>
        <source>One unit shades only one pixel in a tick.</source>
        <translation>Eine Einheit färbt pro Takt nur ein Pixel.</translation>
    </message>
    <message>
        <source>on %1 units</source>
        <translation>mit %1 Einheiten</translation>
    </message>
    <message>
        <source>You multiplied, but the units share the work.</source>
        <translation>Du hast multipliziert, aber die Einheiten teilen sich die Arbeit.</translation>
    </message>
    <message>
        <source>Then some pixels are left over, and they need one more tick.</source>
        <translation>Dann bleiben Pixel übrig, und die brauchen noch einen Takt.</translation>
    </message>
    <message>
        <source>A picture has %1 pixels, and a unit shades one pixel in a tick. How many ticks does the picture take? A tick that has begun counts as a whole one.</source>
        <translation>Ein Bild hat %1 Pixel, und eine Einheit färbt ein Pixel pro Takt. Wie viele Takte braucht das Bild? Ein angefangener Takt zählt ganz.</translation>
    </message>
    <message>
        <source>How many pixels are finished in each tick?</source>
        <translation>Wie viele Pixel werden in jedem Takt fertig?</translation>
    </message>
    <message>
        <source>One unit takes a tick for each pixel: %1.</source>
        <translation>Eine Einheit braucht für jedes Pixel einen Takt: %1.</translation>
    </message>
    <message>
        <source>%1 units shade a picture of %2 × %3 pixels in a single tick. With a new effect, each pixel needs the finished colour of its left neighbour, and the picture takes %4 ticks. Someone proposes buying more units. Judge that proposal.</source>
        <translation>%1 Einheiten färben ein Bild mit %2 × %3 Pixeln in einem einzigen Takt. Bei einem neuen Effekt braucht jedes Pixel die fertige Farbe seines linken Nachbarn, und das Bild dauert %4 Takte. Jemand schlägt vor, mehr Einheiten zu kaufen. Beurteile den Vorschlag.</translation>
    </message>
    <message>
        <source>How many pixels are ready to be shaded at the same time?</source>
        <translation>Wie viele Pixel sind zur selben Zeit bereit, gefärbt zu werden?</translation>
    </message>
    <message>
        <source>It would not help. In each row only one pixel is ready at a time, so at most %1 units are busy and the others already wait. A row takes %2 ticks, however many units there are. Only an effect in which pixels do not wait for each other would be faster.</source>
        <translation>Das hilft nicht. In jeder Zeile ist immer nur ein Pixel bereit. Es arbeiten also höchstens %1 Einheiten, die übrigen warten jetzt schon. Eine Zeile dauert %2 Takte, egal wie viele Einheiten es gibt. Schneller wäre nur ein Effekt, bei dem die Pixel nicht aufeinander warten.</translation>
    </message>
    <message>
        <source>Twice the units</source>
        <translation>Doppelt so viele Einheiten</translation>
    </message>
    <message>
        <source>How many ticks?</source>
        <translation>Wie viele Takte?</translation>
    </message>
    <message>
        <source>Would more units help?</source>
        <translation>Helfen mehr Einheiten?</translation>
    </message>
    <message>
        <source>With %2 units it is %1 ÷ %2 = %3.</source>
        <translation>Mit %2 Einheiten sind es %1 ÷ %2 = %3.</translation>
    </message>
    <message>
        <source>With %1 units, %2 ticks finish %2 × %1 = %3 pixels. The rest needs one more, which makes %4.</source>
        <translation>Mit %1 Einheiten schaffen %2 Takte %2 × %1 = %3 Pixel. Der Rest braucht noch einen, das macht %4.</translation>
    </message>
    <message>
        <source>One unit, one pixel at a time</source>
        <translation>Eine Einheit, ein Pixel nach dem anderen</translation>
    </message>
    <message>
        <source>32 pixels at once</source>
        <translation>32 Pixel auf einmal</translation>
    </message>
    <message>
        <source>256 units, three ticks</source>
        <translation>256 Einheiten, drei Takte</translation>
    </message>
    <message>
        <source>More units than pixels</source>
        <translation>Mehr Einheiten als Pixel</translation>
    </message>
    <message>
        <source>What if pixels wait for each other?</source>
        <translation>Was wäre, wenn Pixel aufeinander warten?</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>still to come</source>
        <translation>kommt noch</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>edge of the view</source>
        <translation>Rand des Sichtfelds</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Was wäre, wenn %1?</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3, not “%4”.</source>
        <translation>„%1“ erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>“%1” takes one of %2, not “%3”.</source>
        <translation>„%1“ erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Show how often pixels are painted</source>
        <translation>Zeigen, wie oft Pixel gemalt werden</translation>
    </message>
    <message>
        <source>pixels painted over</source>
        <translation>Pixel übermalt</translation>
    </message>
    <message>
        <source>%1 of the work so far</source>
        <translation>%1 der bisherigen Arbeit</translation>
    </message>
    <message>
        <source>Sliced at eye height: stairs, diagonal walls and exhibits do not fit this grid.</source>
        <translation>In Augenhöhe geschnitten: Treppen, schräge Wände und Exponate passen nicht in dieses Gitter.</translation>
    </message>
    <message>
        <source>This era knows only upright walls. The model was sliced into a grid; all above and below that cut is lost.</source>
        <translation>Diese Epoche kennt nur senkrechte Wände. Das Modell wurde zu einem Gitter geschnitten; alles über und unter dem Schnitt fehlt.</translation>
    </message>
    <message>
        <source>This era knows only walls, floors and ceilings, so the exhibits are left out.</source>
        <translation>Diese Epoche kennt nur Wände, Böden und Decken, deshalb fehlen die Exponate.</translation>
    </message>
    <message>
        <source>This era cannot look up or down.</source>
        <translation>Diese Epoche kann nicht nach oben oder unten schauen.</translation>
    </message>
    <message>
        <source>No finished step has drawn this pixel.</source>
        <translation>Noch kein fertiger Schritt hat dieses Pixel gezeichnet.</translation>
    </message>
    <message numerus="yes">
        <source>That painted over %1 earlier colour(s).</source>
        <translation>
            <numerusform>Dabei wurde %1 frühere Farbe übermalt.</numerusform>
            <numerusform>Dabei wurden %1 frühere Farben übermalt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hidden surface(s) came too late and were turned away.</source>
        <translation>
            <numerusform>%1 verdeckte Fläche kam zu spät und wurde abgewiesen.</numerusform>
            <numerusform>%1 verdeckte Flächen kamen zu spät und wurden abgewiesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the first step</source>
        <translation>Vor dem ersten Schritt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Nothing in the scene covers this pixel, so it shows the background.</source>
        <translation>Nichts in der Szene bedeckt dieses Pixel, also zeigt es den Hintergrund.</translation>
    </message>
    <message>
        <source>%1 away at %2 o’clock</source>
        <translation>%1 entfernt auf %2 Uhr</translation>
    </message>
    <message>
        <source>The scene from above. The eye is at x = %1, y = %2.</source>
        <translation>Die Szene von oben. Das Auge steht bei x = %1, y = %2.</translation>
    </message>
    <message>
        <source>Highlighted: %1, %2.</source>
        <translation>Hervorgehoben: %1, %2.</translation>
    </message>
    <message>
        <source>Beneath it: %1.</source>
        <translation>Darunter: %1.</translation>
    </message>
    <message>
        <source>%1 is at x = %2, y = %3.</source>
        <translation>%1 liegt bei x = %2, y = %3.</translation>
    </message>
    <message>
        <source>This lesson has a subject of its own. Your scene comes along to the next one.</source>
        <translation>Diese Lektion hat ihr eigenes Motiv. Deine Szene kommt zur nächsten mit.</translation>
    </message>
</context>
<context>
    <name>painter</name>
    <message>
        <source>Painter</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Polygon %1 of %2</source>
        <translation>Polygon %1 von %2</translation>
    </message>
    <message>
        <source>Walls and floors are cut into tiles. Even so, one depth per polygon can give a wrong order.</source>
        <translation>Wände und Böden sind in Kacheln zerlegt. Trotzdem kann eine Tiefe pro Polygon eine falsche Reihenfolge ergeben.</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>polygons painted</source>
        <translation>Polygone gemalt</translation>
    </message>
    <message>
        <source>all that face the eye</source>
        <translation>alle zugewandten</translation>
    </message>
    <message>
        <source>comparisons</source>
        <translation>Vergleiche</translation>
    </message>
    <message>
        <source>[Polygon %1](current) was the last to paint this pixel. It lies at depth %2 here.</source>
        <translation>[Polygon %1](current) hat dieses Pixel als letztes gemalt. Es liegt hier in Tiefe %2.</translation>
    </message>
    <message>
        <source>No polygon is in view, so there is nothing to paint. Turn the eye towards the scene.</source>
        <translation>Kein Polygon ist in Sicht, also gibt es nichts zu malen. Dreh das Auge zur Szene.</translation>
    </message>
    <message numerus="yes">
        <source>It fills %1 pixel(s), %2 of them over [earlier polygons](done).</source>
        <translation>
            <numerusform>Es füllt %1 Pixel, davon %2 über [früheren Polygonen](done).</numerusform>
            <numerusform>Es füllt %1 Pixel, davon %2 über [früheren Polygonen](done).</numerusform>
        </translation>
    </message>
    <message>
        <source>this polygon</source>
        <translation>dieses Polygon</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>gemalt</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>How does the near hide the far?</source>
        <translation>Wie verdeckt das Nahe das Ferne?</translation>
    </message>
    <message>
        <source>You can explain why painting from far to near works, and what it wastes.</source>
        <translation>Du kannst erklären, warum Malen von fern nach nah funktioniert und was es verschwendet.</translation>
    </message>
    <message>
        <source>we do not sort</source>
        <translation>wir nicht sortieren</translation>
    </message>
    <message>
        <source>Polygons are sorted by distance and painted from far to near.</source>
        <translation>Die Polygone werden nach ihrer Entfernung sortiert und von fern nach nah gemalt.</translation>
    </message>
    <message>
        <source>Sorting takes about n · log₂ n comparisons, and many pixels are painted over.</source>
        <translation>Das Sortieren kostet etwa n · log₂ n Vergleiche, und viele Pixel werden übermalt.</translation>
    </message>
    <message>
        <source>One distance for a whole polygon can give a wrong order.</source>
        <translation>Eine einzige Entfernung für ein ganzes Polygon kann eine falsche Reihenfolge ergeben.</translation>
    </message>
    <message>
        <source>equally far from the eye</source>
        <translation>gleich weit vom Auge</translation>
    </message>
    <message>
        <source>The line of sight does not cross that polygon, so it never paints this pixel.</source>
        <translation>Die Sichtlinie kreuzt dieses Polygon nicht, also malt es das Pixel nie.</translation>
    </message>
    <message>
        <source>That one paints the pixel, but a later one paints over it.</source>
        <translation>Dieses malt das Pixel zwar, aber ein späteres übermalt es.</translation>
    </message>
    <message>
        <source>That is the one you ought to see. But without sorting, nobody asks which is nearest.</source>
        <translation>Das solltest du eigentlich sehen. Aber ohne Sortieren fragt niemand, was am nächsten ist.</translation>
    </message>
    <message>
        <source>one pixel’s line of sight</source>
        <translation>Sichtlinie eines Pixels</translation>
    </message>
    <message>
        <source>Nothing is sorted: the polygons are painted in the order A, B, C, D. The [line](done) shows where one pixel looks. Whose colour does that pixel have in the end?</source>
        <translation>Es wird nicht sortiert: Die Polygone werden in der Reihenfolge A, B, C, D gemalt. Die [Linie](done) zeigt, wohin ein Pixel blickt. Wessen Farbe hat dieses Pixel am Ende?</translation>
    </message>
    <message>
        <source>Each polygon paints over whatever is there.</source>
        <translation>Jedes Polygon übermalt, was schon da ist.</translation>
    </message>
    <message>
        <source>Of the polygons that the line crosses, %1 is painted last, and so it covers the others. That is a wrong picture, for %2 is nearer. This is why the painter sorts.</source>
        <translation>Von den Polygonen, die die Linie kreuzt, wird %1 zuletzt gemalt und überdeckt die anderen. Das Bild ist falsch, denn %2 ist näher. Deshalb sortiert der Maleralgorithmus.</translation>
    </message>
    <message>
        <source>That is from near to far. The far ones would paint over the near ones.</source>
        <translation>Das ist von nah nach fern. Dann würden die fernen die nahen übermalen.</translation>
    </message>
    <message>
        <source>That is the order of their middles. Go by each polygon’s farthest corner.</source>
        <translation>Das ist die Reihenfolge der Mittelpunkte. Es zählt aber die fernste Ecke jedes Polygons.</translation>
    </message>
    <message>
        <source>The painter’s algorithm sorts these polygons by their farthest corner. In which order does it paint them?</source>
        <translation>Der Maleralgorithmus sortiert diese Polygone nach ihrer fernsten Ecke. In welcher Reihenfolge malt er sie?</translation>
    </message>
    <message>
        <source>Find the end of each polygon that is farther from the eye. The rings help to compare.</source>
        <translation>Such bei jedem Polygon das Ende, das weiter vom Auge weg ist. Die Ringe helfen beim Vergleichen.</translation>
    </message>
    <message>
        <source>The farthest comes first. By the distance of the farthest corner, that is %1.</source>
        <translation>Das fernste kommt zuerst. Nach der Entfernung der fernsten Ecke ergibt das %1.</translation>
    </message>
    <message>
        <source>Sign B stands behind the long wall A, and yet the picture shows it. A’s farthest corner is %1 away, and B’s %2. Explain what went wrong, and propose a remedy.</source>
        <translation>Schild B steht hinter der langen Wand A und ist trotzdem im Bild zu sehen. Die fernste Ecke von A ist %1 entfernt, die von B %2. Erkläre, was schiefgegangen ist, und schlage eine Abhilfe vor.</translation>
    </message>
    <message>
        <source>Which of the two is painted first? Is all of A as far away as its farthest corner?</source>
        <translation>Was wird zuerst gemalt? Ist ganz A so weit weg wie seine fernste Ecke?</translation>
    </message>
    <message>
        <source>Since %1 is more than %2, A is painted first and B over it. But one number cannot describe all of A: its near part is in front of B. One remedy is to cut A into short pieces and sort those. Another is to compare depths for each pixel.</source>
        <translation>Weil %1 größer ist als %2, wird A zuerst gemalt und B darüber. Eine einzige Zahl beschreibt aber nicht ganz A: Das nahe Stück liegt vor B. Man könnte A in kurze Stücke schneiden und diese sortieren. Oder man vergleicht die Tiefen für jedes Pixel einzeln.</translation>
    </message>
    <message>
        <source>Who gets the pixel?</source>
        <translation>Wer bekommt das Pixel?</translation>
    </message>
    <message>
        <source>The painting order</source>
        <translation>Die Malreihenfolge</translation>
    </message>
    <message>
        <source>A wrong picture</source>
        <translation>Ein falsches Bild</translation>
    </message>
    <message>
        <source>First, sort</source>
        <translation>Erst sortieren</translation>
    </message>
    <message>
        <source>The near covers the far</source>
        <translation>Nahes verdeckt Fernes</translation>
    </message>
    <message>
        <source>Work that is painted over</source>
        <translation>Arbeit, die übermalt wird</translation>
    </message>
    <message>
        <source>What if we do not sort?</source>
        <translation>Was wäre, wenn wir nicht sortieren?</translation>
    </message>
    <message>
        <source>A triangle gets the pixels whose centres lie inside it, row by row.</source>
        <translation>Ein Dreieck bekommt Zeile für Zeile die Pixel, deren Mitte in ihm liegt.</translation>
    </message>
    <message>
        <source>A depth buffer decides pixel by pixel, in any order, at the price of memory.</source>
        <translation>Ein Tiefenpuffer entscheidet Pixel für Pixel, in beliebiger Reihenfolge. Der Preis ist Speicher.</translation>
    </message>
    <message>
        <source>%1, then %2, then %3</source>
        <translation>%1, dann %2, dann %3</translation>
    </message>
    <message>
        <source>Look at each crossing: in that order, a triangle that lies beneath is painted later.</source>
        <translation>Sieh dir jede Kreuzung an: In dieser Reihenfolge wird ein Dreieck, das unten liegt, zu spät gemalt.</translation>
    </message>
    <message>
        <source>No order does.</source>
        <translation>Keine Reihenfolge.</translation>
    </message>
    <message>
        <source>One triangle lies beneath both others. Begin with that one.</source>
        <translation>Ein Dreieck liegt unter beiden anderen. Fang mit diesem an.</translation>
    </message>
    <message>
        <source>The picture shows three triangles as they should look. Which painting order gives this picture?</source>
        <translation>Das Bild zeigt drei Dreiecke, wie sie aussehen sollen. Welche Malreihenfolge ergibt dieses Bild?</translation>
    </message>
    <message>
        <source>At each crossing, the one beneath must be painted earlier.</source>
        <translation>An jeder Kreuzung muss das untere früher gemalt werden.</translation>
    </message>
    <message>
        <source>Begin with the one that lies beneath both others, and end with the one on top of both: %1.</source>
        <translation>Beginne mit dem, das unter beiden anderen liegt, und ende mit dem, das über beiden liegt: %1.</translation>
    </message>
    <message>
        <source>Each triangle lies on top of one neighbour and beneath the other, so none can be painted first.</source>
        <translation>Jedes Dreieck liegt über dem einen Nachbarn und unter dem anderen. Also darf keines zuerst gemalt werden.</translation>
    </message>
    <message>
        <source>Two triangles pass through each other. Painting A first gives %1 wrong pixels, and B first gives %2. Could a cleverer way of sorting get it right? Give a reason, and a remedy.</source>
        <translation>Zwei Dreiecke durchdringen sich. Malt man A zuerst, sind %1 Pixel falsch, bei B zuerst sind es %2. Könnte ein klügeres Sortierverfahren das richtige Bild liefern? Begründe und schlag eine Abhilfe vor.</translation>
    </message>
    <message>
        <source>How many orders are there? Which triangle is in front on the left, and which on the right?</source>
        <translation>Wie viele Reihenfolgen gibt es? Welches Dreieck liegt links vorn, welches rechts?</translation>
    </message>
    <message>
        <source>No: there are only these two orders, with %1 and %2 wrong pixels. Each triangle is partly in front of the other, but the later one always covers the earlier. Cut one of them where they meet: then one piece is wholly behind the other triangle, and one wholly in front.</source>
        <translation>Nein: Es gibt nur diese zwei Reihenfolgen, mit %1 und %2 falschen Pixeln. Jedes Dreieck liegt teilweise vor dem anderen, aber das spätere übermalt immer das frühere. Zerschneide eines dort, wo sie sich treffen: Dann liegt ein Stück ganz hinter dem anderen Dreieck und eines ganz davor.</translation>
    </message>
    <message>
        <source>Is there an order?</source>
        <translation>Gibt es eine Reihenfolge?</translation>
    </message>
    <message>
        <source>Through each other</source>
        <translation>Mitten hindurch</translation>
    </message>
    <message>
        <source>Test 1: is %1 wholly to the left or right of %2? No.</source>
        <translation>Test 1: Liegt %1 ganz links oder rechts von %2? Nein.</translation>
    </message>
    <message>
        <source>Test 2: is %1 wholly above or below %2? No.</source>
        <translation>Test 2: Liegt %1 ganz über oder unter %2? Nein.</translation>
    </message>
    <message>
        <source>Test 3: is %1 wholly behind the plane of %2? No.</source>
        <translation>Test 3: Liegt %1 ganz hinter der Ebene von %2? Nein.</translation>
    </message>
    <message>
        <source>Test 4: is %2 wholly in front of the plane of %1? No.</source>
        <translation>Test 4: Liegt %2 ganz vor der Ebene von %1? Nein.</translation>
    </message>
    <message>
        <source>Test 5: are %1 and %2 apart in the picture? No.</source>
        <translation>Test 5: Sind %1 und %2 im Bild getrennt? Nein.</translation>
    </message>
    <message>
        <source>Repair %1 of %2</source>
        <translation>Reparatur %1 von %2</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Over %1 polygons are in view: too many to cut, so they are only sorted.</source>
        <translation>Über %1 Polygone sind im Blick: zu viele zum Zerschneiden, sie werden nur sortiert.</translation>
    </message>
    <message>
        <source>After %1 repairs, the rest was only sorted.</source>
        <translation>Nach %1 Reparaturen wurde der Rest nur noch sortiert.</translation>
    </message>
    <message>
        <source>All orders are tried only for up to %1 polygons.</source>
        <translation>Alle Reihenfolgen werden nur für bis zu %1 Polygone durchprobiert.</translation>
    </message>
    <message>
        <source>wrong pixels</source>
        <translation>falsche Pixel</translation>
    </message>
    <message>
        <source>against the depth buffer</source>
        <translation>laut Tiefenpuffer</translation>
    </message>
    <message>
        <source>not checked yet</source>
        <translation>noch ungeprüft</translation>
    </message>
    <message>
        <source>cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>one more polygon each</source>
        <translation>je ein Polygon mehr</translation>
    </message>
    <message>
        <source>cutting is off</source>
        <translation>Schneiden ist aus</translation>
    </message>
    <message>
        <source>But another is [nearer](rejected), at %1.</source>
        <translation>Ein anderes ist aber [näher](rejected), bei %1.</translation>
    </message>
    <message>
        <source>The polygons are sorted by their deepest corner. Before one is painted, five tests make sure that it hides none of the others.</source>
        <translation>Die Polygone sind nach ihrer tiefsten Ecke sortiert. Bevor eines gemalt wird, stellen fünf Tests sicher, dass es keines der anderen verdeckt.</translation>
    </message>
    <message>
        <source>The polygons are sorted by the distance of their centres. Will that give the right picture?</source>
        <translation>Die Polygone sind nach der Entfernung ihrer Mitte sortiert. Ergibt das wohl das richtige Bild?</translation>
    </message>
    <message>
        <source>The polygons will be painted in the order that you have chosen.</source>
        <translation>Die Polygone werden in der Reihenfolge gemalt, die du gewählt hast.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Test %1 of 5</source>
        <translation>Test %1 von 5</translation>
    </message>
    <message>
        <source>next to be painted</source>
        <translation>als Nächstes dran</translation>
    </message>
    <message>
        <source>may be hidden by it</source>
        <translation>vielleicht verdeckt</translation>
    </message>
    <message>
        <source>the new pieces</source>
        <translation>die neuen Stücke</translation>
    </message>
    <message>
        <source>%1 may hide %2, but %2 is already waiting for %1. Swapping would never end, so %3 is cut in two along the plane of %4.</source>
        <translation>%1 könnte %2 verdecken, aber %2 wartet schon auf %1. Das Tauschen nähme kein Ende, also wird %3 an der Ebene von %4 zerschnitten.</translation>
    </message>
    <message>
        <source>All five tests fail, so %1 may hide a part of %2. It has to wait, and %2 is tried first.</source>
        <translation>Alle fünf Tests scheitern: %1 könnte einen Teil von %2 verdecken. Es muss warten, und %2 wird zuerst versucht.</translation>
    </message>
    <message>
        <source>%1 is next to be painted. Could it hide %2?</source>
        <translation>%1 ist als Nächstes dran. Könnte es %2 verdecken?</translation>
    </message>
    <message>
        <source>[Polygon %1](current) has passed the tests against all that are left, so it is painted.</source>
        <translation>[Polygon %1](current) hat die Tests gegen alle übrigen bestanden und wird gemalt.</translation>
    </message>
    <message>
        <source>[Polygon %1](current) is next in your order, and paints over all before it.</source>
        <translation>[Polygon %1](current) ist in deiner Reihenfolge an der Reihe und übermalt alle früheren.</translation>
    </message>
    <message>
        <source>Every pixel shows the nearest surface: this picture is right.</source>
        <translation>Jedes Pixel zeigt die vorderste Fläche: Dieses Bild stimmt.</translation>
    </message>
    <message numerus="yes">
        <source>[%1 pixel(s)](rejected) show a polygon although another is in front of it.</source>
        <translation>
            <numerusform>[%1 Pixel](rejected) zeigt ein Polygon, obwohl ein anderes davor liegt.</numerusform>
            <numerusform>[%1 Pixel](rejected) zeigen ein Polygon, obwohl ein anderes davor liegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is there a better order? Drag the dots beside the plan.</source>
        <translation>Gibt es eine bessere Reihenfolge? Zieh an den Punkten neben dem Grundriss.</translation>
    </message>
    <message>
        <source>As it should look</source>
        <translation>So sollte es aussehen</translation>
    </message>
    <message>
        <source>Wrong pixels in each order</source>
        <translation>Falsche Pixel je Reihenfolge</translation>
    </message>
    <message>
        <source>The centre misleads</source>
        <translation>Die Mitte täuscht</translation>
    </message>
    <message>
        <source>In a ring, no order works</source>
        <translation>Im Ring stimmt keine Reihenfolge</translation>
    </message>
    <message>
        <source>Cut the ring</source>
        <translation>Den Ring zerschneiden</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>What if no order is right?</source>
        <translation>Und wenn keine Reihenfolge stimmt?</translation>
    </message>
    <message>
        <source>You can name three cases in which sorting fails, and say how cutting mends them.</source>
        <translation>Du kannst drei Fälle nennen, in denen Sortieren scheitert, und sagen, wie Zerschneiden hilft.</translation>
    </message>
    <message>
        <source>Test and cut, after Newell</source>
        <translation>Testen und schneiden (Newell)</translation>
    </message>
    <message>
        <source>Try all orders</source>
        <translation>Alle Reihenfolgen probieren</translation>
    </message>
    <message>
        <source>You counted every pixel that the row touches. Count only those whose centre is inside.</source>
        <translation>Du hast jedes Pixel gezählt, das die Zeile berührt. Zähle nur die, deren Mitte innen liegt.</translation>
    </message>
    <message>
        <source>You counted only whole pixels. It is enough if the centre is inside.</source>
        <translation>Du hast nur ganze Pixel gezählt. Es genügt, wenn die Mitte innen liegt.</translation>
    </message>
    <message>
        <source>The [marked row](current) enters the triangle at x = %1 and leaves it at x = %2. How many of its pixels are filled?</source>
        <translation>Die [markierte Zeile](current) verläuft im Dreieck von x = %1 bis x = %2. Wie viele ihrer Pixel werden gefüllt?</translation>
    </message>
    <message>
        <source>The centres of the pixels lie at x = 0.5, 1.5, 2.5 and so on.</source>
        <translation>Die Mitten der Pixel liegen bei x = 0,5; 1,5; 2,5 und so weiter.</translation>
    </message>
    <message>
        <source>The first centre inside is at %1, and the last at %2. That makes %3 pixels.</source>
        <translation>Die erste Mitte im Inneren liegt bei %1, die letzte bei %2. Das macht %3 Pixel.</translation>
    </message>
    <message>
        <source>Someone proposes: “A centre on an edge is always inside.”</source>
        <translation>Jemand schlägt vor: „Eine Mitte auf der Kante liegt immer innen.“</translation>
    </message>
    <message>
        <source>Someone proposes: “A centre on an edge is never inside.”</source>
        <translation>Jemand schlägt vor: „Eine Mitte auf der Kante liegt nie innen.“</translation>
    </message>
    <message>
        <source>What goes wrong, and which rule does better?</source>
        <translation>Was geht schief, und welche Regel ist besser?</translation>
    </message>
    <message>
        <source>Apply the rule to the left triangle, and then to the right one.</source>
        <translation>Wende die Regel erst auf das linke Dreieck an, dann auf das rechte.</translation>
    </message>
    <message>
        <source>Both triangles fill these %1 pixels. That wastes work, the result depends on the order, and see-through faces would get a dark seam.</source>
        <translation>Beide Dreiecke füllen diese %1 Pixel. Das verschwendet Arbeit, das Ergebnis hängt von der Reihenfolge ab, und durchsichtige Flächen bekämen eine dunkle Naht.</translation>
    </message>
    <message>
        <source>Neither triangle fills these %1 pixels, so the background shines through.</source>
        <translation>Keines der Dreiecke füllt diese %1 Pixel, also scheint der Hintergrund durch.</translation>
    </message>
    <message>
        <source>Better: a left edge takes the centre, and a right edge leaves it. The shared edge is a left edge for just one of the two.</source>
        <translation>Besser: Eine linke Kante bekommt die Mitte, eine rechte nicht. Die gemeinsame Kante ist nur für eines der beiden eine linke.</translation>
    </message>
    <message>
        <source>How many pixels?</source>
        <translation>Wie viele Pixel?</translation>
    </message>
    <message>
        <source>Right on the edge</source>
        <translation>Genau auf der Kante</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>Pixel %1 of %2</source>
        <translation>Pixel %1 von %2</translation>
    </message>
    <message>
        <source>A triangle’s corners can lie anywhere, but a pixel is either filled or not. What counts is the dot at its centre.</source>
        <translation>Die Ecken eines Dreiecks können überall liegen, aber ein Pixel wird gefüllt oder nicht. Entscheidend ist der Punkt in seiner Mitte.</translation>
    </message>
    <message>
        <source>pixels filled</source>
        <translation>Pixel gefüllt</translation>
    </message>
    <message>
        <source>one for each centre inside</source>
        <translation>eins pro Mitte im Inneren</translation>
    </message>
    <message>
        <source>filled twice</source>
        <translation>doppelt gefüllt</translation>
    </message>
    <message>
        <source>by both triangles</source>
        <translation>von beiden Dreiecken</translation>
    </message>
    <message>
        <source>gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>on the shared edge</source>
        <translation>zwischen den Dreiecken</translation>
    </message>
    <message>
        <source>Its centre, at x = %1, lies between the edges of [%2](current), at %3 and %4.</source>
        <translation>Seine Mitte bei x = %1 liegt zwischen den Kanten von [%2](current), bei %3 und %4.</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>Ecke %1</translation>
    </message>
    <message>
        <source>this row</source>
        <translation>diese Zeile</translation>
    </message>
    <message>
        <source>corner to drag</source>
        <translation>Ecke zum Ziehen</translation>
    </message>
    <message>
        <source>twice, or not at all</source>
        <translation>doppelt oder gar nicht</translation>
    </message>
    <message>
        <source>The two faces from above, and the light</source>
        <translation>Die Flächen und das Licht von oben</translation>
    </message>
    <message>
        <source>[Triangle %1](current) is turned %2° away from the [light](light), so it gets none. It keeps the %3% that all faces have.</source>
        <translation>[Dreieck %1](current) ist um %2° vom [Licht](light) abgewandt und bekommt nichts davon ab. Ihm bleiben die %3&#xa0;%, die alle Flächen haben.</translation>
    </message>
    <message>
        <source>The [light](light) meets [triangle %1](current) at %2° from straight on. All its pixels get one brightness: %3% + %4% × cos %2° ≈ [%5%](current).</source>
        <translation>Das [Licht](light) fällt unter %2° zur Senkrechten auf [Dreieck %1](current). Alle seine Pixel werden gleich hell: %3&#xa0;% + %4&#xa0;% × cos %2° ≈ [%5&#xa0;%](current).</translation>
    </message>
    <message>
        <source>The [row at y = %1](current) enters %2 at x = %3 and leaves it at %4.</source>
        <translation>Die [Zeile bei y = %1](current) verläuft in %2 von x = %3 bis %4.</translation>
    </message>
    <message numerus="yes">
        <source>That fills [%1 pixel(s)](current).</source>
        <translation>
            <numerusform>Das füllt [%1 Pixel](current).</numerusform>
            <numerusform>Das füllt [%1 Pixel](current).</numerusform>
        </translation>
    </message>
    <message>
        <source>The centre at %1 is inside, so its pixel is filled.</source>
        <translation>Die Mitte bei %1 liegt innen, also wird ihr Pixel gefüllt.</translation>
    </message>
    <message>
        <source>A centre right on an edge is taken.</source>
        <translation>Eine Mitte genau auf der Kante wird genommen.</translation>
    </message>
    <message>
        <source>A centre right on an edge is left out.</source>
        <translation>Eine Mitte genau auf der Kante wird ausgelassen.</translation>
    </message>
    <message>
        <source>A centre on a right edge is left to the neighbour.</source>
        <translation>Eine Mitte auf der rechten Kante bleibt dem Nachbarn.</translation>
    </message>
    <message>
        <source>A centre on a left edge counts as inside.</source>
        <translation>Eine Mitte auf der linken Kante zählt als innen.</translation>
    </message>
    <message>
        <source>One brightness for a face</source>
        <translation>Eine Helligkeit pro Fläche</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>Zeile für Zeile</translation>
    </message>
    <message>
        <source>Who gets the edge?</source>
        <translation>Wer bekommt die Kante?</translation>
    </message>
    <message>
        <source>What if nobody takes the edge?</source>
        <translation>Was wäre, wenn niemand die Kante nimmt?</translation>
    </message>
    <message>
        <source>Light from the other side</source>
        <translation>Licht von der anderen Seite</translation>
    </message>
    <message>
        <source>Filling</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Which pixels belong to a triangle?</source>
        <translation>Welche Pixel gehören zum Dreieck?</translation>
    </message>
    <message>
        <source>You can fill a triangle row by row, and say who gets a pixel on a shared edge.</source>
        <translation>Du kannst ein Dreieck Zeile für Zeile füllen und sagen, wer ein Pixel auf einer gemeinsamen Kante bekommt.</translation>
    </message>
    <message>
        <source>A centre on the edge goes to</source>
        <translation>Eine Mitte auf der Kante gehört</translation>
    </message>
    <message>
        <source>One side</source>
        <translation>einem</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>beiden</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>keinem</translation>
    </message>
    <message>
        <source>Direction of the light</source>
        <translation>Richtung des Lichts</translation>
    </message>
    <message>
        <source>A second triangle</source>
        <translation>Ein zweites Dreieck</translation>
    </message>
    <message>
        <source>first</source>
        <translation>zuerst</translation>
    </message>
    <message>
        <source>last</source>
        <translation>zuletzt</translation>
    </message>
    <message>
        <source>Place of %1 in the order</source>
        <translation>Platz von %1 in der Reihenfolge</translation>
    </message>
    <message>
        <source>drag to change the order</source>
        <translation>ziehen zum Umordnen</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Durchstoß</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Sort: round %1 of %2</source>
        <translation>Sortierrunde %1 von %2</translation>
    </message>
    <message>
        <source>Its farthest corner is [%1](current) away.</source>
        <translation>Seine ferne Ecke ist [%1](current) entfernt.</translation>
    </message>
    <message>
        <source>Its centre is [%1](current) away.</source>
        <translation>Seine Mitte ist [%1](current) entfernt.</translation>
    </message>
    <message>
        <source>Its nearest corner is [%1](current) away.</source>
        <translation>Seine nahe Ecke ist [%1](current) entfernt.</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>Each polygon gets one number. Now it is the turn of [polygon %1](current).</source>
        <translation>Jedes Polygon bekommt eine Zahl. Jetzt ist [Polygon %1](current) an der Reihe.</translation>
    </message>
    <message numerus="yes">
        <source>The scene lists the %1 polygon(s) in view in no useful order.</source>
        <translation>
            <numerusform>Nur %1 Polygon ist im Blick.</numerusform>
            <numerusform>Die Szene nennt die %1 Polygone im Blick in keiner brauchbaren Reihenfolge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparison %1 of %2</source>
        <translation>Vergleich %1 von %2</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>verschmolzen</translation>
    </message>
    <message>
        <source>The last two runs are merged: all %1 polygons are in order, from far to near.</source>
        <translation>Die letzten beiden Folgen sind verschmolzen: Alle %1 Polygone stehen in der Reihenfolge von fern nach nah.</translation>
    </message>
    <message>
        <source>Neighbouring runs are merged, which gives sorted runs of %1.</source>
        <translation>Benachbarte Folgen werden verschmolzen. So entstehen sortierte Folgen der Länge %1.</translation>
    </message>
    <message numerus="yes">
        <source>This round took %1 comparison(s).</source>
        <translation>
            <numerusform>Diese Runde brauchte %1 Vergleich.</numerusform>
            <numerusform>Diese Runde brauchte %1 Vergleiche.</numerusform>
        </translation>
    </message>
    <message>
        <source>The heads of two runs are compared: [polygon %1](current) at %2, and [polygon %3](current) at %4. Polygon %5 is farther, so it comes next.</source>
        <translation>Die Anfänge zweier Folgen werden verglichen: [Polygon %1](current) bei %2 und [Polygon %3](current) bei %4. Polygon %5 ist ferner und kommt zuerst.</translation>
    </message>
    <message>
        <source>[Polygon %1](current) is the farthest one left.</source>
        <translation>[Polygon %1](current) ist das fernste der übrigen.</translation>
    </message>
    <message>
        <source>[Polygon %1](current) is simply next in the list.</source>
        <translation>[Polygon %1](current) folgt einfach in der Liste.</translation>
    </message>
    <message>
        <source>Distance, in the order of the list</source>
        <translation>Entfernung, in der Reihenfolge der Liste</translation>
    </message>
    <message>
        <source>From the sky to the tree</source>
        <translation>Vom Himmel bis zum Baum</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>A polygon writes if nothing nearer has come before it, even if it is covered later.</source>
        <translation>Ein Polygon schreibt, wenn vor ihm nichts Näheres kam, auch wenn es später übermalt wird.</translation>
    </message>
    <message>
        <source>When that one arrives, the buffer already holds a nearer depth.</source>
        <translation>Wenn dieses ankommt, steht im Puffer schon eine geringere Tiefe.</translation>
    </message>
    <message>
        <source>The polygons reach one pixel in the order A to E, at the depths %1, %2, %3, %4 and %5. Which of them pass the depth test and write the pixel?</source>
        <translation>Die Polygone erreichen ein Pixel in der Reihenfolge A bis E, mit den Tiefen %1, %2, %3, %4 und %5. Welche bestehen den Tiefentest und schreiben das Pixel?</translation>
    </message>
    <message>
        <source>Go through them in order, and keep a note of the smallest depth so far.</source>
        <translation>Geh sie der Reihe nach durch und merk dir die bisher kleinste Tiefe.</translation>
    </message>
    <message>
        <source>Each one that is nearer than all before it writes: %1. The last of these is the nearest of all, and stays.</source>
        <translation>Jedes, das näher ist als alle vor ihm, schreibt: %1. Das letzte davon ist das vorderste von allen und bleibt stehen.</translation>
    </message>
    <message>
        <source>It is 1985. Your computer has %1 bytes of memory, and your game %2 × %3 pixels. A depth would take 2 bytes. Would you use a depth buffer, or sort? Give a reason with numbers, and name the drawback of your choice.</source>
        <translation>Es ist 1985. Dein Computer hat %1 Byte Speicher, dein Spiel %2 × %3 Pixel. Eine Tiefe bräuchte 2 Byte. Würdest du einen Tiefenpuffer nehmen oder sortieren? Begründe mit Zahlen und nenne den Nachteil deiner Wahl.</translation>
    </message>
    <message>
        <source>How many depths must be stored? The picture and the game need room as well.</source>
        <translation>Wie viele Tiefen müssen gespeichert werden? Auch das Bild und das Spiel brauchen Platz.</translation>
    </message>
    <message>
        <source>The buffer would take %1 × %2 × 2 = %3 bytes, which is %4 of the memory, before the picture or the game get any. So sort. The drawback: polygons that cross or overlap in a ring come out wrong.</source>
        <translation>Der Puffer bräuchte %1 × %2 × 2 = %3 Byte, also %4 des Speichers, bevor Bild oder Spiel etwas abbekommen. Also sortieren. Der Nachteil: Polygone, die sich durchdringen oder im Ring überlappen, werden falsch.</translation>
    </message>
    <message>
        <source>Who passes the test?</source>
        <translation>Wer besteht den Test?</translation>
    </message>
    <message>
        <source>Why not sooner?</source>
        <translation>Warum nicht früher?</translation>
    </message>
    <message>
        <source>gets the pixel</source>
        <translation>bekommt das Pixel</translation>
    </message>
    <message>
        <source>is turned away</source>
        <translation>wird abgewiesen</translation>
    </message>
    <message>
        <source>pixels written</source>
        <translation>Pixel gemalt</translation>
    </message>
    <message>
        <source>nearer than the buffer</source>
        <translation>näher als der Puffer</translation>
    </message>
    <message>
        <source>turned away</source>
        <translation>abgewiesen</translation>
    </message>
    <message>
        <source>hidden already</source>
        <translation>schon verdeckt</translation>
    </message>
    <message>
        <source>bytes of depth</source>
        <translation>Byte für Tiefen</translation>
    </message>
    <message>
        <source>%1 bits for each pixel</source>
        <translation>%1 Bit pro Pixel</translation>
    </message>
    <message>
        <source>[Polygon %1](current) lies at depth %2 here. That was nearer than the buffer, so it got the pixel.</source>
        <translation>[Polygon %1](current) liegt hier in Tiefe %2. Das war näher als der Puffer, also bekam es das Pixel.</translation>
    </message>
    <message numerus="yes">
        <source>[Polygon %2](current) covers %1 pixel(s).</source>
        <translation>
            <numerusform>[Polygon %2](current) bedeckt %1 Pixel.</numerusform>
            <numerusform>[Polygon %2](current) bedeckt %1 Pixel.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is nearer than the buffer in [%1](current) of them, and is turned away in [%2](rejected).</source>
        <translation>Bei [%1](current) davon ist es näher als der Puffer, bei [%2](rejected) wird es abgewiesen.</translation>
    </message>
    <message>
        <source>The buffer is still empty at this pixel. The polygon gets it, and stores its depth [%1](current).</source>
        <translation>An diesem Pixel ist der Puffer noch leer. Das Polygon bekommt es und speichert seine Tiefe [%1](current).</translation>
    </message>
    <message>
        <source>Here the polygon lies at depth [%1](current), nearer than the stored [%2](done). Colour and depth are replaced.</source>
        <translation>Hier liegt das Polygon in Tiefe [%1](current), näher als die gespeicherten [%2](done). Farbe und Tiefe werden ersetzt.</translation>
    </message>
    <message>
        <source>With %3 bits, the polygon’s depth comes out as the stored [%2](done). The buffer cannot tell them apart, so the earlier one stays.</source>
        <translation>Mit %3 Bit ergibt die Tiefe des Polygons genau die gespeicherten [%2](done). Der Puffer sieht keinen Unterschied, also bleibt das frühere.</translation>
    </message>
    <message>
        <source>Here the polygon lies at depth [%1](rejected), behind the stored [%2](done). The pixel stays as it is.</source>
        <translation>Hier liegt das Polygon in Tiefe [%1](rejected), hinter den gespeicherten [%2](done). Das Pixel bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>Der Tiefenpuffer</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>This depth buffer</source>
        <translation>Dieser Tiefenpuffer</translation>
    </message>
    <message>
        <source>Commodore 64, 1982</source>
        <translation>Commodore 64, 1982</translation>
    </message>
    <message>
        <source>Bytes of memory</source>
        <translation>Speicher in Byte</translation>
    </message>
    <message>
        <source>A decision for each pixel</source>
        <translation>Eine Entscheidung pro Pixel</translation>
    </message>
    <message>
        <source>Any order, the same picture</source>
        <translation>Jede Reihenfolge, dasselbe Bild</translation>
    </message>
    <message>
        <source>Too much memory for its day</source>
        <translation>Zu viel Speicher für seine Zeit</translation>
    </message>
    <message>
        <source>Too few bits: surfaces fight</source>
        <translation>Zu wenige Bits: Flächen streiten</translation>
    </message>
    <message>
        <source>What if textures ignore depth?</source>
        <translation>Was wäre, wenn Texturen die Tiefe ignorieren?</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>Tiefenpuffer</translation>
    </message>
    <message>
        <source>Can we do without sorting?</source>
        <translation>Geht es auch ohne Sortieren?</translation>
    </message>
    <message>
        <source>You can follow the depth test for a pixel, and work out what the buffer costs.</source>
        <translation>Du kannst den Tiefentest für ein Pixel nachvollziehen und berechnen, was der Puffer kostet.</translation>
    </message>
    <message>
        <source>Order of the polygons</source>
        <translation>Reihenfolge der Polygone</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Near first</source>
        <translation>Nah zuerst</translation>
    </message>
    <message>
        <source>Bits for each depth</source>
        <translation>Bit pro Tiefe</translation>
    </message>
    <message>
        <source>Compare the memory</source>
        <translation>Speicher vergleichen</translation>
    </message>
    <message>
        <source>textures ignore depth</source>
        <translation>Texturen die Tiefe ignorieren</translation>
    </message>
    <message>
        <source>counted after cutting</source>
        <translation>nach dem Schneiden gezählt</translation>
    </message>
    <message>
        <source>The centre of [polygon %1](current) is [%2](current) away, the nearest of all.</source>
        <translation>Die Mitte von [Polygon %1](current) ist [%2](current) entfernt, näher als alle anderen.</translation>
    </message>
    <message>
        <source>The centre of [polygon %1](current) is [%2](current) away, the farthest one left.</source>
        <translation>Die Mitte von [Polygon %1](current) ist [%2](current) entfernt, weiter als bei allen übrigen.</translation>
    </message>
    <message>
        <source>The whole polygon paints over all before it.</source>
        <translation>Das ganze Polygon übermalt alle früheren.</translation>
    </message>
    <message>
        <source>Each pixel is compared with the nearest surface there, which a depth buffer has found.</source>
        <translation>Jedes Pixel wird mit der Fläche verglichen, die dort laut Tiefenpuffer die vorderste ist.</translation>
    </message>
    <message>
        <source>None of the %1 orders is right.</source>
        <translation>Keine der %1 Reihenfolgen stimmt.</translation>
    </message>
    <message>
        <source>Two triangles share an edge, and [%1 centres](current) lie on it between its ends.</source>
        <translation>Zwei Dreiecke teilen sich eine Kante. Zwischen ihren Enden liegen [%1 Pixelmitten](current) genau auf ihr.</translation>
    </message>
    <message numerus="yes">
        <source>Both triangles have left out the centres on their shared edge. The background shines through in [%1 pixel(s)](rejected).</source>
        <translation>
            <numerusform>Beide Dreiecke haben die Mitten auf ihrer gemeinsamen Kante ausgelassen. In [%1 Pixel](rejected) scheint der Hintergrund durch.</numerusform>
            <numerusform>Beide Dreiecke haben die Mitten auf ihrer gemeinsamen Kante ausgelassen. In [%1 Pixeln](rejected) scheint der Hintergrund durch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both triangles are done, and [%1 pixel(s)](rejected) were filled twice.</source>
        <translation>
            <numerusform>Beide Dreiecke sind fertig, und [%1 Pixel](rejected) wurde doppelt gefüllt.</numerusform>
            <numerusform>Beide Dreiecke sind fertig, und [%1 Pixel](rejected) wurden doppelt gefüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both triangles are done, with no pixel left out or filled twice. The [light](light) makes ABC %1% bright, and ACD %2%.</source>
        <translation>Beide Dreiecke sind fertig; kein Pixel fehlt, keines ist doppelt gefüllt. Das [Licht](light) gibt ABC %1&#xa0;% Helligkeit und ACD %2&#xa0;%.</translation>
    </message>
    <message>
        <source>[Polygon %1](current) is the nearest, and comes last.</source>
        <translation>[Polygon %1](current) ist das vorderste und kommt zuletzt.</translation>
    </message>
    <message>
        <source>Beside the picture lies a second one, which holds a depth for each pixel. At first, every pixel is infinitely far away.</source>
        <translation>Neben dem Bild liegt ein zweites, das für jedes Pixel eine Tiefe speichert. Anfangs ist jedes Pixel unendlich weit weg.</translation>
    </message>
    <message>
        <source>Each triangle spreads its texture evenly over the picture, though its far part should be denser. So straight joints kink where two triangles meet.</source>
        <translation>Jedes Dreieck verteilt seine Textur gleichmäßig über das Bild, obwohl sie hinten dichter sein müsste. Darum knicken gerade Fugen, wo zwei Dreiecke aneinanderstoßen.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels with %3 bits each take [%4 bytes](current), for the depths alone.</source>
        <translation>%1 × %2 Pixel mit je %3 Bit brauchen [%4 Bytes](current), allein für die Tiefen.</translation>
    </message>
    <message>
        <source>With %1 bits, the buffer can tell only %2 depths apart. Where two surfaces get the same one, the earlier stays, even if it lies behind.</source>
        <translation>Mit %1 Bit unterscheidet der Puffer nur %2 Tiefen. Wo zwei Flächen dieselbe bekommen, bleibt die frühere stehen, auch wenn sie dahinter liegt.</translation>
    </message>
    <message>
        <source>DOS PC, 1992</source>
        <translation>DOS-PC, 1992</translation>
    </message>
    <message>
        <source>Point to sort by</source>
        <translation>Ecke oder Mitte zum Sortieren</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nah</translation>
    </message>
</context>
<context>
    <name>progress</name>
    <message>
        <source>“%1” comes from a newer version of Sightline.</source>
        <translation>„%1“ stammt aus einer neueren Version von Sightline.</translation>
    </message>
    <message>
        <source>“%1” is not a progress file, or it is damaged.</source>
        <translation>„%1“ ist keine Fortschrittsdatei oder beschädigt.</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>„%1“ lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written to.</source>
        <translation>In den Ordner „%1“ lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>The file with your progress was damaged. It is kept as “%1”, and a new one is begun.</source>
        <translation>Die Datei mit deinem Fortschritt war beschädigt. Sie bleibt als „%1“ erhalten, und eine neue wird angelegt.</translation>
    </message>
    <message>
        <source>Your progress cannot be saved. You can carry on, and export it from the menu.</source>
        <translation>Dein Fortschritt lässt sich nicht speichern. Du kannst weitermachen und ihn über das Menü exportieren.</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Fortschritt exportieren</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>sightline-progress</source>
        <translation>sightline-fortschritt</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Fortschritt importieren</translation>
    </message>
    <message>
        <source>The file’s progress was added to yours.</source>
        <translation>Der Fortschritt aus der Datei wurde zu deinem hinzugefügt.</translation>
    </message>
    <message>
        <source>Forget which exercises you have solved? This cannot be undone.</source>
        <translation>Vergessen, welche Aufgaben du gelöst hast? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Vergessen</translation>
    </message>
</context>
<context>
    <name>pvs</name>
    <message>
        <source>PVS</source>
        <translation>PVS</translation>
    </message>
    <message>
        <source>This scene has more than %1 walls and floors, too many for a table. It stands in one big leaf.</source>
        <translation>Diese Szene hat mehr als %1 Wände und Böden, zu viele für eine Tabelle. Sie steht in einem einzigen großen Blatt.</translation>
    </message>
    <message>
        <source>To save time, parts of the table are a quick, generous estimate. “More settings” can refine it.</source>
        <translation>Um Zeit zu sparen, ist die Tabelle teils nur großzügig geschätzt. Unter „Mehr Einstellungen“ lässt sie sich verfeinern.</translation>
    </message>
    <message>
        <source>The table comes from</source>
        <translation>Die Tabelle entsteht aus</translation>
    </message>
    <message>
        <source>Sight lines</source>
        <translation>Sichtlinien</translation>
    </message>
    <message>
        <source>Quick estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Refine large scenes, however long it takes</source>
        <translation>Große Szenen verfeinern, egal wie lange es dauert</translation>
    </message>
    <message>
        <source>Find the leaf</source>
        <translation>Blatt finden</translation>
    </message>
    <message>
        <source>Look up its row</source>
        <translation>Zeile nachschlagen</translation>
    </message>
    <message>
        <source>Check the view</source>
        <translation>Sichtfeld prüfen</translation>
    </message>
    <message numerus="yes">
        <source>The level was cut into %1 convex leaf/leaves beforehand. A table says which can be seen from which.</source>
        <translation>
            <numerusform>Das Level besteht aus %1 konvexen Blatt. Eine Tabelle sagt, was man von wo aus sehen kann.</numerusform>
            <numerusform>Das Level wurde vorab in %1 konvexe Blätter zerlegt. Eine Tabelle sagt, welches man von welchem aus sehen kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>leaves in the row</source>
        <translation>Blätter in der Zeile</translation>
    </message>
    <message>
        <source>may be visible</source>
        <translation>vielleicht sichtbar</translation>
    </message>
    <message>
        <source>leaves drawn</source>
        <translation>Blätter gezeichnet</translation>
    </message>
    <message>
        <source>polygons drawn</source>
        <translation>Polygone gezeichnet</translation>
    </message>
    <message>
        <source>the level has %1</source>
        <translation>das Level hat %1</translation>
    </message>
    <message>
        <source>This pixel shows a polygon of [leaf %1](current), at depth %2.</source>
        <translation>Dieses Pixel zeigt ein Polygon aus [Blatt %1](current), in Tiefe %2.</translation>
    </message>
    <message>
        <source>Plane %1 of %2</source>
        <translation>Ebene %1 von %2</translation>
    </message>
    <message>
        <source>On which side of [plane %1](current) is the eye? The answer rules out all leaves on the other side.</source>
        <translation>Auf welcher Seite von [Ebene %1](current) ist das Auge? Die Antwort schließt alle Blätter auf der anderen Seite aus.</translation>
    </message>
    <message>
        <source>From the root of the tree, %1 [planes](done) were asked which side the eye is on. It stands in [leaf %2](current).</source>
        <translation>Von der Wurzel des Baums aus wurden %1 [Ebenen](done) gefragt, auf welcher Seite das Auge ist. Es steht in [Blatt %2](current).</translation>
    </message>
    <message>
        <source>Without a row of the table, all %1 leaves count as possibly visible.</source>
        <translation>Ohne eine Zeile der Tabelle gelten alle %1 Blätter als vielleicht sichtbar.</translation>
    </message>
    <message>
        <source>Only [leaf %1](current) and its direct neighbours get a 1, %2 leaves in all. But one can see farther than next door.</source>
        <translation>Nur [Blatt %1](current) und seine direkten Nachbarn bekommen eine 1, zusammen %2 Blätter. Man sieht aber weiter als bis nebenan.</translation>
    </message>
    <message>
        <source>The row of [leaf %1](current) has a 1 for %2 of the %3 leaves. No other leaf can be seen from anywhere in it, so none of them costs any time.</source>
        <translation>Die Zeile von [Blatt %1](current) hat für %2 der %3 Blätter eine 1. Kein anderes Blatt ist von irgendwo darin zu sehen, also kostet auch keines davon Zeit.</translation>
    </message>
    <message>
        <source>Box %1 of %2</source>
        <translation>Quader %1 von %2</translation>
    </message>
    <message>
        <source>The row holds for every direction. [Leaves outside the view](rejected) are dropped: %1 − %2 = %3 are left to draw.</source>
        <translation>Die Zeile gilt für jede Blickrichtung. [Blätter außerhalb des Sichtfelds](rejected) fallen weg: Zu zeichnen bleiben %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>The box around [leaf %1](current) reaches into the view, so the leaf stays.</source>
        <translation>Der Quader um [Blatt %1](current) ragt ins Sichtfeld, also bleibt das Blatt.</translation>
    </message>
    <message>
        <source>The box around [leaf %1](current) lies wholly outside the view, so the leaf is [dropped](rejected).</source>
        <translation>Der Quader um [Blatt %1](current) liegt ganz außerhalb des Sichtfelds, also wird das Blatt [verworfen](rejected).</translation>
    </message>
    <message>
        <source>Polygon %1 of %2</source>
        <translation>Polygon %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>[Leaf %2](current) is the nearest one left. %1 of its polygon(s) face the eye and lie in view; they are drawn where nothing nearer is in the way.</source>
        <translation>
            <numerusform>[Blatt %2](current) ist das nächste, das übrig ist. %1 seiner Polygone ist zugewandt und im Sichtfeld; es wird gezeichnet, wo nichts Näheres im Weg ist.</numerusform>
            <numerusform>[Blatt %2](current) ist das nächste, das übrig ist. %1 seiner Polygone sind zugewandt und im Sichtfeld; sie werden gezeichnet, wo nichts Näheres im Weg ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 of the table: one bit for each leaf</source>
        <translation>Zeile %1 der Tabelle: ein Bit pro Blatt</translation>
    </message>
    <message>
        <source>A row of the table: one bit for each leaf</source>
        <translation>Eine Zeile der Tabelle: ein Bit pro Blatt</translation>
    </message>
    <message>
        <source>this leaf</source>
        <translation>dieses Blatt</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>gezeichnet</translation>
    </message>
    <message>
        <source>in the row</source>
        <translation>in der Zeile</translation>
    </message>
    <message>
        <source>out of view</source>
        <translation>außer Sicht</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>Ein Bild</translation>
    </message>
    <message>
        <source>What need we not even look at?</source>
        <translation>Was müssen wir gar nicht erst ansehen?</translation>
    </message>
    <message>
        <source>You can explain how a table made beforehand spares most of a level in every frame.</source>
        <translation>Du kannst erklären, wie eine vorberechnete Tabelle in jedem Bild den größten Teil des Levels erspart.</translation>
    </message>
    <message>
        <source>Use the table</source>
        <translation>Tabelle benutzen</translation>
    </message>
    <message>
        <source>only direct neighbours count</source>
        <translation>nur direkte Nachbarn zählen</translation>
    </message>
    <message>
        <source>Drawing: %1 of %2</source>
        <translation>Zeichnen: %1 von %2</translation>
    </message>
    <message>
        <source>in view: %1</source>
        <translation>im Sichtfeld: %1</translation>
    </message>
    <message numerus="yes">
        <source>After %1 [plane(s)](done) the search ends in solid: the eye is inside a wall or outside the level.</source>
        <translation>
            <numerusform>Nach %1 [Ebene](done) endet die Suche im Mauerwerk: Das Auge steckt in einer Wand oder ist außerhalb des Levels.</numerusform>
            <numerusform>Nach %1 [Ebenen](done) endet die Suche im Mauerwerk: Das Auge steckt in einer Wand oder ist außerhalb des Levels.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one leaf, so the table cannot leave anything out.</source>
        <translation>Es gibt nur ein Blatt, also kann die Tabelle nichts weglassen.</translation>
    </message>
    <message>
        <source>The level is cut into convex leaves beforehand.</source>
        <translation>Das Level wird vorab in konvexe Blätter zerlegt.</translation>
    </message>
    <message>
        <source>A row of bits says what may be seen from anywhere in a leaf.</source>
        <translation>Eine Zeile aus Bits sagt, was von irgendwo in einem Blatt zu sehen sein kann.</translation>
    </message>
    <message>
        <source>It trades memory and preparation for time, and the walls must never move.</source>
        <translation>Speicher und Vorbereitung werden gegen Zeit getauscht, und die Wände dürfen sich nie bewegen.</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>That is one row. Every leaf has a row of its own.</source>
        <translation>Das ist eine Zeile. Jedes Blatt hat aber eine eigene.</translation>
    </message>
    <message>
        <source>Almost. A row also has a bit for its own leaf.</source>
        <translation>Fast. Eine Zeile hat auch ein Bit für ihr eigenes Blatt.</translation>
    </message>
    <message>
        <source>A table has rows times columns, not rows plus columns.</source>
        <translation>Eine Tabelle hat Zeilen mal Spalten, nicht Zeilen plus Spalten.</translation>
    </message>
    <message>
        <source>A level is cut into %1 leaves. How many bits does its whole table of potentially visible leaves have?</source>
        <translation>Ein Level ist in %1 Blätter zerlegt. Wie viele Bit hat seine ganze Tabelle der potenziell sichtbaren Blätter?</translation>
    </message>
    <message>
        <source>How many rows are there, and how many bits are in one row?</source>
        <translation>Wie viele Zeilen gibt es, und wie viele Bit hat eine Zeile?</translation>
    </message>
    <message>
        <source>Each leaf has a row, and each row has one bit for every leaf: %1 × %1 = %2 bits.</source>
        <translation>Jedes Blatt hat eine Zeile, und jede Zeile hat ein Bit für jedes Blatt: %1 × %1 = %2 Bit.</translation>
    </message>
    <message>
        <source>No straight line leads from the eye’s room into one of the rooms that you marked.</source>
        <translation>In einen deiner markierten Räume führt vom Raum des Auges aus keine gerade Linie.</translation>
    </message>
    <message>
        <source>The eye may stand anywhere in its room, even in a corner, and can look through several passages at once.</source>
        <translation>Das Auge darf überall in seinem Raum stehen, auch in einer Ecke, und es kann durch mehrere Durchgänge zugleich blicken.</translation>
    </message>
    <message>
        <source>Which rooms get a 1 in the row of the [eye’s room](done)? That is: which can be seen from at least one place in it?</source>
        <translation>Welche Räume bekommen in der Zeile für den [Raum des Auges](done) eine 1? Welche sieht man also von mindestens einer Stelle darin?</translation>
    </message>
    <message>
        <source>Lay a straight edge through the passages. It may start anywhere in the eye’s room.</source>
        <translation>Leg ein Lineal durch die Durchgänge. Es darf irgendwo im Raum des Auges beginnen.</translation>
    </message>
    <message>
        <source>A room gets a 1 if a single straight line passes through all the passages on the way to it. The plan shows one such line for each.</source>
        <translation>Ein Raum bekommt eine 1, wenn eine einzige gerade Linie durch alle Durchgänge auf dem Weg dorthin passt. Der Grundriss zeigt für jeden eine solche Linie.</translation>
    </message>
    <message>
        <source>When is the work done? And what must not change afterwards?</source>
        <translation>Wann fällt die Arbeit an? Und was darf sich danach nicht mehr ändern?</translation>
    </message>
    <message>
        <source>Quake works out beforehand not only what can be seen, but also how the light falls on every wall. Name one advantage and one drawback of precomputed light.</source>
        <translation>Quake berechnet vorab nicht nur, was zu sehen ist, sondern auch, wie das Licht auf jede Wand fällt. Nenne einen Vorteil und einen Nachteil von vorberechnetem Licht.</translation>
    </message>
    <message>
        <source>Advantage: the slow work on light and shadow is done once, so in the game it is only looked up, however many lamps there are. Drawback: lamps and walls cannot move without the shadows being wrong. It also takes memory, and time whenever the level changes.</source>
        <translation>Vorteil: Die langsame Arbeit an Licht und Schatten fällt nur einmal an. Im Spiel wird bloß nachgeschlagen, egal wie viele Lampen es gibt. Nachteil: Lampen und Wände dürfen sich nicht bewegen, sonst stimmen die Schatten nicht. Außerdem kostet es Speicher und bei jeder Änderung am Level wieder Zeit.</translation>
    </message>
    <message>
        <source>In a new game, players can blast holes into any wall. Is a precomputed table of visible leaves a good choice for it? Give a reason.</source>
        <translation>In einem neuen Spiel kann man Löcher in jede Wand sprengen. Ist eine vorberechnete Tabelle der sichtbaren Blätter dafür eine gute Wahl? Begründe.</translation>
    </message>
    <message>
        <source>No. The table holds only for the walls from which it was made. Behind a new hole are leaves with a 0, and they would not be drawn. Making the table again takes far longer than a frame.</source>
        <translation>Nein. Die Tabelle gilt nur für die Wände, aus denen sie berechnet wurde. Hinter einem neuen Loch liegen Blätter mit einer 0, und die würden nicht gezeichnet. Die Tabelle neu zu berechnen dauert viel länger als ein Bild.</translation>
    </message>
    <message>
        <source>One game is set in a castle with many rooms, another on a wide meadow. In which does a precomputed table of visible leaves help more? Give a reason.</source>
        <translation>Ein Spiel findet in einer Burg mit vielen Räumen statt, ein anderes auf einer weiten Wiese. Wo hilft eine vorberechnete Tabelle der sichtbaren Blätter mehr? Begründe.</translation>
    </message>
    <message>
        <source>In the castle. There, walls hide most leaves, so a row is mostly zeros and much is skipped. On the meadow nearly everything can be seen from everywhere: the table costs memory and saves almost nothing.</source>
        <translation>In der Burg. Dort verdecken Wände die meisten Blätter, eine Zeile besteht also fast nur aus Nullen, und vieles wird übersprungen. Auf der Wiese sieht man fast alles von überall: Die Tabelle kostet Speicher und spart kaum etwas.</translation>
    </message>
    <message>
        <source>What would a row of the table look like in each?</source>
        <translation>Wie sähe eine Zeile der Tabelle jeweils aus?</translation>
    </message>
    <message>
        <source>A table of visible leaves can err in two ways: a 1 too many, or a 1 too few. Which is worse? Give a reason.</source>
        <translation>Eine Tabelle der sichtbaren Blätter kann sich auf zwei Arten irren: eine 1 zu viel oder eine 1 zu wenig. Was ist schlimmer? Begründe.</translation>
    </message>
    <message>
        <source>A 1 too few is worse: a leaf that can be seen is not drawn, and the picture has a hole. A 1 too many only wastes a little time on something hidden. That is why the set is called potentially visible.</source>
        <translation>Eine 1 zu wenig ist schlimmer: Ein sichtbares Blatt wird nicht gezeichnet, und das Bild hat ein Loch. Eine 1 zu viel verschwendet nur etwas Zeit an Verdecktes. Deshalb heißt die Menge „potenziell“ sichtbar.</translation>
    </message>
    <message>
        <source>What does the player see in each case?</source>
        <translation>Was sieht man im Spiel jeweils?</translation>
    </message>
    <message>
        <source>How large is the table?</source>
        <translation>Wie groß ist die Tabelle?</translation>
    </message>
    <message>
        <source>What can be seen from here?</source>
        <translation>Was sieht man von hier?</translation>
    </message>
    <message>
        <source>The price of precomputing</source>
        <translation>Der Preis des Vorberechnens</translation>
    </message>
    <message>
        <source>Find the eye’s leaf</source>
        <translation>Das Blatt des Auges finden</translation>
    </message>
    <message>
        <source>Drop what is out of view</source>
        <translation>Weglassen, was nicht im Blickfeld liegt</translation>
    </message>
    <message>
        <source>Draw leaf by leaf</source>
        <translation>Blatt für Blatt zeichnen</translation>
    </message>
    <message>
        <source>What if only neighbours count?</source>
        <translation>Was wäre, wenn nur Nachbarn zählen?</translation>
    </message>
    <message>
        <source>The walls of this scene do not seal it without a gap, so it stands in one big leaf and the table saves nothing.</source>
        <translation>Die Wände dieser Szene schließen sie nicht lückenlos ab. Darum liegt sie in einem großen Blatt, und die Tabelle spart nichts.</translation>
    </message>
</context>
<context>
    <name>raycaster</name>
    <message>
        <source>Raycasting</source>
        <translation>Raycasting</translation>
    </message>
    <message>
        <source>Column %1 of %2</source>
        <translation>Spalte %1 von %2</translation>
    </message>
    <message>
        <source>Cell %1 of %2</source>
        <translation>Feld %1 von %2</translation>
    </message>
    <message>
        <source>The picture has %1 columns. Each will get one ray, flat through the plan, from left to right.</source>
        <translation>Das Bild hat %1 Spalten. Jede bekommt einen Strahl, flach durch den Grundriss, von links nach rechts.</translation>
    </message>
    <message>
        <source>rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>one for each column</source>
        <translation>einer pro Bildspalte</translation>
    </message>
    <message>
        <source>cells checked</source>
        <translation>Felder geprüft</translation>
    </message>
    <message>
        <source>%1 per ray</source>
        <translation>%1 pro Strahl</translation>
    </message>
    <message>
        <source>fewer rays</source>
        <translation>weniger Strahlen</translation>
    </message>
    <message>
        <source>than with one per pixel</source>
        <translation>als mit einem pro Pixel</translation>
    </message>
    <message>
        <source>this ray</source>
        <translation>dieser Strahl</translation>
    </message>
    <message>
        <source>finished rays</source>
        <translation>fertige Strahlen</translation>
    </message>
    <message>
        <source>Tip of the ray</source>
        <translation>Spitze des Strahls</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 Pixel</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>How does a floor plan become a room?</source>
        <translation>Wie wird aus einem Grundriss ein Raum?</translation>
    </message>
    <message>
        <source>You can work out how high a wall appears from the depth at which a ray meets it.</source>
        <translation>Du kannst aus der Tiefe, in der ein Strahl eine Wand trifft, ihre Höhe im Bild berechnen.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>we divide by the ray’s length</source>
        <translation>wir durch die Länge des Strahls teilen</translation>
    </message>
    <message>
        <source>One ray for each column walks from grid line to grid line.</source>
        <translation>Pro Bildspalte läuft ein Strahl von Gitterlinie zu Gitterlinie.</translation>
    </message>
    <message>
        <source>A wall’s height is divided by its depth, not by the ray’s length.</source>
        <translation>Die Höhe einer Wand wird durch ihre Tiefe geteilt, nicht durch die Länge des Strahls.</translation>
    </message>
    <message>
        <source>It is fast because the world is a flat grid, and for the same reason it has no stairs.</source>
        <translation>Das ist schnell, weil die Welt ein flaches Gitter ist. Aus demselben Grund gibt es keine Treppen.</translation>
    </message>
    <message>
        <source>That is one ray for each pixel. The raycaster needs only one for a whole column.</source>
        <translation>Das wäre ein Strahl pro Pixel. Dem Raycaster genügt einer für eine ganze Spalte.</translation>
    </message>
    <message>
        <source>That is one ray for each row. But the rays fan out from left to right.</source>
        <translation>Das wäre ein Strahl pro Zeile. Die Strahlen fächern sich aber von links nach rechts auf.</translation>
    </message>
    <message>
        <source>A raycaster draws a picture that is %1 pixels wide and %2 pixels high. How many rays does it cast?</source>
        <translation>Ein Raycaster zeichnet ein Bild, das %1 Pixel breit und %2 Pixel hoch ist. Wie viele Strahlen schickt er los?</translation>
    </message>
    <message>
        <source>One ray gives the height of one whole strip of wall.</source>
        <translation>Ein Strahl liefert die Höhe eines ganzen Wandstreifens.</translation>
    </message>
    <message>
        <source>It casts one ray for each column, and the picture has %1 columns. Its height plays no part.</source>
        <translation>Er schickt einen Strahl pro Spalte los, und das Bild hat %1 Spalten. Die Höhe spielt keine Rolle.</translation>
    </message>
    <message>
        <source>The ray meets the other grid line first. Extend it with a straight edge.</source>
        <translation>Der Strahl trifft zuerst die andere Gitterlinie. Verlängere ihn mit einem Lineal.</translation>
    </message>
    <message>
        <source>That would cross two grid lines at once. The ray takes them one after the other, so that it cannot skip a corner.</source>
        <translation>Dazu müsste er zwei Gitterlinien auf einmal kreuzen. Er nimmt sie aber nacheinander, damit er keine Ecke überspringt.</translation>
    </message>
    <message>
        <source>The ray is heading away from that cell.</source>
        <translation>Der Strahl entfernt sich von diesem Feld.</translation>
    </message>
    <message>
        <source>the ray so far</source>
        <translation>der Strahl bisher</translation>
    </message>
    <message>
        <source>The [ray](current) has just entered a free cell. Which cell does it enter next?</source>
        <translation>Der [Strahl](current) hat gerade ein freies Feld betreten. Welches Feld betritt er als nächstes?</translation>
    </message>
    <message>
        <source>Two grid lines lie ahead, one in each direction of the grid. Which does the ray meet first?</source>
        <translation>Vor ihm liegen zwei Gitterlinien, eine waagerechte und eine senkrechte. Welche trifft er zuerst?</translation>
    </message>
    <message>
        <source>The next grid line in one direction comes sooner than that in the other. The ray crosses only the nearer one, and behind it lies cell %1.</source>
        <translation>Von den beiden Gitterlinien, die vor ihm liegen, kreuzt der Strahl nur die nähere. Dahinter liegt Feld %1.</translation>
    </message>
    <message>
        <source>You divided by the ray’s length, which would bend the walls. Take the depth, measured straight ahead.</source>
        <translation>Du hast durch die Länge des Strahls geteilt; so würden sich die Wände biegen. Nimm die Tiefe, geradeaus gemessen.</translation>
    </message>
    <message>
        <source>You multiplied, so far walls would grow. Divide.</source>
        <translation>Du hast multipliziert; so würden ferne Wände wachsen. Du musst teilen.</translation>
    </message>
    <message>
        <source>The [ray](current) is %1 cells long. It meets a wall %2 cells ahead of the eye. At depth 1, a wall is %3 pixels high. How high is this ray’s strip of wall?</source>
        <translation>Der [Strahl](current) ist %1 Felder lang. Geradeaus gemessen trifft er %2 Felder vor dem Auge auf eine Wand. Bei Tiefe 1 ist eine Wand %3 Pixel hoch. Wie hoch ist der Wandstreifen dieses Strahls?</translation>
    </message>
    <message>
        <source>Twice the depth gives half the height. Which of the two lengths is the depth?</source>
        <translation>Doppelte Tiefe ergibt halbe Höhe. Welche der beiden Längen ist die Tiefe?</translation>
    </message>
    <message>
        <source>The depth is measured straight ahead, so it is %1. The strip is %2 ÷ %1 ≈ %3 pixels high.</source>
        <translation>Die Tiefe wird geradeaus gemessen, sie beträgt also %1. Der Streifen ist %2 ÷ %1 ≈ %3 Pixel hoch.</translation>
    </message>
    <message>
        <source>a low wall that one can see over</source>
        <translation>eine niedrige Mauer, über die man hinwegsehen kann</translation>
    </message>
    <message>
        <source>A ray stops at the first wall, so nothing behind it would be drawn. It would have to go on and find further walls for the same column.</source>
        <translation>Ein Strahl endet an der ersten Wand, dahinter würde also nichts gezeichnet. Er müsste weiterlaufen und für dieselbe Spalte weitere Wände finden.</translation>
    </message>
    <message>
        <source>a bridge that one can walk over and under</source>
        <translation>eine Brücke, über die und unter der man gehen kann</translation>
    </message>
    <message>
        <source>A cell is either free or wall, and has no height. A bridge needs two floors in one cell, and several hits in one column.</source>
        <translation>Ein Feld ist frei oder Wand und hat keine Höhe. Eine Brücke braucht zwei Böden in einem Feld und mehrere Treffer in einer Spalte.</translation>
    </message>
    <message>
        <source>a round tower</source>
        <translation>einen runden Turm</translation>
    </message>
    <message>
        <source>Walls can only be whole cells, so the tower would be jagged. Much smaller cells would help, but each ray would then check many more of them.</source>
        <translation>Wände bestehen immer aus ganzen Feldern, der Turm wäre also zackig. Viel kleinere Felder würden helfen, aber dann müsste jeder Strahl viel mehr davon prüfen.</translation>
    </message>
    <message>
        <source>a window in a wall</source>
        <translation>ein Fenster in einer Wand</translation>
    </message>
    <message>
        <source>The columns through the window show both the near wall and what lies beyond. One ray with one depth cannot give both; it would have to go on.</source>
        <translation>Die Spalten durch das Fenster zeigen die nahe Wand und das, was dahinter liegt. Ein Strahl mit einer Tiefe liefert nicht beides; er müsste weiterlaufen.</translation>
    </message>
    <message>
        <source>A designer asks for %1. Can our raycaster draw that? Give a reason from the way it works, and say what a change would cost.</source>
        <translation>Eine Designerin wünscht sich %1. Kann unser Raycaster das zeichnen? Begründe mit seiner Arbeitsweise und sag, was eine Änderung kosten würde.</translation>
    </message>
    <message>
        <source>What does one cell store? And what does one ray find out?</source>
        <translation>Was speichert ein Feld? Und was findet ein Strahl heraus?</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nein.</translation>
    </message>
    <message>
        <source>That gives up part of what makes it fast: one short walk and one number for each column.</source>
        <translation>Damit gäbe er einen Teil dessen auf, was ihn schnell macht: ein kurzer Weg und eine Zahl pro Spalte.</translation>
    </message>
    <message>
        <source>How many rays?</source>
        <translation>Wie viele Strahlen?</translation>
    </message>
    <message>
        <source>The next cell</source>
        <translation>Das nächste Feld</translation>
    </message>
    <message>
        <source>How high is the wall?</source>
        <translation>Wie hoch ist die Wand?</translation>
    </message>
    <message>
        <source>A designer’s wish</source>
        <translation>Ein Wunsch ans Level</translation>
    </message>
    <message>
        <source>A ray jumps from line to line</source>
        <translation>Ein Strahl springt von Linie zu Linie</translation>
    </message>
    <message>
        <source>From depth to height</source>
        <translation>Von der Tiefe zur Höhe</translation>
    </message>
    <message>
        <source>Column by column</source>
        <translation>Spalte für Spalte</translation>
    </message>
    <message>
        <source>What if we divide by the length?</source>
        <translation>Was wäre, wenn wir durch die Länge teilen?</translation>
    </message>
    <message>
        <source>The hit picks a column of the texture, and its depth decides whether a sprite shows.</source>
        <translation>Der Treffer wählt eine Spalte der Textur, und seine Tiefe entscheidet, ob ein Sprite zu sehen ist.</translation>
    </message>
    <message>
        <source>The picture has %1 columns. They will share %2 rays, flat through the plan, from left to right.</source>
        <translation>Das Bild hat %1 Spalten. Sie teilen sich %2 Strahlen, die flach durch den Grundriss laufen, von links nach rechts.</translation>
    </message>
    <message>
        <source>for %1 columns</source>
        <translation>für %1 Spalten</translation>
    </message>
    <message>
        <source>The [ray for column %1](current)</source>
        <translation>Der [Strahl für Spalte %1](current)</translation>
    </message>
    <message>
        <source>The [ray for columns %1 to %2](current)</source>
        <translation>Der [Strahl für die Spalten %1 bis %2](current)</translation>
    </message>
    <message>
        <source>%1 jumps to the next grid line, at depth [%2](current), and enters cell %3 of its way. That cell is free, so the ray goes on.</source>
        <translation>%1 springt zur nächsten Gitterlinie in Tiefe [%2](current) und betritt Feld %3 seines Wegs. Es ist frei, also geht es weiter.</translation>
    </message>
    <message>
        <source>%1 starts at the eye.</source>
        <translation>%1 beginnt am Auge.</translation>
    </message>
    <message>
        <source>%1 meets a wall in cell %2 of its way. Dividing by its length [%3](current) instead of the depth gives %5, and the walls bend.</source>
        <translation>%1 trifft in Feld %2 seines Wegs eine Wand. Teilt man durch seine Länge [%3](current) statt durch die Tiefe, ergibt das %5, und die Wände biegen sich.</translation>
    </message>
    <message>
        <source>%1 meets a wall in cell %2 of its way, [%3](current) cells deep. At depth 1 the wall would be %4 pixels high, so here it is %5.</source>
        <translation>%1 trifft in Feld %2 seines Wegs eine Wand, [%3](current) Felder tief. In Tiefe 1 wäre sie %4 Pixel hoch, hier also %5.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Number of rays</source>
        <translation>Anzahl der Strahlen</translation>
    </message>
    <message>
        <source>Only eight rays</source>
        <translation>Nur acht Strahlen</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>That is the ray’s length, which would bend the wall.</source>
        <translation>Das ist die Länge des Strahls. Damit würde sich die Wand biegen.</translation>
    </message>
    <message>
        <source>You divided. The depth is shorter than the ray, so multiply.</source>
        <translation>Du hast geteilt. Die Tiefe ist kürzer als der Strahl, also multipliziere.</translation>
    </message>
    <message>
        <source>A [ray](current) leaves the eye at %1° from straight ahead, and is %2 cells long. By which number must the wall’s height be divided? Use cos %1° ≈ %3.</source>
        <translation>Ein [Strahl](current) weicht um %1° von der Blickrichtung ab und ist %2 Felder lang. Durch welche Zahl muss die Wandhöhe geteilt werden? Rechne mit cos %1° ≈ %3.</translation>
    </message>
    <message>
        <source>The ray is the longest side of a right triangle. The depth is the side next to the angle.</source>
        <translation>Der Strahl ist die Hypotenuse eines rechtwinkligen Dreiecks. Die Tiefe ist die Ankathete.</translation>
    </message>
    <message>
        <source>By the depth, which is %1 × %2 ≈ %3 cells.</source>
        <translation>Durch die Tiefe, also %1 × %2 ≈ %3 Felder.</translation>
    </message>
    <message>
        <source>The eye faces a flat wall, but a pupil’s program draws it with a bulge. The middle ray is %1 cells long, and the outer one %2. Explain the bulge, and say what to change.</source>
        <translation>Das Auge blickt frontal auf eine flache Wand, doch ein selbst geschriebenes Programm zeichnet sie gewölbt. Der mittlere Strahl ist %1 Felder lang, der äußere %2. Erkläre die Wölbung und sag, was zu ändern ist.</translation>
    </message>
    <message>
        <source>How deep is the wall at the end of each ray, measured straight ahead?</source>
        <translation>Wie tief liegt die Wand am Ende jedes Strahls, geradeaus gemessen?</translation>
    </message>
    <message>
        <source>The program divides by the ray’s length: by %1 in the middle, but by %2 at the edge, where the wall comes out too low. The screen is flat, and the whole wall is %1 deep. Divide by that depth, which is the length times the cosine of the ray’s angle.</source>
        <translation>Das Programm teilt durch die Länge des Strahls: in der Mitte durch %1, am Rand aber durch %2, sodass die Wand dort zu niedrig wird. Der Bildschirm ist flach, und die ganze Wand liegt in Tiefe %1. Teile durch diese Tiefe, also durch die Länge mal den Kosinus des Winkels.</translation>
    </message>
    <message>
        <source>From length to depth</source>
        <translation>Von der Länge zur Tiefe</translation>
    </message>
    <message>
        <source>A wall with a bulge</source>
        <translation>Eine Wand mit Bauch</translation>
    </message>
    <message>
        <source>These walls are straight. They stay so in the picture only if the rays are aimed in the right way, and the right length is measured.</source>
        <translation>Diese Wände sind gerade. Im Bild bleiben sie es nur, wenn die Strahlen richtig ausgerichtet sind und die richtige Strecke gemessen wird.</translation>
    </message>
    <message>
        <source>pixels of bend</source>
        <translation>Pixel Biegung</translation>
    </message>
    <message>
        <source>off the straight line</source>
        <translation>neben der Geraden</translation>
    </message>
    <message>
        <source>from ray to ray</source>
        <translation>je Strahl</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>at the edge</source>
        <translation>am Rand</translation>
    </message>
    <message>
        <source>image plane</source>
        <translation>Bildebene</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Dividing by the length gives %1 instead of %2.</source>
        <translation>Teilen durch die Länge ergibt %1 statt %2.</translation>
    </message>
    <message>
        <source>Dividing by the depth gives %1.</source>
        <translation>Teilen durch die Tiefe ergibt %1.</translation>
    </message>
    <message>
        <source>[Column %1](current) lies %2 pixels from the middle.</source>
        <translation>[Spalte %1](current) liegt %2 Pixel neben der Mitte.</translation>
    </message>
    <message>
        <source>With equal angles, its ray is turned by %1° × %2 ÷ %3 ≈ [%4](current), and so does not pass through that column.</source>
        <translation>Bei gleichen Winkeln wird ihr Strahl um %1° × %2 ÷ %3 ≈ [%4](current) gedreht und geht so nicht durch diese Spalte.</translation>
    </message>
    <message>
        <source>Its ray passes right through that spot of the image plane, at [%1](current) from straight ahead.</source>
        <translation>Ihr Strahl geht genau durch diese Stelle der Bildebene, [%1](current) neben der Blickrichtung.</translation>
    </message>
    <message>
        <source>Length is not depth</source>
        <translation>Länge ist nicht Tiefe</translation>
    </message>
    <message>
        <source>First mistake: the ray’s length</source>
        <translation>Erster Fehler: die Länge des Strahls</translation>
    </message>
    <message>
        <source>Second mistake: equal angles</source>
        <translation>Zweiter Fehler: gleiche Winkel</translation>
    </message>
    <message>
        <source>Both right: straight walls</source>
        <translation>Beides richtig: gerade Wände</translation>
    </message>
    <message>
        <source>Fisheye</source>
        <translation>Fischauge</translation>
    </message>
    <message>
        <source>Why do straight walls bend?</source>
        <translation>Warum biegen sich gerade Wände?</translation>
    </message>
    <message>
        <source>You can tell apart the two mistakes that bend walls, and mend each.</source>
        <translation>Du kannst die zwei Fehler unterscheiden, die Wände biegen, und beide beheben.</translation>
    </message>
    <message>
        <source>the rays are equal angles apart</source>
        <translation>zwischen den Strahlen gleiche Winkel liegen</translation>
    </message>
    <message>
        <source>Build a room of your own in MAP.</source>
        <translation>Bau in MAP einen eigenen Raum.</translation>
    </message>
    <message>
        <source>Set RAYS to 20. What happens to the picture, and what to the speed?</source>
        <translation>Setze RAYS auf 20. Was passiert mit dem Bild, was mit dem Tempo?</translation>
    </message>
    <message>
        <source>Add fog: in draw(), divide light by 1 + depth / 4.</source>
        <translation>Bau Nebel ein: Teile light in draw() durch 1 + depth / 4.</translation>
    </message>
    <message>
        <source>A raycaster. Run it with Python 3, and walk with the arrow keys.</source>
        <translation>Ein Raycaster. Starte ihn mit Python 3 und geh mit den Pfeiltasten umher.</translation>
    </message>
    <message>
        <source>i counts eastwards, j northwards; all around is wall</source>
        <translation>i zählt nach Osten, j nach Norden; ringsum ist Wand</translation>
    </message>
    <message>
        <source>jumps from grid line to grid line, until it enters a wall</source>
        <translation>springt von Gitterlinie zu Gitterlinie bis in eine Wand</translation>
    </message>
    <message>
        <source>so far to the right for each step ahead</source>
        <translation>so weit nach rechts pro Schritt geradeaus</translation>
    </message>
    <message>
        <source>Your own raycaster</source>
        <translation>Dein eigener Raycaster</translation>
    </message>
    <message>
        <source>Ray %1 of %2</source>
        <translation>Strahl %1 von %2</translation>
    </message>
    <message>
        <source>[Ray %1](current) met a wall %2 cells deep. This pixel lies in that wall’s strip.</source>
        <translation>[Strahl %1](current) traf eine Wand, %2 Felder tief. Dieses Pixel liegt in ihrem Streifen.</translation>
    </message>
    <message>
        <source>This pixel lies below the wall strip of [ray %1](current), so it simply gets the floor’s colour.</source>
        <translation>Dieses Pixel liegt unter dem Wandstreifen von [Strahl %1](current) und bekommt einfach die Farbe des Bodens.</translation>
    </message>
    <message>
        <source>This pixel lies above the wall strip of [ray %1](current), so it simply gets the ceiling’s colour.</source>
        <translation>Dieses Pixel liegt über dem Wandstreifen von [Strahl %1](current) und bekommt einfach die Farbe der Decke.</translation>
    </message>
    <message>
        <source>%1 ÷ %2 ≈ [%3 pixels](current)</source>
        <translation>%1 ÷ %2 ≈ [%3&#xa0;Pixel](current)</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>In those columns the wall is nearer, and hides the sprite.</source>
        <translation>In diesen Spalten ist die Wand näher und verdeckt das Sprite.</translation>
    </message>
    <message>
        <source>[Sprite A](current) stands at depth %1. The columns that it covers have stored these depths: %2. In how many of them is the sprite drawn?</source>
        <translation>[Sprite A](current) steht in Tiefe %1. Die Spalten, die es bedeckt, haben diese Tiefen gespeichert: %2. In wie vielen davon wird das Sprite gezeichnet?</translation>
    </message>
    <message>
        <source>A stored depth says how far away the wall in that column is.</source>
        <translation>Eine gespeicherte Tiefe sagt, wie weit die Wand in dieser Spalte entfernt ist.</translation>
    </message>
    <message>
        <source>It is drawn wherever the wall is deeper than %1. Count those columns: %2.</source>
        <translation>Es wird überall gezeichnet, wo die Wand tiefer liegt als %1. Zähle diese Spalten: %2.</translation>
    </message>
    <message>
        <source>Robot A stands at depth %1, and plant B at depth %2. They are drawn in that order, and the plant covers the robot. Why do the stored depths not prevent this? Could the robot simply store its own depth there?</source>
        <translation>Roboter A steht in Tiefe %1, Pflanze B in Tiefe %2. Sie werden in dieser Reihenfolge gezeichnet, und die Pflanze verdeckt den Roboter. Warum verhindern die gespeicherten Tiefen das nicht? Könnte der Roboter dort einfach seine eigene Tiefe speichern?</translation>
    </message>
    <message>
        <source>Whose depths are stored? And what can you see between the robot’s legs?</source>
        <translation>Wessen Tiefen sind gespeichert? Und was siehst du zwischen den Beinen des Roboters?</translation>
    </message>
    <message>
        <source>Only the walls’ depths are stored, and both sprites are in front of the wall. If the robot stored %1 for its columns, the plant at %2 would vanish there altogether, even where the robot’s picture has holes. So the sprites are sorted, and drawn from far to near.</source>
        <translation>Gespeichert sind nur die Tiefen der Wände, und beide Sprites stehen vor der Wand. Würde der Roboter für seine Spalten %1 speichern, verschwände die Pflanze in Tiefe %2 dort ganz, auch wo sein Bild Löcher hat. Deshalb werden die Sprites sortiert und von fern nach nah gezeichnet.</translation>
    </message>
    <message>
        <source>How much of it shows?</source>
        <translation>Wie viel ist zu sehen?</translation>
    </message>
    <message>
        <source>Why sort as well?</source>
        <translation>Wozu noch sortieren?</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Sprite %1 of %2</source>
        <translation>Sprite %1 von %2</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>in front</source>
        <translation>davor</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>sprites done</source>
        <translation>Sprites fertig</translation>
    </message>
    <message>
        <source>one depth for each</source>
        <translation>je eine Tiefe</translation>
    </message>
    <message>
        <source>columns drawn</source>
        <translation>Spalten gemalt</translation>
    </message>
    <message>
        <source>in front of the wall</source>
        <translation>vor der Wand</translation>
    </message>
    <message>
        <source>columns hidden</source>
        <translation>Spalten verdeckt</translation>
    </message>
    <message>
        <source>behind the wall</source>
        <translation>hinter der Wand</translation>
    </message>
    <message>
        <source>[Sprite %1](current), at depth %2, was the last to paint this pixel.</source>
        <translation>[Sprite %1](current) in Tiefe %2 hat dieses Pixel zuletzt gemalt.</translation>
    </message>
    <message>
        <source>The depth stored for each column</source>
        <translation>Die gespeicherte Tiefe jeder Spalte</translation>
    </message>
    <message>
        <source>The walls’ depths, which are not stored</source>
        <translation>Die Wandtiefen, die niemand speichert</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>Sprite %1</translation>
    </message>
    <message>
        <source>The sprites are sorted by depth, the farthest first: %1.</source>
        <translation>Die Sprites werden nach Tiefe sortiert, das fernste zuerst: %1.</translation>
    </message>
    <message>
        <source>The sprites stay as they are listed, whatever their depth: %1.</source>
        <translation>Die Sprites bleiben in der Reihenfolge der Liste, egal wie tief sie stehen: %1.</translation>
    </message>
    <message>
        <source>[Sprite %1](current) is out of view, so it is skipped.</source>
        <translation>[Sprite %1](current) ist nicht im Blick und wird übersprungen.</translation>
    </message>
    <message>
        <source>[Sprite %1](current) is next.</source>
        <translation>[Sprite %1](current) ist an der Reihe.</translation>
    </message>
    <message>
        <source>[Sprite %1](current) is %2 cells deep, so its square is %3 high and wide.</source>
        <translation>[Sprite %1](current) steht %2 Felder tief, sein Quadrat ist also %3 hoch und breit.</translation>
    </message>
    <message>
        <source>Columns drawn: [%1](current); hidden by a wall: [%2](rejected).</source>
        <translation>Gemalte Spalten: [%1](current); von einer Wand verdeckt: [%2](rejected).</translation>
    </message>
    <message>
        <source>[Sprite %1](current) is drawn in column %3 without any test.</source>
        <translation>[Sprite %1](current) wird in Spalte %3 ohne jeden Test gezeichnet.</translation>
    </message>
    <message>
        <source>In column %3 the wall is [%4](done) deep. Sprite %1 is nearer, at [%2](current), so it is drawn there.</source>
        <translation>In Spalte %3 liegt die Wand [%4](done) tief. Sprite %1 ist mit [%2](current) näher und wird dort gezeichnet.</translation>
    </message>
    <message>
        <source>In column %3 the wall is only [%4](done) deep. Sprite %1 is behind it, at [%2](rejected), and is left out there.</source>
        <translation>In Spalte %3 liegt die Wand nur [%4](done) tief. Sprite %1 steht mit [%2](rejected) dahinter und entfällt dort.</translation>
    </message>
    <message>
        <source>The walls leave their depths</source>
        <translation>Die Wände hinterlassen ihre Tiefe</translation>
    </message>
    <message>
        <source>Sort the sprites</source>
        <translation>Die Sprites sortieren</translation>
    </message>
    <message>
        <source>Half behind a wall</source>
        <translation>Halb hinter der Wand</translation>
    </message>
    <message>
        <source>What if no depths are stored?</source>
        <translation>Was wäre, wenn keine Tiefen gespeichert werden?</translation>
    </message>
    <message>
        <source>What if sprites are not sorted?</source>
        <translation>Was wäre, wenn Sprites nicht sortiert werden?</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>How do things get into the room?</source>
        <translation>Wie kommen Dinge in den Raum?</translation>
    </message>
    <message>
        <source>You can explain how one depth for each column lets walls hide flat pictures.</source>
        <translation>Du kannst erklären, wie Wände mit einer Tiefe pro Spalte flache Bilder verdecken.</translation>
    </message>
    <message>
        <source>no depths are stored</source>
        <translation>keine Tiefen gespeichert werden</translation>
    </message>
    <message>
        <source>sprites are not sorted</source>
        <translation>Sprites nicht sortiert werden</translation>
    </message>
    <message>
        <source>tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>After so many steps the ray is still just before the wall. It notices the wall only from inside.</source>
        <translation>Nach so vielen Schritten steht der Strahl noch knapp vor der Wand. Er bemerkt sie erst von innen.</translation>
    </message>
    <message>
        <source>The wall is %1 cells along this [ray](current). The ray goes in steps of %2 cells, and tests after each. How many tests does it make until it has found the wall?</source>
        <translation>Die Wand liegt auf diesem [Strahl](current) %1 Felder entfernt. Der Strahl geht in Schritten von %2 Feldern und testet nach jedem. Wie viele Tests macht er, bis er die Wand gefunden hat?</translation>
    </message>
    <message>
        <source>How many steps fit into the length? Is the ray inside the wall by then?</source>
        <translation>Wie viele Schritte passen in die Strecke? Steckt der Strahl dann schon in der Wand?</translation>
    </message>
    <message>
        <source>%1 ÷ %2 ≈ %3, so step %4 is the first inside the wall. Jumping would take %5 tests.</source>
        <translation>%1 ÷ %2 ≈ %3, also ist Schritt %4 der erste in der Wand. Springen bräuchte %5 Tests.</translation>
    </message>
    <message>
        <source>With steps of %1 cells, this [ray](current) goes right through a wall. Explain why. Would steps a tenth as long put an end to such mistakes? What would they cost?</source>
        <translation>Mit Schritten von %1 Feldern geht dieser [Strahl](current) glatt durch eine Wand. Erkläre, warum. Würden zehnmal kürzere Schritte solche Fehler ausschließen? Was würden sie kosten?</translation>
    </message>
    <message>
        <source>Does any dot lie in that wall? How short can the way through a corner be?</source>
        <translation>Liegt irgendein Punkt in dieser Wand? Wie kurz kann der Weg durch eine Ecke sein?</translation>
    </message>
    <message>
        <source>The way through the corner is shorter than a step, and no test falls into it. Shorter steps take ten times the tests, and only make the mistake rarer, since a ray can clip a corner ever so slightly. Jumping visits every cell on the way, and finds this wall with %1 tests.</source>
        <translation>Der Weg durch die Ecke ist kürzer als ein Schritt, und kein Test fällt hinein. Kürzere Schritte kosten zehnmal so viele Tests und machen den Fehler nur seltener, denn ein Strahl kann eine Ecke beliebig knapp streifen. Springen besucht jedes Feld auf dem Weg und findet diese Wand mit %1 Tests.</translation>
    </message>
    <message>
        <source>How many tests?</source>
        <translation>Wie viele Tests?</translation>
    </message>
    <message>
        <source>Through the wall</source>
        <translation>Durch die Wand</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Each ray looks for its wall in two ways: in fixed steps of %1 cells, and by jumping from grid line to grid line.</source>
        <translation>Jeder Strahl sucht seine Wand auf zwei Arten: in festen Schritten von %1 Feldern und in Sprüngen von Gitterlinie zu Gitterlinie.</translation>
    </message>
    <message>
        <source>tests in steps</source>
        <translation>Tests (Schritte)</translation>
    </message>
    <message>
        <source>tests in jumps</source>
        <translation>Tests (Sprünge)</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>The ray has gone %1 cells. That point lies in a free cell, so it takes another step.</source>
        <translation>Der Strahl ist %1 Felder weit gekommen. Dieser Punkt liegt in einem freien Feld, also folgt noch ein Schritt.</translation>
    </message>
    <message>
        <source>The fixed steps hop over a [corner](rejected), and go on to %1 cells.</source>
        <translation>Die festen Schritte überspringen eine [Ecke](rejected) und laufen weiter bis %1 Felder.</translation>
    </message>
    <message>
        <source>The fixed steps notice the wall only inside it, after %1 cells.</source>
        <translation>Die festen Schritte bemerken die Wand erst von innen, nach %1 Feldern.</translation>
    </message>
    <message numerus="yes">
        <source>Jumping finds its face at [%2](done), with %1 test(s).</source>
        <translation>
            <numerusform>Springen findet sie genau bei [%2](done), mit %1 Test.</numerusform>
            <numerusform>Springen findet sie genau bei [%2](done), mit %1 Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two ways to the wall</source>
        <translation>Zwei Wege zur Wand</translation>
    </message>
    <message>
        <source>Over the corner</source>
        <translation>Über die Ecke hinweg</translation>
    </message>
    <message>
        <source>Jagged walls</source>
        <translation>Zackige Wände</translation>
    </message>
    <message>
        <source>Small steps cost many tests</source>
        <translation>Kleine Schritte kosten viele Tests</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>How does a ray find its wall?</source>
        <translation>Wie findet ein Strahl seine Wand?</translation>
    </message>
    <message>
        <source>You can explain why jumping between grid lines is both faster and more exact.</source>
        <translation>Du kannst erklären, warum Springen zwischen Gitterlinien schneller und zugleich genauer ist.</translation>
    </message>
    <message>
        <source>we draw with fixed steps</source>
        <translation>wir mit festen Schritten zeichnen</translation>
    </message>
    <message>
        <source>The texture starts anew in each cell. Use only the part after the decimal point.</source>
        <translation>Die Textur beginnt in jedem Feld neu. Nimm nur die Nachkommastellen.</translation>
    </message>
    <message>
        <source>Round down: the columns are counted from 0.</source>
        <translation>Runde ab: Die Spalten werden ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The [ray](current) meets the north wall at x = %1. Each cell is 1 wide, and wears a texture with the columns 0 to %2, from left to right. Which column does the ray pick?</source>
        <translation>Der [Strahl](current) trifft die Nordwand bei x = %1. Jedes Feld ist 1 breit und trägt eine Textur mit den Spalten 0 bis %2, von links nach rechts. Welche Spalte wählt der Strahl?</translation>
    </message>
    <message>
        <source>How far across its own cell is the hit? Take that share of all the columns.</source>
        <translation>An welcher Stelle seines Feldes liegt der Treffer? Nimm diesen Anteil aller Spalten.</translation>
    </message>
    <message>
        <source>The hit is %1 of the way across its cell, and %1 × %2 = %3. Rounded down, that is column %4.</source>
        <translation>Der Treffer liegt beim Anteil %1 seines Feldes, und %1 × %2 = %3. Abgerundet ist das Spalte %4.</translation>
    </message>
    <message>
        <source>One column of a picture has %1 pixels of wall and %2 of floor. The wall has a texture, but the floor is plain. Why would a texture on the floor be so much more work for this column?</source>
        <translation>Eine Bildspalte hat %1 Pixel Wand und %2 Pixel Boden. Die Wand trägt eine Textur, der Boden ist einfarbig. Warum wäre eine Textur auf dem Boden für diese Spalte so viel mehr Arbeit?</translation>
    </message>
    <message>
        <source>Go down the column. Where does the depth stay the same, and where does it change?</source>
        <translation>Geh die Spalte hinunter. Wo bleibt die Tiefe gleich, wo ändert sie sich?</translation>
    </message>
    <message>
        <source>The wall is upright, so all its %1 pixels have one depth: one division gives the scale, and one texture column serves them all. Each of the %2 floor pixels has a depth of its own, and so needs its own place in the plan and in the texture.</source>
        <translation>Die Wand steht senkrecht, also haben ihre %1 Pixel alle dieselbe Tiefe: Eine Division liefert den Maßstab, eine Texturspalte reicht für alle. Jedes der %2 Bodenpixel hat dagegen seine eigene Tiefe und braucht seine eigene Stelle im Grundriss und in der Textur.</translation>
    </message>
    <message>
        <source>Which texture column?</source>
        <translation>Welche Texturspalte?</translation>
    </message>
    <message>
        <source>Why is the floor plain?</source>
        <translation>Warum ist der Boden einfarbig?</translation>
    </message>
    <message>
        <source>This scene fits a grid. Choose the stairs or the museum to see what does not.</source>
        <translation>Diese Szene passt ins Gitter. Wähle die Treppe oder das Museum, um zu sehen, was nicht passt.</translation>
    </message>
    <message>
        <source>Every wall wears a small picture, its texture. Each ray will pick one column of it.</source>
        <translation>Jede Wand trägt ein kleines Bild, ihre Textur. Jeder Strahl wird eine Spalte daraus wählen.</translation>
    </message>
    <message>
        <source>strips</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>one scale for each</source>
        <translation>je ein Maßstab</translation>
    </message>
    <message>
        <source>texels looked up</source>
        <translation>Texel gelesen</translation>
    </message>
    <message>
        <source>one for each wall pixel</source>
        <translation>eins pro Wandpixel</translation>
    </message>
    <message>
        <source>rays met a door</source>
        <translation>Türtreffer</translation>
    </message>
    <message>
        <source>in the middle of its cell</source>
        <translation>mitten im Feld</translation>
    </message>
    <message>
        <source>The texture, and the column that is picked</source>
        <translation>Die Textur und die gewählte Spalte</translation>
    </message>
    <message>
        <source>Hit point</source>
        <translation>Treffpunkt</translation>
    </message>
    <message>
        <source>Texture column</source>
        <translation>Texturspalte</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>The [ray](current) meets the door %1 of the way across its texture.</source>
        <translation>Der [Strahl](current) trifft die Tür bei %1 der Texturbreite.</translation>
    </message>
    <message>
        <source>The [ray](current) meets the wall %1 of the way across its texture.</source>
        <translation>Der [Strahl](current) trifft die Wand bei %1 der Texturbreite.</translation>
    </message>
    <message>
        <source>The [ray](current) meets a wall that has no texture, only a colour.</source>
        <translation>Der [Strahl](current) trifft eine Wand, die keine Textur hat, nur eine Farbe.</translation>
    </message>
    <message>
        <source>It is scaled to a strip of [%1 pixels](current).</source>
        <translation>Aus ihr wird ein Streifen von [%1&#xa0;Pixeln](current).</translation>
    </message>
    <message>
        <source>The real thing</source>
        <translation>Das Original</translation>
    </message>
    <message>
        <source>real walls and steps</source>
        <translation>echte Wände und Stufen</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>real</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>From hit point to strip</source>
        <translation>Vom Treffpunkt zum Streifen</translation>
    </message>
    <message>
        <source>A door slides aside</source>
        <translation>Eine Tür gleitet zur Seite</translation>
    </message>
    <message>
        <source>What does not fit a grid</source>
        <translation>Was nicht ins Gitter passt</translation>
    </message>
    <message>
        <source>How do the bricks get onto the wall?</source>
        <translation>Wie kommen die Ziegel an die Wand?</translation>
    </message>
    <message>
        <source>You can work out which column of a texture a ray picks.</source>
        <translation>Du kannst berechnen, welche Spalte einer Textur ein Strahl wählt.</translation>
    </message>
    <message>
        <source>Doors open by</source>
        <translation>Türen offen zu</translation>
    </message>
    <message>
        <source>stairs and diagonal walls</source>
        <translation>es Treppen und Schrägen gibt</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Step, as part of a cell</source>
        <translation>Schritt als Teil eines Feldes</translation>
    </message>
    <message>
        <source>The rays are all %1 apart, so they meet the image plane unevenly. Yet each gets one column, and straight walls bend by up to [%2 pixels](current).</source>
        <translation>Zwischen den Strahlen liegen je %1, darum treffen sie die Bildebene ungleichmäßig. Trotzdem bekommt jeder eine Spalte, und gerade Wände biegen sich um bis zu [%2 Pixel](current).</translation>
    </message>
    <message>
        <source>The [ray](current) is %1 cells long, but its hit is only %1 × cos %2 ≈ %3 deep.</source>
        <translation>Der [Strahl](current) ist %1 Felder lang, der Treffer liegt aber nur in Tiefe %1 × cos&#xa0;%2 ≈ %3.</translation>
    </message>
    <message>
        <source>Its core fits into some 35 lines of Python. The program has the map that is open now; if you have painted one, choose it above the diagram first.</source>
        <translation>Der Kern passt in etwa 35 Zeilen Python. Das Programm enthält die Karte, die gerade offen ist; hast du eine gemalt, wähle sie vorher über dem Schaubild.</translation>
    </message>
    <message>
        <source>Without the walls’ depths, no column can be tested. So sprites show through the walls in front of them.</source>
        <translation>Ohne die Tiefen der Wände lässt sich keine Spalte prüfen. Darum scheinen Sprites durch die Wände, die vor ihnen stehen.</translation>
    </message>
    <message>
        <source>Each sprite was painted over the earlier ones, whatever its depth. So a far one can cover a near one.</source>
        <translation>Jedes Sprite wurde über die früheren gemalt, egal wie tief es steht. So kann ein fernes ein nahes verdecken.</translation>
    </message>
    <message>
        <source>The things in this room are not solid, but flat pictures that always face the eye. The walls come first.</source>
        <translation>Die Dinge in diesem Raum sind keine Körper, sondern flache Bilder, die immer zum Auge zeigen. Zuerst kommen die Wände.</translation>
    </message>
    <message>
        <source>The walls are drawn as usual, but each column keeps its [depth](done): for column %1, that is %2.</source>
        <translation>Die Wände werden wie immer gezeichnet, aber jede Spalte merkt sich ihre [Tiefe](done): Bei Spalte %1 ist das %2.</translation>
    </message>
    <message>
        <source>The walls are drawn as usual, and their depths are forgotten.</source>
        <translation>Die Wände werden wie immer gezeichnet, und ihre Tiefen werden vergessen.</translation>
    </message>
    <message>
        <source>fixed steps, and their walls in the image</source>
        <translation>feste Schritte und ihre Wände im Bild</translation>
    </message>
    <message>
        <source>missed by steps</source>
        <translation>von Schritten verpasst</translation>
    </message>
    <message>
        <source>rays in steps</source>
        <translation>Strahlen in Schritten</translation>
    </message>
    <message>
        <source>miss a corner</source>
        <translation>verpassen eine Ecke</translation>
    </message>
    <message>
        <source>%1 × %2, rounded down, is [texture column %3](current).</source>
        <translation>%1 × %2 ergibt abgerundet [Texturspalte %3](current).</translation>
    </message>
</context>
<context>
    <name>raytracing</name>
    <message>
        <source>Ray tracing</source>
        <translation>Raytracing</translation>
    </message>
    <message>
        <source>Pixel %1 of %2</source>
        <translation>Pixel %1 von %2</translation>
    </message>
    <message>
        <source>With more than %1 triangles, testing them all takes too long, so the boxes stay on.</source>
        <translation>Bei mehr als %1 Dreiecken dauert es zu lange, alle zu testen. Die Hüllquader bleiben deshalb an.</translation>
    </message>
    <message>
        <source>Ray %1 of %2</source>
        <translation>Strahl %1 von %2</translation>
    </message>
    <message>
        <source>Each of the %1 pixels gets a ray of its own, from the eye into the scene.</source>
        <translation>Jedes der %1 Pixel bekommt einen eigenen Strahl, vom Auge in die Szene.</translation>
    </message>
    <message>
        <source>rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>%1 per pixel</source>
        <translation>%1 pro Pixel</translation>
    </message>
    <message>
        <source>shadow rays</source>
        <translation>Schattenstrahlen</translation>
    </message>
    <message>
        <source>and %1 mirror rays</source>
        <translation>und %1 Spiegelstrahlen</translation>
    </message>
    <message>
        <source>tests per ray</source>
        <translation>Tests pro Strahl</translation>
    </message>
    <message>
        <source>for %1 triangles</source>
        <translation>bei %1 Dreiecken</translation>
    </message>
    <message>
        <source>The [shadow ray](rejected) to lamp %1 is blocked, so that lamp adds nothing here.</source>
        <translation>Der [Schattenstrahl](rejected) zu Lampe %1 ist versperrt, also trägt sie hier nichts bei.</translation>
    </message>
    <message>
        <source>The [shadow ray](light) to lamp %1 gets through, so that lamp adds its light.</source>
        <translation>Der [Schattenstrahl](light) zu Lampe %1 kommt durch, also trägt sie ihr Licht bei.</translation>
    </message>
    <message>
        <source>The surface is a mirror. Its [mirror ray](done) bounces off into the sky.</source>
        <translation>Die Oberfläche spiegelt. Ihr [Spiegelstrahl](done) prallt ab in den Himmel.</translation>
    </message>
    <message>
        <source>The surface is a mirror. Its [mirror ray](done) bounces off and finds another surface, where the same questions are asked again.</source>
        <translation>Die Oberfläche spiegelt. Ihr [Spiegelstrahl](done) prallt ab und trifft eine andere Oberfläche. Dort stellen sich dieselben Fragen.</translation>
    </message>
    <message>
        <source>The [camera ray](current) meets nothing but sky.</source>
        <translation>Der [Kamerastrahl](current) trifft nur Himmel.</translation>
    </message>
    <message>
        <source>The [camera ray](current) meets a surface at depth [%1](current).</source>
        <translation>Der [Kamerastrahl](current) trifft in Tiefe [%1](current) auf eine Oberfläche.</translation>
    </message>
    <message>
        <source>No further ray is needed.</source>
        <translation>Weitere Strahlen sind nicht nötig.</translation>
    </message>
    <message>
        <source>Then follow [mirror rays: %1](done), [shadow rays that reach a lamp: %2](light), [blocked ones: %3](rejected). In all 1 + %1 + %2 + %3 = %4 rays.</source>
        <translation>Es folgen [Spiegelstrahlen: %1](done), [freie Schattenstrahlen: %2](light), [versperrte: %3](rejected). Zusammen 1 + %1 + %2 + %3 = %4 Strahlen.</translation>
    </message>
    <message>
        <source>Column %1, row %2:</source>
        <translation>Spalte %1, Zeile %2:</translation>
    </message>
    <message numerus="yes">
        <source>%1 ray(s)</source>
        <translation>
            <numerusform>%1 Strahl</numerusform>
            <numerusform>%1 Strahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>camera ray</source>
        <translation>Kamerastrahl</translation>
    </message>
    <message>
        <source>mirror ray</source>
        <translation>Spiegelstrahl</translation>
    </message>
    <message>
        <source>reaches a lamp</source>
        <translation>Weg zur Lampe frei</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>versperrt</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>Lampe %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Where does this pixel’s light come from?</source>
        <translation>Woher kommt das Licht dieses Pixels?</translation>
    </message>
    <message>
        <source>You can follow the rays of one pixel, and say what each of them asks.</source>
        <translation>Du kannst die Strahlen eines Pixels verfolgen und sagen, wonach jeder fragt.</translation>
    </message>
    <message>
        <source>Shadow rays</source>
        <translation>Schattenstrahlen</translation>
    </message>
    <message>
        <source>Mirror rays</source>
        <translation>Spiegelstrahlen</translation>
    </message>
    <message>
        <source>each ray tests all triangles</source>
        <translation>jeder Strahl alle Dreiecke testet</translation>
    </message>
    <message>
        <source>Every pixel sends a camera ray to the nearest surface.</source>
        <translation>Jedes Pixel schickt einen Kamerastrahl zur nächsten Oberfläche.</translation>
    </message>
    <message>
        <source>Shadow rays ask the lamps, and mirror rays carry the question on.</source>
        <translation>Schattenstrahlen fragen bei den Lampen nach, Spiegelstrahlen tragen die Frage weiter.</translation>
    </message>
    <message>
        <source>Boxes within boxes spare most tests, but it is still the most work for each pixel.</source>
        <translation>Geschachtelte Quader ersparen die meisten Tests. Trotzdem ist es die meiste Arbeit pro Pixel.</translation>
    </message>
    <message>
        <source>A pillar stands between P and one of your lamps.</source>
        <translation>Zwischen P und einer deiner Lampen steht eine Säule.</translation>
    </message>
    <message>
        <source>Only the way from P to the lamp counts, not its length, nor whether the eye sees the lamp.</source>
        <translation>Es zählt nur, ob der Weg von P zur Lampe frei ist, nicht seine Länge und nicht, ob das Auge die Lampe sieht.</translation>
    </message>
    <message>
        <source>The [camera ray](current) meets the floor at P. The numbers are lamps, and the round pillars are higher than they are. Which lamps add light to this pixel?</source>
        <translation>Der [Kamerastrahl](current) trifft bei P den Boden. Die Zahlen sind Lampen, und die runden Säulen sind höher als sie. Welche Lampen tragen Licht zu diesem Pixel bei?</translation>
    </message>
    <message>
        <source>Send a shadow ray from P straight to each lamp.</source>
        <translation>Schick von P aus einen Schattenstrahl geradewegs zu jeder Lampe.</translation>
    </message>
    <message>
        <source>A lamp adds its light only if the shadow ray from P reaches it. The shadow rays to the other lamps end at a pillar.</source>
        <translation>Eine Lampe trägt nur dann Licht bei, wenn der Schattenstrahl von P sie erreicht. Die Schattenstrahlen zu den anderen Lampen enden an einer Säule.</translation>
    </message>
    <message>
        <source>The ray does not bounce back towards the eye. It carries on to the other side of the perpendicular.</source>
        <translation>Der Strahl prallt nicht zum Auge zurück. Er läuft auf der anderen Seite des Lots weiter.</translation>
    </message>
    <message>
        <source>That is the right side, but the ray leaves at just the angle at which it came.</source>
        <translation>Die Seite stimmt, aber der Strahl geht in genau dem Winkel, in dem er gekommen ist.</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>The [camera ray](current) meets a mirror. Which pillar does this pixel show?</source>
        <translation>Der [Kamerastrahl](current) trifft einen Spiegel. Welche Säule zeigt dieses Pixel?</translation>
    </message>
    <message>
        <source>Imagine the perpendicular on the mirror, where the ray meets it. The angles on its two sides are equal.</source>
        <translation>Denk dir das Lot auf den Spiegel, wo der Strahl ihn trifft. Einfallswinkel und Ausfallswinkel sind gleich.</translation>
    </message>
    <message>
        <source>The mirror ray leaves at the same angle to the perpendicular as the camera ray came, and the first thing that it meets is pillar %1.</source>
        <translation>Der Spiegelstrahl geht im selben Winkel zum Lot, in dem der Kamerastrahl gekommen ist. Als Erstes trifft er Säule %1.</translation>
    </message>
    <message>
        <source>times as many</source>
        <translation>mal so viele</translation>
    </message>
    <message>
        <source>Grid raycaster</source>
        <translation>Raycaster im Gitter</translation>
    </message>
    <message>
        <source>That is one ray per pixel; the raycaster needs only one per column.</source>
        <translation>Das ist ein Strahl pro Pixel; dem Raycaster genügt einer pro Spalte.</translation>
    </message>
    <message>
        <source>Ray tracer, camera rays only</source>
        <translation>Raytracer, nur Kamerastrahlen</translation>
    </message>
    <message>
        <source>That is one ray per column; here every pixel needs one.</source>
        <translation>Das ist ein Strahl pro Spalte; hier braucht jedes Pixel einen.</translation>
    </message>
    <message>
        <source>So ray tracing needs at least</source>
        <translation>Raytracing braucht also mindestens</translation>
    </message>
    <message>
        <source>That is the difference. Divide to find how many times as many.</source>
        <translation>Das ist die Differenz. Wievielmal so viele es sind, findest du durch Teilen.</translation>
    </message>
    <message>
        <source>And with shadow rays at most</source>
        <translation>Mit Schattenstrahlen höchstens</translation>
    </message>
    <message>
        <source>The shadow rays come on top of the camera rays.</source>
        <translation>Die Schattenstrahlen kommen zu den Kamerastrahlen dazu.</translation>
    </message>
    <message numerus="yes">
        <source>A picture has %2 × %3 pixels. The scene has %1 lamp(s) and no mirror. Compare the rays of the grid raycaster with those of the ray tracer.</source>
        <translation>
            <numerusform>Ein Bild hat %2 × %3 Pixel. Die Szene hat %1 Lampe und keinen Spiegel. Vergleiche die Strahlen des Raycasters mit denen des Raytracers.</numerusform>
            <numerusform>Ein Bild hat %2 × %3 Pixel. Die Szene hat %1 Lampen und keinen Spiegel. Vergleiche die Strahlen des Raycasters mit denen des Raytracers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns or pixels? And each camera ray that hits something sends at most one shadow ray to each lamp.</source>
        <translation>Spalten oder Pixel? Und jeder Kamerastrahl, der etwas trifft, schickt zu jeder Lampe höchstens einen Schattenstrahl.</translation>
    </message>
    <message>
        <source>The raycaster casts one ray per column: %1. The ray tracer needs a camera ray per pixel: %1 × %2 = %3, and up to %4 shadow rays. That is between %3 ÷ %1 = %5 and %6 ÷ %1 = %7 times as many.</source>
        <translation>Der Raycaster schickt einen Strahl pro Spalte: %1. Der Raytracer braucht einen Kamerastrahl pro Pixel: %1 × %2 = %3, dazu bis zu %4 Schattenstrahlen. Das sind zwischen %3 ÷ %1 = %5 und %6 ÷ %1 = %7 mal so viele.</translation>
    </message>
    <message>
        <source>A picture with %1 lamps takes %2 camera rays, %3 shadow rays and %4 mirror rays. The game is too slow, and a third of the rays must go. Where would you save, and what will players notice?</source>
        <translation>Ein Bild mit %1 Lampen braucht %2 Kamerastrahlen, %3 Schattenstrahlen und %4 Spiegelstrahlen. Das Spiel ist zu langsam, ein Drittel der Strahlen muss weg. Wo würdest du sparen, und was merkt man davon im Spiel?</translation>
    </message>
    <message>
        <source>Which kind is large enough to save that much? And what does each kind put into the picture?</source>
        <translation>Von welcher Art gibt es genug, um so viel zu sparen? Und was bringt jede Art ins Bild?</translation>
    </message>
    <message>
        <source>Mirror rays are only %1 of all, so dropping them is not enough. Shadow rays are %2: let fewer lamps cast shadows, and some shadows will be missing. Or use a third fewer pixels, which saves every kind of ray but makes the picture coarser.</source>
        <translation>Spiegelstrahlen machen nur %1 aus, sie wegzulassen genügt also nicht. Schattenstrahlen sind %2: Wenn weniger Lampen Schatten werfen, fehlen einige Schatten. Oder man nimmt ein Drittel weniger Pixel. Das spart bei allen Arten, macht das Bild aber gröber.</translation>
    </message>
    <message>
        <source>Light or shadow?</source>
        <translation>Licht oder Schatten?</translation>
    </message>
    <message>
        <source>Follow the mirror ray</source>
        <translation>Folge dem Spiegelstrahl</translation>
    </message>
    <message>
        <source>Raycasting against ray tracing</source>
        <translation>Raycasting gegen Raytracing</translation>
    </message>
    <message>
        <source>Where to save?</source>
        <translation>Wo sparen?</translation>
    </message>
    <message>
        <source>A ray from the eye, and one to each lamp</source>
        <translation>Ein Strahl vom Auge, und einer zu jeder Lampe</translation>
    </message>
    <message>
        <source>In the shadow</source>
        <translation>Im Schatten</translation>
    </message>
    <message>
        <source>In the mirror</source>
        <translation>Im Spiegel</translation>
    </message>
    <message>
        <source>Pixel by pixel</source>
        <translation>Pixel für Pixel</translation>
    </message>
    <message>
        <source>What if there are no boxes?</source>
        <translation>Was wäre ohne die Quader?</translation>
    </message>
</context>
<context>
    <name>scenes</name>
    <message>
        <source>Practice scene</source>
        <translation>Übungsszene</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museum</translation>
    </message>
    <message>
        <source>Pasted map</source>
        <translation>Eingefügte Karte</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
</context>
<context>
    <name>talk</name>
    <message>
        <source>The talk has no stop that can be shown.</source>
        <translation>Der Vortrag hat keine Station, die sich zeigen lässt.</translation>
    </message>
    <message>
        <source>How computers learned to draw 3D</source>
        <translation>Wie Computer lernten, 3D zu zeichnen</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>Its “%1” is damaged.</source>
        <translation>Ihr Eintrag „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>This version of Sightline does not know its scene.</source>
        <translation>Diese Version von Sightline kennt ihre Szene nicht.</translation>
    </message>
    <message>
        <source>This version of Sightline has no exercise “%1”.</source>
        <translation>Diese Version von Sightline hat keine Aufgabe „%1“.</translation>
    </message>
    <message>
        <source>This version of Sightline has no lesson “%1”.</source>
        <translation>Diese Version von Sightline hat keine Lektion „%1“.</translation>
    </message>
    <message>
        <source>Its scene “%1” is missing.</source>
        <translation>Ihre Szene „%1“ fehlt.</translation>
    </message>
    <message>
        <source>This version of Sightline has no option “%1”; the stop is shown without it.</source>
        <translation>Diese Version von Sightline hat keine Einstellung „%1“; die Station wird ohne sie gezeigt.</translation>
    </message>
    <message>
        <source>Stop %1: %2</source>
        <translation>Station %1: %2</translation>
    </message>
    <message>
        <source>A talk may have at most 100 MiB.</source>
        <translation>Ein Vortrag darf höchstens 100 MiB groß sein.</translation>
    </message>
    <message>
        <source>Line %1: the talk is damaged or cut off.</source>
        <translation>Zeile %1: Der Vortrag ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This talk comes from a newer version of Sightline.</source>
        <translation>Dieser Vortrag stammt aus einer neueren Version von Sightline.</translation>
    </message>
    <message>
        <source>This is not a talk.</source>
        <translation>Das ist kein Vortrag.</translation>
    </message>
    <message>
        <source>A talk may have at most %1 stops.</source>
        <translation>Ein Vortrag darf höchstens %1 Stationen haben.</translation>
    </message>
    <message>
        <source>Added to the talk as stop %1.</source>
        <translation>Als Station %1 in den Vortrag aufgenommen.</translation>
    </message>
    <message>
        <source>The view is on the clipboard as text. Pasted into Sightline, it comes back.</source>
        <translation>Die Ansicht liegt als Text in der Zwischenablage. Fügst du ihn in Sightline ein, ist sie wieder da.</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>Vorträge</translation>
    </message>
    <message>
        <source>No safety copy of the talk can be kept, so save it often.</source>
        <translation>Vom Vortrag lässt sich keine Sicherungskopie anlegen. Speichere ihn also oft.</translation>
    </message>
    <message>
        <source>Sightline was not closed properly. Your unsaved talk is back, in the menu “Talk”.</source>
        <translation>Sightline wurde nicht richtig beendet. Dein ungespeicherter Vortrag ist wieder da, im Menü „Vortrag“.</translation>
    </message>
    <message>
        <source>Open a talk</source>
        <translation>Vortrag öffnen</translation>
    </message>
    <message>
        <source>All stops stay in the talk; “Edit the talk” marks those with a problem.</source>
        <translation>Alle Stationen bleiben im Vortrag; „Vortrag bearbeiten“ markiert die betroffenen.</translation>
    </message>
    <message>
        <source>The talk needs the scene “%1”, which is missing.</source>
        <translation>Der Vortrag braucht die Szene „%1“, doch sie fehlt.</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>Suchen …</translation>
    </message>
    <message>
        <source>Where is “%1”?</source>
        <translation>Wo ist „%1“?</translation>
    </message>
    <message>
        <source>talk</source>
        <translation>Vortrag</translation>
    </message>
    <message>
        <source>Save the talk</source>
        <translation>Vortrag speichern</translation>
    </message>
    <message>
        <source>Export the talk</source>
        <translation>Vortrag exportieren</translation>
    </message>
    <message>
        <source>Stops that cannot be shown were left out: %1.</source>
        <translation>Weggelassen, weil sie sich nicht zeigen lassen: %1 der Stationen.</translation>
    </message>
    <message>
        <source>The talk has unsaved changes.</source>
        <translation>Der Vortrag hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>tutor</name>
    <message>
        <source>Click it in the plan, or here.</source>
        <translation>Klicke im Grundriss oder hier.</translation>
    </message>
    <message>
        <source>Mark all that apply, in the plan or here.</source>
        <translation>Markiere alle zutreffenden, im Grundriss oder hier.</translation>
    </message>
    <message>
        <source>Click them in that order. A second click takes one back.</source>
        <translation>Klicke sie der Reihe nach an. Ein zweiter Klick nimmt die Wahl zurück.</translation>
    </message>
    <message>
        <source>Answer in your own words, then compare.</source>
        <translation>Antworte mit eigenen Worten und vergleiche dann.</translation>
    </message>
    <message>
        <source>Right. Since you were shown, solve another one to make it count.</source>
        <translation>Richtig. Weil es dir gezeigt wurde, zählt erst die nächste: Nimm „Noch eine“.</translation>
    </message>
    <message>
        <source>[Solved!](done)</source>
        <translation>[Gelöst!](done)</translation>
    </message>
    <message>
        <source>Read the explanation once more, and come back to this later.</source>
        <translation>Lies die Erklärung noch einmal und komm später hierher zurück.</translation>
    </message>
    <message>
        <source>[Not yet.](rejected)</source>
        <translation>[Noch nicht.](rejected)</translation>
    </message>
    <message>
        <source>Looking back: %1</source>
        <translation>Rückblick: %1</translation>
    </message>
    <message>
        <source>More than one may be right.</source>
        <translation>Es kann mehr als eines richtig sein.</translation>
    </message>
</context>
<context>
    <name>web</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>What you see</source>
        <translation>Was du siehst</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Noch nicht.</translation>
    </message>
    <message>
        <source>Finish your answer first.</source>
        <translation>Antworte zuerst vollständig.</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>That is not a number yet.</source>
        <translation>Das ist noch keine Zahl.</translation>
    </message>
    <message>
        <source>Tap them in that order. A second tap takes one back.</source>
        <translation>Tippe sie in dieser Reihenfolge an. Nochmaliges Tippen nimmt eines zurück.</translation>
    </message>
    <message>
        <source>Result sheet</source>
        <translation>Ergebnisbogen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>solution shown</source>
        <translation>Lösung gezeigt</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>nicht gelöst</translation>
    </message>
    <message>
        <source>for the teacher to mark</source>
        <translation>bewertet die Lehrkraft</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Delete my answers</source>
        <translation>Meine Antworten löschen</translation>
    </message>
</context>
<context>
    <name>wireframe</name>
    <message>
        <source>Wireframe</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Edge %1 of %2</source>
        <translation>Kante %1 von %2</translation>
    </message>
    <message>
        <source>The screen is empty. The scene is a list of %1 edges, each with two ends in space.</source>
        <translation>Der Bildschirm ist leer. Die Szene ist eine Liste von %1 Kanten, jede mit zwei Enden im Raum.</translation>
    </message>
    <message>
        <source>edges done</source>
        <translation>Kanten fertig</translation>
    </message>
    <message>
        <source>in any order</source>
        <translation>Reihenfolge egal</translation>
    </message>
    <message>
        <source>pixels touched</source>
        <translation>Pixel berührt</translation>
    </message>
    <message>
        <source>by the lines so far</source>
        <translation>von den Linien bisher</translation>
    </message>
    <message>
        <source>if faces were filled</source>
        <translation>mit Flächen</translation>
    </message>
    <message>
        <source>pixels, for the whole picture</source>
        <translation>Pixel für das ganze Bild</translation>
    </message>
    <message>
        <source>The line of [edge %1](current) lit this pixel. The edge passes it at depth %2.</source>
        <translation>Die Linie von [Kante %1](current) hat dieses Pixel eingeschaltet. Die Kante liegt hier in Tiefe %2.</translation>
    </message>
    <message>
        <source>this edge</source>
        <translation>diese Kante</translation>
    </message>
    <message>
        <source>behind the eye</source>
        <translation>hinter dem Auge</translation>
    </message>
    <message>
        <source>outside the picture</source>
        <translation>neben dem Bild</translation>
    </message>
    <message>
        <source>Pixel %1 of %2</source>
        <translation>Pixel %1 von %2</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>The line has reached pixel %1 of %2.</source>
        <translation>Die Linie ist bei Pixel %1 von %2.</translation>
    </message>
    <message>
        <source>The part [behind the near plane](rejected) is cut off.</source>
        <translation>Der Teil [hinter der Nahebene](rejected) fällt weg.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>How do a few lines become a body?</source>
        <translation>Wie wird aus ein paar Linien ein Körper?</translation>
    </message>
    <message>
        <source>A colour for each body</source>
        <translation>Eine Farbe pro Körper</translation>
    </message>
    <message>
        <source>nothing is clipped</source>
        <translation>nichts abgeschnitten wird</translation>
    </message>
    <message>
        <source>near plane</source>
        <translation>Nahebene</translation>
    </message>
    <message>
        <source>End [P](current) of edge %1 lies %2 to the left at depth %3. With the middle at %4 and f = %5, it lands at x = %4 − %5 × %2 ÷ %3 ≈ [%6](current).</source>
        <translation>Das Ende [P](current) von Kante %1 liegt um %2 nach links, in Tiefe %3. Mit der Bildmitte %4 und f = %5 landet es bei x = %4 − %5 × %2 ÷ %3 ≈ [%6](current).</translation>
    </message>
    <message>
        <source>End [P](current) of edge %1 lies %2 to the right at depth %3. With the middle at %4 and f = %5, it lands at x = %4 + %5 × %2 ÷ %3 ≈ [%6](current).</source>
        <translation>Das Ende [P](current) von Kante %1 liegt um %2 nach rechts, in Tiefe %3. Mit der Bildmitte %4 und f = %5 landet es bei x = %4 + %5 × %2 ÷ %3 ≈ [%6](current).</translation>
    </message>
    <message>
        <source>A point lands on the screen at its offset divided by its depth.</source>
        <translation>Ein Punkt landet auf dem Bildschirm bei seinem seitlichen Abstand geteilt durch seine Tiefe.</translation>
    </message>
    <message>
        <source>Edges are cut at the near plane before dividing.</source>
        <translation>Vor dem Teilen werden die Kanten an der Nahebene abgeschnitten.</translation>
    </message>
    <message>
        <source>Lines touch few pixels, but hide nothing.</source>
        <translation>Linien berühren wenige Pixel, verdecken aber nichts.</translation>
    </message>
    <message>
        <source>%1: depth %2</source>
        <translation>%1: Tiefe %2</translation>
    </message>
    <message>
        <source>That is the wrong way round: the deeper a thing stands, the smaller it looks.</source>
        <translation>Genau andersherum: Je tiefer etwas steht, desto kleiner erscheint es.</translation>
    </message>
    <message>
        <source>%1 times as high</source>
        <translation>%1-mal so hoch</translation>
    </message>
    <message>
        <source>just as high</source>
        <translation>genauso hoch</translation>
    </message>
    <message>
        <source>They are equally high in the scene, but the picture divides by depth.</source>
        <translation>In der Szene sind sie gleich hoch, aber das Bild teilt durch die Tiefe.</translation>
    </message>
    <message>
        <source>1/%1 as high</source>
        <translation>1/%1 so hoch</translation>
    </message>
    <message>
        <source>That holds for the area, since width and height both change. The question is about the height.</source>
        <translation>Das gilt für die Fläche, weil sich Breite und Höhe beide ändern. Gefragt ist die Höhe.</translation>
    </message>
    <message>
        <source>Two signs are equally high. A stands at depth %1, and B at depth %2. How high does B look on the screen, compared with A?</source>
        <translation>Zwei Schilder sind gleich hoch. A steht in Tiefe %1, B in Tiefe %2. Wie hoch erscheint B auf dem Bildschirm im Vergleich zu A?</translation>
    </message>
    <message>
        <source>Every length is divided by its depth.</source>
        <translation>Jede Länge wird durch ihre Tiefe geteilt.</translation>
    </message>
    <message>
        <source>A’s height is divided by %1 and B’s by %2. So B looks %1 ÷ %2 times as high as A.</source>
        <translation>Die Höhe von A wird durch %1 geteilt, die von B durch %2. Also erscheint B %1 ÷ %2 mal so hoch wie A.</translation>
    </message>
    <message>
        <source>That is how far P lands from the middle. But x counts from the left edge of the picture.</source>
        <translation>So weit landet P von der Mitte entfernt. x zählt aber vom linken Bildrand aus.</translation>
    </message>
    <message>
        <source>That is on the wrong side of the middle. To the left, x gets smaller; to the right, larger.</source>
        <translation>Das ist die falsche Seite der Mitte. Nach links wird x kleiner, nach rechts größer.</translation>
    </message>
    <message>
        <source>You divided by the distance from the eye. Divide by the depth, measured straight ahead.</source>
        <translation>Du hast durch die Entfernung vom Auge geteilt. Teile durch die Tiefe, geradeaus gemessen.</translation>
    </message>
    <message>
        <source>Corner [P](current) lies %1 to the left, at depth %2.</source>
        <translation>Die Ecke [P](current) liegt um %1 nach links, in Tiefe %2.</translation>
    </message>
    <message>
        <source>Corner [P](current) lies %1 to the right, at depth %2.</source>
        <translation>Die Ecke [P](current) liegt um %1 nach rechts, in Tiefe %2.</translation>
    </message>
    <message>
        <source>The picture is %1 pixels wide, and f = %2. At which x, counted from the left edge, does P land?</source>
        <translation>Das Bild ist %1 Pixel breit, und f = %2. Bei welchem x, vom linken Rand aus gezählt, landet P?</translation>
    </message>
    <message>
        <source>Start in the middle of the picture, and go f × offset ÷ depth to the side.</source>
        <translation>Beginne in der Bildmitte und geh um f × seitlicher Abstand ÷ Tiefe zur Seite.</translation>
    </message>
    <message>
        <source>The middle is at %1 ÷ 2 = %2. From there: x = %2 %3 %4 × %5 ÷ %6 ≈ %7.</source>
        <translation>Die Mitte liegt bei %1 ÷ 2 = %2. Von dort aus: x = %2 %3 %4 × %5 ÷ %6 ≈ %7.</translation>
    </message>
    <message>
        <source>An edge that lies wholly behind the near plane is not cut. It is skipped.</source>
        <translation>Eine Kante, die ganz hinter der Nahebene liegt, wird nicht abgeschnitten, sondern übersprungen.</translation>
    </message>
    <message>
        <source>The near plane goes on to both sides, even beyond the edges of the view.</source>
        <translation>Die Nahebene geht nach beiden Seiten weiter, auch über das Sichtfeld hinaus.</translation>
    </message>
    <message>
        <source>An edge with both ends in front of the near plane needs no cut there, even if it leaves the picture.</source>
        <translation>Liegen beide Enden vor der Nahebene, muss dort nichts abgeschnitten werden, auch wenn die Kante aus dem Bild ragt.</translation>
    </message>
    <message>
        <source>The plan shows five edges around the eye. Which of them must be cut at the near plane before dividing by depth?</source>
        <translation>Der Grundriss zeigt fünf Kanten rund um das Auge. Welche müssen an der Nahebene abgeschnitten werden, bevor durch die Tiefe geteilt wird?</translation>
    </message>
    <message>
        <source>Extend the near plane to both sides, and look at the two ends of each edge.</source>
        <translation>Verlängere die Nahebene nach beiden Seiten und sieh dir bei jeder Kante beide Enden an.</translation>
    </message>
    <message>
        <source>An edge is cut if one end lies in front of the near plane and the other behind it. There the depth would be zero or negative, and dividing would flip that end to the wrong side.</source>
        <translation>Geschnitten wird eine Kante, wenn ein Ende vor der Nahebene liegt und das andere dahinter. Dort wäre die Tiefe null oder negativ, und das Teilen würde dieses Ende auf die falsche Seite klappen.</translation>
    </message>
    <message>
        <source>Suppose a home computer can set %1 pixels a second. A scene takes %2 pixels as lines, or %3 with filled faces. Which would you choose for a flying game? Give a reason with numbers, and say what the players lose.</source>
        <translation>Angenommen, ein Heimcomputer kann %1 Pixel pro Sekunde setzen. Eine Szene braucht als Linien %2 Pixel, mit gefüllten Flächen %3. Was würdest du für ein Flugspiel wählen? Begründe mit Zahlen und sag, worauf man dabei verzichtet.</translation>
    </message>
    <message>
        <source>How many pictures a second does each way give?</source>
        <translation>Wie viele Bilder pro Sekunde ergibt das jeweils?</translation>
    </message>
    <message>
        <source>Lines give %1 ÷ %2 ≈ %4 pictures a second, filled faces only %1 ÷ %3 ≈ %5. One can steer with the first, but not with the second, so lines are the choice. The price: nothing hides anything, so it is hard to tell what is in front.</source>
        <translation>Linien ergeben %1 ÷ %2 ≈ %4 Bilder pro Sekunde, gefüllte Flächen nur %1 ÷ %3 ≈ %5. Steuern kann man nur mit dem ersten, also fällt die Wahl auf Linien. Der Preis: Nichts verdeckt etwas, und man erkennt schwer, was vorn ist.</translation>
    </message>
    <message>
        <source>Depth and size</source>
        <translation>Tiefe und Größe</translation>
    </message>
    <message>
        <source>Where does it land?</source>
        <translation>Wo landet der Punkt?</translation>
    </message>
    <message>
        <source>Which edges are cut?</source>
        <translation>Welche Kanten werden abgeschnitten?</translation>
    </message>
    <message>
        <source>Lines or faces?</source>
        <translation>Linien oder Flächen?</translation>
    </message>
    <message>
        <source>Divide by depth</source>
        <translation>Durch die Tiefe teilen</translation>
    </message>
    <message>
        <source>Cut off what is behind the eye</source>
        <translation>Abschneiden, was hinter dem Auge liegt</translation>
    </message>
    <message>
        <source>What if nothing is clipped?</source>
        <translation>Was wäre, wenn wir nichts abschneiden?</translation>
    </message>
    <message>
        <source>To turn or move a body, change its corners. The order of the two matters.</source>
        <translation>Um einen Körper zu drehen oder zu verschieben, änderst du seine Ecken. Die Reihenfolge ist dabei nicht egal.</translation>
    </message>
    <message>
        <source>A beam could not trace more than %1 edges in time, so these are drawn with pixels.</source>
        <translation>Mehr als %1 Kanten schafft ein Strahl nicht rechtzeitig, darum werden diese mit Pixeln gezeichnet.</translation>
    </message>
    <message>
        <source>Two readings need one small body, some way in front of the eye. Choose the cube as the scene.</source>
        <translation>Zwei Lesarten brauchen einen einzelnen kleinen Körper ein Stück vor dem Auge. Wähle den Würfel als Szene.</translation>
    </message>
    <message>
        <source>This screen has no pixels. The beam passed here along [edge %1](current).</source>
        <translation>Dieser Bildschirm hat keine Pixel. Der Strahl kam hier auf [Kante %1](current) vorbei.</translation>
    </message>
    <message>
        <source>Stretch %1 of %2</source>
        <translation>Stück %1 von %2</translation>
    </message>
    <message>
        <source>4 numbers each</source>
        <translation>je 4 Zahlen</translation>
    </message>
    <message>
        <source>this screen has none</source>
        <translation>hier gibt es keine</translation>
    </message>
    <message>
        <source>%1: %2 of the budget, too slow</source>
        <translation>%1: %2 des Budgets, zu langsam</translation>
    </message>
    <message>
        <source>%1: %2 of the budget</source>
        <translation>%1: %2 des Budgets</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Budget: %1 pixels for each picture</source>
        <translation>Budget: %1 Pixel pro Bild</translation>
    </message>
    <message>
        <source>[Edge %1](current) is next.</source>
        <translation>[Kante %1](current) ist an der Reihe.</translation>
    </message>
    <message>
        <source>The beam is steered straight along the line.</source>
        <translation>Der Strahl wird gerade an der Linie entlanggelenkt.</translation>
    </message>
    <message>
        <source>Lines fit the budget</source>
        <translation>Linien passen ins Budget</translation>
    </message>
    <message>
        <source>A screen without pixels</source>
        <translation>Ein Bildschirm ohne Pixel</translation>
    </message>
    <message>
        <source>One drawing, two cubes</source>
        <translation>Eine Zeichnung, zwei Würfel</translation>
    </message>
    <message>
        <source>You can say what drawing only the edges saves, and what it loses.</source>
        <translation>Du kannst sagen, was es spart, nur die Kanten zu zeichnen, und was dabei verloren geht.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>we read a cube two ways</source>
        <translation>ein Würfel zwei Lesarten hat</translation>
    </message>
    <message>
        <source>Pixel budget</source>
        <translation>Pixelbudget</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Neither end is in front of the near plane, so it is skipped.</source>
        <translation>Keines ihrer Enden liegt vor der Nahebene, also entfällt sie.</translation>
    </message>
    <message>
        <source>Its line lands outside the picture.</source>
        <translation>Ihre Linie landet neben dem Bild.</translation>
    </message>
    <message numerus="yes">
        <source>The line takes %1 pixel(s).</source>
        <translation>
            <numerusform>Die Linie braucht %1 Pixel.</numerusform>
            <numerusform>Die Linie braucht %1 Pixel.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 Pixel</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>That fraction is upside down. Divide by the pixels, not by f.</source>
        <translation>Dieser Bruch steht auf dem Kopf. Teile durch die Pixel, nicht durch f.</translation>
    </message>
    <message>
        <source>A sign is %1 wide and faces you. On the screen it is %2 pixels wide, and f = %3. At what depth does it stand? The sketch is not to scale.</source>
        <translation>Ein Schild ist %1 breit und dir zugewandt. Im Bild ist es %2 Pixel breit, und f = %3. In welcher Tiefe steht es? Die Skizze ist nicht maßstäblich.</translation>
    </message>
    <message>
        <source>In similar triangles, depth ÷ width is the same as f ÷ pixels.</source>
        <translation>In ähnlichen Dreiecken ist Tiefe ÷ Breite dasselbe wie f ÷ Pixel.</translation>
    </message>
    <message>
        <source>The triangles are similar, so the depth is %1 × %2 ÷ %3 = %4.</source>
        <translation>Die Dreiecke sind ähnlich, also ist die Tiefe %1 × %2 ÷ %3 = %4.</translation>
    </message>
    <message>
        <source>A fence runs past you, %1 to your right. Its [end A](current) is behind you, at depth %2. A careless program projects it all the same, with f = %3. Where does A land? Explain why that is wrong, and what the program should do.</source>
        <translation>Ein Zaun läuft im Abstand %1 rechts an dir vorbei. Sein [Ende A](current) liegt hinter dir, in Tiefe %2. Ein naives Programm projiziert es trotzdem, mit f = %3. Wo landet A? Erkläre, warum das falsch ist und was das Programm tun sollte.</translation>
    </message>
    <message>
        <source>What does a negative divisor do to the sign of the result?</source>
        <translation>Was macht ein negativer Divisor mit dem Vorzeichen des Ergebnisses?</translation>
    </message>
    <message>
        <source>It lands at %1 × %2 ÷ (%3) = %4, which is left of the middle, although the fence is on the right. The fence would cross the picture. The program should cut the edge at the near plane, and project that new end.</source>
        <translation>Es landet bei %1 × %2 ÷ (%3) = %4, also links der Mitte, obwohl der Zaun rechts steht. Der Zaun liefe quer durchs Bild. Das Programm sollte die Kante an der Nahebene abschneiden und das neue Ende projizieren.</translation>
    </message>
    <message>
        <source>How far away?</source>
        <translation>Wie weit weg?</translation>
    </message>
    <message>
        <source>Behind your back</source>
        <translation>Hinter deinem Rücken</translation>
    </message>
    <message>
        <source>Corner %1 of %2</source>
        <translation>Ecke %1 von %2</translation>
    </message>
    <message>
        <source>Think of the screen as a window, f = %1 pixels in front of the eye. Each corner will be marked where you see it through that window.</source>
        <translation>Stell dir den Bildschirm als Fenster vor, f = %1 Pixel vor dem Auge. Jede Ecke wird dort markiert, wo du sie durch dieses Fenster siehst.</translation>
    </message>
    <message>
        <source>corners projected</source>
        <translation>Ecken projiziert</translation>
    </message>
    <message>
        <source>all with one factor</source>
        <translation>alle mit einem Faktor</translation>
    </message>
    <message>
        <source>2 divisions each</source>
        <translation>je 2 Divisionen</translation>
    </message>
    <message>
        <source>corners left out</source>
        <translation>Ecken entfallen</translation>
    </message>
    <message>
        <source>not in front of the eye</source>
        <translation>nicht vor dem Auge</translation>
    </message>
    <message>
        <source>edges cut</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>at the near plane</source>
        <translation>an der Nahebene</translation>
    </message>
    <message>
        <source>in space</source>
        <translation>im Raum</translation>
    </message>
    <message>
        <source>on the screen</source>
        <translation>im Bild</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>Ecke %1</translation>
    </message>
    <message>
        <source>Sum %1 of %2</source>
        <translation>Rechnung %1 von %2</translation>
    </message>
    <message>
        <source>[Corner %1](current) has the depth %2, so it is not in front of the near plane. It is left out, and its edges will be cut.</source>
        <translation>[Ecke %1](current) hat die Tiefe %2 und liegt damit nicht vor der Nahebene. Sie entfällt, und ihre Kanten werden abgeschnitten.</translation>
    </message>
    <message>
        <source>The depth of [corner %1](current) plays no part: all are divided by %2.</source>
        <translation>Die Tiefe von [Ecke %1](current) spielt keine Rolle: Alle werden durch %2 geteilt.</translation>
    </message>
    <message>
        <source>[Corner %1](current) has a negative depth, which flips it to the other side.</source>
        <translation>[Ecke %1](current) hat eine negative Tiefe und klappt auf die andere Seite.</translation>
    </message>
    <message>
        <source>The triangles of [corner %1](current) are similar.</source>
        <translation>Die Dreiecke von [Ecke %1](current) sind ähnlich.</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>[Edge %1](current) joins the places where its corners have landed.</source>
        <translation>[Kante %1](current) verbindet die Stellen, an denen ihre Ecken gelandet sind.</translation>
    </message>
    <message>
        <source>[Edge %1](current) reaches past the eye. It is [cut off](rejected) at the near plane, and the new end is projected.</source>
        <translation>[Kante %1](current) reicht am Auge vorbei. Sie wird an der Nahebene [abgeschnitten](rejected), und das neue Ende wird projiziert.</translation>
    </message>
    <message>
        <source>One corner of [edge %1](current) was flipped, so its line runs the wrong way.</source>
        <translation>Eine Ecke von [Kante %1](current) ist umgeklappt, darum läuft ihre Linie in die falsche Richtung.</translation>
    </message>
    <message>
        <source>Two similar triangles</source>
        <translation>Zwei ähnliche Dreiecke</translation>
    </message>
    <message>
        <source>Twice as deep, half as high</source>
        <translation>Doppelt so tief, halb so hoch</translation>
    </message>
    <message>
        <source>From corners to a picture</source>
        <translation>Von den Ecken zum Bild</translation>
    </message>
    <message>
        <source>Parallel: depth makes no difference</source>
        <translation>Parallel: Die Tiefe ändert nichts</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Why do distant things look small?</source>
        <translation>Warum wirkt Fernes klein?</translation>
    </message>
    <message>
        <source>You can explain with similar triangles why the computer divides by depth.</source>
        <translation>Du kannst mit ähnlichen Dreiecken erklären, warum der Computer durch die Tiefe teilt.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>You moved first. Turn first, and then move.</source>
        <translation>Du hast zuerst verschoben. Erst drehen, dann verschieben.</translation>
    </message>
    <message>
        <source>You turned the other way round.</source>
        <translation>Du hast andersherum gedreht.</translation>
    </message>
    <message>
        <source>Corner [%1](current) lies at x = %2, y = %3. The body is turned by 90° counter-clockwise about the origin.</source>
        <translation>Ecke [%1](current) liegt bei x = %2, y = %3. Der Körper wird um 90° gegen den Uhrzeigersinn um den Ursprung gedreht.</translation>
    </message>
    <message>
        <source>Corner [%1](current) lies at x = %2, y = %3. The body is turned by 90° clockwise about the origin.</source>
        <translation>Ecke [%1](current) liegt bei x = %2, y = %3. Der Körper wird um 90° im Uhrzeigersinn um den Ursprung gedreht.</translation>
    </message>
    <message>
        <source>Then it is moved by %1 along the x axis. Where is the corner now?</source>
        <translation>Danach wird er um %1 entlang der x-Achse verschoben. Wo liegt die Ecke jetzt?</translation>
    </message>
    <message>
        <source>Draw a line from the origin to the corner, and turn that line. A square is 1 wide.</source>
        <translation>Zieh eine Linie vom Ursprung zur Ecke und dreh diese Linie. Ein Kästchen ist 1 breit.</translation>
    </message>
    <message>
        <source>The turn takes the corner to x = %1, y = %2. The move adds %3 to x alone, which gives x = %4, y = %2.</source>
        <translation>Die Drehung bringt die Ecke nach x = %1, y = %2. Die Verschiebung addiert %3 nur zu x, das ergibt x = %4, y = %2.</translation>
    </message>
    <message>
        <source>wanted</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A glider stands on the origin. It is meant to stand at x = %1, y = 0, turned by %2° counter-clockwise. A program first moves it there, and then turns it. Where does it end up, and why? How would you mend the program?</source>
        <translation>Ein Gleiter steht auf dem Ursprung. Er soll bei x = %1, y = 0 stehen, um %2° gegen den Uhrzeigersinn gedreht. Ein Programm verschiebt ihn erst dorthin und dreht ihn dann. Wo landet er, und warum? Wie würdest du das Programm korrigieren?</translation>
    </message>
    <message>
        <source>About which point does a turn go?</source>
        <translation>Um welchen Punkt wird gedreht?</translation>
    </message>
    <message>
        <source>It ends up at x = %1, y = %2. A turn goes about the origin, not about the body, so a body that has left the origin swings round it on a circle. Turn first, while the glider still stands on the origin, and move it afterwards.</source>
        <translation>Er landet bei x = %1, y = %2. Gedreht wird um den Ursprung, nicht um den Körper. Wer den Ursprung verlassen hat, schwingt also auf einem Kreis um ihn herum. Dreh zuerst, solange der Gleiter noch auf dem Ursprung steht, und verschiebe danach.</translation>
    </message>
    <message>
        <source>Where does the corner go?</source>
        <translation>Wohin wandert die Ecke?</translation>
    </message>
    <message>
        <source>A glider goes astray</source>
        <translation>Ein Gleiter verfliegt sich</translation>
    </message>
    <message>
        <source>Turn corner %1 of %2</source>
        <translation>Ecke %1 von %2 drehen</translation>
    </message>
    <message>
        <source>Move corner %1 of %2</source>
        <translation>Ecke %1 von %2 verschieben</translation>
    </message>
    <message>
        <source>This body is a list of %1 corners and a list of %2 edges. Only the corners will change; an edge just says which two it joins.</source>
        <translation>Dieser Körper ist eine Liste von %1 Ecken und eine Liste von %2 Kanten. Nur die Ecken werden sich ändern; eine Kante sagt bloß, welche zwei sie verbindet.</translation>
    </message>
    <message>
        <source>corners turned</source>
        <translation>Ecken gedreht</translation>
    </message>
    <message>
        <source>4 products each</source>
        <translation>je 4 Produkte</translation>
    </message>
    <message>
        <source>corners moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>1 sum each</source>
        <translation>je 1 Addition</translation>
    </message>
    <message>
        <source>their list never changes</source>
        <translation>ihre Liste bleibt gleich</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>gedreht</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>dieser Schritt</translation>
    </message>
    <message>
        <source>[Corner %1](current) turns by %2°, whose cosine is %3 and sine %4.</source>
        <translation>[Ecke %1](current) dreht sich um %2°; der Kosinus ist %3, der Sinus %4.</translation>
    </message>
    <message>
        <source>New x = %1 × %3 − %2 × %4 ≈ [%5](current).</source>
        <translation>Neues&#xa0;x = %1 × %3 − %2 × %4 ≈ [%5](current).</translation>
    </message>
    <message>
        <source>New y = %1 × %4 + %2 × %3 ≈ [%5](current).</source>
        <translation>Neues&#xa0;y = %1 × %4 + %2 × %3 ≈ [%5](current).</translation>
    </message>
    <message>
        <source>[Corner %1](current) moves along the x axis: new x = %2 %3 %4 = [%5](current). Its y and z stay as they are.</source>
        <translation>[Ecke %1](current) wandert entlang der x-Achse: neues x = %2 %3 %4 = [%5](current). Ihr y und ihr z bleiben gleich.</translation>
    </message>
    <message>
        <source>[Edge %1](current) looks up where corners %2 and %3 are now, and joins them.</source>
        <translation>[Kante %1](current) schlägt nach, wo die Ecken %2 und %3 jetzt liegen, und verbindet sie.</translation>
    </message>
    <message>
        <source>List of corners</source>
        <translation>Liste der Ecken</translation>
    </message>
    <message>
        <source>List of edges</source>
        <translation>Liste der Kanten</translation>
    </message>
    <message>
        <source>Two lists make a body</source>
        <translation>Zwei Listen ergeben einen Körper</translation>
    </message>
    <message>
        <source>Turn each corner</source>
        <translation>Jede Ecke drehen</translation>
    </message>
    <message>
        <source>Move each corner</source>
        <translation>Jede Ecke verschieben</translation>
    </message>
    <message>
        <source>Join the corners</source>
        <translation>Die Ecken verbinden</translation>
    </message>
    <message>
        <source>The other way round</source>
        <translation>Andersherum</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>How do you turn a body made of numbers?</source>
        <translation>Wie dreht man einen Körper aus Zahlen?</translation>
    </message>
    <message>
        <source>You can turn and move a corner, and say why the order matters.</source>
        <translation>Du kannst eine Ecke drehen und verschieben und sagen, warum die Reihenfolge zählt.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Move along x</source>
        <translation>Verschiebung in x</translation>
    </message>
    <message>
        <source>Move first, then turn</source>
        <translation>Erst verschieben, dann drehen</translation>
    </message>
    <message>
        <source>this?</source>
        <translation>so?</translation>
    </message>
    <message>
        <source>or this?</source>
        <translation>oder so?</translation>
    </message>
    <message>
        <source>Here x and y are counted from the middle of the scene.</source>
        <translation>x und y zählen hier ab der Mitte der Szene.</translation>
    </message>
    <message>
        <source>Which face is in front? Both bodies have their corners on the same lines of sight, so both give exactly these lines. Only with the hidden edges left out could you tell.</source>
        <translation>Welche Fläche liegt vorn? Die Ecken beider Körper liegen auf denselben Sichtlinien, also ergeben beide genau diese Linien. Erst ohne die verdeckten Kanten sähe man den Unterschied.</translation>
    </message>
    <message>
        <source>The last edge is done. The lines took [%1 pixels](done); filling the faces would take %2. The budget for one picture is %3.</source>
        <translation>Die letzte Kante ist fertig. Die Linien brauchten [%1 Pixel](done); gefüllte Flächen bräuchten %2. Das Budget für ein Bild ist %3.</translation>
    </message>
    <message>
        <source>lines so far</source>
        <translation>Linien bisher</translation>
    </message>
    <message>
        <source>In pixels from the middle, it lands at x = %1.</source>
        <translation>In Pixeln von der Mitte aus landet sie bei x = %1.</translation>
    </message>
    <message>
        <source>In pixels from the middle, it lands at x = %1 and y = %2.</source>
        <translation>In Pixeln von der Mitte aus landet sie bei x = %1 und y = %2.</translation>
    </message>
    <message>
        <source>Every corner was divided by the same %1, whatever its depth. So equal bodies come out equally large, and nothing shows which is nearer.</source>
        <translation>Jede Ecke wurde durch dieselben %1 geteilt, egal wie tief sie liegt. Gleiche Körper werden so gleich groß, und nichts verrät, welcher näher ist.</translation>
    </message>
    <message>
        <source>The [marked edges](rejected) have a corner behind the eye. Its negative depth flips it to the other side, so their lines run the wrong way.</source>
        <translation>Die [markierten Kanten](rejected) haben eine Ecke hinter dem Auge. Ihre negative Tiefe klappt sie auf die andere Seite, darum laufen die Linien falsch.</translation>
    </message>
</context>
<context>
    <name>worksheet</name>
    <message>
        <source>Write only the number, with no comma between the thousands.</source>
        <translation>Schreibe nur die Zahl, ohne Tausenderpunkt.</translation>
    </message>
    <message>
        <source>Write the letters one after the other, with nothing else.</source>
        <translation>Schreibe nur die Buchstaben hintereinander.</translation>
    </message>
    <message>
        <source>The scene from above</source>
        <translation>Die Szene von oben</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Save for Moodle</source>
        <translation>Für Moodle speichern</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>arbeitsblatt</translation>
    </message>
    <message>
        <source>%1 · seed %2</source>
        <translation>%1 · Startwert %2</translation>
    </message>
    <message>
        <source>Sightline · %1 · page %2 of %3</source>
        <translation>Sightline · %1 · Seite %2 von %3</translation>
    </message>
</context>
</TS>
