#pragma once

#include "chapters/bsp/frame_replay.h"
#include "chapters/lesson/wording.h"

namespace sightline::bsp {

/// Shows and words the pieces of Doom's frame. Each lesson adds what it is about.
class FrameRun : public Run {
public:
    std::vector<Touch> touchesOf(Pixel pixel) const override;
    std::optional<int> stepOf(const Gesture& click) const override;

protected:
    using Moment = FrameReplay::Moment;

    FrameRun(const FrameStage& prepared, const State& state, const FrameReplay::Recipe& recipe);

    /// The picture so far, and the plan with the parts of the walls that it shows.
    View viewOf(const Moment& moment) const;
    /// Null at step 0.
    const Piece* pieceOf(int step) const { return step > 0 ? &m_replay.steps()[step - 1].piece : nullptr; }
    /// Marks the piece in the plan and in the image, and gives the view its caption.
    void explain(View& view, const Moment& moment, const Piece& piece) const;
    /// For the step that holds all that follows the walk.
    static void explainTheRest(View& view, const Moment& moment);
    /// Folded around where the walk stands in that step.
    Panel treeAt(int step) const;
    /// For a finished frame.
    Text priceOfSavingsOff() const;
    Counter wallsCounter(const Moment& moment) const;

    const FrameStage& stage() const { return m_stage; }
    const FrameReplay& replay() const { return m_replay; }
    const Ruler& ruler() const { return m_ruler; }
    const Settings& settings() const { return m_state.settings; }

private:
    void explainBox(View& view, const Moment& moment, const doom::BoxTested& box) const;
    void explainWall(View& view, const Moment& moment, const doom::WallReached& wall) const;
    void explainPlane(View& view, const Moment& moment, int number) const;
    void explainMasked(View& view, const Moment& moment, const doom::MaskedReached& masked) const;
    Text nameOf(const Segment& wall) const;

    const FrameStage& m_stage;
    FrameReplay m_replay;
    Ruler m_ruler;
    State m_state;
};

Option brighterOption();
/// The switches for Doom's savings.
Option boxesOption();
Option solidListOption();

/// What the eye sees through some columns, as far as a wall's line.
std::vector<Vec2> wedgeTo(const doom::Screen& screen, const Segment& wall, Range columns);
/// A frame around some columns of the image.
Shape& frameColumns(Layer& image, Role role, Range columns, Size size);

} // namespace sightline::bsp
