// From a state to the two pictures of the page.
#pragma once

#include "chapters/diagram/diagram_painter.h"
#include "chapters/lesson/replayer.h"

#include <QImage>

namespace sightline {

/// All that the pictures depend on, beside the state.
struct Display {
    Look look;
    QSize diagramSize;
    QSize imageSize;
    double pixelRatio = 1;
    Viewport viewport;

    bool operator==(const Display&) const = default;
};

/// An exercise, which takes the place of the lesson's view.
struct Posed {
    std::shared_ptr<const Question> question;
    QList<int> marked;
    bool showsSolution = false;

    bool operator==(const Posed&) const = default;
};

struct PageRequest {
    State state;
    Display display;
    std::optional<Pixel> pixel; ///< "Why this pixel?"
    Posed posed;

    bool operator==(const PageRequest&) const = default;
};

struct Page {
    PageRequest request;
    std::shared_ptr<const Shown> shown;
    std::vector<Touch> touches; ///< Of the requested pixel, over the whole run.
    DiagramLayout layout;
    QImage diagram;
    QImage image;
};

/// Does again only what differs from the page before. For one thread at a time.
class PagePainter {
public:
    explicit PagePainter(Replayer& replayer) : m_replayer(replayer) {}

    Page paint(const PageRequest& request, Progress& progress);

private:
    struct Base {
        std::vector<std::shared_ptr<const Layer>> layers;
        DiagramLayout layout;
        Display display;

        bool operator==(const Base&) const = default;
    };

    QImage paintDiagram(const Page& page);

    Replayer& m_replayer;
    Page m_last;
    Base m_base;
    QImage m_baseImage;
};

} // namespace sightline
