<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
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
</context>
<context>
    <name>EraTimeline</name>
    <message>
        <source>Eras</source>
        <translation>Epochen</translation>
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
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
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
        <source>Turn left or right</source>
        <translation>Nach links oder rechts drehen</translation>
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
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet …</translation>
    </message>
</context>
<context>
    <name>OpenDialog</name>
    <message>
        <source>Maps and models</source>
        <translation>Karten und Modelle</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a grid map or a model</source>
        <translation>Gitterkarte oder Modell öffnen</translation>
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
    <name>SidePanel</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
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
    <name>SubstepRow</name>
    <message>
        <source>Sub-step</source>
        <translation>Teilschritt</translation>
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
        <source>Walk the tree</source>
        <translation>Durch den Baum</translation>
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
        <source>a grid map, an OBJ or a glTF file</source>
        <translation>eine Gitterkarte, eine OBJ- oder glTF-Datei</translation>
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
        <source>This is not a grid map, an OBJ or a glTF file.</source>
        <translation>Das ist keine Gitterkarte und keine OBJ- oder glTF-Datei.</translation>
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
    <message>
        <source>Before anything is painted, the %1 polygons in view are sorted from far to near. That took %2 comparisons.</source>
        <translation>Bevor gemalt wird, werden die %1 Polygone im Sichtfeld von fern nach nah sortiert. Das hat %2 Vergleiche gekostet.</translation>
    </message>
    <message>
        <source>The %1 polygons in view stay in the order in which the scene lists them.</source>
        <translation>Die %1 Polygone im Sichtfeld bleiben in der Reihenfolge, in der die Szene sie aufzählt.</translation>
    </message>
    <message>
        <source>[Polygon %1](current) is the farthest one left: its farthest corner is [%2](current) away.</source>
        <translation>[Polygon %1](current) ist das fernste, das übrig ist: Seine fernste Ecke ist [%2](current) entfernt.</translation>
    </message>
    <message>
        <source>[Polygon %1](current) is simply next in the list, although its farthest corner is [%2](current) away.</source>
        <translation>[Polygon %1](current) ist einfach das nächste in der Liste, auch wenn seine fernste Ecke [%2](current) entfernt ist.</translation>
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
        <source>Distance, in painting order</source>
        <translation>Entfernung, in Malreihenfolge</translation>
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
        <source>Only one polygon is in view, so there is nothing to sort.</source>
        <translation>Nur ein Polygon ist in Sicht, also gibt es nichts zu sortieren.</translation>
    </message>
