#pragma once

#include "app/window/picture_item.h"
#include "app/window/rows.h"

namespace sightline {

/// The image, its resolution, and what the mouse does in it.
class ImageItem : public sightline::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double aspect MEMBER m_aspect NOTIFY changed FINAL)
    Q_PROPERTY(QString resolution MEMBER m_resolution NOTIFY changed FINAL)
    Q_PROPERTY(sightline::Rows* resolutions MEMBER m_resolutions CONSTANT FINAL)
    /// The selected pixel, in the item's coordinates; empty if there is none.
    Q_PROPERTY(QRectF selection MEMBER m_selection NOTIFY changed FINAL)

public:
    using PictureItem::PictureItem;

    Q_INVOKABLE void click(QPointF at);
    /// Drags the scene along with the mouse.
    Q_INVOKABLE void look(QPointF by);
    /// Moves the selection by whole pixels, or starts one in the middle.
    Q_INVOKABLE void moveSelection(int right, int down);
    Q_INVOKABLE void chooseResolution(int entry);

signals:
    void changed();

private:
    void refresh() override;
    void describe(Display& display) const override { display.imageSize = size().toSize(); }
    void select(Pixel pixel);
    QList<Size> sizes() const;

    double m_aspect = 1.6;
    QString m_resolution;
    QRectF m_selection;
    Rows* m_resolutions = new Rows({"name", "chosen"}, this);
    bool m_seeksWriter = false;
};

} // namespace sightline
