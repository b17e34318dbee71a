#include "chapters/scenes/museum.h"

#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"

namespace sightline::scenes {
namespace {

enum Stuff : std::uint8_t {
    Sandstone,
    Brick,
    Marble,
    Chequer,
    Parquet,
    Paving,
    Lawn,
    Water,
    Ceiling,
    Sky,
    GreenPaper,
    RosePaper,
    VioletPaper,
    TealPaper,
    CreamPlaster,
    PlumPlaster,
    Gold,
    Mirror,
    FirstPainting,
};

constexpr double upperFloor = 1.2;

std::vector<Material> materials() {
    const auto polished = [](Material material, double mirror) {
        material.mirror = mirror;
        return material;
    };
    std::vector<Material> all{bricks(rgb(0xD2C2A0), 2),
                              bricks(rgb(0xA8705C), 1.5, 8),
                              speckled(rgb(0xE9E4D8), 1, 0.035),
                              polished(tiles(rgb(0xE2DCCB), rgb(0x5F6F6C), 2), 0.1),
                              planks(rgb(0xB48D5E), 2),
                              bricks(rgb(0xADA799), 2),
                              speckled(rgb(0x74A04E), 2, 0.14),
                              polished(speckled(rgb(0x3C9CA0), 2, 0.08), 0.45),
                              coffers(rgb(0xF4EEDF), 2),
                              {.colour = skyColour(0.4), .finish = Material::Finish::Sky},
                              wallpaper(rgb(0x6F9A72), 4),
                              wallpaper(rgb(0xB8707F), 4),
                              wallpaper(rgb(0x8A7BB8), 4),
                              wallpaper(rgb(0x579E9A), 4),
                              speckled(rgb(0xE6D8B4), 2, 0.03),
                              speckled(rgb(0x8C5C80), 2, 0.04),
                              {.colour = rgb(0xE6BE4F), .mirror = 0.2},
                              {.colour = rgb(0xC5D6DA), .mirror = 0.88}};
    for (int index = 0; index < paintingCount; ++index)
        all.push_back(painting(index));
    return all;
}

class Architect {
public:
    SectorMap build() {
        southWing();
        courtyard();
        sideWings();
        northWing();
        return m_plan.build();
    }

private:
    static SectorMapBuilder::Outline shape(Vec2 low, Vec2 high, double bevel = 0) {
        return SectorMapBuilder::rectangle(low, high, bevel);
    }

    void room(const SectorMapBuilder::Outline& outline, Stuff walls, Stuff floor, double level = 0) {
        m_plan.addRoom(outline, {level, level + 4, floor, Ceiling, walls});
    }

    void passage(Vec2 low, Vec2 high, double level = 0, double height = 2.8) {
        m_plan.addRoom(shape(low, high), {level, level + height, Marble, Marble, Sandstone});
    }

    /// Five treads, each `tread` beyond the last, which lead from the ground to the upper floor.
    void stairs(Vec2 low, Vec2 high, Vec2 tread, double ceiling, Stuff walls) {
        for (int step = 1; step <= 5; ++step, low += tread, high += tread)
            m_plan.addRoom(shape(low, high),
                           {upperFloor * step / 6, ceiling, step % 2 == 0 ? Marble : Paving, Ceiling, walls});
    }

    void southWing() {
        const int hall = m_plan.addRoom({{16, 1}, {24, 1}, {26, 3}, {26, 10}, {14, 10}, {14, 3}},
                                        {0, 4, Chequer, Ceiling, TealPaper});
        for (const Vec2 corner : {Vec2(16.5, 7), Vec2(22.5, 7), Vec2(16.5, 3.5), Vec2(22.5, 3.5)})
            m_plan.addHole(hall, shape(corner + 0.125, corner + 0.875), Marble);
        passage({19, 0}, {21, 1});
        room(shape({17, -4}, {23, 0}), Sandstone, Paving); // Vestibule
        passage({9, 5}, {14, 7});
        room(shape({1, 2}, {9, 10}, 2.5), RosePaper, Parquet); // Rotunda
        passage({26, 5}, {31, 7});
        room(shape({31, 2}, {39, 10}), VioletPaper, Chequer); // Mirror room
    }

