#include "core/base/text.h"
#include "core/formats/regression/dialects.h"
#include "core/value/value_text.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

const std::set<std::string, std::less<>> pythonKeywords
    = {"False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
       "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
       "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
       "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"};
constexpr std::string_view pythonModules[] = {
    "asyncio", "contextlib", "functools", "http.client", "importlib",  "inspect", "json",     "math", "multiprocessing",
    "os",      "pkgutil",    "re",        "socket",      "subprocess", "sys",     "tempfile", "time", "urllib.parse"};

bool isPythonName(std::string_view name)
{
    return identifierFrom(name) == name && !pythonKeywords.contains(name);
}

class PytestDialect final : public Dialect {
public:
    PytestDialect(const TestSubject& subject, Script& script)
        : Dialect(subject, script)
    {
        script.assignment = [](const std::string& name, const std::string& code) { return name + " = " + code; };
        script.effect = [](const std::string& code) { return code; };
        script.taken = pythonKeywords;
        script.taken.insert({"sut",     "plain", "data", "field", "attempt", "done",      "callback", "load",
                             "named",   "len",   "str",  "int",   "float",   "list",      "sorted",   "sum",
                             "min",     "max",   "abs",  "all",   "any",     "bytearray", "getattr",  "setattr",
                             "hasattr", "type",  "math", "os",    "pkgutil", "re",        "time",     "Recorder"});
    }

    Value call(const SymbolicCall& call) override
    {
        Term term = spellCall(call);
        term.seen = call.seen;
        const bool isContainer = call.seen && (call.seen->is(Kind::List) || call.seen->is(Kind::Map));
        if (isContainer && call.operation > Operation::Call && call.operation < Operation::Data) {
            term.code = "plain(" + term.code + ")";
        }
        return result(std::move(term));
    }

    std::optional<Term> apply(std::string_view key, const std::vector<Value>& operands) override
    {
        if ((key == "==" || key == "!=") && (operands[1].isNull() || operands[1].is(Kind::Bool))) {
            return fill(key == "==" ? "~@0 is @1" : "~@0 is not @1", operands);
        }
        if (key == "string" && kindOf(operands[0]) != Kind::Int && kindOf(operands[0]) != Kind::String) {
            return std::nullopt;
        }
        return Dialect::apply(key, operands);
    }

    std::string check(const Value& condition) override { return "assert " + spell(condition); }
    std::string commentMark() const override { return "#"; }

    std::string file() override
    {
        const std::string& driver = subject().agent.target.driver;
        const std::string module = setting("module");
        const bool isPath = module.find('/') != std::string::npos || module.ends_with(".py");
        std::string body;
        if (driver == "python") {
            body = std::string("    global sut\n    sut = ")
                + (isPath ? "load(AGENT_FOLDER / " : "importlib.import_module(") + quotedText(module, '"') + ")\n"
                + script().text("    ");
        } else {
            body = "    with " + opening() + " as sut:\n" + script().text("        ");
        }
        std::string setUp = "    monkeypatch.chdir(AGENT_FOLDER"
            + (setting("directory").empty() ? "" : " / " + quotedText(setting("directory"), '"')) + ")\n";
        setUp += driver == "python" ? "    monkeypatch.syspath_prepend(AGENT_FOLDER)\n" : "";
        if (const Json* variables = subject().agent.target.settings.find("env")) {
            for (const Json& variable : variables->children) {
                setUp += "    monkeypatch.setenv(" + quotedText(variable.key, '"') + ", "
                    + quotedText(variable.string, '"') + ")\n";
            }
        }
        const std::string test = "def test_" + identifierFrom(subject().agent.name) + "(monkeypatch):\n" + setUp;
        const std::string tests = needsIsolation() && driver == "python" ? "def steps():\n" + body + "\n\n" + test
                + "    assert finishes(steps, " + std::to_string(secondsAllowed()) + ")\n"
                                                                         : test + body;
        const std::string code = helpersFor(tests, pytestHelpers(), "\n\n") + tests;
        std::string imports;
        for (const std::string_view name : pythonModules) {
            imports += mentions(code, name) ? "import " + std::string(name) + "\n" : "";
        }
        return heading() + imports + "from pathlib import Path\n\nAGENT_FOLDER = (Path(__file__).resolve().parent / "
            + quotedText(fromTest("."), '"') + ").resolve()\n\n\n" + code;
    }

private:
    static bool mentions(const std::string& code, std::string_view module)
    {
        return std::ranges::any_of(std::string_view(" (=*{@"), [&](char before) {
            return code.find(before + std::string(module) + ".") != std::string::npos;
        });
    }

