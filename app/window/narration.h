#pragma once

#include "app/window/rows.h"
#include "app/window/session.h"

namespace sightline {

/// The words and numbers of the page.
class Narration : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed FINAL)
    Q_PROPERTY(QString plainCaption MEMBER m_plainCaption NOTIFY changed FINAL)
    Q_PROPERTY(QString diagramSummary MEMBER m_diagramSummary NOTIFY changed FINAL)
    Q_PROPERTY(QString notes MEMBER m_notes NOTIFY changed FINAL)
    Q_PROPERTY(int codeLine MEMBER m_codeLine NOTIFY changed FINAL)
    Q_PROPERTY(sightline::Rows* counters MEMBER m_counters CONSTANT FINAL)
    Q_PROPERTY(sightline::Rows* paragraphs MEMBER m_paragraphs CONSTANT FINAL)
    Q_PROPERTY(sightline::Rows* code MEMBER m_code CONSTANT FINAL)

public:
    explicit Narration(Session& session);

signals:
    void changed();

private:
    void update();
    void updateText(const Shown& shown, const Look& look);

    Session& m_session;
    QString m_caption;
    QString m_plainCaption;
    QString m_diagramSummary;
    QString m_notes;
    int m_codeLine = 0;
    Rows* m_counters = new Rows({"value", "label", "detail"}, this);
    Rows* m_paragraphs = new Rows({"html", "isHeading", "isIdea"}, this);
    Rows* m_code = new Rows({"line", "indent"}, this);
    QStringList m_textKey; ///< What the paragraphs were made from.
};

} // namespace sightline
