<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>bsp</name>
    <message numerus="yes">
        <source>Last of all, floor and ceiling fill the %1 pixel(s) that no wall has taken.</source>
        <translation>
            <numerusform>Last of all, floor and ceiling fill the %1 pixel that no wall has taken.</numerusform>
            <numerusform>Last of all, floor and ceiling fill the %1 pixels that no wall has taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This step writes %1 pixel(s), over whatever was there.</source>
        <translation>
            <numerusform>This step writes %1 pixel, over whatever was there.</numerusform>
            <numerusform>This step writes %1 pixels, over whatever was there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This step fills %1 empty pixel(s) and leaves out %2 that are taken.</source>
        <translation>
            <numerusform>This step fills %1 empty pixel and leaves out %2 already taken.</numerusform>
            <numerusform>This step fills %1 empty pixels and leaves out %2 already taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This part’s list has %1 wall(s).</source>
        <translation>
            <numerusform>This part’s list has %1 wall.</numerusform>
            <numerusform>This part’s list has %1 walls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last pass painted over %1 pixel(s).</source>
        <translation>
            <numerusform>The last pass painted over %1 pixel.</numerusform>
            <numerusform>The last pass painted over %1 pixels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That begins %1 new visplane(s).</source>
        <translation>
            <numerusform>That begins %1 new visplane.</numerusform>
            <numerusform>That begins %1 new visplanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That holds for all %1 pixel(s) of the span.</source>
        <translation>
            <numerusform>The span has %1 pixel.</numerusform>
            <numerusform>That holds for all %1 pixels of the span.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %1 wall(s) are skipped without a look.</source>
        <translation>
            <numerusform>Its %1 wall is skipped without a look.</numerusform>
            <numerusform>Its %1 walls are skipped without a look.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It paints over %1 pixel(s).</source>
        <translation>
            <numerusform>It paints over %1 pixel.</numerusform>
            <numerusform>It paints over %1 pixels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[%2](current): this pixel was written %1 time(s).</source>
        <translation>
            <numerusform>[%2](current): this pixel was written %1 time.</numerusform>
            <numerusform>[%2](current): this pixel was written %1 times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>node(s)</source>
        <translation>
            <numerusform>node</numerusform>
            <numerusform>nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cut(s)</source>
        <translation>
            <numerusform>cut</numerusform>
            <numerusform>cuts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level(s)</source>
        <translation>
            <numerusform>level</numerusform>
            <numerusform>levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>visit(s)</source>
        <translation>
            <numerusform>visit</numerusform>
            <numerusform>visits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For that, [%1 wall(s)](rejected) had to be cut.</source>
        <translation>
            <numerusform>For that, [%1 wall](rejected) had to be cut.</numerusform>
            <numerusform>For that, [%1 walls](rejected) had to be cut.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message numerus="yes">
        <source>%2: %3, %1 triangle(s)</source>
        <translation>
            <numerusform>%2: %3, %1 triangle</numerusform>
            <numerusform>%2: %3, %1 triangles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>exercise</name>
    <message numerus="yes">
        <source>Round to %1 decimal place(s).</source>
        <translation>
            <numerusform>Round to %1 decimal place.</numerusform>
            <numerusform>Round to %1 decimal places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats</name>
    <message numerus="yes">
        <source>%1 face(s) without area or with broken numbers left out.</source>
        <translation>
            <numerusform>%1 face without area or with broken numbers was left out.</numerusform>
            <numerusform>%1 faces without area or with broken numbers were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 face(s) with a missing or broken corner left out, first in line %2.</source>
        <translation>
            <numerusform>%1 face with a missing or broken corner was left out, in line %2.</numerusform>
            <numerusform>%1 faces with a missing or broken corner were left out, first in line %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Colours stand in for %1 missing texture(s), such as %2.</source>
        <translation>
            <numerusform>A colour stands in for %1 missing texture: %2.</numerusform>
            <numerusform>Colours stand in for %1 missing textures, such as %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 line(s) without a length or a side were left out.</source>
        <translation>
            <numerusform>%1 line without a length or a side was left out.</numerusform>
            <numerusform>%1 lines without a length or a side were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lump(s) reach beyond the end of the file and were left out.</source>
        <translation>
            <numerusform>%1 lump reaches beyond the end of the file and was left out.</numerusform>
            <numerusform>%1 lumps reach beyond the end of the file and were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gpu</name>
    <message numerus="yes">
        <source>%2 pixels are waiting for their colour. There are %1 unit(s), and each can shade one pixel in a tick.</source>
        <translation>
            <numerusform>%2 pixels are waiting for their colour. There is %1 unit, and it can shade one pixel in a tick.</numerusform>
            <numerusform>%2 pixels are waiting for their colour. There are %1 units, and each can shade one pixel in a tick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In tick %2, [%1 unit(s)](current) shade one pixel each, all at the same time. That makes [%3](done) + [%1](current) = %4 of %5 pixels.</source>
        <translation>
            <numerusform>In tick %2, [%1 unit](current) shades one pixel. That makes [%3](done) + [%1](current) = %4 of %5 pixels.</numerusform>
            <numerusform>In tick %2, [%1 units](current) shade one pixel each, all at the same time. That makes [%3](done) + [%1](current) = %4 of %5 pixels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 unit(s), each with its pixel’s colour</source>
        <translation>
            <numerusform>%1 unit, with its pixel’s colour</numerusform>
            <numerusform>%1 units, each with its pixel’s colour</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message numerus="yes">
        <source>That painted over %1 earlier colour(s).</source>
        <translation>
            <numerusform>That painted over %1 earlier colour.</numerusform>
            <numerusform>That painted over %1 earlier colours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hidden surface(s) came too late and were turned away.</source>
        <translation>
            <numerusform>%1 hidden surface came too late and was turned away.</numerusform>
            <numerusform>%1 hidden surfaces came too late and were turned away.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>painter</name>
    <message numerus="yes">
        <source>It fills %1 pixel(s), %2 of them over [earlier polygons](done).</source>
        <translation>
            <numerusform>It fills %1 pixel, %2 of them over [earlier polygons](done).</numerusform>
            <numerusform>It fills %1 pixels, %2 of them over [earlier polygons](done).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[%1 pixel(s)](rejected) show a polygon although another is in front of it.</source>
        <translation>
            <numerusform>[%1 pixel](rejected) shows a polygon although another is in front of it.</numerusform>
            <numerusform>[%1 pixels](rejected) show a polygon although another is in front of it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That fills [%1 pixel(s)](current).</source>
        <translation>
            <numerusform>That fills [%1 pixel](current).</numerusform>
            <numerusform>That fills [%1 pixels](current).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scene lists the %1 polygon(s) in view in no useful order.</source>
        <translation>
            <numerusform>Only %1 polygon is in view.</numerusform>
            <numerusform>The scene lists the %1 polygons in view in no useful order.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This round took %1 comparison(s).</source>
        <translation>
            <numerusform>This round took %1 comparison.</numerusform>
            <numerusform>This round took %1 comparisons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[Polygon %2](current) covers %1 pixel(s).</source>
        <translation>
            <numerusform>[Polygon %2](current) covers %1 pixel.</numerusform>
            <numerusform>[Polygon %2](current) covers %1 pixels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both triangles have left out the centres on their shared edge. The background shines through in [%1 pixel(s)](rejected).</source>
        <translation>
            <numerusform>Both triangles have left out the centres on their shared edge. The background shines through in [%1 pixel](rejected).</numerusform>
            <numerusform>Both triangles have left out the centres on their shared edge. The background shines through in [%1 pixels](rejected).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both triangles are done, and [%1 pixel(s)](rejected) were filled twice.</source>
        <translation>
            <numerusform>Both triangles are done, and [%1 pixel](rejected) was filled twice.</numerusform>
            <numerusform>Both triangles are done, and [%1 pixels](rejected) were filled twice.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pvs</name>
    <message numerus="yes">
        <source>The level was cut into %1 convex leaf/leaves beforehand. A table says which can be seen from which.</source>
        <translation>
            <numerusform>The level consists of %1 convex leaf. A table says what can be seen from where.</numerusform>
            <numerusform>The level was cut into %1 convex leaves beforehand. A table says which can be seen from which.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[Leaf %2](current) is the nearest one left. %1 of its polygon(s) face the eye and lie in view; they are drawn where nothing nearer is in the way.</source>
        <translation>
            <numerusform>[Leaf %2](current) is the nearest one left. %1 of its polygons faces the eye and lies in view; it is drawn where nothing nearer is in the way.</numerusform>
            <numerusform>[Leaf %2](current) is the nearest one left. %1 of its polygons face the eye and lie in view; they are drawn where nothing nearer is in the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1 [plane(s)](done) the search ends in solid: the eye is inside a wall or outside the level.</source>
        <translation>
            <numerusform>After %1 [plane](done) the search ends in solid: the eye is inside a wall or outside the level.</numerusform>
            <numerusform>After %1 [planes](done) the search ends in solid: the eye is inside a wall or outside the level.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raycaster</name>
    <message numerus="yes">
        <source>Jumping finds its face at [%2](done), with %1 test(s).</source>
        <translation>
            <numerusform>Jumping finds the wall’s face at [%2](done), with %1 test.</numerusform>
            <numerusform>Jumping finds the wall’s face at [%2](done), with %1 tests.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>raytracing</name>
    <message numerus="yes">
        <source>%1 ray(s)</source>
        <translation>
            <numerusform>%1 ray</numerusform>
            <numerusform>%1 rays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A picture has %2 × %3 pixels. The scene has %1 lamp(s) and no mirror. Compare the rays of the grid raycaster with those of the ray tracer.</source>
        <translation>
            <numerusform>A picture has %2 × %3 pixels. The scene has %1 lamp and no mirror. Compare the rays of the grid raycaster with those of the ray tracer.</numerusform>
            <numerusform>A picture has %2 × %3 pixels. The scene has %1 lamps and no mirror. Compare the rays of the grid raycaster with those of the ray tracer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wireframe</name>
    <message numerus="yes">
        <source>The line takes %1 pixel(s).</source>
        <translation>
            <numerusform>The line takes %1 pixel.</numerusform>
            <numerusform>The line takes %1 pixels.</numerusform>
        </translation>
    </message>
</context>
</TS>
