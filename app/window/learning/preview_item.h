#pragma once

#include "app/window/learning/worksheet_maker.h"
#include "app/window/picture_item.h"

namespace sightline {

/// One page of the worksheet.
class PreviewItem : public sightline::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sightline::WorksheetMaker* maker READ maker WRITE setMaker NOTIFY makerChanged REQUIRED FINAL)

public:
    using PictureItem::PictureItem;

    WorksheetMaker* maker() const { return m_maker; }
    void setMaker(WorksheetMaker* maker) {
        m_maker = maker;
        if (maker != nullptr)
            connect(maker, &WorksheetMaker::changed, this, &PreviewItem::refresh);
        emit makerChanged();
    }

signals:
    void makerChanged();

private:
    void refresh() override { setPicture(m_maker != nullptr ? m_maker->preview() : QImage()); }
    void updatePolish() override { m_maker->setPreviewSize((size() * session()->display().pixelRatio).toSize()); }

    WorksheetMaker* m_maker = nullptr;
};

} // namespace sightline
