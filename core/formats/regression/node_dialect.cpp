#include "core/base/text.h"
#include "core/formats/regression/dialects.h"
#include "core/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

constexpr Helper nodeHelpers[] = {
    {"plain(", R"(
/** A copy, with null for undefined and a number for a bigint that fits one. */
function plain(value, around = []) {
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value);
  if (value === undefined || value === 0) return value === 0 ? 0 : null;
  if (typeof value !== 'object' || value === null || around.includes(value)) return value;
  const prototype = Object.getPrototypeOf(value), copy = item => plain(item, [...around, value]);
  if (prototype === Array.prototype) return Array.from(value, copy);
  const isData = [Object.prototype, null].includes(prototype) && !Object.values(value).some(item => typeof item === 'function');
  return isData ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)])) : value;
}
)"},
    {"same(", R"(
const same = (a, b) => util.isDeepStrictEqual(plain(a), plain(b));
)"},
    {"data(", R"(
/** The contents of a collection or an object, as arrays and plain objects. */
function data(value, isWhole = true) {
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return plain(value);
  if (value instanceof Date) return value.toJSON();
  const isMap = value instanceof Map;
  if (value[Symbol.iterator] && !isMap) return Array.from(value, item => data(item, false));
  if (!isWhole && !isMap && Object.getPrototypeOf(value) !== Object.prototype) return value;
  const entries = isMap ? [...value] : Object.entries(value).filter(([, item]) => typeof item !== 'function');
  return Object.fromEntries(entries.map(([key, item]) => [key, data(item, false)]));
}
)"},
    {"size(", R"(
function size(value) {
  if (typeof value === 'string') return [...value].length;
  const found = value.length ?? value.size ?? Object.keys(value).length;
  return typeof found === 'function' ? found.call(value) : found;
}
)"},
    {"attempt(", R"(
async function attempt(call) {
  try {
    return {ok: true, value: plain(await call()), error: null, message: null};
  } catch (error) {
    const type = error === null ? 'null' : typeof error === 'object' ? error.constructor?.name : typeof error;
    const name = ['Error', 'DOMException', 'Object'].includes(type) && error.name || type;
    return {ok: false, value: null, error: name, message: error?.message ?? (type === 'string' ? error : util.inspect(error))};
  }
}
)"},
    {"recorder(", R"(
function recorder() {
  const calls = [];
  return Object.assign((...values) => void calls.push(values), {calls});
}
)"},
    {"named(", R"(
const named = name => name === 'undefined' ? undefined : name.split('.').reduce((owner, part) => owner?.[part], globalThis) ?? requireThere(name);
)"},
    {"load(", R"(
/** Loads a CommonJS or an ES module as a file in the agent's folder would. */
async function load(name) {
  const file = path.resolve(agentFolder, name), isPath = /^\.{0,2}\//.test(name) || /\.\w+$/.test(name) && fs.existsSync(file);
  try {
    return requireThere(isPath ? file : name);
  } catch (error) {
    if (!/^ERR_(REQUIRE_|PACKAGE_PATH)/.test(error?.code)) throw error;
    const importer = new Module(agentFolder);
    importer._compile('module.exports = name => import(name)', path.join(agentFolder, 'agent.cjs'));
    return importer.exports(isPath ? url.pathToFileURL(file).href : name);
  }
}
)"},
};

class NodeDialect final : public Dialect {
public:
    NodeDialect(const TestSubject& subject, Script& script)
        : Dialect(subject, script)
    {
        script.assignment
            = [](const std::string& name, const std::string& code) { return "const " + name + " = " + code + ";"; };
        script.effect = [](const std::string& code) {
            constexpr std::string_view copying = "plain(";
            return (code.starts_with(copying) ? code.substr(copying.size(), code.size() - copying.size() - 1) : code)
                + ";";
        };
        script.taken
            = {"sut",       "plain",     "same",     "data",       "size",         "attempt",   "recorder", "named",
               "load",      "assert",    "util",     "process",    "requireThere", "arguments", "await",    "case",
               "catch",     "class",     "debugger", "default",    "delete",       "do",        "enum",     "eval",
               "export",    "extends",   "finally",  "implements", "instanceof",   "interface", "new",      "private",
               "protected", "public",    "static",   "super",      "switch",       "this",      "throw",    "try",
               "typeof",    "undefined", "with",     "yield"};
    }