    void courtyard() {
        passage({18, 10}, {22, 12}, 0, 3.25);
        const int yard = m_plan.addRoom(shape({14, 12}, {26, 22}), {0, 5.5, Paving, Sky, Brick});
        const auto inset = [&](const SectorMapBuilder::Outline& outline, double level, Stuff floor) {
            m_plan.addHole(yard, outline, Marble);
            m_plan.addRoom(outline, {level, 5.5, floor, Sky, Marble});
        };
        inset(shape({18.5, 15.5}, {21.5, 18.5}, 0.75), -0.2, Water);
        inset(shape({15, 18.5}, {17.5, 21}), 0.15, Lawn);
        inset(shape({22.5, 18.5}, {25, 21}), 0.15, Lawn);
        stairs({18, 22}, {22, 22.5}, {0, 0.5}, 4.5, Sandstone);
        passage({18, 24.5}, {22, 25}, upperFloor, 3.3);
    }

    void sideWings() {
        passage({4, 10}, {6, 12});
        room(shape({2, 12}, {7, 22}), GreenPaper, Parquet); // Long gallery
        passage({7, 14.5}, {8, 16.5});
        room(shape({8, 13}, {13, 19}), RosePaper, Parquet); // Cabinet with the window
        passage({13, 14.5}, {14, 17.5}, 1, 1.8);
        passage({26, 14}, {27, 16});
        room(shape({27, 12}, {31, 19}), GreenPaper, Parquet); // Cabinet of vases
        passage({34, 10}, {36, 12});
        m_plan.addRoom(shape({32, 12}, {38, 17}), {0, 5.2, Chequer, Ceiling, Sandstone}); // Stair hall
        stairs({32, 17}, {38, 17.5}, {0, 0.5}, 5.2, Sandstone);
        room(shape({32, 19.5}, {38, 22}), Sandstone, Chequer, upperFloor);
    }

    void northWing() {
        passage({4, 22}, {6, 25});
        room({{3.5, 25}, {6.5, 25}, {9, 27.5}, {9, 30.5}, {5, 34.5}, {1, 30.5}, {1, 27.5}}, VioletPaper,
             Parquet); // Pointed room
        passage({9, 28}, {10.5, 30}, 0, 4);
        stairs({10.5, 28}, {11, 30}, {0.5, 0}, 4, Sandstone);
        passage({13, 28}, {14, 30}, upperFloor);
        room(shape({14, 25}, {26, 32}), CreamPlaster, Parquet, upperFloor); // Upper gallery
        passage({18.5, 32}, {21.5, 33}, upperFloor, 3.2);
        room({{17, 33}, {23, 33}, {23, 35}, {21, 37}, {19, 37}, {17, 35}}, PlumPlaster, Chequer, upperFloor); // Apse
        passage({26, 28}, {30, 30}, upperFloor);
        room({{30, 25}, {39, 25}, {39, 29}, {35, 33}, {30, 33}}, PlumPlaster, Parquet, upperFloor); // Room of solids
        passage({34, 22}, {36, 25}, upperFloor);
    }

