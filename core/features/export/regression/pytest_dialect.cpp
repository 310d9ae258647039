#include "core/base/text.h"
#include "core/features/export/regression/dialects.h"
#include "core/features/export/regression/dynamic_dialect.h"
#include "core/model/agent/agent_secrets.h"
#include "core/model/agent/confinement.h"
#include "core/model/value/value_text.h"
#include "core/runtime/drivers/plugins.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr std::string_view pytestRuntime =
#include "pytest_runtime.inc"
    ;

const NameSet pythonKeywords = {"False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
                                "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
                                "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
                                "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"};

bool isPythonName(std::string_view name)
{
    return identifierFrom(name) == name && !pythonKeywords.contains(name);
}

/// Whether the target can have it as it is: it is no container that the test keeps, and holds no `Uint`.
bool goesToPythonAsItIs(const Value& value)
{
    if (termOf(value) != nullptr) {
        return kindOf(value) != Kind::Uint && kindOf(value) != Kind::Unknown && kindOf(value) != Kind::List
            && kindOf(value) != Kind::Map;
    }
    switch (value.kind()) {
    case Kind::List: return std::ranges::all_of(value.asList(), goesToPythonAsItIs);
    case Kind::Map: return std::ranges::all_of(value.asMap(), goesToPythonAsItIs, &Map::Entry::value);
    default: return !value.is(Kind::Uint);
    }
}

class PytestDialect final : public DynamicDialect {
public:
    PytestDialect(const TestSubject& subject, Script& script)
        : DynamicDialect(subject, script, pytestRuntime, "#")
        , m_target(capabilitiesOf(subject.agent.target.driver).exportAs)
    {
        script.assignment = [&script](const std::string& name, const std::string& code) {
            return script.isInBlock() ? "(" + name + " := " + code + ")" : name + " = " + code;
        };
        script.effect = [](const std::string& code) { return code; };
        script.taken.insert(pythonKeywords.begin(), pythonKeywords.end());
        script.taken.insert(
            {"sut", "float", "getattr", "setattr", "monkeypatch", "Path", "AGENT_FOLDER", "AGENT_FILE"});
    }

    Value call(const SymbolicCall& call) override
    {
        Term term = spellCall(call);
        term.seen = call.seen;
        if (isModule() || call.operation != Operation::CallMethod) {
            return result(std::move(term));
        }
        if (m_target == Capabilities::Export::Http) {
            return record(
                "response", term,
                {{"status", Kind::Int}, {"headers", Kind::Map}, {"json", Kind::Unknown}, {"text", Kind::Unknown}});
        }
        return call.name == "run"
            ? record("ran", term, {{"code", Kind::Int}, {"stdout", Kind::Unknown}, {"stderr", Kind::Unknown}})
            : result(std::move(term));
    }

    std::string check(const Value& condition) override { return "assert " + spell(asTest(condition)); }
    std::string touch(const std::string& path) override { return "Path(" + quotedText(path, '"') + ").touch()"; }
    PatternSyntax patternSyntax() const override { return PatternSyntax::Python; }

    std::string file() override
    {
        const std::string body = steps();
        const std::string test = "def test_" + identifierFrom(subject().agent.name)
            + (isConfined(subject().agent) ? "(monkeypatch, tmp_path):\n" : "(monkeypatch):\n") + setUp();
        const std::string tests = needsIsolation() && isModule() ? "def steps():\n" + body + "\n\n" + test
                + "    assert finishes(steps, " + std::to_string(secondsForSteps(subject())) + ")\n"
                                                                 : test + body;
        std::string imports;
        std::string definitions;
        for (const std::string& definition : runtime().definitionsFor(tests)) {
            definition.starts_with("import ") ? imports += definition + "\n"
                                              : definitions += "\n\n" + definition + "\n";
        }
        return heading() + imports + "from pathlib import Path\n\nAGENT_FOLDER = (Path(__file__).resolve().parent / "
            + quotedText(fromTest("."), '"') + ").resolve()\n"
            + (secrets().empty() ? "" : "AGENT_FILE = AGENT_FOLDER / " + quotedText(agentFileName(), '"') + "\n")
            + "\n\n" + tests + "\n\n" + runtimeHeading() + definitions;
    }

private:
    bool isModule() const { return m_target == Capabilities::Export::Python; }

