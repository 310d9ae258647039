#include "core/engine/mirror/mirror_driver.h"

#include "core/engine/mirror/describe_difference.h"
#include "core/model/step/difference_fault.h"

namespace covey {
namespace {

/// How far the twin may fall behind.
constexpr double twinLagSeconds = 0.001;
constexpr std::size_t mostVariedPlaces = 200;

/// The companions have hang counters of their own, so ours is even while we wait for them.
class UntimedWait {
public:
    explicit UntimedWait(std::atomic<std::uint64_t>* calls)
        : m_calls(calls != nullptr && *calls % 2 == 1 ? calls : nullptr)
    {
        count();
    }
    UntimedWait(const UntimedWait&) = delete;
    ~UntimedWait() { count(); }

private:
    void count()
    {
        if (m_calls != nullptr) {
            ++*m_calls;
        }
    }

    std::atomic<std::uint64_t>* m_calls;
};

bool hasEnded(const Reply& reply)
{
    return !reply && reply.error().cause >= Fault::Cause::Crashed;
}

/// Both returned, or both threw one type.
bool endAlike(const Reply& a, const Reply& b)
{
    return a || b ? a && b : a.error().cause == b.error().cause && a.error().type == b.error().type;
}

} // namespace

MirrorDriver::MirrorDriver(MirrorSetup setup)
    : m_setup(std::move(setup))
{
}

Result<> MirrorDriver::connect(Driver& target)
{
    m_target = &target;
    m_reader.emplace(target);
    m_root = Value::makeHandle<MirrorHandle>(target.root());
    MirrorHandle::of(m_root).partner = Value::recordedHandle("sut", rootHandleName);
    for (const Companion companion : {Companion::Other, Companion::Twin}) {
        if (const Reply greeting = readAnswer(lineTo(companion).receive(false)); !greeting) {
            const Fault& fault = greeting.error();
            const std::string why = fault.message.text() + (fault.stack.empty() ? "" : "\n" + fault.stack);
            return fail(companion == Companion::Other ? message("'%1' does not start: %2", m_setup.name, why)
                                                      : message("'%1' cannot be started twice: %2", m_setup.name, why));
        }
    }
    return {};
}

tl::expected<void, Fault> MirrorDriver::beginEpisode()
{
    m_isAstray = false;
    m_aliases.forget();
    tellBoth(MirrorOrder::BeginEpisode);
    return m_target->beginEpisode();
}

void MirrorDriver::runDueWork()
{
    // They drop all of the episode's handles.
    m_released.clear();
    tellBoth(MirrorOrder::RunDueWork);
    m_target->runDueWork();
}

void MirrorDriver::endEpisode()
{
    tellBoth(MirrorOrder::EndEpisode);
    m_target->endEpisode();
}

void MirrorDriver::sleep(double milliseconds)
{
    tellBoth(MirrorOrder::Sleep, std::array{std::bit_cast<std::uint64_t>(milliseconds)});
    flush(Companion::Other);
    flush(Companion::Twin);
    m_target->sleep(milliseconds);
}

Reply MirrorDriver::perform(const Request& request)
{
    if (!m_released.empty()) {
        tellBoth(MirrorOrder::Release, m_released);
        m_released.clear();
    }
    if (!post(request, Companion::Other, MirrorOrder::Answer)) {
        m_isAstray = true;
        return performOnTarget(request);
    }
    const Reply other = receive(Companion::Other);
    Reply ours = performOnTarget(request);
    // The target's own failure comes first, and an agent that is out of order.
    m_isAstray = m_isAstray || (!ours && ours.error().cause != Fault::Cause::Threw);
    const bool isSame = endAlike(ours, other) && (!ours || pairIfSame(*ours, *other));
    m_tally.calls += isSame && !m_isAstray ? 1 : 0;
    if (!isSame && !m_isAstray && !hasEnded(other)) {
        return judge(request, std::move(ours), other);
    }
    post(request, Companion::Twin, MirrorOrder::Perform);
    if (m_sinceTwinWasTold.seconds() > twinLagSeconds) {
        flush(Companion::Twin);
    }
    if (hasEnded(other) && (ours || ours.error().cause == Fault::Cause::Threw)) {
        return differ(request, ours, other, {.place = std::string(otherEndedMark)});
    }
    return ours;
}

Reply MirrorDriver::judge(const Request& request, Reply ours, const Reply& other)
{
    post(request, Companion::Twin, MirrorOrder::Answer);
    const Reply given = receive(Companion::Twin);
    // Without the twin, fresh replays alone decide.
    const Reply& twin = hasEnded(given) ? other : given;
    const auto isIgnored
        = [this](const std::string& where) { return std::ranges::count(m_setup.varying, placeOf(where)) > 0; };
    if (ours && other && twin) {
        const std::size_t before = m_tally.calls++;
        const AnswerComparison comparison{m_aliases, isIgnored, [&](const std::string& where) {
                                              noteVaried(where);
                                              m_tally.calls = where.empty() ? before : m_tally.calls;
                                          }};
        const std::optional<Mismatch> mismatch = comparison.firstMismatch(*ours, *other, *twin);
        return mismatch ? differ(request, ours, other, *mismatch) : ours;
    }
    if (!endAlike(other, twin) || isIgnored("")) {
        m_isAstray = true;
        noteVaried("");
        return ours;
    }
    if (!other && other.error().cause == Fault::Cause::Misused) {
        return misuse(message("'%1' cannot take this call: %2; to compare the rest, leave the command out with --skip",
                              m_setup.name, other.error().message));
    }
    return differ(request, ours, other, {});
}

Reply MirrorDriver::differ(const Request& request, const Reply& ours, const Reply& other, const Mismatch& mismatch)
{
    m_isAstray = true;
    const std::string othersStack = other ? "" : other.error().stack;
    return tl::make_unexpected(
        Fault{.cause = Fault::Cause::Misbehaved,
              .type = std::string(differenceMark) + mismatch.place,
              .message = describeDifference(request, ours, other, mismatch, m_setup.name, *m_stepper->taps().secrets),
              .stack = ours || !othersStack.empty() ? othersStack : ours.error().stack});
}

std::string MirrorDriver::placeOf(const std::string& where) const
{
    return m_stepper->taps().secrets->hide(placeOfDifference(m_stepper->line().source, where));
}

void MirrorDriver::noteVaried(const std::string& where)
{
    if (std::string place = placeOf(where); m_varied.size() < mostVariedPlaces && m_varied.insert(place).second) {
        m_tally.varied.push_back(std::move(place));
    }
}

Reply MirrorDriver::performOnTarget(const Request& request)
{
    const auto unwrapped = [](const Value& value) {
        return withLeavesChanged(
            value, [](const Value& leaf) { return leaf.is(Kind::Handle) ? MirrorHandle::of(leaf).inner : leaf; });
    };
    std::vector<Value> arguments(request.arguments.size());
    std::ranges::transform(request.arguments, arguments.begin(), unwrapped);
    const Value keywords = request.keywords != nullptr ? unwrapped(*request.keywords) : Value();
    Request own = request;
    own.receiver = request.receiver != nullptr ? &MirrorHandle::of(*request.receiver).inner : nullptr;
    own.arguments = arguments;
    own.keywords = request.keywords != nullptr ? &keywords : nullptr;
    return m_reader->perform(own);
}

void MirrorDriver::tellBoth(MirrorOrder order, std::span<const std::uint64_t> numbers)
{
    m_out.truncate();
    m_out.byte(static_cast<std::uint8_t>(order));
    for (const std::uint64_t number : numbers) {
        m_out.number(number);
    }
    m_other.post(m_out.view());
    m_twin.post(m_out.view());
}

bool MirrorDriver::post(const Request& request, Companion companion, MirrorOrder order)
{
    bool isPaired = true;
    const auto write = [&](const Value& value) {
        const Value theirs = withLeavesChanged(value, [&](const Value& leaf) {
            if (!leaf.is(Kind::Handle)) {
                return m_aliases.toTheirs(leaf, companion);
            }
            const Value& partner = MirrorHandle::of(leaf).partner;
            isPaired = isPaired && !partner.isNull();
            return partner;
        });
        writeMirrored(m_out, theirs, [](const Value& handle) { return handle.asHandle().identity(); }, false);
    };
    m_out.truncate();
    m_out.byte(static_cast<std::uint8_t>(order));
    m_out.byte(static_cast<std::uint8_t>(request.operation));
    m_out.text(request.name);
    write(request.receiver != nullptr ? *request.receiver : Value());
    write(request.keywords != nullptr ? *request.keywords : Value());
    m_out.number(request.arguments.size());
    std::ranges::for_each(request.arguments, write);
    if (isPaired) {
        lineTo(companion).post(m_out.view());
    }
    return isPaired;
}

void MirrorDriver::flush(Companion companion)
{
    const UntimedWait wait(m_stepper->taps().calls);
    lineTo(companion).flush();
    if (companion == Companion::Twin) {
        m_sinceTwinWasTold = {};
    }
}

Reply MirrorDriver::receive(Companion companion)
{
    const UntimedWait wait(m_stepper->taps().calls);
    flush(companion);
    return readAnswer(lineTo(companion).receive(true), companion == Companion::Other ? &m_released : nullptr);
}

} // namespace covey
