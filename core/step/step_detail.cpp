#include "core/step/step_detail.h"

#include "core/base/text.h"
#include "core/value/value_text.h"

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
    case Operation::Data: return "data(" + self + ")";
    case Operation::Global: return "global(" + all + ")";
    case Operation::Ref: return "ref(" + all + ")";
    case Operation::Callback: return "callback(" + all + ")";
    case Operation::Recorder: return "recorder()";
    case Operation::Buffer: return "buffer(" + all + ")";
    case Operation::Environment: return "env(" + all + ")";
    default: return "sleep(" + all + ")";
    }
}

} // namespace covey