    Value call(const SymbolicCall& call) override
    {
        Term term = spellCall(call);
        term.seen = call.seen;
        const bool isAccess = call.operation <= Operation::GetField || call.operation == Operation::GetItem;
        if (isAccess && !(call.seen && call.seen->is(Kind::Handle))) {
            term.code = (term.code.starts_with("await ") ? "plain(" : "plain(await ") + term.code + ")";
            term.isAtomic = true;
        }
        return result(std::move(term));
    }

    std::optional<Term> apply(std::string_view key, const std::vector<Value>& operands) override
    {
        const auto isSimple = [](const Value& value) {
            return termOf(value) == nullptr && (value.kind() <= Kind::Double || value.is(Kind::String));
        };
        if ((key == "==" || key == "!=") && std::ranges::any_of(operands, isSimple)) {
            return fill(key == "==" ? "~@0 === @1" : "~@0 !== @1", operands);
        }
        if (key == "[]" && operands[1].is(Kind::String) && identifierFrom(operands[1].asText()) == operands[1].asText()
            && termOf(operands[0]) != nullptr) {
            return Term(member(operands[0], std::string(operands[1].asText())));
        }
        return Dialect::apply(key, operands);
    }

    std::string check(const Value& condition) override
    {
        const std::string code = spell(condition);
        // These two show both sides when they fail.
        if (const Term* term = termOf(condition); term->isAtomic && code.starts_with("same(")) {
            return "assert.deepStrictEqual" + code.substr(4) + ";";
        }
        const std::size_t sign = code.find(" === ");
        if (sign != std::string::npos && code.find_first_of(" '") == sign
            && code.find(' ', sign + 5) == std::string::npos) {
            return "assert.strictEqual(" + code.substr(0, sign) + ", " + code.substr(sign + 5) + ");";
        }
        return "assert.ok(" + code + ");";
    }
    std::string commentMark() const override { return "//"; }

    std::string file() override
    {
        std::string body = "  process.chdir("
            + (setting("directory").empty()
                   ? "agentFolder"
                   : "path.resolve(agentFolder, " + quotedText(setting("directory"), '\'') + ")")
            + ");\n";
        if (const Json* variables = subject().agent.target.settings.find("env")) {
            body += "  Object.assign(process.env, " + spell(fromJson(*variables)) + ");\n";
        }
        body += "  const sut = await load(" + quotedText(setting("module"), '\'') + ");\n" + script().text("  ");
        const std::string name = quotedText(subject().agent.name, '\'');
        const bool isModule = subject().path.ends_with(".mjs");
        std::string tests = "test(" + name + ", async () => {\n" + body + "});\n";
        if (needsIsolation()) {
            tests = "async function steps() {\n" + body
                + "}\n\n// The fault ends or blocks the process, so the steps run in another.\n"
                  "if (process.argv[2] === 'steps') {\n  steps().then(() => setImmediate(() => "
                  "process.exit(FINISHED)));\n} else {\n  test("
                + name
                + ", () => {\n"
                  "    const options = {timeout: "
                + std::to_string(secondsAllowed() + 3)
                + "000, killSignal: 'SIGKILL', encoding: 'utf8', maxBuffer: Infinity};\n"
                  "    const child = childProcess.spawnSync(process.execPath, [thisFile, 'steps'], options);\n"
                  "    assert.strictEqual(child.status, FINISHED, `the steps did not finish\\n${child.stderr}`);\n  "
                  "});\n}\n";
        }
        const std::string code = helpersFor(tests, nodeHelpers, "\n") + tests;
        std::string text = heading() + (isModule ? "" : "'use strict';\n");
        for (const auto& [variable, module] : {std::pair<std::string, const char*>{"assert", "assert"},
                                               {"childProcess", "child_process"},
                                               {"fs", "fs"},
                                               {"Module", "module"},
                                               {"path", "path"},
                                               {"test", "test"},
                                               {"url", "url"},
                                               {"util", "util"}}) {
            if (code.find(variable) != std::string::npos) {
                text += isModule ? "import " + variable + " from 'node:" + module + "';\n"
                                 : "const " + variable + " = require('node:" + module + "');\n";
            }
        }
        return text + "\nconst thisFile = " + (isModule ? "url.fileURLToPath(import.meta.url)" : "__filename")
            + ";\nconst agentFolder = path.resolve(path.dirname(thisFile), " + quotedText(fromTest("."), '\'')
            + ");\nconst requireThere = Module.createRequire(agentFolder + path.sep);\n"
            + (needsIsolation() ? "const FINISHED = 77;\n\n" : "\n") + code;
    }

private:
    std::string member(const Value& receiver, const std::string& name)
    {
        return operand(receiver) + (identifierFrom(name) == name ? "." + name : "[" + quotedText(name, '\'') + "]");
    }

