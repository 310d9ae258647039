#include "core/formats/regression/catch2_dialect.h"

#include "core/base/text.h"
#include "core/formats/regression/dialects.h"
#include "core/value/value_text.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace covey {
namespace {

constexpr std::string_view catch2Includes = R"(
#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <cxxabi.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <deque>
#include <memory>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

)";

/// What only a `Data` can be.
bool needsData(const Value& value)
{
    return kindOf(value) == Kind::Null || kindOf(value) >= Kind::Unknown;
}

/// Only a variable that is never read needs `[[maybe_unused]]`.
std::string withoutNeedlessAttributes(const std::string& code)
{
    const auto wordAt = [&](std::size_t start) {
        return std::string_view(code).substr(
            start,
            code.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", start) - start);
    };
    std::map<std::string_view, int> mentions;
    for (std::size_t at = 0; at < code.size(); at += wordAt(at).size() + 1) {
        ++mentions[wordAt(at)];
    }
    constexpr std::string_view attribute = "[[maybe_unused]] ";
    std::string kept;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = code.find("    [[maybe_unused]] auto ", from)) != std::string::npos;) {
        at = code.find('[', at);
        const bool isRead
            = mentions[wordAt(code.find(' ', at + attribute.size()) + 1)] > 1 && (at == 4 || code[at - 5] == '\n');
        kept += code.substr(from, at - from + (isRead ? 0 : attribute.size()));
        from = at + attribute.size();
    }
    return kept + code.substr(from);
}

} // namespace

Catch2Dialect::Catch2Dialect(const TestSubject& subject, Script& script)
    : Dialect(subject, script)
    , m_interface(subject.agent.target.settings)
{
    script.assignment = [](const std::string& name, const std::string& code) {
        return "[[maybe_unused]] auto " + name + " = " + code + ";";
    };
    script.effect = [](const std::string& code) { return code + ";"; };
    script.taken
        = {"sut",      "make",     "call",   "attempt", "copyOf",   "Data",    "std",     "and",       "asm",
           "auto",     "case",     "catch",  "char",    "class",    "default", "delete",  "do",        "enum",
           "errno",    "explicit", "export", "extern",  "float",    "friend",  "goto",    "inline",    "linux",
           "long",     "mutable",  "new",    "not",     "operator", "or",      "private", "protected", "public",
           "register", "short",    "signed", "sizeof",  "static",   "stderr",  "stdin",   "stdout",    "struct",
           "switch",   "template", "this",   "throw",   "try",      "typedef", "typeid",  "typename",  "union",
           "unix",     "unsigned", "using",  "virtual", "volatile", "xor"};
}

Value Catch2Dialect::call(const SymbolicCall& call)
{
    const Term* receiver = termOf(call.receiver);
    if (call.operation == Operation::Environment) {
        return makeTerm({"Data((const char*)getenv(copyOf(" + spell(call.arguments[0]) + ")))", call.seen});
    }
    if (call.operation == Operation::Sleep) {
        addStatement("usleep(" + scalar(call.arguments[0], "(double)") + " * 1000);");
        return {};
    }
    if (call.operation == Operation::Buffer) {
        const Value contents = seenOf(call.arguments[0]).value_or(Value());
        const std::size_t size
            = contents.isText() ? contents.asText().size() + (contents.is(Kind::String) ? 1 : 0) : contents.asUint();
        Term buffer = allocate(*m_interface.findType("unsigned char"), contents.isText() ? contents : Value(), size);
        buffer.seen = call.seen;
        return result(std::move(buffer));
    }
    if (receiver == nullptr) {
        refuse(call);
    }
    if (receiver->pointee != nullptr) {
        return callOnPointer(*receiver, call);
    }
    return receiver->code == "sut" ? callOnLibrary(call) : callBinding(call);
}

Value Catch2Dialect::callBinding(const SymbolicCall& call)
{
    const Term& receiver = *termOf(call.receiver);
    const bool isRoot = receiver.code == "sut";
    const bool isStatic = isRoot || receiver.code.starts_with('"');
    const bool isClass
        = isRoot && call.seen && call.seen->is(Kind::Handle) && call.seen->asHandle().label() == call.name;
    if (isRoot && call.operation == Operation::GetField && (isClass || !call.seen)) {
        script().taken.insert(quotedText(call.name, '"'));
        return makeTerm({quotedText(call.name, '"'), Value::recordedHandle(call.name, 0)});
    }
    std::string name = isClass ? "new" : call.name;
    const char* role = "Method";
    switch (call.operation) {
    case Operation::CallMethod: role = isStatic ? "Function" : role; break;
    case Operation::GetField: role = isStatic ? "Constant" : "Getter"; break;
    case Operation::SetField: role = "Setter"; break;
    case Operation::HasField: return call.seen.value_or(Value::boolean(true));
    case Operation::Call: name = "()"; break;
    case Operation::GetItem: name = "[]"; break;
    case Operation::SetItem: name = "[]="; break;
    case Operation::Contains: name = "in"; break;
    case Operation::Size: name = "size()"; break;
    default: name = "data()";
    }
    std::vector<Value> arguments = call.arguments;
    if (!isStatic) {
        arguments.insert(arguments.begin(), call.receiver);
    }
    const std::string owner = isClass ? quotedText(call.name, '"') : isStatic && !isRoot ? receiver.code : "\"\"";
    return result(
        {"call(" + std::string(role) + ", " + owner + ", " + quotedText(name, '"') + ", {" + spellAll(arguments) + "})",
         call.seen});
}

