#include "widgets/history/test_table_model.h"

#include "core/base/text.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

namespace covey {
namespace {

bool isOfKind(const TestSummary& test, TestTableModel::Kind kind)
{
    return std::array{true, test.isFailing, test.isFlaky, test.isSlow,
                      test.isForgotten}[static_cast<std::size_t>(kind)];
}

QIcon markOf(const TestSummary& test)
{
    if (test.isFailing) {
        return icon("failed", Tone::Bad);
    }
    if (test.isFlaky) {
        return icon("dice", Tone::Warning);
    }
    return test.isForgotten ? icon("history") : icon("passed", Tone::Good);
}

} // namespace

QString testVerdictText(std::optional<TestVerdict> verdict)
{
    const QStringList words{TestTableModel::tr("Passed"), TestTableModel::tr("Failed"), TestTableModel::tr("Error"),
                            TestTableModel::tr("Skipped"), TestTableModel::tr("Retried")};
    return verdict ? words[static_cast<int>(*verdict)] : TestTableModel::tr("Not run");
}

TestTableModel::TestTableModel(QObject* parent)
    : TableModel(
          {{tr("Test")}, {tr("Failures"), Qt::AlignRight}, {tr("Time"), Qt::AlignRight}, {QString(), Qt::AlignRight}},
          parent)
{
}

void TestTableModel::setOverview(std::shared_ptr<const TestOverview> overview)
{
    beginResetModel();
    m_overview = std::move(overview);
    pickRows();
    endResetModel();
}

void TestTableModel::narrow(Kind kind, const QString& search)
{
    m_kind = kind;
    m_search = search.trimmed();
    setOverview(m_overview);
}

void TestTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    setOverview(m_overview);
}

void TestTableModel::pickRows()
{
    m_rows.clear();
    for (const TestSummary& test : m_overview->tests) {
        if (isOfKind(test, m_kind) && (m_search.isEmpty() || toQt(test.name).contains(m_search, Qt::CaseInsensitive))) {
            m_rows.push_back(&test);
        }
    }
    // The first click on a number puts the greatest first.
    const int column = m_sortColumn < 0 && m_kind == Kind::Slow ? Time : m_sortColumn;
    std::stable_sort(m_rows.begin(), m_rows.end(), [column](const TestSummary* one, const TestSummary* other) {
        switch (column) {
        case Name: return one->name < other->name;
        case Failures: return one->failures > other->failures;
        case Time: return one->seconds > other->seconds;
        default: return false;
        }
    });
    if (m_sortOrder == Qt::DescendingOrder) {
        std::ranges::reverse(m_rows);
    }
}

std::size_t TestTableModel::countOf(Kind kind) const
{
    return std::ranges::count_if(m_overview->tests, [kind](const TestSummary& test) { return isOfKind(test, kind); });
}

int TestTableModel::rowOf(const std::string& name) const
{
    const auto found = std::ranges::find(m_rows, name, &TestSummary::name);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int TestTableModel::cycleCount() const
{
    return static_cast<int>(std::max(m_overview->cycles.size(), m_overview->agentCycles.size()));
}

const StoredCycle* TestTableModel::cycleAt(int row, int age) const
{
    const std::vector<StoredCycle>& cycles = m_overview->cyclesOf(at(row));
    return age < std::ssize(cycles) ? &cycles[cycles.size() - 1 - age] : nullptr;
}

QString TestTableModel::cycleName(int age) const
{
    const std::vector<StoredCycle>& cycles = m_overview->cycles.empty() ? m_overview->agentCycles : m_overview->cycles;
    return age < std::ssize(cycles) ? toQt(cycles[cycles.size() - 1 - age].name()) : QString();
}

QString TestTableModel::describe(int row, int age) const
{
    const StoredCycle* cycle = cycleAt(row, age);
    if (cycle == nullptr) {
        return {};
    }
    const StoredResult* result = cycle->find(at(row).id);
    QStringList lines{result ? testVerdictText(result->verdict) + " · " + shortDuration(result->seconds * 1e9)
                             : testVerdictText({}),
                      tr("Cycle %1").arg(toQt(cycle->name())) + " · " + whenText(cycle->origin.started),
                      toQt(elide(m_overview->messageOf(at(row), *cycle), 200))};
    lines.removeAll(QString());
    return lines.join('\n');
}

QString TestTableModel::textOf(int row, int column) const
{
    const TestSummary& test = at(row);
    switch (column) {
    case Name: return test.isAgent ? tr("%1 (agent)").arg(toQt(test.name)) : toQt(test.name);
    case Failures: return groupedNumber(test.failures);
    case Time: return test.seconds > 0 ? shortDuration(test.seconds * 1e9) : QString();
    default: return {};
    }
}

QVariant TestTableModel::cellData(int row, int column, int role) const
{
    const TestSummary& test = at(row);
    const bool isName = column == Name;
    switch (role) {
    case Qt::DisplayRole: return textOf(row, column);
    case Qt::ToolTipRole: return isName ? plainTip(toQt(test.name)) : QVariant();
    case Qt::AccessibleTextRole: return column == Cycles ? describe(row, 0) : textOf(row, column);
    case Qt::DecorationRole: return isName ? markOf(test) : QVariant();
    case Qt::ForegroundRole:
        if (column == Time && test.isSlow) {
            return colors().warning;
        }
        return column == Failures && test.failures == 0 ? colors().faint : QVariant();
    default: return {};
    }
}

} // namespace covey