    Operators operators() const override { return {"~not @0", " and ", " or ", "~@1 if @0 else @2", R"(#0["#1"])"}; }

    std::string lambda(const std::vector<Value>& variables, const CodeBlock& body) override
    {
        return "lambda" + std::string(variables.empty() ? "" : " ") + spellAll(variables) + ": "
            + (body.statements.empty() ? body.code : "(" + join(body.statements, ", ") + ", " + body.code + ")[-1]");
    }

    std::string secret(const SecretLiteral& secret) override
    {
        return "secret(" + quotedText(variableOf(secret), '"') + ", " + quotedText(secret.setting, '"')
            + (secret.setting == "base_url" ? "" : ", " + quotedText(secret.name, '"')) + ")";
    }

    bool startHoldsSecret() const
    {
        const Json* start = settings().find("start");
        const auto isInStart = [&](const NamedSecret& part) {
            return std::ranges::any_of(
                start->children, [&](const Json& word) { return word.string.find(part.value) != std::string::npos; });
        };
        return start != nullptr && std::ranges::any_of(secrets(), [&](const SecretLiteral& literal) {
                   return std::ranges::any_of(withParts({literal.name, literal.value}), isInStart);
               });
    }

    std::string steps()
    {
        if (!isModule()) {
            const std::string lines = script().text("        ");
            return "    with " + opening() + " as sut:\n" + (lines.empty() ? "        pass\n" : lines);
        }
        const std::string module = setting("module");
        const bool isPath = module.find('/') != std::string::npos || module.ends_with(".py");
        return std::string("    global sut\n    event_loop()\n    sut = ")
            + (isPath ? "load(AGENT_FOLDER / " : "importlib.import_module(") + quotedText(module, '"') + ")\n"
            + script().text("    ");
    }

    std::string setUp()
    {
        const std::string directory = setting("directory");
        std::string text = isConfined(subject().agent) ? "    work_in(tmp_path, monkeypatch)\n" : "";
        if (text.empty() || !directory.empty()) {
            text += "    monkeypatch.chdir(AGENT_FOLDER" + (directory.empty() ? "" : " / " + quotedText(directory, '"'))
                + ")\n";
        }
        if (isModule()) {
            text += directory.empty() ? "" : "    monkeypatch.syspath_prepend(Path.cwd())\n";
            text += "    monkeypatch.syspath_prepend(AGENT_FOLDER)\n    without_input(monkeypatch)\n";
        }
        for (const Json& variable : environment()) {
            text += "    monkeypatch.setenv(" + quotedText(variable.key, '"') + ", "
                + spell(Value::string(variable.string)) + ")\n";
        }
        if (isModule() && std::ranges::count(environment(), "PYTHONPATH", &Json::key) > 0) {
            text += "    sys.path += [str(" + std::string(directory.empty() ? "AGENT_FOLDER" : "Path.cwd()")
                + " / folder) for folder in os.environ[\"PYTHONPATH\"].split(\":\")]\n";
        }
        return text;
    }

    std::string opening()
    {
        const Target& target = subject().agent.target;
        const auto given = [&](std::string_view key, const Value& otherwise) {
            return spell(target.settings.find(key) != nullptr ? fromJson(*target.settings.find(key)) : otherwise);
        };
        const std::string seconds = spell(Value::real(target.timeoutSeconds));
        if (m_target == Capabilities::Export::Shell) {
            return "Shell(" + std::string(setting("directory").empty() ? "None" : "Path.cwd()") + ", " + seconds + ")";
        }
        const std::string start
            = startHoldsSecret() ? R"(json.loads(AGENT_FILE.read_bytes())["target"]["start"])" : given("start", {});
        const auto login = std::ranges::find(secrets(), "base_url", &SecretLiteral::setting);
        return "Server("
            + join(std::vector{login != secrets().end() ? secret(*login) : given("base_url", {}),
                               given("headers", Value::map()), start, given("ready", {}), seconds},
                   ", ")
            + ")";
    }

    std::string argument(const Value& value) override
    {
        if (value.is(Kind::Uint)) {
            return std::to_string(value.asUint());
        }
        return !isModule() || goesToPythonAsItIs(value) ? spell(value) : "passed(" + spell(value) + ")";
    }

    std::string member(const Value& receiver, const std::string& name) override
    {
        return isPythonName(name) ? operand(receiver) + "." + name
                                  : "getattr(" + spell(receiver) + ", " + quotedText(name, '"') + ")";
    }

    std::string spellInvocation(SymbolicCall call)
    {
        // `C.new(...)` is `C(...)`.
        if (kindOf(call.receiver) == Kind::Handle && call.name == "new"
            && seenOf(call.receiver)->asHandle().label() == "type") {
            call.name.clear();
        }
        if (!isModule()) {
            return invocation(call, "**");
        }
        // A trace does not say which calls were awaited, but it shows a future that only a later call can settle.
        const bool isPending
            = call.seen && call.seen->is(Kind::Handle) && isOneOf(call.seen->asHandle().label(), {"Future", "Task"});
        return (isPending ? "plain(" : "done(") + invocation(call, "**") + ")";
    }

    Term spellCall(const SymbolicCall& call)
    {
        const Value name = Value::string(call.name);
        const Value first = call.firstArgument();
        switch (call.operation) {
        case Operation::CallMethod:
        case Operation::Call: return spellInvocation(call);
        case Operation::GetField:
            if (certainKindOf(call.receiver) == Kind::Handle) {
                return call.seen && call.seen->is(Kind::Handle) ? member(call.receiver, call.name)
                                                                : "plain(" + member(call.receiver, call.name) + ")";
            }
            return apply("field", {call.receiver, name});
        case Operation::SetField:
            return "setattr(" + spell(call.receiver) + ", " + spell(name) + ", " + argument(first) + ")";
        case Operation::SetItem:
            return "operator.setitem(" + spell(call.receiver) + ", passed(" + spell(first) + ", True), "
                + argument(call.arguments[1]) + ")";
        case Operation::Contains: {
            Term holds = runtimeRequest(call);
            holds.kind = Kind::Bool;
            return holds;
        }
        case Operation::Recorder: return {"Recorder()"};
        case Operation::Buffer: return fill("buffer(#0)", {first});
        case Operation::Environment: return fill("os.environ.get(#0)", {first});
        case Operation::Sleep: return fill("sleep(#0)", {first});
        default: return runtimeRequest(call);
        }
    }

    std::string literal(const Value& value) override
    {
        switch (value.kind()) {
        case Kind::Null: return "None";
        case Kind::Bool: return value.asBool() ? "True" : "False";
        case Kind::Uint: return "Uint(" + std::to_string(value.asUint()) + ")";
        case Kind::Double:
            return std::isfinite(value.asDouble()) ? toDisplay(value) : "float(\"" + toDisplay(value) + "\")";
        case Kind::Type: return "Type(\"" + toDisplay(value) + "\")";
        case Kind::String: return quotedText(value.asText(), '"');
        case Kind::Bytes: return "b" + quotedText(value.asText(), '"', true);
        case Kind::List: return "[" + spellAll({value.asList().begin(), value.asList().end()}) + "]";
        case Kind::Map: {
            std::vector<std::string> entries;
            for (const auto& [key, item] : value.asMap()) {
                if (key.is(Kind::Bool) && value.asMap().find(Value::integer(key.asBool() ? 1 : 0)) != nullptr) {
                    throw Untranslatable{message("a dict cannot tell the key %1 from a number", toDisplay(key))};
                }
                entries.push_back(spell(key) + ": " + spell(item));
            }
            return "{" + join(entries, ", ") + "}";
        }
        default: return toDisplay(value);
        }
    }

    Capabilities::Export m_target;
};

} // namespace

std::unique_ptr<Dialect> makePytestDialect(const TestSubject& subject, Script& script)
{
    return std::make_unique<PytestDialect>(subject, script);
}

} // namespace covey