    Term spellCall(const SymbolicCall& call)
    {
        const Value first = call.arguments.empty() ? Value() : call.arguments[0];
        const std::string_view label
            = kindOf(call.receiver) == Kind::Handle ? termOf(call.receiver)->seen->asHandle().label() : "";
        switch (call.operation) {
        case Operation::CallMethod:
        case Operation::Call: {
            std::vector<Value> values = call.arguments;
            values.resize(values.size() + (call.keywords.isNull() ? 0 : 1), call.keywords);
            const std::string arguments = "(" + spellAll(values) + ")";
            if (call.name == "new") {
                const std::string maker = operand(call.receiver);
                return "new " + (maker.find('(') == std::string::npos ? maker : "(" + maker + ")") + arguments;
            }
            return {"await " + (call.name.empty() ? operand(call.receiver) : member(call.receiver, call.name))
                        + arguments,
                    std::nullopt, false};
        }
        case Operation::GetField: return member(call.receiver, call.name);
        case Operation::SetField: return member(call.receiver, call.name) + " = " + spell(first);
        case Operation::HasField: return fill("(#1 in @0)", {call.receiver, Value::string(call.name)});
        case Operation::GetItem: return fill(label == "Map" ? "@0.get(#1)" : "@0[#1]", {call.receiver, first});
        case Operation::SetItem:
            return fill(label == "Map" ? "@0.set(#1, #2)" : "@0[#1] = #2", {call.receiver, first, call.arguments[1]});
        case Operation::Contains:
            return fill("(@0.has?.(#1) ?? @0.includes?.(#1) ?? @1 in @0)", {call.receiver, first});
        case Operation::Size: return fill("size(#0)", {call.receiver});
        case Operation::Data: return fill("data(#0)", {call.receiver});
        case Operation::Global: return fill("named(#0)", {first});
        case Operation::Ref: return fill("(#0)", {first});
        case Operation::Callback:
            return "new Function('sut', 'require', "
                + quotedText("return (" + std::string(first.asText()) + "\n)", '\'') + ")(sut, requireThere)";
        case Operation::Recorder: return {"recorder()"};
        case Operation::Buffer:
            return fill(kindOf(first) == Kind::Int ? "Buffer.alloc(#0)" : "Buffer.from(#0)", {first});
        case Operation::Environment: return fill("(process.env[#0] ?? null)", {first});
        default: return fill("~await new Promise(resolve => setTimeout(resolve, #0))", {first});
        }
    }

