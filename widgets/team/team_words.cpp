#include "widgets/team/team_words.h"

#include "core/base/text.h"
#include "core/results/team/tally.h"
#include "widgets/common/words.h"

#include <QObject>

namespace covey {
namespace {

QString factorsText(const team::WillingnessScore& score)
{
    const QStringList names
        = {QObject::tr("Distance"), QObject::tr("Budget"),         QObject::tr("Urgency"), QObject::tr("Dedication"),
           QObject::tr("Overlap"),  QObject::tr("Record of help"), QObject::tr("Rank")};
    QStringList parts;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const double factor = score.factors.at(index); std::abs(factor) >= 0.005) {
            parts << names[index] + (factor > 0 ? " +" : " −") + decimalNumber(std::abs(factor), 2);
        }
    }
    return parts.join(" · ");
}

} // namespace

QString lifeStateName(team::LifeState state)
{
    return QStringList{QObject::tr("Idle"), QObject::tr("Interact"), QObject::tr("Execute"), QObject::tr("Regenerate"),
                       QObject::tr("Out of order")}
        .at(static_cast<qsizetype>(state));
}

Tone lifeStateTone(team::LifeState state)
{
    return std::array{Tone::Neutral, Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad}.at(
        static_cast<std::size_t>(state));
}

QString actName(const team::Event& event)
{
    using enum team::Act;
    switch (event.act) {
    case Move: return lifeStateName(event.state);
    case Bid: return QObject::tr("Bids");
    case Rest: return QObject::tr("Does not run");
    case Ask: return QObject::tr("Asks");
    case Refrain: return QObject::tr("Does not ask");
    case Give: return QObject::tr("Will help");
    case Refuse: return QObject::tr("Will not help");
    case Time: return QObject::tr("Time");
    case Faults: return QObject::tr("Faults");
    case Coverage: return QObject::tr("Coverage");
    case AskFaultHistory: return QObject::tr("Any faults?");
    case AskTestData: return QObject::tr("Any test data?");
    case Delegate: return QObject::tr("Delegation");
    case CallForOffers: return QObject::tr("Call for offers");
    case Chain: return QObject::tr("Chain");
    case Escalate: return QObject::tr("Escalation");
    case Answer: return QObject::tr("Answer");
    case Offer: return QObject::tr("Offer");
    case Award: return QObject::tr("Offer taken");
    case Reject: return QObject::tr("Offer not taken");
    case Accept: return QObject::tr("Accepted");
    case Discard: return QObject::tr("Discarded");
    case Evidence: return QObject::tr("Evidence");
    case Cancel:
    case Cancelled: return QObject::tr("Cancelled");
    case Timeout:
    case TimedOut: return QObject::tr("Timed out");
    case Return: return QObject::tr("End of chain");
    case Answered: return QObject::tr("Answered");
    case Fulfilled: return QObject::tr("Fulfilled");
    case PartlyFulfilled: return QObject::tr("Partly fulfilled");
    case Declined: return QObject::tr("Declined");
    }
    return {};
}

Tone actTone(team::Act act)
{
    using enum team::Act;
    const auto isAny = [act](std::initializer_list<team::Act> acts) { return std::ranges::count(acts, act) > 0; };
    if (isAny({Give, Offer, Accept, Evidence, Fulfilled, PartlyFulfilled})) {
        return Tone::Good;
    }
    if (isAny({Refrain, Refuse, Discard, Cancel, Timeout, Declined, Cancelled, TimedOut})) {
        return Tone::Warning;
    }
    if (act == Faults) {
        return Tone::Bad;
    }
    return team::isRequest(act) || isAny({Ask, Award}) ? Tone::Accent : Tone::Neutral;
}

QString reasonOf(const team::Event& event)
{
    if (event.act == team::Act::Time) {
        return shortDuration(event.seconds * 1e9);
    }
    return event.why.empty() ? toQt(elide(join(event.about, ", "), 300)) : retranslated(event.why);
}

QString descriptionOf(const team::Cycle& cycle, const team::Event& event)
{
    QStringList lines = {toQt(team::partiesOf(cycle, event)) + ": " + actName(event), reasonOf(event),
                         event.score ? factorsText(*event.score) : QString()};
    lines.removeAll({});
    return lines.join('\n');
}

QString sliderName(std::size_t slider)
{
    return QStringList{QObject::tr("Ask"), QObject::tr("Give"), QObject::tr("Urgency"), QObject::tr("Dedication")}.at(
        static_cast<qsizetype>(slider));
}

} // namespace covey
