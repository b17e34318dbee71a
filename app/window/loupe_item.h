#pragma once

#include "app/window/picture_item.h"

namespace sightline {

/// "Why this pixel?": its neighbourhood magnified, and its story.
class LoupeItem : public sightline::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active MEMBER m_isActive NOTIFY changed FINAL)
    Q_PROPERTY(QString place MEMBER m_place NOTIFY changed FINAL)
    Q_PROPERTY(QString story MEMBER m_story NOTIFY changed FINAL)

public:
    using PictureItem::PictureItem;

    Q_INVOKABLE void close() { session()->selectPixel({}); }

signals:
    void changed();

private:
    void refresh() override;
    void updatePolish() override;

    bool m_isActive = false;
    QString m_place;
    QString m_story;
};

} // namespace sightline
