#include "widgets/design/regenerate_card.h"

#include "core/base/text.h"
#include "core/features/team/regenerate.h"
#include "core/features/workspace/load_agent.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/common/workbench_context.h"
#include "widgets/document/agent_document.h"

#include <QEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace covey {
namespace {

constexpr std::size_t mostProposalsShown = 6;

bool hasValueToChange(team::ProposedEdit::Kind kind)
{
    using enum team::ProposedEdit::Kind;
    return kind == RenameFunction || kind == SetTarget || kind == LowerGoal || kind == RaiseAsk;
}

} // namespace

RegenerateCard::RegenerateCard(AgentDocument& document, WorkbenchContext& context, QWidget& designer)
    : m_document(document)
    , m_context(context)
    , m_column(makeColumn(this, 0, space::tiny))
{
    setRole(this, "banner");
    setTone(this, Tone::Warning);
    setAccessibleName(tr("Regenerate"));
    m_column->setContentsMargins(space::medium, space::small, space::small, space::small);
    hide();
    designer.installEventFilter(this);
    connect(&document, &AgentDocument::fileStateChanged, this, &RegenerateCard::reload);
}

bool RegenerateCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show) {
        reload();
    }
    return false;
}

void RegenerateCard::reload()
{
    m_job.start(
        [file = m_document.path().toStdString(), workspace = m_context.workspace().toStdString()] {
            return partToRegenerate(defaultHistoryPath(workspace), file);
        },
        [this](const std::optional<team::Participant>& part) {
            if (std::exchange(m_part, part) != part && part) {
                fill(*part);
            }
            setVisible(part.has_value());
        });
}

void RegenerateCard::fill(const team::Participant& part)
{
    clearLayout(m_column);
    QToolButton* close = makeToolButton("close", tr("Close"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    m_column->addWidget(makeRowWidget({makeIconLabel("warning", Tone::Warning),
                                       makeLabel(tr("Out of order"), "strong"),
                                       {new ElidedLabel(retranslated(part.standing.why)), 1},
                                       close}));
    for (const team::ProposedEdit& proposal :
         std::span(part.proposals).first(std::min(part.proposals.size(), mostProposalsShown))) {
        addProposal(proposal);
    }
    QLabel* hint = makeLabel(tr("Accept a proposal or make an edit of your own. Once that is saved, it is idle again."),
                             "caption");
    hint->setWordWrap(true);
    hint->setContentsMargins(24, 0, 0, 0);
    m_column->addWidget(hint);
}

void RegenerateCard::addProposal(const team::ProposedEdit& proposal)
{
    auto* line = new QWidget;
    QHBoxLayout* row = makeRow(line);
    const QString summary = retranslated(proposal.summary);
    row->addSpacing(24);
    row->addWidget(makeParagraph(toQt(elide(summary.toStdString(), 200))), 1);
    m_column->addWidget(line);
    if (proposal.kind == team::ProposedEdit::Kind::Advice) {
        return;
    }
    auto* value = new QLineEdit(toQt(proposal.value));
    value->setAccessibleName(summary);
    value->setFont(codeFont());
    value->setFixedWidth(proposal.value.size() > 6 ? 150 : 64);
    row->addWidget(value);
    value->setVisible(hasValueToChange(proposal.kind));
    QPushButton* accept = makeButton(tr("Accept"), "check");
    accept->setAccessibleName(tr("Accept: %1").arg(summary));
    row->addWidget(accept);

    const auto apply = [proposal, value](JsonEditor& editor) {
        team::ProposedEdit chosen = proposal;
        if (hasValueToChange(proposal.kind)) {
            chosen.value = value->text().trimmed().toStdString();
        }
        return applyProposal(editor, chosen);
    };
    const auto offer = [this, apply, accept] {
        Result<> fits = fail(Message());
        if (m_document.isStructured()) {
            JsonEditor trial(m_document.text());
            fits = apply(trial);
        }
        accept->setEnabled(fits.has_value());
        accept->setToolTip(fits ? QString() : plainTip(translated(fits.error())));
    };
    connect(accept, &QPushButton::clicked, this, [this, apply] {
        if (const Result<> done = m_document.tryEdit(tr("Regenerate"), apply); !done) {
            m_context.showProblem(done.error());
        }
    });
    connect(&m_document, &AgentDocument::changed, line, offer);
    connect(value, &QLineEdit::textChanged, line, offer);
    offer();
}

} // namespace covey
