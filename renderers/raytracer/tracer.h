// Ray tracing after Whitted (1980): a ray from the eye finds the surface, shadow rays ask each lamp whether it shines
// there, and a mirror sends the question on. A little ambient light stands in for all other bounces.
#pragma once

#include "renderers/core/camera.h"
#include "renderers/core/stepping.h"
#include "renderers/raytracer/bvh.h"

namespace sightline::raytracer {

enum class RayKind { Camera, Shadow, Mirror };

struct RayTraced {
    RayKind kind;
    Ray ray;
    Hit hit;
    int lamp = none;
};

struct RayCount {
    int shadowRays = 0;
    int mirrorRays = 0;
    TestCount tests;
};

/// Colours in here are amounts of light, which add up; the screen's values are their square roots.
struct Tracer {
    const Mesh& mesh;
    const Bvh& bvh;
    std::span<const Lamp> lamps;
    Projection projection;
    bool shadows = true;
    int bounces = 2;

    template <class Observer = Unobserved>
    Rgb tracePixel(Pixel pixel, RayCount& count, const Observer& observe = {}) const {
        const Ray ray{projection.eye, projection.rayThrough(pixel)};
        return rgb(glm::sqrt(lightAlong(RayKind::Camera, ray, bounces, count, observe)));
    }

    struct Spot {
        Vec3 point;  ///< A hair off the surface, so that rays from here do not hit it again.
        Vec3 normal; ///< On the side from which the ray came.
        Vec3 colour;
    };
    Spot spotOf(const Ray& ray, const Hit& hit) const;
    static Vec3 ambientLight(Vec3 normal);
    /// What the lamp would give if nothing were in the way.
    static Vec3 lampLight(const Lamp& lamp, const Spot& spot);

    template <class Observer>
    Vec3 lightAlong(RayKind kind, const Ray& ray, int bouncesLeft, RayCount& count, const Observer& observe) const {
        const Hit hit = bvh.nearestHit(ray, count.tests);
        observe(RayTraced{kind, ray, hit});
        const Material* material = hit ? &mesh.materialOf(mesh.polygons[hit.triangle->polygon]) : nullptr;
        if (material == nullptr || material->isSky()) {
            const Vec3 sky = channelsOf(skyColour(ray.direction.z));
            return sky * sky;
        }
        const Spot spot = spotOf(ray, hit);
        if (material->finish == Material::Finish::Glowing)
            return spot.colour;

        Vec3 light = ambientLight(spot.normal);
        for (int index = 0; index < sizeOf(lamps); ++index) {
            const Vec3 fromLamp = lampLight(lamps[index], spot);
            if (fromLamp != Vec3(0) && !(shadows && isInShadow(spot, index, count, observe)))
                light += fromLamp;
        }
        if (material->mirror == 0 || bouncesLeft == 0)
            return spot.colour * light;

        ++count.mirrorRays;
        const Ray reflected{spot.point, glm::reflect(ray.direction, spot.normal)};
        return glm::mix(spot.colour * light, lightAlong(RayKind::Mirror, reflected, bouncesLeft - 1, count, observe),
                        material->mirror);
    }

    template <class Observer>
    bool isInShadow(const Spot& spot, int lamp, RayCount& count, const Observer& observe) const {
        ++count.shadowRays;
        const Ray ray{spot.point, lamps[lamp].position - spot.point, 1};
        const Hit blocker = bvh.anyShadowCaster(ray, count.tests);
        observe(RayTraced{RayKind::Shadow, ray, blocker, lamp});
        return static_cast<bool>(blocker);
    }
};

} // namespace sightline::raytracer
