#include "widgets/design/law_tree.h"

#include "core/features/draft/learn/learn_draft.h"
#include "core/model/language/comments.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

namespace covey {
namespace {

/// With more, only those with a likely finding start open.
constexpr std::size_t mostOpenMethods = 8;
/// The row of a method whose laws say nothing of its result or its effect.
constexpr int uncheckedRole = Qt::UserRole;
constexpr int warnsRole = Qt::UserRole + 1;

bool isLikelyFinding(const LearnedLaw& law)
{
    return law.held < law.tried;
}

/// A class's static function may have been probed among the free ones.
std::string subjectOf(const Offer& offer, const Discovery& learned)
{
    const std::string owner = offer.callable ? offer.callable->owner : offer.group;
    return std::ranges::count(learned.subjects, owner, &LearnedSubject::name) > 0 ? owner : "";
}

/// " (from the end)": which of an offer's several commands has the law.
QString variantOf(const Offer& offer, const LearnedLaw& law)
{
    const Value* commands = offer.part.asMap().find("commands");
    if (law.isShared || commands == nullptr || commands->asList().size() < 2) {
        return {};
    }
    const Value line = Value::string(law.line);
    for (const Value& command : commands->asList()) {
        const Value* checks = command.asMap().find("assert");
        if (checks != nullptr
            && (checks->is(Kind::List) ? std::ranges::count(checks->asList(), line) > 0 : *checks == line)) {
            const std::string_view name = command.asMap().find("name")->asText();
            return toQt(name.substr(std::min(name.find(" ("), name.size())));
        }
    }
    return {};
}

void setRemark(QTreeWidgetItem* row, const QString& text, bool warns = false)
{
    row->setText(1, text);
    row->setToolTip(1, plainTip(text));
    row->setData(1, warnsRole, warns);
    row->setForeground(1, warns ? colors().warning : colors().muted);
}

QTreeWidgetItem* addLawTreeRow(QTreeWidgetItem* parent, const QString& text, const QFont& font)
{
    auto* row = new QTreeWidgetItem(parent, {text});
    row->setFont(0, font);
    row->setToolTip(0, plainTip(text));
    return row;
}

QTreeWidgetItem* addHeadingRow(QTreeWidget& tree, const QString& text)
{
    QTreeWidgetItem* row = addLawTreeRow(tree.invisibleRootItem(), text, textFont(13, QFont::DemiBold));
    row->setExpanded(true);
    return row;
}

} // namespace

LawTree::LawTree()
{
    setAccessibleName(tr("What was learned"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (item->data(0, Qt::CheckStateRole).isValid()) {
            summarize(item->parent());
            Q_EMIT ticksChanged();
        }
    });
    connect(this, &QTreeWidget::itemExpanded, this, &LawTree::summarize);
    connect(this, &QTreeWidget::itemCollapsed, this, &LawTree::summarize);
}

void LawTree::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    setColumnWidth(0, viewport()->width() / 2);
}

void LawTree::changeEvent(QEvent* event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        const QSignalBlocker quiet(this);
        for (QTreeWidgetItemIterator row(this); *row != nullptr; ++row) {
            setRemark(*row, (*row)->text(1), (*row)->data(1, warnsRole).toBool());
        }
    }
}

/// Space ticks the current row, whichever of its columns was clicked.
void LawTree::keyPressEvent(QKeyEvent* event)
{
    selectionModel()->setCurrentIndex(currentIndex().siblingAtColumn(0), QItemSelectionModel::NoUpdate);
    QTreeWidget::keyPressEvent(event);
}

void LawTree::setLearned(const Discovery& learned)
{
    const QSignalBlocker quiet(this);
    m_laws.clear();
    clear();
    m_offers = learned.offers;
    std::vector<std::string> names;
    std::map<std::string, std::vector<std::size_t>> offersOf;
    for (std::size_t index = 0; index < m_offers.size(); ++index) {
        if (const std::string name = subjectOf(m_offers[index], learned); !m_offers[index].part.isNull()) {
            if (!offersOf.contains(name)) {
                names.push_back(name);
            }
            offersOf[name].push_back(index);
        }
    }
    for (const std::string& name : names) {
        addSubject(name, offersOf[name], learned);
    }
    addLeftOut(learned);
}

