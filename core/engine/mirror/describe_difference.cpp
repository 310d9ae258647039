#include "core/engine/mirror/describe_difference.h"

#include "core/base/text.h"
#include "core/engine/mirror/mirror_values.h"
#include "core/model/step/step_detail.h"
#include "core/model/value/value_text.h"

namespace covey {
namespace {

constexpr std::size_t shownAnswer = 160;

Value withContentsShown(const Value& value, const Secrets& secrets)
{
    return secrets.hide(withLeavesChanged(value, [&](const Value& leaf) {
        if (!leaf.is(Kind::Handle) || !MirrorHandle::of(leaf).contents) {
            return leaf;
        }
        const std::string contents
            = toDisplay(withContentsShown(*MirrorHandle::of(leaf).contents, secrets), shownAnswer);
        return Value::recordedHandle(std::string(leaf.asHandle().label()) + " " + contents, leaf.asHandle().identity());
    }));
}

/// Two long values from a little before where they part.
std::pair<std::string, std::string> excerptsOf(const Value& a, const Value& b)
{
    constexpr std::size_t lead = 40;
    std::string first = toDisplay(a, targetValueLimit);
    std::string second = toDisplay(b, targetValueLimit);
    const auto parting = static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
    if (parting > shownAnswer - lead) {
        std::size_t cut = parting - lead;
        while (continuesCharacter(first[cut])) {
            --cut;
        }
        first.replace(0, cut, "…");
        second.replace(0, cut, "…");
    }
    return {elide(first, shownAnswer), elide(second, shownAnswer)};
}

Message outcomeOf(const Reply& reply, const Secrets& secrets)
{
    if (reply) {
        return message("gave %1", toDisplay(withContentsShown(*reply, secrets), shownAnswer));
    }
    const Fault& fault = reply.error();
    const std::string text = elide(secrets.hide(toValidUtf8(fault.message.text())), shownAnswer);
    switch (fault.cause) {
    case Fault::Cause::Threw:
        return text.empty() ? message("threw %1", fault.type) : message("threw %1 (%2)", fault.type, text);
    case Fault::Cause::Crashed: return message("crashed (%1)", text);
    case Fault::Cause::Hung: return message("hung (%1)", text);
    default: return message("failed (%1)", text);
    }
}

std::string callText(const Request& call, const Secrets& secrets)
{
    CallDetail detail{.operation = call.operation,
                      .receiver = call.receiver != nullptr ? *call.receiver : Value(),
                      .name = std::string(call.name),
                      .keywords = call.keywords != nullptr ? secrets.hide(*call.keywords) : Value()};
    for (const Value& argument : call.arguments) {
        detail.arguments.push_back(secrets.hide(argument));
    }
    if (call.operation == Operation::Compare) {
        const std::string_view symbol = call.arguments[1].asText();
        return toDisplay(detail.receiver) + " " + std::string(symbol) + " " + toDisplay(detail.arguments[0]);
    }
    return detail.text();
}

} // namespace

Message describeDifference(const Request& call, const Reply& ours, const Reply& other, const Mismatch& mismatch,
                           const std::string& otherName, const Secrets& secrets)
{
    const std::string asked = callText(call, secrets);
    if (!ours || !other) {
        return message("%1 %2, but in '%3' it %4", asked, outcomeOf(ours, secrets), otherName,
                       outcomeOf(other, secrets));
    }
    const auto [here, there] = mismatch.path.empty()
        ? excerptsOf(withContentsShown(*ours, secrets), withContentsShown(*other, secrets))
        : excerptsOf(withContentsShown(mismatch.ours, secrets), withContentsShown(mismatch.other, secrets));
    if (mismatch.path.empty()) {
        return message("%1 gave %2, but in '%3' it gave %4", asked, here, otherName, there);
    }
    return message("%1 gave %2 at %3, but in '%4' it gave %5", asked, here,
                   elide(secrets.hide(mismatch.path), shownAnswer), otherName, there);
}

} // namespace covey
