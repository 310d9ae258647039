#include "widgets/verify/verdict_card.h"

#include "widgets/common/run_words.h"

#include <QProgressBar>

namespace covey {

VerdictLook lookOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Passed: return {QObject::tr("Holds"), "passed", Tone::Good};
    case Verdict::Failed: return {QObject::tr("Violated"), "failed", Tone::Bad};
    case Verdict::Bounded: return {QObject::tr("Bounded"), "info", Tone::Warning};
    default: break;
    }
    const StatusLook look = statusLook(verdict);
    return {look.name, look.iconName, look.tone};
}

VerdictCard::VerdictCard()
    : m_icon(makeRow())
    , m_title(makeLabel({}, "title"))
    , m_sentence(makeLabel({}, "muted"))
    , m_progress(new QProgressBar)
    , m_figures(makeRow(nullptr, 0, space::large + space::small))
{
    setRole(this, "card");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedWidth(120);
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // What a verdict assumes or lacks must not be cut off.
    m_sentence->setWordWrap(true);
    QHBoxLayout* heading = makeRow(nullptr, 0, space::medium);
    heading->addWidget(m_title);
    heading->addWidget(m_progress);
    heading->addStretch();
    QVBoxLayout* words = makeColumn(nullptr, 0, 2);
    words->addLayout(heading);
    words->addWidget(m_sentence);
    QHBoxLayout* row = makeRow(this, space::medium, space::medium);
    row->addLayout(m_icon);
    row->addLayout(words, 1);
    row->addLayout(m_figures);
    row->addSpacing(space::tiny);
}

void VerdictCard::say(const VerdictLook& look, const QString& sentence, bool busy)
{
    if (std::exchange(m_iconName, look.iconName) != look.iconName) {
        clearLayout(m_icon);
        m_icon->addWidget(makeIconLabel(look.iconName, look.tone, 30));
    }
    m_title->setText(look.title);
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
