#include "core/base/files.h"
#include "core/base/text.h"
#include "core/features/export/regression/dialects.h"
#include "core/features/export/regression/dynamic_dialect.h"
#include "core/model/agent/confinement.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace covey {
namespace {

constexpr std::string_view nodeRuntime =
#include "node_runtime.inc"
    ;

/// Whether a `number` holds the int.
bool isExact(const Value& integer)
{
    constexpr std::int64_t largest = std::int64_t{1} << 53;
    return integer.asInt() >= -largest && integer.asInt() <= largest;
}

/// Whether an object holds its keys as they are. It puts those that are like indexes first.
bool fitsAnObject(const Map& map)
{
    return std::ranges::all_of(map, [](const Map::Entry& entry) {
        return entry.key.is(Kind::String) && entry.key.asText() != "__proto__"
            && !std::ranges::all_of(entry.key.asText(), isDigit);
    });
}

/// Whether the target can have it as it is: it is no container that the test keeps, and holds no `Typed`.
bool goesToNodeAsItIs(const Value& value)
{
    const Kind kind = kindOf(value);
    if (termOf(value) == nullptr && kind == Kind::List) {
        return std::ranges::all_of(value.asList(), goesToNodeAsItIs);
    }
    if (termOf(value) == nullptr && kind == Kind::Map) {
        return fitsAnObject(value.asMap()) && std::ranges::all_of(value.asMap(), goesToNodeAsItIs, &Map::Entry::value);
    }
    return kind < Kind::Int || (kind == Kind::Int && isExact(*seenOf(value))) || kind == Kind::String
        || kind == Kind::Handle;
}

class NodeDialect final : public DynamicDialect {
public:
    NodeDialect(const TestSubject& subject, Script& script)
        : DynamicDialect(subject, script, nodeRuntime, "//")
    {
        script.assignment
            = [](const std::string& name, const std::string& code) { return "const " + name + " = " + code + ";"; };
        script.effect = [](const std::string& code) {
            constexpr std::string_view copying = "plain(";
            return (code.starts_with(copying) ? code.substr(copying.size(), code.size() - copying.size() - 1) : code)
                + ";";
        };
        script.taken.insert({"sut",        "fs",         "path",      "process", "agentFolder", "NaN",       "Infinity",
                             "arguments",  "await",      "case",      "catch",   "class",       "debugger",  "default",
                             "delete",     "do",         "enum",      "eval",    "export",      "extends",   "finally",
                             "implements", "instanceof", "interface", "new",     "private",     "protected", "public",
                             "static",     "super",      "switch",    "this",    "throw",       "try",       "typeof",
                             "undefined",  "with",       "yield"});
    }

    Value call(const SymbolicCall& call) override
    {
        Term term = spellCall(call);
        term.seen = call.seen;
        return result(std::move(term));
    }

    std::string check(const Value& condition) override { return "check(" + spell(condition) + ");"; }
    std::string touch(const std::string& path) override
    {
        return "fs.writeFileSync(" + quotedText(path, '\'') + ", '');";
    }
    PatternSyntax patternSyntax() const override { return PatternSyntax::JavaScript; }

