#include "app/window/picture_item.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sightline {

PictureItem::PictureItem(QQuickItem* parent) : QQuickItem(parent) { setFlag(ItemHasContents); }

void PictureItem::setSession(Session* session) {
    m_session = session;
    if (session == nullptr)
        return;
    const auto refreshIfShown = [this] {
        if (m_session->shown() != nullptr)
            refresh();
    };
    connect(session, &Session::stateChanged, this, refreshIfShown);
    connect(session, &Session::pageChanged, this, refreshIfShown);
    refreshIfShown();
    emit sessionChanged();
}

void PictureItem::setPicture(const QImage& picture) {
    if (picture.cacheKey() == m_picture.cacheKey())
        return;
    m_picture = picture;
    m_isNew = true;
    update();
}

void PictureItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    polish();
    update();
}

void PictureItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged)
        polish();
}

void PictureItem::updatePolish() {
    if (m_session == nullptr)
        return;
    Display display = m_session->display();
    display.pixelRatio = window()->effectiveDevicePixelRatio();
    describe(display);
    m_session->setDisplay(display);
}

QSGNode* PictureItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (m_picture.isNull()) {
        delete old;
        return nullptr;
    }
    auto* node = old != nullptr ? static_cast<QSGImageNode*>(old) : window()->createImageNode();
    if (std::exchange(m_isNew, false) || old == nullptr) {
        node->setTexture(window()->createTextureFromImage(m_picture));
        node->setOwnsTexture(true);
        node->setSourceRect(m_picture.rect());
    }
    node->setRect(boundingRect());
    return node;
}

} // namespace sightline
