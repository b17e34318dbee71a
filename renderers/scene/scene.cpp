#include "renderers/scene/scene.h"

#include "renderers/scene/conversions.h"

#include <mutex>

namespace sightline {
namespace {

template <class Value> class OnDemand {
public:
    template <class Make> const Value& get(const Make& make) {
        std::call_once(m_made, [&] { m_value = make(); });
        return m_value;
    }
    void set(Value value) {
        get([&] { return std::move(value); });
    }

private:
    std::once_flag m_made;
    Value m_value;
};

Slice sliceOf(const Scene& scene) {
    const Scene::Setting& setting = scene.setting();
    const Box bounds = scene.mesh().bounds();
    // A start high above the scene would slice nothing but air.
    const Vec3 eye{Vec2(setting.start.eye),
                   setting.start.eye.z < bounds.high.z ? setting.start.eye.z : bounds.centre().z};
    const double finest = std::min(setting.eyeHeight / 2, setting.focus.diagonal() / 48);
    // A power of two, so that walls at round coordinates fall on grid lines.
    const double cellSize = std::exp2(std::floor(std::log2(finest)));
    return {eye, cellSize, eye.z - setting.eyeHeight, scene.form() == Scene::Form::Sectors};
}

} // namespace

struct Scene::Forms {
    OnDemand<Grid> grid;
    OnDemand<SectorMap> sectors;
    OnDemand<Mesh> mesh;
    Mesh detail;
};

Scene::Scene(Form form, Setting setting)
    : m_form(form), m_setting(std::move(setting)), m_forms(std::make_shared<Forms>()) {}

Scene::Scene(Grid grid, Setting setting) : Scene(Form::Grid, std::move(setting)) {
    m_setting.focus = grid.bounds();
    m_forms->grid.set(std::move(grid));
}

Scene::Scene(SectorMap map, Mesh detail, Setting setting) : Scene(Form::Sectors, std::move(setting)) {
    m_forms->sectors.set(std::move(map));
    m_forms->detail = std::move(detail);
    if (m_setting.focus.isEmpty())
        m_setting.focus = mesh().bounds();
}

Scene::Scene(Mesh mesh, Setting setting) : Scene(Form::Mesh, std::move(setting)) {
    if (m_setting.focus.isEmpty())
        m_setting.focus = mesh.bounds();
    m_forms->mesh.set(std::move(mesh));
}

const Grid& Scene::grid() const {
    return m_forms->grid.get([&] { return gridOf(mesh(), sliceOf(*this)); });
}

const SectorMap& Scene::sectors() const {
    return m_forms->sectors.get([&] { return sectorMapOf(grid()); });
}

const Mesh& Scene::mesh() const {
    return m_forms->mesh.get([&] { return meshOf(sectors(), m_forms->detail); });
}

bool Scene::hasDetail() const { return !m_forms->detail.polygons.empty(); }

Scene Scene::withSectors(SectorMap map) const { return {std::move(map), m_forms->detail, m_setting}; }

Scene Scene::withLamps(std::vector<Lamp> lamps) const {
    Scene changed = *this;
    changed.m_setting.lamps = std::move(lamps);
    return changed;
}

} // namespace sightline