    std::string file() override
    {
        const std::string steps = "let sut;\n\nasync function steps() {\n" + setUp() + "  [sut] = await load("
            + quotedText(setting("module"), '\'') + ");\n" + script().text("  ") + "}\n";
        const std::string code = steps + "\n" + runtimeHeading() + "\n" + join(runtime().definitionsFor(steps), "\n\n")
            + "\n\n" + runner();
        const NameSet used = namesIn(code + " Module path");
        const bool isModule = isEsModule(subject().path);
        std::string text = heading() + (isModule ? "" : "'use strict';\n");
        for (const auto& [variable, module] : {std::pair<std::string, const char*>{"assert", "assert"},
                                               {"childProcess", "child_process"},
                                               {"fs", "fs"},
                                               {"Module", "module"},
                                               {"os", "os"},
                                               {"path", "path"},
                                               {"test", "test"},
                                               {"url", "url"},
                                               {"util", "util"}}) {
            if (used.contains(variable)) {
                text += isModule ? "import " + variable + " from 'node:" + module + "';\n"
                                 : "const " + variable + " = require('node:" + module + "');\n";
            }
        }
        return text + "\nconst thisFile = " + (isModule ? "url.fileURLToPath(import.meta.url)" : "__filename")
            + ";\nconst agentFolder = path.resolve(path.dirname(thisFile), " + quotedText(fromTest("."), '\'') + ");\n"
            + (secrets().empty()
                   ? ""
                   : "const agentFile = path.join(agentFolder, " + quotedText(agentFileName(), '\'') + ");\n")
            + "const requireThere = Module.createRequire(agentFolder + path.sep);\n" + code;
    }

private:
    Operators operators() const override { return {"~!@0", " && ", " || ", "~@0 ? @1 : @2", "#0.#1"}; }

    std::string lambda(const std::vector<Value>& variables, const CodeBlock& body) override
    {
        std::string code = body.code;
        if (!body.statements.empty()) {
            code = "{ " + join(body.statements, " ") + " return " + code + "; }";
        } else if (code.find('{') == 1) {
            code = "(" + code + ")";
        }
        return (code.find("await ") != std::string::npos ? "async (" : "(") + spellAll(variables) + ") => " + code;
    }

    Term callWithLambdas(std::string code) const override { return {"await " + code, std::nullopt, false}; }

    Term awaited(const Term& read) const override { return "plain(await " + read.code + ")"; }

    std::string secret(const SecretLiteral& secret) override
    {
        return "secret(" + quotedText(variableOf(secret), '\'') + ", 'env', " + quotedText(secret.name, '\'') + ")";
    }

    std::string setUp()
    {
        const std::string directory = setting("directory");
        std::string text = isConfined(subject().agent) ? "  workInScratch();\n" : "";
        if (text.empty() || !directory.empty()) {
            text += "  process.chdir("
                + (directory.empty() ? "agentFolder" : "path.resolve(agentFolder, " + quotedText(directory, '\'') + ")")
                + ");\n";
        }
        if (const Json* variables = settings().find("env")) {
            text += "  Object.assign(process.env, " + argument(fromJson(*variables)) + ");\n";
            if (variables->find("NODE_PATH") != nullptr) {
                text += "  process.env.NODE_PATH = process.env.NODE_PATH.split(':').map(folder => "
                        "path.resolve(agentFolder, folder)).join(':');\n"
                        "  Module._initPaths();\n";
            }
        }
        return text;
    }

    std::string runner() const
    {
        const std::string test = "test(" + quotedText(subject().agent.name, '\'') + ", () => ";
        if (!needsIsolation()) {
            return "// What the target leaves running does not keep the test from ending.\n" + test
                + "steps().finally(() => setTimeout(() => process.exit(), 1000).unref()));\n";
        }
        return "// The fault ends or blocks the process, so the steps run in another.\nconst FINISHED = 77;\n"
               "if (process.argv[2] === 'steps') {\n"
               "  const finish = () => process.exit(FINISHED);\n"
               "  steps().then(() => (process.on('beforeExit', finish), setTimeout(finish, 2000).unref()));\n} else "
               "{\n  "
            + test + "{\n    const options = {timeout: " + std::to_string(secondsForSteps(subject()) + 1)
            + "000, killSignal: 'SIGKILL', encoding: 'utf8', maxBuffer: Infinity};\n"
              "    const child = childProcess.spawnSync(process.execPath, [thisFile, 'steps'], options);\n"
              "    assert.strictEqual(child.status, FINISHED, `the steps did not finish\\n${child.stderr}`);\n  "
              "});\n}\n";
    }

