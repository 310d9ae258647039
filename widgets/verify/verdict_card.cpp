#include "widgets/verify/verdict_card.h"

#include <QProgressBar>

namespace covey {

StatusLook lookOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Passed: return {QObject::tr("Holds"), "passed", Tone::Good};
    case Verdict::Failed: return {QObject::tr("Violated"), "failed", Tone::Bad};
    case Verdict::Bounded: return {QObject::tr("Bounded"), "info", Tone::Warning};
    default: return statusLook(verdict);
    }
}

VerdictCard::VerdictCard()
    : m_icon(new IconLabel(30))
    , m_title(makeLabel({}, "title"))
    , m_sentence(makeParagraph({}, "muted"))
    , m_progress(new QProgressBar)
    , m_figures(makeRow(nullptr, 0, space::large + space::small))
{
    setRole(this, "card");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedWidth(120);
    QLayout* heading = addParts(makeRow(nullptr, 0, space::medium), {m_title, m_progress, spareRoom()});
    QLayout* words = addParts(makeColumn(nullptr, 0, 2), {heading, m_sentence});
    QBoxLayout* row = addParts(makeRow(this, space::medium, space::medium), {m_icon, {words, 1}, m_figures});
    row->addSpacing(space::tiny);
}

void VerdictCard::say(const StatusLook& look, const QString& sentence, bool busy)
{
    m_icon->setIcon(look.iconName, look.tone);
    m_title->setText(look.name);
    setTone(m_title, look.tone);
    constexpr qsizetype longest = 400;
    m_sentence->setText(sentence.size() > longest ? sentence.left(longest).simplified() + u'…' : sentence.simplified());
    // A bar without an end keeps a timer going, even while it is hidden.
    m_progress->setRange(0, busy ? 0 : 1);
    m_progress->setVisible(busy);
}

void VerdictCard::setFigures(const QList<std::pair<QString, QString>>& figures)
{
    while (m_labels.size() < figures.size()) {
        const auto& [name, value] = m_labels.emplace_back(makeLabel({}, "caption"), makeLabel({}, "title"));
        QVBoxLayout* column = makeColumn(nullptr, 0, 2);
        column->addWidget(value, 0, Qt::AlignRight);
        column->addWidget(name, 0, Qt::AlignRight);
        m_figures->addLayout(column);
    }
    for (qsizetype index = 0; const auto& [name, value] : m_labels) {
        const auto [nameText, valueText] = figures.value(index++);
        name->setText(nameText);
        value->setText(valueText);
        value->setAccessibleName(nameText);
    }
}

} // namespace covey