std::string Catch2Dialect::scalar(const Value& value, std::string_view type)
{
    return termOf(value) == nullptr || termOf(value)->isScalar
        ? operand(value)
        : std::string(type) + "Data(" + spell(value) + ").number";
}

std::optional<Term> Catch2Dialect::apply(std::string_view key, const std::vector<Value>& operands)
{
    std::optional<Term> term = spellOperation(key, operands);
    if (term) {
        term->isScalar = key != "[]" && key != ".first" && key != "?" && key != "attempt"
            && (key != "+" || kindOf(operands[0]) != Kind::String);
    }
    return term;
}

std::optional<Term> Catch2Dialect::spellOperation(std::string_view key, const std::vector<Value>& operands)
{
    const bool isBound = m_interface.symbols.empty();
    if (key == "attempt") {
        // A C function throws nothing, unless the replay shows that it is C++ after all.
        const auto threw = [](const StepDetail& step) {
            return std::ranges::any_of(step.calls, [](const CallDetail& call) {
                return call.fault && call.fault->cause == Fault::Cause::Threw;
            });
        };
        return isBound || std::ranges::any_of(subject().details, threw) ? Dialect::apply(key, operands) : std::nullopt;
    }
    if (key == "==" || key == "!=") {
        const bool isRaw = std::ranges::none_of(operands, needsData) || spell(operands[0]).starts_with("Data(");
        return fill("~" + std::string(isRaw ? "@0 " : "Data(#0) ").append(key) + " @1", operands);
    }
    if (std::optional<Term> onData = Dialect::apply(key, operands)) {
        return onData;
    }
    const bool isLogic = key == "!" || key == "&&" || key == "||";
    const auto isNumber
        = [](const Value& value) { return kindOf(value) >= Kind::Int && kindOf(value) <= Kind::Double; };
    if (!isLogic && key != "?" && !std::ranges::all_of(operands, isNumber)) {
        return std::nullopt;
    }
    std::vector<std::string> parts;
    parts.reserve(operands.size());
    for (const Value& value : operands) {
        const bool isTest = isLogic || (key == "?" && parts.empty());

        parts.push_back(key == "?" && !isTest ? "Data(" + spell(value) + ")"
                                              : scalar(value,
                                                       isTest                              ? "(bool)"
                                                           : kindOf(value) == Kind::Double ? "(double)"
                                                                                           : "(long long)"));
    }
    if (key == "?") {
        return Term("(" + parts[0] + " ? " + parts[1] + " : " + parts[2] + ")");
    }
    if (key == "!" || key == "unary -") {
        return Term(key.back() + parts[0], std::nullopt, false);
    }
    if (key == "math.abs" || key == "double") {
        return Term((key == "double" ? "double(" : "std::abs(") + parts[0] + ")");
    }
    const bool isOperator = parts.size() == 2 && std::isalpha(static_cast<unsigned char>(key.back())) == 0;
    return isOperator ? std::optional(Term(parts[0] + " " + std::string(key) + " " + parts[1], std::nullopt, false))
                      : std::nullopt;
}

std::string Catch2Dialect::check(const Value& condition)
{
    const std::string code = spell(condition);
    if (termOf(condition)->isAtomic) {
        return "REQUIRE(" + (termOf(condition)->isScalar ? code : code + " == true") + ");";
    }
    // Catch2 takes one comparison apart to show its sides, and nothing longer.
    const bool isCompound = code.find("&&") != std::string::npos || code.find("||") != std::string::npos;
    return "REQUIRE(" + (isCompound ? bracketed(code) : code) + ");";
}

