#pragma once

#include "renderers/core/camera.h"
#include "renderers/scene/grid.h"
#include "renderers/scene/sector_map.h"

namespace sightline {

/// One world for every era. It is written in one form and derives the others on demand, on any thread.
/// A scene never changes: an edit makes a new one.
class Scene {
public:
    enum class Form { Grid, Sectors, Mesh };

    struct Setting {
        Camera start;
        double eyeHeight = 0.5; ///< Above the floor. All that needs a sense of scale takes it from here.
        std::vector<Lamp> lamps;
        Box focus;               ///< What a plan should show; everything, if empty.
        std::vector<Vec2> props; ///< Where flat things stand, in the eras that have them.
    };

    Scene(Grid grid, Setting setting);
    Scene(SectorMap map, Mesh detail, Setting setting);
    Scene(Mesh mesh, Setting setting);

    /// The form in which the scene was written.
    Form form() const { return m_form; }
    const Grid& grid() const;
    const SectorMap& sectors() const;
    const Mesh& mesh() const;
    bool hasDetail() const;
    /// Whether the scene reaches that form only as a slice at the height of the start.
    bool isSlicedFor(Form wanted) const { return wanted < m_form; }

    const Setting& setting() const { return m_setting; }
    Scene withLamps(std::vector<Lamp> lamps) const;
    /// For a scene that is written as a sector map.
    Scene withSectors(SectorMap map) const;
    /// The projection that all eras share.
    Projection project(const Camera& camera, Size size) const { return {camera, size, m_setting.eyeHeight / 1000}; }

private:
    struct Forms;

    Scene(Form form, Setting setting);

    Form m_form;
    Setting m_setting;
    std::shared_ptr<Forms> m_forms;
};

} // namespace sightline