    std::string member(const Value& receiver, const std::string& name) override
    {
        return operand(receiver) + (identifierFrom(name) == name ? "." + name : "[" + quotedText(name, '\'') + "]");
    }

    std::string argument(const Value& value) override
    {
        if (value.is(Kind::Double)) {
            return toDisplay(value);
        }
        if (value.is(Kind::Uint) || (value.is(Kind::Int) && !isExact(value))) {
            return toJson(value) + "n";
        }
        return goesToNodeAsItIs(value) ? spell(value) : "passed(" + spell(value) + ")";
    }

    Term spellCall(const SymbolicCall& call)
    {
        const Value first = call.firstArgument();
        switch (call.operation) {
        case Operation::CallMethod:
        case Operation::Call: return awaited(invocation(call, ""));
        case Operation::GetField:
            if (certainKindOf(call.receiver) == Kind::Handle && call.seen && call.seen->is(Kind::Handle)
                && call.seen->asHandle().label() == "function") {
                return member(call.receiver, call.name);
            }
            return awaited(member(call.receiver, call.name));
        case Operation::SetField: return "void (" + member(call.receiver, call.name) + " = " + argument(first) + ")";
        case Operation::GetItem: return awaited(runtimeRequest(call));
        case Operation::SetItem:
            return "setItem(" + spell(call.receiver) + ", " + argument(first) + ", " + argument(call.arguments[1])
                + ")";
        case Operation::Recorder: return {"recorder()"};
        case Operation::Buffer: return "buffer(" + argument(first) + ")";
        case Operation::Environment: return fill("(process.env[#0] ?? null)", {first});
        case Operation::Sleep: return {"await sleep(" + argument(first) + ")", std::nullopt, false};
        default: return runtimeRequest(call);
        }
    }

    std::string literal(const Value& value) override
    {
        switch (value.kind()) {
        case Kind::Int: return isExact(value) ? toDisplay(value) : "int(" + toDisplay(value) + "n)";
        case Kind::Uint: return "uint(" + std::to_string(value.asUint()) + "n)";
        case Kind::Double:
            return value.asDouble() == std::trunc(value.asDouble()) ? "double(" + toDisplay(value) + ")"
                                                                    : toDisplay(value);
        case Kind::Type: return "type('" + toDisplay(value) + "')";
        case Kind::String: return quotedText(value.asText(), '\'');
        case Kind::Bytes: return "bytes(" + quotedText(value.asText(), '\'', true) + ")";
        case Kind::List: return "[" + spellAll({value.asList().begin(), value.asList().end()}) + "]";
        case Kind::Map: {
            const bool isObject = fitsAnObject(value.asMap());
            std::vector<std::string> entries;
            for (const auto& [key, item] : value.asMap()) {
                const std::string name = spell(key);
                if (isObject) {
                    entries.push_back((name.ends_with('\'') ? name : "[" + name + "]") + ": " + spell(item));
                } else {
                    entries.push_back("[" + name + ", " + spell(item) + "]");
                }
            }
            return isObject ? "{" + join(entries, ", ") + "}" : "dict([" + join(entries, ", ") + "])";
        }
        default: return toDisplay(value);
        }
    }
};

} // namespace

bool isEsModule(const std::string& path)
{
    std::error_code ignored;
    std::filesystem::path place = std::filesystem::absolute(path, ignored).lexically_normal();
    while (path.ends_with(".js") && place.has_relative_path()) {
        place = place.parent_path();
        if (const Result<std::string> manifest = readFile(place / "package.json")) {
            const Result<Json> package = parseJson(*manifest);
            return package && package->find("type") != nullptr && package->find("type")->string == "module";
        }
    }
    return path.ends_with(".mjs");
}

std::unique_ptr<Dialect> makeNodeDialect(const TestSubject& subject, Script& script)
{
    return std::make_unique<NodeDialect>(subject, script);
}

} // namespace covey