    std::string opening()
    {
        const Target& target = subject().agent.target;
        const auto given = [&](std::string_view key, const Value& otherwise) {
            return spell(target.settings.find(key) != nullptr ? fromJson(*target.settings.find(key)) : otherwise);
        };
        const std::string seconds = spell(Value::real(target.timeoutSeconds));
        if (target.driver == "shell") {
            return "Shell(" + std::string(setting("directory").empty() ? "None" : "Path.cwd()") + ", " + seconds + ")";
        }
        return "Server("
            + join(std::vector{given("base_url", {}), given("headers", Value::map()), given("start", {}),
                               given("ready", {}), seconds},
                   ", ")
            + ")";
    }

    std::string member(const Value& receiver, const std::string& name)
    {
        return isPythonName(name) ? operand(receiver) + "." + name
                                  : "getattr(" + spell(receiver) + ", " + quotedText(name, '"') + ")";
    }

    std::string keyOf(const Value& key)
    {
        if (!key.is(Kind::List)) {
            return spell(key);
        }
        std::string tuple = "(";
        for (const Value& item : key.asList()) {
            tuple += keyOf(item) + ", ";
        }
        return tuple + ")";
    }

    Term spellCall(const SymbolicCall& call)
    {
        const Value name = Value::string(call.name);
        const Value first = call.arguments.empty() ? Value() : call.arguments[0];
        switch (call.operation) {
        case Operation::CallMethod:
        case Operation::Call: {
            const bool constructs = call.name == "new" && kindOf(call.receiver) == Kind::Handle
                && seenOf(call.receiver)->asHandle().label() == "type";
            std::string arguments = spellAll(call.arguments);
            arguments += call.keywords.isNull() ? "" : (arguments.empty() ? "**" : ", **") + operand(call.keywords);
            const std::string code
                = (call.name.empty() || constructs ? operand(call.receiver) : member(call.receiver, call.name)) + "("
                + arguments + ")";
            // A trace does not say which calls were awaited.
            return subject().agent.target.driver == "python" ? "done(" + code + ")" : code;
        }
        case Operation::GetField:
            return kindOf(call.receiver) == Kind::Handle ? Term(member(call.receiver, call.name))
                                                         : fill("field(#0, #1)", {call.receiver, name});
        case Operation::SetField:
            return isPythonName(call.name) ? Term(member(call.receiver, call.name) + " = " + spell(first))
                                           : fill("setattr(#0, #1, #2)", {call.receiver, name, first});
        case Operation::HasField: return fill("hasattr(#0, #1)", {call.receiver, name});
        case Operation::GetItem: return operand(call.receiver) + "[" + keyOf(first) + "]";
        case Operation::SetItem: return operand(call.receiver) + "[" + keyOf(first) + "] = " + spell(call.arguments[1]);
        case Operation::Contains: return fill("(@1 in @0)", {call.receiver, first});
        case Operation::Size: return fill("len(#0)", {call.receiver});
        case Operation::Data: return fill("data(#0)", {call.receiver});
        case Operation::Global: return fill("named(#0)", {first});
        case Operation::Ref: return operand(first);
        case Operation::Callback: return fill("callback(#0)", {first});
        case Operation::Recorder: return {"Recorder()"};
        case Operation::Buffer:
            return fill(kindOf(first) == Kind::String ? "bytearray(#0, \"utf-8\")" : "bytearray(#0)", {first});
        case Operation::Environment: return fill("os.environ.get(#0)", {first});
        default: return fill("time.sleep(@0 / 1000)", {first});
        }
    }