void LawTree::addSubject(const std::string& name, const std::vector<std::size_t>& offers, const Discovery& learned)
{
    const auto found = std::ranges::find(learned.subjects, name, &LearnedSubject::name);
    const LearnedSubject subject = found != learned.subjects.end() ? *found : LearnedSubject();
    QTreeWidgetItem* heading = addHeadingRow(*this, name.empty() ? tr("Functions") : toQt(name));
    setRemark(heading, retranslated(subject.kind));
    QTreeWidgetItem* shared = addLawTreeRow(heading, tr("After every call"), textFont());
    for (const std::size_t index : offers) {
        const Offer& offer = m_offers[index];
        QTreeWidgetItem* method
            = addLawTreeRow(heading, toQt(offer.signature.empty() ? offer.name : offer.signature), codeFont());
        method->setData(0, uncheckedRole, std::ranges::count(subject.unchecked, offer.name) > 0);
        for (const LearnedLaw& law : offer.laws) {
            addLaw(law.isShared ? shared : method, law, index);
        }
        method->setExpanded(m_offers.size() <= mostOpenMethods
                            || std::ranges::any_of(offer.laws, [](const LearnedLaw& law) {
                                   return !law.isShared && isLikelyFinding(law);
                               }));
        summarize(method);
    }
    if (shared->childCount() == 0) {
        delete shared;
    } else {
        shared->setExpanded(true);
    }
}

void LawTree::addLaw(QTreeWidgetItem* parent, const LearnedLaw& law, std::size_t offer)
{
    const auto known = std::ranges::find_if(
        m_laws, [&](const LawRow& row) { return row.item->parent() == parent && row.law.line == law.line; });
    if (known != m_laws.end()) {
        known->offers.push_back(offer);
        return;
    }
    QTreeWidgetItem* row = addLawTreeRow(parent, retranslated(law.claim) + variantOf(m_offers[offer], law), textFont());
    row->setCheckState(0, Qt::Checked);
    row->setToolTip(0, plainTip(row->text(0) + '\n' + toQt(withoutComments(law.line))));
    const QString held = tr("held in %1 of %2").arg(groupedNumber(law.held), groupedNumber(law.tried));
    setRemark(row, isLikelyFinding(law) ? tr("%1: a likely finding").arg(held) : held, isLikelyFinding(law));
    if (isLikelyFinding(law)) {
        row->setIcon(1, icon("bug", Tone::Warning));
    }
    m_laws.push_back({row, law, {offer}});
}

void LawTree::addLeftOut(const Discovery& learned)
{
    QTreeWidgetItem* leftOut = nullptr;
    for (const Offer& offer : m_offers) {
        if (offer.part.isNull()) {
            leftOut = leftOut != nullptr ? leftOut : addHeadingRow(*this, tr("Left out"));
            setRemark(addLawTreeRow(leftOut, toQt(offer.name), codeFont()), retranslated(offer.remark), true);
        }
    }
    QTreeWidgetItem* notes = learned.notes.empty() ? nullptr : addHeadingRow(*this, tr("Notes"));
    for (const Problem& note : learned.notes) {
        addLawTreeRow(notes, translated(note), textFont())->setFirstColumnSpanned(true);
    }
}

/// A method's closed row tells what is checked of it, so that it need not be opened.
void LawTree::summarize(QTreeWidgetItem* parent)
{
    if (!parent->data(0, uncheckedRole).isValid()) {
        return;
    }
    QStringList claims;
    for (int index = 0; index < parent->childCount(); ++index) {
        if (parent->child(index)->checkState(0) == Qt::Checked) {
            claims << parent->child(index)->text(0);
        }
    }
    claims.removeDuplicates();
    const QString told = parent->isExpanded() ? QString() : claims.join("; ");
    const bool isUnchecked = claims.isEmpty() || parent->data(0, uncheckedRole).toBool();
    setRemark(parent, isUnchecked ? tr("called, but its result is unchecked") : told);
}

std::vector<Offer> LawTree::offers() const
{
    std::vector<Offer> kept = m_offers;
    for (const LawRow& row : m_laws) {
        if (row.item->checkState(0) != Qt::Checked) {
            std::ranges::for_each(row.offers, [&](std::size_t offer) { dropLaw(kept[offer], row.law.line); });
        }
    }
    std::erase_if(kept, [](const Offer& offer) { return offer.part.isNull(); });
    return kept;
}

bool LawTree::hasCommands() const
{
    return std::ranges::any_of(m_offers, [](const Offer& offer) { return !offer.part.isNull(); });
}

QString LawTree::summary() const
{
    const auto ticked
        = std::ranges::count_if(m_laws, [](const LawRow& row) { return row.item->checkState(0) == Qt::Checked; });
    const auto findings = static_cast<int>(std::ranges::count_if(m_laws, isLikelyFinding, &LawRow::law));
    return tr("%1 of %2 ticked").arg(ticked).arg(m_laws.size())
        + (findings > 0 ? " · " + tr("%Ln likely finding(s)", nullptr, findings) : QString());
}

QString LawTree::currentLine() const
{
    const auto row = std::ranges::find(m_laws, currentItem(), &LawRow::item);
    return row == m_laws.end() ? QString() : toQt(withoutComments(row->law.line));
}

} // namespace covey
