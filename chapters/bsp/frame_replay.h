// Doom's frame as steps: what the lessons on portals, walls, floors and the whole frame have in common.
#pragma once

#include "chapters/lesson/lesson.h"
#include "renderers/doom/portals.h"

#include <variant>

namespace sightline::bsp {

struct FrameStage {
    explicit FrameStage(const Setup& setup);

    Subsectors level;
    std::vector<Winding> outlines; ///< Of the leaves.
    std::vector<std::vector<Segment>> sectors;
    std::vector<doom::Thing> things;
    Panel plan;
};

/// A piece of the renderer's work. Its columns or spans are the sub-steps.
using Piece = std::variant<doom::BoxTested, doom::WallReached, doom::SectorEntered, doom::PlaneReached,
                           doom::VoidFilled, doom::MaskedReached>;

enum class Pass { Walk, Flats, Masked };
Pass passOf(const Piece& piece);

class FrameReplay {
public:
    struct Recipe {
        doom::Settings settings;
        bool byPortals = false;
        bool withThings = false;
        bool stepsOverHidden = false; ///< Boxes, and walls without an open column, are no steps of their own.
        bool joinsTheRest = false;    ///< All that follows the walk is one step.
    };

    struct Step {
        Piece piece;
        Range events;
        int substeps = 0;
    };

    /// The renderer, stopped at a position.
    struct Moment {
        doom::Screen screen;
        Substeps substeps;
        doom::Counts before; ///< The step began.
        int planesBefore = 0;
        Buffer<std::uint8_t> writtenInStep;
        std::optional<doom::ColumnDrawn> column; ///< The step's latest.
        std::optional<doom::FlatDrawn> flat;

        std::int64_t pixelsInStep() const { return screen.counts.pixels - before.pixels; }
    };

    struct Write {
        int step;
        Piece piece;
        std::optional<double> depth; ///< The sky has none.
    };

    FrameReplay(const FrameStage& stage, const State& state, const Recipe& recipe);

    const std::vector<Step>& steps() const { return m_steps; }
    int stepsOf(Pass pass) const;
    const doom::Counts& total() const { return m_total; }
    Moment at(Position position) const;
    std::vector<Write> writesOf(Pixel pixel) const;

private:
    doom::Screen emptyScreen() const { return {m_stage.level.map, m_projection, m_recipe.settings}; }
    template <class Observer> void draw(doom::Screen& screen, const Observer& observe) const;
    bool beginsStep(const Piece& piece) const;

    const FrameStage& m_stage;
    Projection m_projection;
    Recipe m_recipe;
    std::vector<Step> m_steps;
    doom::Counts m_total;
};

} // namespace sightline::bsp