    std::string literal(const Value& value) override
    {
        switch (value.kind()) {
        case Kind::Null: return "None";
        case Kind::Bool: return value.asBool() ? "True" : "False";
        case Kind::Uint: return std::to_string(value.asUint());
        case Kind::Double:
            return std::isfinite(value.asDouble()) ? toDisplay(value) : "float(\"" + toDisplay(value) + "\")";
        case Kind::String: return quotedText(value.asText(), '"');
        case Kind::Bytes: return "b" + quotedText(value.asText(), '"', true);
        case Kind::List: return "[" + spellAll({value.asList().begin(), value.asList().end()}) + "]";
        case Kind::Map: {
            std::vector<std::string> entries;
            for (const auto& [key, item] : value.asMap()) {
                entries.push_back(keyOf(key) + ": " + spell(item));
            }
            return "{" + join(entries, ", ") + "}";
        }
        default: return toDisplay(value);
        }
    }

    std::span<const Pattern> patterns() const override
    {
        static constexpr Pattern table[] = {{"==", "~@0 == @1"},
                                            {"!=", "~@0 != @1"},
                                            {"<", "~@0 < @1"},
                                            {"<=", "~@0 <= @1"},
                                            {">", "~@0 > @1"},
                                            {">=", "~@0 >= @1"},
                                            {"&&", "~@0 and @1"},
                                            {"||", "~@0 or @1"},
                                            {"!", "~not @0"},
                                            {"?", "~@1 if @0 else @2"},
                                            {"in", "~@0 in @1"},
                                            {"+", "~@0 + @1"},
                                            {"-", "~@0 - @1"},
                                            {"*", "~@0 * @1"},
                                            {"/ double", "~@0 / @1"},
                                            {"unary -", "~-@0"},
                                            {"[]", "@0[#1]"},
                                            {"size", "len(#0)"},
                                            {"int", "int(#0)"},
                                            {"double", "float(#0)"},
                                            {"string", "str(#0)"},
                                            {"math.abs", "abs(#0)"},
                                            {"math.least", "min(#0, #1)"},
                                            {"math.greatest", "max(#0, #1)"},
                                            {"math.isNaN", "math.isnan(#0)"},
                                            {".first", "@0[0]"},
                                            {".last", "@0[-1]"},
                                            {".slice", "@0[#1:#2]"},
                                            {".substring", "@0[#1:#2]"},
                                            {".reverse", "@0[::-1]"},
                                            {".sort", "sorted(#0)"},
                                            {".sum", "sum(#0)"},
                                            {".keys", "list(#0)"},
                                            {".values", "list(@0.values())"},
                                            {".contains", "~@1 in @0"},
                                            {".startsWith", "@0.startswith(#1)"},
                                            {".endsWith", "@0.endswith(#1)"},
                                            {".trim", "@0.strip()"},
                                            {".split", "@0.split(#1)"},
                                            {".join", "@1.join(#0)"},
                                            {".replace", "@0.replace(#1, #2)"},
                                            {".matches", "~re.search(#1, #0) is not None"},
                                            {".all", "all(#2 for #1 in @0)"},
                                            {".exists", "any(#2 for #1 in @0)"},
                                            {".map", "[#2 for #1 in @0]"},
                                            {".filter", "[#1 for #1 in @0 if @2]"},
                                            {".sortBy", "sorted(#0, key=lambda #1: #2)"},
                                            {"attempt", "attempt(lambda: #0)"}};
        return table;
    }
};

} // namespace

std::unique_ptr<Dialect> makePytestDialect(const TestSubject& subject, Script& script)
{
    return std::make_unique<PytestDialect>(subject, script);
}

} // namespace covey