std::string Catch2Dialect::literal(const Value& value)
{
    switch (value.kind()) {
    case Kind::Null: return "nullptr";
    case Kind::Int: return value.asInt() == INT64_MIN ? "INT64_MIN" : toDisplay(value);
    case Kind::Double:
        return std::isnan(value.asDouble()) ? "double(NAN)"
            : std::isinf(value.asDouble())  ? (value.asDouble() < 0 ? "-HUGE_VAL" : "HUGE_VAL")
                                            : toDisplay(value);
    case Kind::String:
    case Kind::Bytes: {
        std::string quoted = quotedText(value.asText(), '"', value.is(Kind::Bytes), true);
        for (std::size_t at = 0; (at = quoted.find("??", at)) != std::string::npos; at += 2) {
            quoted.insert(at + 1, "\\");
        }
        if (value.is(Kind::String) && value.asText().find('\0') == std::string_view::npos) {
            return quoted;
        }
        return "Data(std::string(" + quoted + ", " + std::to_string(value.asText().size())
            + (value.is(Kind::Bytes) ? "), Data::Bytes)" : "))");
    }
    case Kind::List:
    case Kind::Map: {
        std::vector<std::string> items;
        const auto add = [&](const Value& item) { items.push_back(spell(item)); };
        if (value.is(Kind::List)) {
            std::ranges::for_each(value.asList(), add);
        } else {
            std::ranges::for_each(value.asMap(), [&](const Map::Entry& entry) { add(entry.key), add(entry.value); });
        }
        return (value.is(Kind::List) ? "Data(Data::List, {" : "Data(Data::Map, {") + join(items, ", ") + "})";
    }
    default: return toDisplay(value);
    }
}

std::span<const Pattern> Catch2Dialect::patterns() const
{
    static constexpr Pattern table[] = {{"[]", "@0.at(#1)"},
                                        {"size", "Data(#0).size()"},
                                        {"in", "~@1.find(#0) != nullptr"},
                                        {".first", "@0.at(0)"},
                                        {"+ string", "Data(Data(#0).text + Data(#1).text)"},
                                        {".contains", "~Data(#0).text.find(Data(#1).text) != std::string::npos"},
                                        {".startsWith", "~Data(#0).text.rfind(Data(#1).text, 0) == 0"},
                                        {"attempt", "attempt([&] { return Data(#0); })"}};
    return table;
}

std::string Catch2Dialect::declarations()
{
    std::string prototypes;
    for (const CSymbol& symbol : m_interface.symbols) {
        if (!m_used.contains(&symbol)) {
            continue;
        }
        std::vector<std::string> parameters;
        parameters.reserve(symbol.type->members.size());
        for (const CMember& parameter : symbol.type->members) {
            parameters.push_back(typeName(*parameter.type));
        }
        parameters.resize(parameters.size() + (symbol.type->isVariadic ? 1 : 0), "...");
        // The label finds the C symbol from inside the namespace, whatever the system's headers declare.
        prototypes += (symbol.type->kind == CType::Kind::Function
                           ? typeName(*symbol.type->inner) + " " + symbol.name + "(" + join(parameters, ", ") + ")"
                           : "extern " + typeName(*symbol.type) + " " + symbol.name)
            + " asm(\"" + symbol.name + "\");\n";
    }
    std::string text;
    for (const std::string& name : m_interface.undefinedTypes()) {
        text += m_structs.contains(name) || subject().agent.target.settings.find("types") != nullptr
            ? "struct " + name + ";\n"
            : "";
    }
    if (const Json* types = subject().agent.target.settings.find("types")) {
        for (const Json& line : types->isArray() ? std::span<const Json>(types->children) : std::span(types, 1)) {
            text += line.string
                + (line.string.ends_with('}')
                           || (line.string.starts_with("typedef")
                               && line.string.find_last_of(";{,") != line.string.size() - 1)
                       ? ";\n"
                       : "\n");
        }
    }
    return prototypes.empty() && text.empty() ? "" : "namespace sut {\n" + text + prototypes + "}\n\n";
}

std::string Catch2Dialect::file()
{
    std::string body;
    if (const Json* variables = subject().agent.target.settings.find("env")) {
        for (const Json& variable : variables->children) {
            body += "    setenv(" + quotedText(variable.key, '"', false, true) + ", "
                + quotedText(variable.string, '"', false, true) + ", 1);\n";
        }
    }
    body += withoutNeedlessAttributes(script().text("    "));
    const std::string test = "TEST_CASE(" + quotedText(subject().agent.name, '"', false, true) + ")\n{\n";
    const std::string tests = needsIsolation() ? "void steps()\n{\n" + body + "}\n\n" + test
            + "    REQUIRE(finishes(steps, " + std::to_string(secondsAllowed()) + "));\n}\n"
                                               : test + body + "}\n";
    const std::string library = setting("library");
    const std::string linked = library.find('/') == std::string::npos
        ? "-l:" + library
        : "./" + fromTest(library) + " -Wl,-rpath,./" + std::filesystem::path(fromTest(library)).parent_path().string();
    return heading()
        + comment("Build: c++ -std=c++17 " + std::filesystem::path(subject().path).filename().string() + " " + linked
                  + " -lCatch2WithMain")
        + "\n" + std::string(catch2Includes) + declarations()
        + helpersFor(tests + (tests.find("copyOf(") != std::string::npos ? "Data" : ""), catch2Helpers(), "\n") + tests;
}

std::unique_ptr<Dialect> makeCatch2Dialect(const TestSubject& subject, Script& script)
{
    return std::make_unique<Catch2Dialect>(subject, script);
}

} // namespace covey
