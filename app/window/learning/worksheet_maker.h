#pragma once

#include "app/export/worksheet.h"
#include "app/window/errands.h"
#include "app/window/prompter.h"
#include "app/window/rows.h"

namespace sightline {

/// The teacher's dialog: ticked exercises, a preview of the pages, and saving. Both happen in the background.
class WorksheetMaker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(sightline::Rows* rows MEMBER m_rows CONSTANT FINAL)
    Q_PROPERTY(int variants READ variants NOTIFY changed FINAL)
    Q_PROPERTY(int mostVariants READ mostVariants CONSTANT FINAL)
    Q_PROPERTY(int seed READ seed NOTIFY changed FINAL)
    Q_PROPERTY(bool solutions READ withSolutions NOTIFY changed FINAL)
    Q_PROPERTY(int page MEMBER m_page NOTIFY changed FINAL)
    Q_PROPERTY(int pages MEMBER m_pages NOTIFY changed FINAL)

public:
    WorksheetMaker(Session& session, Prompter& prompter, Errands& errands);

    int variants() const { return m_plan.variants; }
    static int mostVariants() { return WorksheetPlan::mostVariants; }
    int seed() const { return m_plan.seed; }
    bool withSolutions() const { return m_plan.withSolutions; }
    const QImage& preview() const { return m_preview; }
    void setPreviewSize(QSize size);

    /// Unless something is ticked already, it ticks the present lesson's exercises.
    Q_INVOKABLE void open();
    /// A chapter's row stands for all of its exercises.
    Q_INVOKABLE void toggle(int row);
    Q_INVOKABLE void setVariants(int count);
    Q_INVOKABLE void enterVariants(const QString& typed);
    Q_INVOKABLE void enterSeed(const QString& typed);
    Q_INVOKABLE void shuffle();
    Q_INVOKABLE void setSolutions(bool wanted);
    Q_INVOKABLE void turnPage(int by);
    Q_INVOKABLE void save(bool forMoodle);

signals:
    void changed();
    void opened();

private:
    bool areTicked(const QList<Task>& tasks) const;
    std::optional<int> wholeNumberIn(const QString& typed, int lowest, int highest) const;
    void update();
    void paintPreview();

    Session& m_session;
    Prompter& m_prompter;
    Errands& m_errands;
    Rows* m_rows = new Rows({"name", "detail", "heading", "ticked"}, this);
    QList<QList<Task>> m_tasksOfRows;
    WorksheetPlan m_plan{.withSolutions = true};
    int m_page = 0;
    int m_pages = 0;
    QSize m_previewSize;
    QImage m_preview;
    int m_ticket = 0;
    std::optional<Worksheet> m_previewed; ///< Only for the previewer's thread.
    JobThread m_previewer;
};

} // namespace sightline
