#include "app/window/learning/worksheet_maker.h"

#include "app/export/paper.h"
#include "chapters/catalogue.h"
#include "words/typed_number.h"

#include <QPainter>
#include <QRandomGenerator>

namespace sightline {

WorksheetMaker::WorksheetMaker(Session& session, Prompter& prompter, Errands& errands)
    : m_session(session), m_prompter(prompter), m_errands(errands) {}

void WorksheetMaker::open() {
    if (m_plan.tasks.isEmpty())
        m_plan.tasks = tasksOf(*m_session.state().lesson);
    update();
    emit opened();
}

bool WorksheetMaker::areTicked(const QList<Task>& tasks) const {
    return std::ranges::all_of(tasks, [&](const Task& task) { return m_plan.tasks.contains(task); });
}

void WorksheetMaker::toggle(int row) {
    const QList<Task> toggled = m_tasksOfRows.value(row);
    const bool ticks = !areTicked(toggled);
    QList<Task> tasks = allTasks();
    tasks.removeIf([&](const Task& task) { return toggled.contains(task) ? !ticks : !m_plan.tasks.contains(task); });
    m_plan.tasks = tasks;
    update();
}

std::optional<int> WorksheetMaker::wholeNumberIn(const QString& typed, int lowest, int highest) const {
    const std::optional<double> number = readTypedNumber(typed, m_plan.language);
    return number ? std::optional(qRound(std::clamp<double>(*number, lowest, highest))) : std::nullopt;
}

void WorksheetMaker::setVariants(int count) {
    m_plan.variants = count;
    update();
}

void WorksheetMaker::enterVariants(const QString& typed) {
    setVariants(wholeNumberIn(typed, 1, mostVariants()).value_or(variants()));
}

void WorksheetMaker::enterSeed(const QString& typed) {
    m_plan.seed = wholeNumberIn(typed, 0, WorksheetPlan::largestSeed).value_or(seed());
    update();
}

void WorksheetMaker::shuffle() {
    m_plan.seed = QRandomGenerator::global()->bounded(1, 10'000);
    update();
}

void WorksheetMaker::setSolutions(bool wanted) {
    m_plan.withSolutions = wanted;
    update();
}

void WorksheetMaker::turnPage(int by) {
    m_page = std::clamp(m_page + by, 0, std::max(0, m_pages - 1));
    paintPreview();
}

void WorksheetMaker::setPreviewSize(QSize size) {
    if (std::exchange(m_previewSize, size) != size)
        paintPreview();
}

void WorksheetMaker::update() {
    m_plan.language = m_session.display().look.language;

    Rows::Table rows;
    m_tasksOfRows.clear();
    const auto addRow = [&](const Text& name, const Text& detail, const QList<Task>& tasks, bool isHeading) {
        rows.append({m_session.say(name), m_session.say(detail), isHeading, areTicked(tasks)});
        m_tasksOfRows.append(tasks);
    };
    for (const Chapter& chapter : chapters()) {
        addRow(chapter.name, chapter.year, tasksOf(chapter), true);
        for (const Task& task : tasksOf(chapter))
            addRow(task.exercise->title, nameOf(task.exercise->level), {task}, false);
    }
    m_rows->set(rows);
    paintPreview();
}

void WorksheetMaker::paintPreview() {
    const auto showPreview = [this, ticket = ++m_ticket](const QImage& image, int page, int pages) {
        if (ticket != m_ticket)
            return;
        m_preview = image;
        m_page = page;
        m_pages = pages;
        emit changed();
    };
    if (m_plan.tasks.isEmpty() || m_previewSize.isEmpty()) {
        showPreview({}, 0, 0);
        return;
    }
    emit changed();
    m_previewer.post(
        [this, showPreview, plan = m_plan, size = m_previewSize, wanted = m_page](Progress& progress) {
            if (!m_previewed || m_previewed->plan != plan)
                m_previewed.emplace(plan, progress);
            const Paper paper = paperOf(*m_previewed);
            const int page = std::min(wanted, paper.pageCount() - 1);
            // Painted large and then reduced, since small letters would be set unevenly.
            QImage image((Paper::size * 2).toSize(), QImage::Format_RGB32);
            image.setDevicePixelRatio(2);
            image.fill(Qt::white);
            QPainter painter(&image);
            paper.paintPage(painter, page);
            painter.end();
            QMetaObject::invokeMethod(
                this, std::bind(showPreview, image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), page,
                                paper.pageCount()));
        },
        {});
}

void WorksheetMaker::save(bool forMoodle) {
    const Prompter::FileKind kind =
        forMoodle ? Prompter::FileKind{phrase("worksheet", "Save for Moodle"), QString("Moodle XML"), {"xml"}}
                  : Prompter::FileKind{phrase("worksheet", "Save the worksheet"), QString("PDF"), {"pdf"}};
    m_prompter.askToSave(kind, phrase("worksheet", "worksheet"), [this](const QString& path) {
        m_errands.save(path, [path, plan = m_plan](Progress& progress) { saveWorksheet(plan, path, progress); });
    });
}

} // namespace sightline