    SectorMapBuilder m_plan{materials()};
};

void hangPaintings(Modeller& model) {
    struct Hook {
        Vec3 place;
        double facing;
    };
    const std::vector<Hook> hooks{{{16, 10, 2.2}, 270},   {{24, 10, 2.2}, 270},   {{14, 8.5, 2.2}, 0},
                                  {{26, 8.5, 2.2}, 180},  {{1, 6, 2.2}, 0},       {{5, 2, 2.2}, 90},
                                  {{2, 14, 2.2}, 0},      {{2, 17, 2.2}, 0},      {{2, 20, 2.2}, 0},
                                  {{7, 19.5, 2.2}, 180},  {{20, 37, 3.4}, 270},   {{16.3, 32, 3.3}, 270},
                                  {{23.7, 32, 3.3}, 270}, {{10.5, 19, 2.2}, 270}, {{31, 15, 2.2}, 180},
                                  {{32.5, 33, 3.3}, 270}, {{1, 29, 2.2}, 0},      {{38, 14.5, 2.2}, 180}};
    int next = 0;
    for (const auto& [place, facing] : hooks)
        model.part()
            .madeOf(FirstPainting + next++ % paintingCount)
            .picture(place + Vec3(directionAt(facing) * 0.04, 0), {1.9, 1.4}, facing);
    model.part()
        .madeOf(Gold)
        .picture({38.97, 6, 1.9}, {5.3, 3.1}, 180)
        .madeOf(Mirror)
        .picture({38.94, 6, 1.9}, {5, 2.8}, 180);
}

void placeExhibits(Modeller& model) {
    const auto pedestal = [&](Vec3 foot) {
        model.part().madeOf(Marble).box(foot, {0.7, 0.7, 0.9});
        return foot + Vec3(0, 0, 0.9);
    };
    const std::vector<Vec2> vase{{0.14, 0}, {0.27, 0.25}, {0.29, 0.45}, {0.11, 0.72}, {0.18, 0.9}, {0, 0.8}};
    const std::vector<Vec2> octahedron{{0, 0}, {0.5, 0.5}, {0, 1}};
    const std::vector<Vec2> gem{{0, 0}, {0.5, 0.55}, {0.3, 0.8}, {0, 0.8}};
    const auto display = [&](Vec3 foot, Rgb colour, const std::vector<Vec2>& profile, int sides) {
        const Vec3 top = pedestal(foot);
        model.coloured(colour).turned(top, profile, sides, sides > 8);
    };
    display({21.7, 8.6, 0}, violet, vase, 10);
    display({29, 17.5, 0}, teal, vase, 10);
    display({29, 13, 0}, straw, vase, 10);
    display({5, 6, 0}, teal, gem, 8);
    display({10.5, 17.5, 0}, olive, octahedron, 4);
    display({5, 30.5, 0}, straw, gem, 6);
    display({16.5, 27, upperFloor}, rose, octahedron, 4);
    display({23.5, 27, upperFloor}, teal, gem, 6);
    display({36.5, 27.5, upperFloor}, straw, octahedron, 4);
    for (const Vec3 foot : {Vec3(18.3, 8.6, 0), Vec3(35, 4, 0)}) {
        const Vec3 top = pedestal(foot);
        model.madeOf(Mirror).ball(top, 0.45);
    }
    model.part().coloured(olive).pyramid({33, 31, upperFloor}, {1.6, 1.6, 1.8}, 20);
    model.part().coloured(rose).box({32.5, 26.5, upperFloor}, {1, 1, 1}, 30);
    model.part().madeOf(Parquet).box({5, 18, 0}, {0.6, 2.4, 0.45});

    model.part().madeOf(Marble).box({20, 17, -0.2}, {0.6, 0.6, 0.9}).madeOf(Gold).ring({20, 17, 1.75}, 0.95, 0.26);
    for (const Vec3 foot : {Vec3(16.25, 19.75, 0.15), Vec3(23.75, 19.75, 0.15)}) {
        model.part().coloured(rgb(0x6E5238)).turned(foot, {{0.14, 0}, {0.11, 0.9}}, 5);
        model.coloured(rgb(0x4F8A4A)).turned(foot, {{0, 0.9}, {0.95, 0.9}, {0.45, 2}, {0.7, 2}, {0, 3.7}}, 7);
    }
}

std::vector<Lamp> hangLamps(Modeller& model) {
    constexpr Vec3 warm{1.15, 0.98, 0.72};
    std::vector<Lamp> lamps{{{20, 5.5, 3.2}, warm * 1.15, 9.5},
                            {{20, -2, 3.2}, warm, 5},
                            {{5, 6, 3.2}, warm, 7},
                            {{33.5, 8, 3.2}, {1.2, 0.4, 0.75}, 7},
                            {{36.5, 4, 3.2}, {0.3, 0.95, 1.1}, 7},
                            {{4.5, 17, 3.2}, warm, 7.5},
                            {{10.5, 15.5, 3.2}, warm, 5},
                            {{29, 15.5, 3.2}, {0.7, 1.15, 0.7}, 5.5},
                            {{35, 17, 4.4}, warm, 8},
                            {{5, 29, 3.2}, {0.95, 0.7, 1.25}, 7},
                            {{20, 28.5, 4.4}, warm, 8.5},
                            {{20, 34.5, 4.4}, {1.3, 0.85, 0.55}, 5},
                            {{34, 29, 4.4}, {0.75, 1.05, 1.15}, 7.5}};
    for (const Lamp& lamp : lamps)
        model.part()
            .madeOf({.colour = rgb(glm::sqrt(lamp.colour) * 1.1), .finish = Material::Finish::Glowing})
            .turned(lamp.position, {{0, -0.16}, {0.24, 0}, {0.02, 0.2}, {0.02, 0.8}}, 6);
    lamps.push_back({{17, 14, 5.3}, {1.25, 1.18, 1.0}, 14}); // Daylight in the courtyard.
    return lamps;
}

} // namespace

SectorMap museumPlan() { return Architect().build(); }

Scene museum() {
    SectorMap map = museumPlan();
    Mesh detail{.materials = map.materials};
    Modeller model(detail);
    hangPaintings(model);
    placeExhibits(model);
    std::vector<Lamp> lamps = hangLamps(model);
    return {std::move(map),
            std::move(detail),
            {.start = {.eye = {20.4, 2.2, 1.6}, .yawDegrees = 93, .fovDegrees = 72},
             .eyeHeight = 1.6,
             .lamps = std::move(lamps)}};
}

} // namespace sightline::scenes
