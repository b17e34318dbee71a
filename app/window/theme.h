#pragma once

#include "chapters/diagram/palette.h"

#include <QQmlEngine>

namespace sightline {

/// The look of the painted pictures, for the controls around them.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor page READ page NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor card READ card NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor well READ well NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor border READ border NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor ink READ ink NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor mutedInk READ mutedInk NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor accent READ accent NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor accentWash READ accentWash NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor contrastInk READ contrastInk NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor current READ current NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QColor rejected READ rejected NOTIFY coloursChanged FINAL)
    Q_PROPERTY(QString textFont READ textFont CONSTANT FINAL)
    Q_PROPERTY(QString codeFont READ codeFont CONSTANT FINAL)
    /// All sizes are multiples of this, which grows with the window.
    Q_PROPERTY(double unit READ unit NOTIFY unitChanged FINAL)

public:
    /// Becomes the singleton of the engine.
    Theme(QQmlEngine& engine, const Look& look);
    static Theme* create(QQmlEngine* engine, QJSEngine* /*scripts*/);

    static double unitFor(QSize window, double zoom, bool isPresenting);
    void setLook(const Look& look);

    QColor page() const { return m_look.palette->page; }
    QColor card() const { return m_look.palette->card; }
    QColor well() const { return m_look.palette->well; }
    QColor border() const { return m_look.palette->border; }
    QColor ink() const { return m_look.palette->ink; }
    QColor mutedInk() const { return m_look.palette->mutedInk; }
    QColor accent() const { return m_look.palette->done; }
    QColor accentWash() const { return m_look.palette->doneWash; }
    QColor contrastInk() const { return m_look.palette->onColour; }
    QColor current() const { return m_look.palette->current; }
    QColor rejected() const { return m_look.palette->rejected; }
    static QString textFont() { return textFontFamily(); }
    static QString codeFont() { return codeFontFamily(); }
    double unit() const { return m_look.scale; }

signals:
    void coloursChanged();
    void unitChanged();

private:
    Look m_look;
};

} // namespace sightline
