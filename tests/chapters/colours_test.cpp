#include "chapters/diagram/palette.h"
#include "tests/support/suite.h"

#include <glm/mat3x3.hpp>

using namespace sightline;

namespace {

Vec3 lightOf(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())};
}

double luminanceOf(Vec3 light) { return glm::dot(light, Vec3(0.2126, 0.7152, 0.0722)); }

/// As WCAG 2 defines it.
double contrastOf(const QColor& one, const QColor& other) {
    const double ratio = (luminanceOf(lightOf(one)) + 0.05) / (luminanceOf(lightOf(other)) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// CIELAB, in which a distance of about 2 can just be noticed.
Vec3 labOf(Vec3 light) {
    const auto curve = [](double share) { return share > 0.008856 ? std::cbrt(share) : 7.787 * share + 16.0 / 116; };
    const double x = curve(glm::dot(light, Vec3(0.4124, 0.3576, 0.1805)) / 0.9505);
    const double y = curve(luminanceOf(light));
    const double z = curve(glm::dot(light, Vec3(0.0193, 0.1192, 0.9505)) / 1.089);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

} // namespace

class ColoursTest : public QObject {
    Q_OBJECT

private slots:
    void wordsCanBeReadInBothThemes() {
        for (const bool dark : {false, true}) {
            const Palette& colours = Palette::of(dark);
            for (const QColor& ink : {colours.ink, colours.mutedInk, colours.done, colours.current, colours.pending,
                                      colours.rejected, colours.light})
                for (const QColor& ground :
                     {colours.page, colours.card, colours.well, colours.floor, colours.onColour, colours.doneWash})
                    QVERIFY2(contrastOf(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void rolesStayApartForEveryKindOfColourVision() {
        // Full vision, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes (2009).
        const std::array eyes{
            glm::dmat3(1),
            glm::dmat3(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
            glm::dmat3(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
            glm::dmat3(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900)};
        for (const bool dark : {false, true}) {
            const Palette& colours = Palette::of(dark);
            const QList<QColor> roles{colours.current, colours.done, colours.pending, colours.rejected, colours.light};
            for (const glm::dmat3& eye : eyes) {
                const auto seen = [&](const QColor& colour) {
                    return labOf(glm::clamp(lightOf(colour) * eye, 0.0, 1.0));
                };
                for (int one = 0; one < roles.size(); ++one)
                    for (const QColor& other : roles.first(one))
                        QVERIFY2(glm::distance(seen(roles[one]), seen(other)) >= 15,
                                 qPrintable(roles[one].name() + " and " + other.name()));
            }
        }
    }
};

SIGHTLINE_SUITE(ColoursTest)
#include "colours_test.moc"
