#include "plugins/common/driver_support.h"

#include "core/base/text.h"

#include <unistd.h>

namespace covey {

std::string settingText(const Agent& agent, std::string_view key, std::string_view otherwise)
{
    const Json* setting = agent.target.settings.find(key);
    return setting != nullptr ? setting->string : std::string(otherwise);
}

std::vector<std::string> settingList(const Agent& agent, std::string_view key)
{
    std::vector<std::string> items;
    if (const Json* setting = agent.target.settings.find(key)) {
        for (const Json& item : setting->children) {
            items.push_back(item.string);
        }
    }
    return items;
}

tl::unexpected<Problem> failAtSetting(const Agent& agent, std::string_view key, Message why)
{
    const Json* setting = agent.target.settings.find(key);
    return fail(std::move(why), setting != nullptr ? setting->span : agent.target.settings.span);
}

tl::unexpected<Fault> faultOf(Fault::Cause cause, Message why)
{
    return tl::make_unexpected(Fault{.cause = cause, .message = std::move(why)});
}

tl::unexpected<Fault> thrown(std::string type, std::string_view text, std::string_view stack)
{
    return tl::make_unexpected(
        Fault{.type = std::move(type), .message = {"%1", {toValidUtf8(text)}}, .stack = toValidUtf8(stack)});
}

tl::unexpected<Fault> tooLarge()
{
    return faultOf(Fault::Cause::Misbehaved,
                   message("the target's value is larger than %1 MB, or has no end", targetValueLimit >> 20));
}

tl::unexpected<Fault> tooDeep()
{
    return faultOf(Fault::Cause::Misbehaved,
                   message("the target's value is nested more than %1 levels deep, or holds itself", nestingLimit));
}

tl::unexpected<Fault> noSuchName(std::string_view owner, std::string_view name, std::span<const std::string> known)
{
    if (const std::optional<std::string> nearest = nearestName(name, known)) {
        return misuse(message("%1 has no '%2'; did you mean '%3'?", owner, name, *nearest));
    }
    return misuse(known.empty() ? message("%1 has no '%2'", owner, name)
                                : message("%1 has no '%2'; it has: %3", owner, name, elide(join(known, ", "), 200)));
}

tl::unexpected<Fault> unsupported(const Request& request, std::string_view driver)
{
    const std::string name(request.name);
    const std::string_view label = request.receiver != nullptr ? request.receiver->asHandle().label() : "";
    const auto lacks
        = [&](const char* function) { return misuse(message("the %1 driver has no %2()", driver, function)); };
    switch (request.operation) {
    case Operation::Global: return lacks("global");
    case Operation::Ref: return lacks("ref");
    case Operation::Callback: return lacks("callback");
    case Operation::Recorder: return lacks("recorder");
    case Operation::Buffer: return lacks("buffer");
    case Operation::Call: return misuse(message("<%1> cannot be called", label));
    case Operation::CallMethod: return misuse(message("<%1> has no method '%2'", label, name));
    case Operation::SetField: return misuse(message("'%1' of <%2> cannot be set", name, label));
    case Operation::GetField:
    case Operation::HasField: return misuse(message("<%1> has no field '%2'", label, name));
    case Operation::Size: return misuse(message("the size of <%1> is not known", label));
    case Operation::Data: return misuse(message("<%1> cannot be copied out as data", label));
    case Operation::Compare: return misuse(message("<%1> has no '%2'", label, request.arguments[1].asText()));
    default: return misuse(message("<%1> has no items", label));
    }
}

double callLimitSeconds(const Agent& agent)
{
    return agent.target.timeoutSeconds - std::min(agent.target.timeoutSeconds / 20, 0.05);
}

Value textOrBytes(std::string_view data)
{
    return findInvalidUtf8(data) ? Value::bytes(data) : Value::string(data);
}

void writeCrashReport(std::string_view text)
{
    for (ssize_t written = 0;
         !text.empty() && (written = write(crashReportDescriptor, text.data(), text.size())) > 0;) {
        text.remove_prefix(written);
    }
}

bool wantsFeedback(const Agent& agent)
{
    const Json* feedback = agent.target.settings.find("feedback");
    return feedback == nullptr || feedback->boolean;
}

std::vector<Value> literalsOf(const Value& list)
{
    std::vector<Value> literals;
    // Made anew, since a draw must not count as something that the target gave.
    for (const Value& item : list.is(Kind::List) ? std::span(list.asList()) : std::span<const Value>()) {
        if (item.isText()) {
            literals.push_back(item.is(Kind::Bytes) ? Value::bytes(item.asText()) : Value::string(item.asText()));
        } else if (item.is(Kind::Int) || item.is(Kind::Double)) {
            literals.push_back(item.is(Kind::Int) ? Value::integer(item.asInt()) : Value::real(item.asDouble()));
        }
    }
    return literals;
}

} // namespace covey
