#include "widgets/team/reason_list.h"

#include "core/results/team/tally.h"
#include "widgets/common/list_table.h"
#include "widgets/common/table_model.h"
#include "widgets/common/words.h"
#include "widgets/team/playhead.h"
#include "widgets/team/team_words.h"

#include <QTableView>

namespace covey {
namespace {

class ReasonModel final : public TableModel {
public:
    ReasonModel(const Playhead& playhead, QObject* parent)
        : TableModel({{tr("Agent")}, {tr("What")}, {tr("Why")}}, parent)
        , m_playhead(playhead)
    {
    }

    /// Positions among the cycle's events.
    std::vector<std::size_t> rows;

    void collect()
    {
        beginResetModel();
        rows.clear();
        const team::MemberId selected = m_playhead.selected();
        const std::vector<team::Event>& events = m_playhead.cycle().events;
        for (std::size_t index = 0; index < events.size(); ++index) {
            const team::Event& event = events[index];
            if (selected == team::nobody || event.member == selected
                || (event.peer == selected && team::isMessage(event.act))) {
                rows.push_back(index);
            }
        }
        endResetModel();
    }

private:
    std::size_t size() const override { return rows.size(); }

    QVariant cellData(int row, int column, int role) const override
    {
        const team::Cycle& cycle = m_playhead.cycle();
        const team::Event& event = cycle.events[rows[row]];
        const Tone tone = event.act == team::Act::Move ? lifeStateTone(event.state) : actTone(event.act);
        switch (role) {
        case Qt::DisplayRole:
            return QStringList{toQt(team::partiesOf(cycle, event)), actName(event), reasonOf(event)}.at(column);
        case Qt::ToolTipRole: return plainTip(descriptionOf(cycle, event));
        case Qt::ForegroundRole:
            if (rows[row] >= m_playhead.position()) {
                return colors().faint;
            }
            return column == 1 ? toneColor(tone) : colors().text;
        default: return {};
        }
    }

    const Playhead& m_playhead;
};

} // namespace

QTableView* makeReasonList(Playhead& playhead)
{
    auto* table = new QTableView;
    auto* model = new ReasonModel(playhead, table);
    table->setAccessibleName(QObject::tr("Reasons"));
    table->setModel(model);
    table->setSelectionMode(QTableView::SingleSelection);
    dressTable(*table, 24, {160, 120, 0});
    const auto isFollowing = std::make_shared<bool>(false);
    const auto follow = [=, &playhead] {
        const auto shown = std::ranges::lower_bound(model->rows, playhead.position()) - model->rows.begin();
        *isFollowing = true;
        table->setCurrentIndex(model->index(static_cast<int>(shown) - 1, 0));
        table->scrollTo(model->index(std::max(static_cast<int>(shown) - 1, 0), 0));
        table->viewport()->update();
        *isFollowing = false;
    };
    for (const auto changed : {&Playhead::cycleChanged, &Playhead::selectionChanged}) {
        QObject::connect(&playhead, changed, table, [model, follow] {
            model->collect();
            follow();
        });
    }
    QObject::connect(&playhead, &Playhead::positionChanged, table, follow);
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, table,
                     [=, &playhead](const QModelIndex& row) {
                         if (!*isFollowing && row.isValid()) {
                             playhead.setPlaying(false);
                             playhead.seek(model->rows[row.row()] + 1);
                         }
                     });
    return table;
}

} // namespace covey
