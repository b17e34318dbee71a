#include "chapters/raycaster/small_yard.h"

#include "chapters/scenes/worlds.h"

namespace sightline::raycaster {

Scene smallYard(Dice& dice) {
    QStringList rows{"111111111", "100000001", "100000001", "100000001", "100000001", "100000001", "111111111"};
    const bool fromWest = dice.sign() > 0;
    for (const char kind : {'2', '2', '3', '4'}) {
        const int row = dice.between(1, 5);
        rows[row][fromWest ? dice.between(5, 7) : dice.between(1, 3)] = QChar(kind);
    }
    const Vec2 eye = dice.point({1.3, 1.6}, {2.4, 5.4});
    return scenes::gridScene(rows.join('\n'), {.eye = {fromWest ? eye.x : 9 - eye.x, eye.y, 0.5},
                                               .yawDegrees = (fromWest ? 0.0 : 180.0) + dice.between(-20, 20),
                                               .fovDegrees = 90});
}

} // namespace sightline::raycaster
