#pragma once

#include "app/window/session.h"

#include <QImage>
#include <QQuickItem>

namespace sightline {

/// Shows a picture that the worker has painted.
class PictureItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(sightline::Session* session READ session WRITE setSession NOTIFY sessionChanged REQUIRED FINAL)

public:
    explicit PictureItem(QQuickItem* parent = nullptr);

    Session* session() const { return m_session; }
    void setSession(Session* session);

signals:
    void sessionChanged();

protected:
    void setPicture(const QImage& picture);
    /// Called when the state or the page has changed, once there is a page.
    virtual void refresh() = 0;
    /// Says how large a picture the item needs.
    virtual void describe(Display& /*display*/) const {}

    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    Session* m_session = nullptr;
    QImage m_picture;
    bool m_isNew = false;
};

} // namespace sightline
