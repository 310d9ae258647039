#include "widgets/views/state_view.h"

#include "core/model/value/value_text.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHeaderView>

namespace covey {
namespace {

constexpr std::size_t unfoldedLimit = 500;

std::size_t partCount(const Value& value)
{
    if (value.is(Kind::List)) {
        return value.asList().size();
    }
    return value.is(Kind::Map) ? value.asMap().size() : 0;
}

std::vector<NamedValue> partsOf(const Value& value)
{
    std::vector<NamedValue> parts;
    for (std::size_t index = 0; index < std::min(partCount(value), unfoldedLimit); ++index) {
        if (value.is(Kind::List)) {
            parts.push_back({std::to_string(index), value.asList()[index]});
        } else {
            const Map::Entry& entry = value.asMap().begin()[index];
            parts.push_back({toDisplay(entry.key, 60), entry.value});
        }
    }
    return parts;
}

/// `before` is null where there is nothing to compare with.
void fillStateItems(QTreeWidgetItem& parent, std::span<const NamedValue> values, const std::vector<NamedValue>* before)
{
    while (parent.childCount() > std::ssize(values)) {
        delete parent.takeChild(parent.childCount() - 1);
    }
    for (int row = 0; const auto& [name, value] : values) {
        QTreeWidgetItem& item = row < parent.childCount() ? *parent.child(row) : *new QTreeWidgetItem(&parent);
        ++row;
        const NamedValue* old = nullptr;
        if (before != nullptr) {
            const auto found = std::ranges::find(*before, name, &NamedValue::name);
            old = found == before->end() ? nullptr : &*found;
        }
        const bool differs = before != nullptr && (old == nullptr || !(old->value == value));
        const std::size_t parts = partCount(value);
        const QString text = toQt(toDisplay(value));
        item.setText(0, toQt(name));
        item.setForeground(0, colors().muted);
        item.setText(1, parts > 6 ? QString("(%1) ").arg(groupedNumber(parts)) + text : text);
        item.setForeground(1, differs ? colors().accentText : colors().text);
        item.setFont(1, codeFont(12, differs ? QFont::Bold : QFont::Normal));
        item.setToolTip(1,
                        plainTip(differs && old != nullptr
                                     ? StateView::tr("%1\nwas %2").arg(text, toQt(toDisplay(old->value)))
                                     : text));
        item.setChildIndicatorPolicy(parts > 0 ? QTreeWidgetItem::ShowIndicator
                                               : QTreeWidgetItem::DontShowIndicatorWhenChildless);
        std::vector<NamedValue> inside = item.isExpanded() ? partsOf(value) : std::vector<NamedValue>();
        if (item.isExpanded() && parts > unfoldedLimit) {
            inside.push_back({StateView::tr("not shown").toStdString(), Value::integer(parts - unfoldedLimit)});
        }
        const std::vector<NamedValue> oldInside
            = item.isExpanded() && old != nullptr ? partsOf(old->value) : std::vector<NamedValue>();
        fillStateItems(item, inside, differs ? &oldInside : nullptr);
    }
}

std::vector<NamedValue> namedState(const Agent& agent, const ModelState& state)
{
    std::vector<NamedValue> values;
    if (state.mode < agent.modes.size()) {
        values.push_back({"mode", Value::string(agent.modes[state.mode].name)});
    }
    for (std::size_t slot = 0; slot < std::min(agent.state.size(), state.variables.size()); ++slot) {
        values.push_back({agent.state[slot].name, state.variables[slot]});
    }
    return values;
}

} // namespace

StateView::StateView()
{
    setAccessibleName(tr("State"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFont(codeFont());
    setIndentation(16);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setDefaultSectionSize(header()->minimumSectionSize());
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemExpanded, this, &StateView::refresh);
    onAppearanceChanged(this, [this] { refresh(); });
}

void StateView::setState(const Agent& agent, const ModelState& state, const ModelState* before)
{
    m_values = namedState(agent, state);
    m_before = before != nullptr ? namedState(agent, *before) : std::vector<NamedValue>();
    refresh();
}

void StateView::refresh()
{
    fillStateItems(*invisibleRootItem(), m_values, m_before.empty() ? nullptr : &m_before);
}

} // namespace covey
