#include "widgets/replay/run_picker.h"

#include "core/features/history/browse.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

namespace covey {

RunPicker::RunPicker(WorkbenchContext& context)
    : m_context(context)
{
    setAccessibleName(tr("Run to replay"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(39);
    setMaxVisibleItems(16);
    setPlaceholderText(tr("Pick a run"));
    connect(this, &QComboBox::activated, this, [this](int row) {
        if (const QVariant run = itemData(row); run.isValid()) {
            Q_EMIT runChosen(run.toLongLong());
        }
    });
    connect(&context, &WorkbenchContext::runStored, this, &RunPicker::refresh);
}

void RunPicker::setOpen(std::optional<RunSummary> run, const QString& title)
{
    m_open = std::move(run);
    m_title = title;
    fill();
}

void RunPicker::refresh()
{
    constexpr std::size_t runsOffered = 40;
    m_job.start([path = m_context.historyPath().toStdString()] { return runsPage(path, {}, runsOffered); },
                [this](const Result<std::vector<RunSummary>>& runs) {
                    m_latest = runs.value_or(std::vector<RunSummary>());
                    fill();
                });
}

void RunPicker::fill()
{
    clear();
    const auto add = [this](const RunSummary& run) {
        const StatusLook look = statusLook(run.status);
        addItem(icon(look.iconName, look.tone),
                tr("%1 · run %2 · %3 · %4")
                    .arg(toQt(run.agent), QString::number(run.id), stepCount(run.steps), whenText(run.started)),
                qint64{run.id});
    };
    if (!m_title.isEmpty()) {
        addItem(icon("file"), m_title);
    } else if (m_open && std::ranges::count(m_latest, m_open->id, &RunSummary::id) == 0) {
        add(*m_open);
    }
    std::ranges::for_each(m_latest, add);
    const int titleRow = m_title.isEmpty() ? -1 : 0;
    setCurrentIndex(m_open ? findData(qint64{m_open->id}) : titleRow);
    setEnabled(count() > 0);
}

} // namespace covey
