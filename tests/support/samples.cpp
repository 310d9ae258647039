#include "tests/support/samples.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <algorithm>

namespace covey::test {

Value anyValue(std::uint64_t seed, int depth)
{
    Random random(seed);
    const auto number = static_cast<std::int64_t>(random.bits()) >> random.below(64);
    std::u32string text(random.below(20), U'a');
    std::ranges::generate(text, [&] { return std::u32string_view(U"ab'\"\\\n\0é中😀", 10)[random.below(10)]; });
    Value container = random.chance(0.5) ? Value::list() : Value::map();
    switch (random.below(depth > 0 ? 10 : 7)) {
    case 0: return {};
    case 1: return Value::boolean(number < 0);
    case 2: return Value::integer(number);
    case 3: return Value::unsignedInteger(number);
    case 4: return Value::real(static_cast<double>(number) / 8);
    case 5: return Value::string(toUtf8(text));
    case 6: return Value::bytes(toUtf8(text) + "\xFF");
    default:
        for (std::uint64_t left = random.below(16); left > 0; --left) {
            if (const Value item = anyValue(random.bits(), depth - 1); container.is(Kind::List)) {
                container.editList().append(item);
            } else {
                container.editMap().set(Value::integer(random.between(0, 30)), item);
            }
        }
        return container;
    }
}

AgentCheck checkFields(std::string fields)
{
    std::ranges::replace(fields, '`', '"');
    return readAgent({R"({"covey": 1, "name": "sample", )" + fields + "}", "sample.agent.json"});
}

std::shared_ptr<const Agent> agentWith(std::string fields)
{
    const AgentCheck check = checkFields(std::move(fields));
    INFO((check.problems.empty() ? "" : check.problems[0].text()));
    REQUIRE(check.agent);
    return check.agent;
}

} // namespace covey::test
