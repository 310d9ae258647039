#include "core/features/author/completion.h"
#include "tests/support/support.h"

namespace covey::test {
namespace {

struct Completing {
    Json agent
        = parseJson(R"j({"target": {"driver": "native", "functions": ["int db_open(const char* p, out db** d, int f)"]},
        "state": {"items": [], "q": null}, "constants": {"item_limit": 3},
        "commands": [{"arrange": "item = 1", "act": ["r = attempt(q.push(item))"], "adapt": "item_late = 1"}]})j")
              .value();

    CodeContext at(const char* field, const char* before) const
    {
        return {agent, JsonPath("commands") / std::size_t{0} / field, {}, {}, before};
    }
    std::string names(const char* field, const char* before) const
    {
        std::string joined;
        for (const Completion& choice : completionsAt(at(field, before)).choices) {
            joined += choice.name + " ";
        }
        return joined;
    }
    std::string parameter(const char* before) const
    {
        const auto hint = signatureAt(at("act", before));
        return hint ? hint->function.signature.substr(hint->parameter.offset, hint->parameter.length) : "no hint";
    }
};

} // namespace

TEST_CASE_METHOD(Completing, "completion offers what can be used at that point")
{
    CHECK(names("assert", "1 + item") == "item items item_limit ");
    CHECK(names("condition", "item") == "items item_limit ");
    CHECK(names("arrange", "x = any.i") == "int instance ");
    CHECK(names("condition", "any").empty());
    CHECK(names("act", "sut.") == "db_open ");
    CHECK(names("assert", "r.") == "ok value error message ");
    CHECK(names("assert", "q.pu") == "push ");
    CHECK(names("assert", "items.sli") == "slice ");
    CHECK(names("assert", "'ite").empty());
}

TEST_CASE_METHOD(Completing, "a signature hint marks the parameter at the cursor")
{
    CHECK(parameter("items.slice(") == "from");
    CHECK(parameter("items.slice(size(items), [1, 2") == "to");
    CHECK(parameter("sut.db_open('a,b', ") == "int f");
    CHECK(parameter("size(items)") == "no hint");
}

} // namespace covey::test
