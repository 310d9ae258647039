#include "core/model/step/step_detail.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"

namespace covey {

std::string CallDetail::text() const
{
    constexpr std::size_t longestArgument = 80;
    std::vector<std::string> shown;
    shown.reserve(arguments.size());
    for (const Value& argument : arguments) {
        shown.push_back(toDisplay(argument, longestArgument));
    }
    if (keywords.is(Kind::Map)) {
        for (const auto& [key, value] : keywords.asMap()) {
            shown.push_back(std::string(key.isText() ? key.asText() : "?") + "=" + toDisplay(value, longestArgument));
        }
    }
    const std::string self = toDisplay(receiver);
    const std::string all = join(shown, ", ");
    shown.resize(2);
    switch (operation) {
    case Operation::CallMethod: return self + "." + name + "(" + all + ")";
    case Operation::Call: return self + "(" + all + ")";
    case Operation::GetField: return self + "." + name;
    case Operation::SetField: return self + "." + name + " = " + all;
    case Operation::HasField: return "has(" + self + "." + name + ")";
    case Operation::GetItem: return self + "[" + all + "]";
    case Operation::SetItem: return self + "[" + shown[0] + "] = " + shown[1];
    case Operation::Contains: return all + " in " + self;
    case Operation::Size: return "size(" + self + ")";
    case Operation::Data:
        return result == Value::boolean(true) && !name.empty() ? "has(" + self + "." + name + ")"
                                                               : "data(" + self + ")";
    case Operation::Global: return "global(" + all + ")";
    case Operation::Ref: return "ref(" + all + ")";
    case Operation::Callback: return "callback(" + all + ")";
    case Operation::Recorder: return "recorder()";
    case Operation::Buffer: return "buffer(" + all + ")";
    case Operation::Environment: return "env(" + all + ")";
    default: return "sleep(" + all + ")";
    }
}

std::string localText(const NamedValue& local, std::size_t limit)
{
    const auto field = [&](std::string_view name) {
        return local.value.is(Kind::Map) && local.value.asMap().size() == 4 ? local.value.asMap().find(name) : nullptr;
    };
    const Value* value = field("value");
    const Value* error = field("error");
    const Value* words = field("message");
    const bool isAttempt = field("ok") != nullptr && value != nullptr && error != nullptr && words != nullptr;
    if (isAttempt && *field("ok") == Value::boolean(true)) {
        return local.name + " = ok" + (value->isNull() ? "" : " " + toDisplay(*value, limit));
    }
    if (!isAttempt || !error->is(Kind::String) || !words->is(Kind::String)) {
        return local.name + " = " + toDisplay(local.value, limit);
    }
    return local.name + " = threw " + std::string(error->asText())
        + (words->asText().empty() ? "" : " " + toDisplay(*words, limit));
}

} // namespace covey