</context>
<context>
    <name>pvs</name>
    <message>
        <source>PVS</source>
        <translation>PVS</translation>
    </message>
    <message>
        <source>This scene has no sealed rooms, so it stands in one big leaf and the table saves nothing.</source>
        <translation>Diese Szene hat keine geschlossenen Räume. Sie steht deshalb in einem einzigen großen Blatt, und die Tabelle spart nichts.</translation>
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
        <source>The [ray for column %1](current) met a wall %2 cells deep. This pixel lies in that wall’s strip.</source>
        <translation>Der [Strahl für Spalte %1](current) traf %2 Felder tief auf eine Wand. Dieses Pixel liegt in ihrem Streifen.</translation>
    </message>
    <message>
        <source>This pixel lies below the wall strip of [column %1](current), so it simply gets the floor’s colour.</source>
        <translation>Dieses Pixel liegt unter dem Wandstreifen von [Spalte %1](current) und bekommt einfach die Farbe des Bodens.</translation>
    </message>
    <message>
        <source>This pixel lies above the wall strip of [column %1](current), so it simply gets the ceiling’s colour.</source>
        <translation>Dieses Pixel liegt über dem Wandstreifen von [Spalte %1](current) und bekommt einfach die Farbe der Decke.</translation>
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
        <source>The [ray for column %1](current) jumps to the next grid line, at depth [%2](current), and enters cell %3 of its way. That cell is free, so the ray goes on.</source>
        <translation>Der [Strahl für Spalte %1](current) springt zur nächsten Gitterlinie in Tiefe [%2](current) und betritt sein %3. Feld. Es ist frei, also läuft er weiter.</translation>
    </message>
    <message>
        <source>The [ray for column %1](current) starts at the eye.</source>
        <translation>Der [Strahl für Spalte %1](current) startet am Auge.</translation>
    </message>
    <message>
        <source>The [ray for column %1](current) meets a wall in cell %2 of its way. Dividing by its length [%3](current) instead of the depth gives %4 ÷ %3 ≈ [%5 pixels](current), and the walls bend.</source>
        <translation>Der [Strahl für Spalte %1](current) trifft im %2. Feld auf eine Wand. Teilt man durch seine Länge [%3](current) statt durch die Tiefe, ergibt das %4 ÷ %3 ≈ [%5&#xa0;Pixel](current), und die Wände biegen sich.</translation>
    </message>
    <message>
        <source>The [ray for column %1](current) meets a wall in cell %2 of its way, [%3](current) cells deep. At depth 1 the wall would be %4 pixels high, so here it is %4 ÷ %3 ≈ [%5 pixels](current).</source>
        <translation>Der [Strahl für Spalte %1](current) trifft im %2. Feld auf eine Wand. Sie liegt [%3](current) Felder tief. Bei Tiefe 1 wäre sie %4 Pixel hoch, hier also %4 ÷ %3 ≈ [%5&#xa0;Pixel](current).</translation>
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
        <source>[Edge %1](current) lies behind the near plane, just in front of the eye. It is skipped before any division.</source>
        <translation>[Kante %1](current) liegt hinter der vorderen Schnittebene, die dicht vor dem Auge steht. Sie wird noch vor dem Teilen übersprungen.</translation>
    </message>
    <message>
        <source>[Edge %1](current) is projected, but its line lands outside the picture. No pixel is touched.</source>
        <translation>[Kante %1](current) wird projiziert, aber ihre Linie landet neben dem Bild. Kein Pixel wird berührt.</translation>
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
    <message numerus="yes">
        <source>The line to Q takes %1 pixel(s).</source>
        <translation>
            <numerusform>Die Linie bis Q braucht %1 Pixel.</numerusform>
            <numerusform>Die Linie bis Q braucht %1 Pixel.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line has reached pixel %1 of %2.</source>
        <translation>Die Linie ist bei Pixel %1 von %2.</translation>
    </message>
    <message>
        <source>The part [behind the near plane](rejected) is cut off.</source>
        <translation>Der Teil [hinter der vorderen Schnittebene](rejected) fällt weg.</translation>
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
        <source>You can work out where a point in space lands on the screen.</source>
        <translation>Du kannst ausrechnen, wo ein Punkt im Raum auf dem Bildschirm landet.</translation>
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
        <translation>Schnittebene</translation>
    </message>
    <message>
        <source>End [P](current) of edge %1 lies %2 to the left at depth %3. With the middle at %4 and f = %5, it lands at x = %4 − %5 × %2 ÷ %3 ≈ [%6](current).</source>
        <translation>Das Ende [P](current) von Kante %1 liegt um %2 nach links, in Tiefe %3. Mit der Bildmitte %4 und f = %5 landet es bei x = %4 − %5 × %2 ÷ %3 ≈ [%6](current).</translation>
    </message>
    <message>
        <source>End [P](current) of edge %1 lies %2 to the right at depth %3. With the middle at %4 and f = %5, it lands at x = %4 + %5 × %2 ÷ %3 ≈ [%6](current).</source>
        <translation>Das Ende [P](current) von Kante %1 liegt um %2 nach rechts, in Tiefe %3. Mit der Bildmitte %4 und f = %5 landet es bei x = %4 + %5 × %2 ÷ %3 ≈ [%6](current).</translation>
    </message>
</context>
</TS>