    std::string literal(const Value& value) override
    {
        constexpr double largestExact = 9007199254740992;
        switch (value.kind()) {
        case Kind::Int: return toDisplay(value) + (std::abs(value.toDouble()) > largestExact ? "n" : "");
        case Kind::Uint: return std::to_string(value.asUint()) + "n";
        case Kind::String: return quotedText(value.asText(), '\'');
        case Kind::Bytes: return "Buffer.from(" + quotedText(value.asText(), '\'', true) + ", 'latin1')";
        case Kind::List: return "[" + spellAll({value.asList().begin(), value.asList().end()}) + "]";
        case Kind::Map: {
            std::vector<std::string> entries;
            for (const auto& [key, item] : value.asMap()) {
                const bool isBare = key.is(Kind::String) && key.asText() != "__proto__";
                entries.push_back((isBare ? spell(key) : "[" + spell(key) + "]") + ": " + spell(item));
            }
            return "{" + join(entries, ", ") + "}";
        }
        default: return toDisplay(value);
        }
    }

    std::span<const Pattern> patterns() const override
    {
        static constexpr Pattern table[] = {{"==", "same(#0, #1)"},
                                            {"!=", "~!same(#0, #1)"},
                                            {"<", "~@0 < @1"},
                                            {"<=", "~@0 <= @1"},
                                            {">", "~@0 > @1"},
                                            {">=", "~@0 >= @1"},
                                            {"&&", "~@0 && @1"},
                                            {"||", "~@0 || @1"},
                                            {"!", "~!@0"},
                                            {"?", "~@0 ? @1 : @2"},
                                            {"in list", "@1.some($ => same($, #0))"},
                                            {"in map", "Object.hasOwn(#1, #0)"},
                                            {"+ list", "[...@0, ...@1]"},
                                            {"+ bytes", "Buffer.concat([#0, #1])"},
                                            {"+", "~@0 + @1"},
                                            {"-", "~@0 - @1"},
                                            {"*", "~@0 * @1"},
                                            {"%", "~@0 % @1"},
                                            {"/ double", "~@0 / @1"},
                                            {"/", "Math.trunc(@0 / @1)"},
                                            {"unary -", "~0 - @0"},
                                            {"[]", "@0[#1]"},
                                            {"size map", "Object.keys(#0).length"},
                                            {"size", "size(#0)"},
                                            {"int", "Math.trunc(Number(#0))"},
                                            {"double", "Number(#0)"},
                                            {"string", "String(#0)"},
                                            {"math.abs", "Math.abs(#0)"},
                                            {"math.least", "Math.min(#0, #1)"},
                                            {"math.greatest", "Math.max(#0, #1)"},
                                            {"math.isNaN", "Number.isNaN(#0)"},
                                            {".first", "@0[0]"},
                                            {".last", "@0.at(-1)"},
                                            {".slice", "@0.slice(#1, #2)"},
                                            {".reverse list", "[...@0].reverse()"},
                                            {".sort", "[...@0].sort((a, b) => (a > b) - (a < b))"},
                                            {".sum", "@0.reduce((a, b) => a + b, 0)"},
                                            {".values", "Object.values(#0)"},
                                            {".contains", "@0.includes(#1)"},
                                            {".startsWith", "@0.startsWith(#1)"},
                                            {".endsWith", "@0.endsWith(#1)"},
                                            {".trim", "@0.trim()"},
                                            {".split", "@0.split(#1)"},
                                            {".join", "@0.join(#1)"},
                                            {".all", "@0.every(#1 => (#2))"},
                                            {".exists", "@0.some(#1 => (#2))"},
                                            {".map", "@0.map(#1 => (#2))"},
                                            {".filter", "@0.filter(#1 => (#2))"},
                                            {"attempt", "~await attempt(async () => (#0))"}};
        return table;
    }
};

} // namespace

std::unique_ptr<Dialect> makeNodeDialect(const TestSubject& subject, Script& script)
{
    return std::make_unique<NodeDialect>(subject, script);
}

} // namespace covey
