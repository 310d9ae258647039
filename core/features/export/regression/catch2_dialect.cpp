#include "core/features/export/regression/catch2_dialect.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/features/export/regression/catch2_sources.h"
#include "core/features/export/regression/dialects.h"
#include "core/model/agent/confinement.h"
#include "core/model/value/value_text.h"
#include "core/runtime/drivers/built_target.h"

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
#include <fcntl.h>
#include <ftw.h>
#include <regex.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <variant>
#include <vector>

)";

constexpr std::string_view catch2Runtime =
#include "catch2_runtime.inc"
    ;

/// The flag that builds a program with the sanitizers that the agent's library was built with, if any.
std::string sanitizerFlagOf(const Agent& agent)
{
    if (hasSources(agent)) {
        return sanitizerFlagOfSources(agent);
    }
    const std::filesystem::path library = agent.target.settings.find("library")->string;
    const std::string image = readFile(agent.source.folder / library).value_or("");
    std::vector<std::string> names;
    for (const auto& [symbol, name] :
         {std::pair("__asan_init", "address"), {"__ubsan_handle", "undefined"}, {"__tsan_init", "thread"}}) {
        names.insert(names.end(), image.find(symbol) != std::string::npos ? 1 : 0, name);
    }
    return names.empty() ? "" : "-fsanitize=" + join(names, ",");
}

/// Only a variable that is never read needs `[[maybe_unused]]`.
std::string withoutNeedlessAttributes(const std::string& code)
{
    const auto wordAt = [&](std::size_t start) {
        return std::string_view(code.begin() + start,
                                std::find_if_not(code.begin() + start, code.end(), isWordCharacter));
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

std::vector<std::string> catch2BuildFlags(const Agent& agent, const std::string& path)
{
    if (hasSources(agent)) {
        return flagsForTestOfSources(agent, path);
    }
    const std::string library = agent.target.settings.find("library")->string;
    const std::filesystem::path there = std::filesystem::path(".") / pathFromTest(agent, library, path);
    std::vector<std::string> flags{"-std=c++17", "-l:" + library};
    if (library.find('/') != std::string::npos) {
        flags = {"-std=c++17", there, "-Wl,-rpath," + there.parent_path().string()};
    }
    flags.push_back(sanitizerFlagOf(agent));
    std::erase(flags, "");
    return flags;
}

Catch2Dialect::Catch2Dialect(const TestSubject& subject, Script& script)
    : Dialect(subject, script, catch2Runtime, "//")
    , m_interface(subject.agent.target.settings)
    , m_drafted(draftedBindingOf(subject.agent))
{
    script.assignment = [&script](const std::string& name, const std::string& code) {
        return (script.isInBlock() ? "auto " : "[[maybe_unused]] auto ") + name + " = " + code + ";";
    };
    script.effect = [](const std::string& code) {
        return (code.starts_with("sut::") || code.starts_with("binding.") || code.starts_with("perform(")
                    ? code
                    : "(void)(" + code + ")")
            + ";";
    };
    script.isOrdered = false;
    script.taken.insert({"sut",     "calls",     "call",     "inFolder", "inScratch", "steps",    "std",      "and",
                         "asm",     "assert",    "concept",  "requires", "EOF",       "NULL",     "setenv",   "usleep",
                         "auto",    "case",      "catch",    "char",     "class",     "default",  "delete",   "do",
                         "enum",    "errno",     "explicit", "export",   "extern",    "float",    "friend",   "goto",
                         "inline",  "linux",     "long",     "mutable",  "new",       "not",      "operator", "or",
                         "private", "protected", "public",   "register", "short",     "signed",   "sizeof",   "static",
                         "stderr",  "stdin",     "stdout",   "struct",   "switch",    "template", "this",     "throw",
                         "try",     "typedef",   "typeid",   "typename", "union",     "unix",     "unsigned", "using",
                         "virtual", "volatile",  "xor"});
}

Value Catch2Dialect::call(const SymbolicCall& call)
{
    switch (call.operation) {
    case Operation::Environment:
        return result({"Data(getenv(Data(" + spell(call.arguments[0]) + ").text.c_str()))", call.seen});
    case Operation::Sleep: script().add("usleep(Data(" + spell(call.arguments[0]) + ").real() * 1000);"); return {};
    case Operation::Buffer:
        return result(pointerTo(*m_interface.findType("unsigned char"), "buffer(" + spell(call.arguments[0]) + ")",
                                call.seen, unknownCount));
    default: break;
    }
    if (termOf(call.receiver) == nullptr) {
        refuse(call);
    }
    if (termOf(call.receiver)->code == "sut" && isOneOf(call.name, {"fail_allocation", "allocation_failed"})
        && settings().find("fail_allocations") != nullptr) {
        if (call.name == "fail_allocation" && call.firstArgument() != Value::integer(0)) {
            throw Untranslatable{message("only Covey can make an allocation fail")};
        }
        return call.name == "fail_allocation" ? Value() : Value::boolean(false);
    }
    if (m_drafted) {
        return callClass(call, *m_drafted);
    }
    if (const std::optional<Term> pointer = asPointer(call.receiver)) {
        return callOnPointer(*pointer, call);
    }
    if (termOf(call.receiver)->code == "sut") {
        return callOnLibrary(call);
    }
    if (!m_interface.symbols.empty() && !m_isBound) {
        refuse(call);
    }
    return callBinding(call);
}

Value Catch2Dialect::callBinding(const SymbolicCall& call)
{
    m_isBound = true;
    static const std::map<Operation, const char*> specialNames
        = {{Operation::Call, "()"},        {Operation::GetItem, "[]"},  {Operation::SetItem, "[]="},
           {Operation::HasField, "has()"}, {Operation::Contains, "in"}, {Operation::Size, "size()"},
           {Operation::Data, "data()"}};
    const auto special = specialNames.find(call.operation);
    const std::string name = quotedText(special != specialNames.end() ? special->second : call.name, '"');
    std::string role = "Method";
    if (call.operation == Operation::GetField || call.operation == Operation::SetField) {
        role = call.operation == Operation::GetField ? "Getter" : "Setter";
    }
    const std::string arguments
        = call.operation == Operation::HasField ? quotedText(call.name, '"') : spellAll(call.arguments);
    const std::string receiver = termOf(call.receiver)->code == "sut" ? "binding" : operand(call.receiver);
    return result(
        {receiver + ".ask(" + role + ", " + name + (arguments.empty() ? ")" : ", {" + arguments + "})"), call.seen});
}

Term Catch2Dialect::apply(std::string_view operation, const std::vector<Value>& operands)
{
    const auto isData
        = [](const Value& value) { return termOf(value) != nullptr && termOf(value)->kind != Kind::Bool; };
    const std::string first = std::ranges::any_of(operands, isData) ? "@0" : "Data(#0)";
    if (isOneOf(operation, {"==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"})) {
        return fill("~" + first + " " + std::string(operation) + " @1", operands);
    }
    if (operation == "negate") {
        return fill("~-" + first, operands);
    }
    Term term = Dialect::apply(operation, operands);
    // What was null may be an object of the binding once the target is mended, and its own method then wins.
    const Kind kind = kindOf(operands[0]);
    if (operation.starts_with('.') && m_isBound && isData(operands[0])
        && (kind == Kind::Null || kind == Kind::Unknown || kind == Kind::Handle)) {
        term.code = fill("(@0.asker ? @0.ask(Method, ", operands).code + quotedText(operation.substr(1), '"') + ", {"
            + spellAll(std::span(operands).subspan(1)) + "}) : " + term.code + ")";
    }
    return term;
}

Term Catch2Dialect::logic(bool isAnd, const std::vector<Branch>& branches)
{
    // Catch2 takes one comparison apart to show its sides, and refuses anything longer.
    return operand(makeTerm(Dialect::logic(isAnd, branches)));
}

bool Catch2Dialect::catches(const Expr& /*body*/) const
{
    // A C function throws nothing, unless the replay shows that it is C++ after all.
    return m_interface.symbols.empty() || std::ranges::any_of(subject().details, [](const StepDetail& step) {
               return std::ranges::any_of(step.calls, [](const CallDetail& call) {
                   return call.fault && call.fault->cause == Fault::Cause::Threw;
               });
           });
}

std::string Catch2Dialect::touch(const std::string& path)
{
    return "close(creat(" + literal(Value::string(path)) + ", 0600));";
}

Dialect::Operators Catch2Dialect::operators() const
{
    return {"~!@0", " && ", " || ", "(@0 ? Data(#1) : Data(#2))", R"(at(#0, "#1"))"};
}

std::string Catch2Dialect::lambda(const std::vector<Value>& variables, const CodeBlock& body)
{
    const std::string parameters
        = variables.empty() ? "" : "(const Data& " + spellAll(variables, ", const Data& ") + ")";
    return "[&]" + parameters + " { " + join(body.statements, " ") + (body.statements.empty() ? "" : " ")
        + "return Data(" + body.code + "); }";
}

std::string Catch2Dialect::secret(const SecretLiteral& secret)
{
    return "secret(" + literal(Value::string(variableOf(secret)))
        + (isEasyToFind(secret) ? ", " + literal(Value::string(fromTest(agentFileName()))) : "") + ")";
}

std::string Catch2Dialect::spell(const Value& value)
{
    const Term* term = termOf(value);
    if (term != nullptr && (term->code == "sut::" || term->code.starts_with("class "))) {
        throw Untranslatable{message("a C type is no value there")};
    }
    return term != nullptr && term->pointee != nullptr ? "Data((const void*)" + term->code + ")"
                                                       : Dialect::spell(value);
}

std::string Catch2Dialect::literal(const Value& value)
{
    switch (value.kind()) {
    case Kind::Null: return "nullptr";
    case Kind::Int: return value.asInt() == INT64_MIN ? "INT64_MIN" : toDisplay(value);
    case Kind::Uint: return "Data::whole(Data::Uint, " + toDisplay(value) + ")";
    case Kind::Type: return "Data(\"" + toDisplay(value) + "\", Data::Type)";
    case Kind::Double:
        if (std::isinf(value.asDouble())) {
            return value.asDouble() < 0 ? "-HUGE_VAL" : "HUGE_VAL";
        }
        return std::isnan(value.asDouble()) ? "double(NAN)" : toDisplay(value);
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

std::string Catch2Dialect::declarations()
{
    std::string prototypes;
    for (const CSymbol& symbol : m_interface.symbols) {
        if (!m_used.contains(&symbol)) {
            continue;
        }
        std::vector<std::string> parameters(symbol.type->members.size());
        std::ranges::transform(symbol.type->members, parameters.begin(),
                               [this](const CMember& parameter) { return typeName(*parameter.type); });
        parameters.resize(parameters.size() + (symbol.type->isVariadic ? 1 : 0), "...");
        // The label finds the C symbol from inside the namespace, whatever the system's headers declare.
        prototypes += (symbol.type->kind == CType::Kind::Function
                           ? typeName(*symbol.type->inner) + " " + symbol.name + "(" + join(parameters, ", ") + ")"
                           : "extern " + typeName(*symbol.type) + " " + symbol.name)
            + " asm(\"" + symbol.name + "\");\n";
    }
    std::string text;
    for (const std::string& name : m_interface.undefinedTypes()) {
        text += m_structs.contains(name) || settings().find("types") != nullptr ? "struct " + name + ";\n" : "";
    }
    if (const Json* types = settings().find("types")) {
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

std::string Catch2Dialect::setUp()
{
    std::string text = isConfined(subject().agent) ? "    const InScratch inScratch;\n" : "";
    if (text.empty() || !setting("directory").empty()) {
        text += "    const InFolder inFolder(" + literal(Value::string(fromTest(setting("directory", ".")))) + ");\n";
    }
    for (const Json& variable : environment()) {
        text += "    setenv(" + literal(Value::string(variable.key)) + ", std::string("
            + spell(Value::string(variable.string)) + ").c_str(), 1);\n";
    }
    return text;
}

std::string Catch2Dialect::file()
{
    const std::string body = withoutNeedlessAttributes(script().text("    "));
    const std::string test = "TEST_CASE(" + literal(Value::string(subject().agent.name)) + ")\n{\n" + setUp() + "\n";
    const std::string tests = needsIsolation() ? "static void steps()\n{\n" + body + "}\n\n" + test
            + "    REQUIRE(finishes(steps, " + std::to_string(secondsForSteps(subject())) + "));\n}\n"
                                               : test + body + "}\n";
    std::string build = "c++ " + shellQuoted(std::filesystem::path(subject().path).filename().string());
    for (const std::string& flag : catch2BuildFlags(subject().agent, subject().path)) {
        build += " " + shellQuoted(flag);
    }
    const std::string definitions = join(runtime().definitionsFor(tests), "\n\n");
    std::string externals = definitions.find("bindingTable") != std::string::npos
        ? "extern \"C\" const void* bindingTable() asm(\"covey_target_v1\");\n\n"
        : "";
    if (!sanitizerFlagOf(subject().agent).empty()) {
        externals += R"(extern "C" [[gnu::weak]] const char* __asan_default_options() { return "detect_leaks=0"; }
extern "C" [[gnu::weak]] const char* __ubsan_default_options() { return "halt_on_error=1"; }
extern "C" [[gnu::weak]] const char* __tsan_default_options() { return "halt_on_error=1"; }

)";
    }
    std::string target;
    for (const std::vector<std::string>& command : commandsForSources(subject().agent, subject().path, false)) {
        std::vector<std::string> words(command.size());
        std::ranges::transform(command, words.begin(), shellQuoted);
        target.append(comment("Build the target: " + join(words, " "), SIZE_MAX)).push_back('\n');
    }
    // Within a namespace that has a name, ours hide the names of the target's header.
    const std::string code = m_drafted
        ? "namespace regression {\n\n" + definitions + "\n\n" + tests + "\n} // namespace regression\n"
        : "namespace {\n\n" + definitions + "\n\n} // namespace\n\n" + tests;
    return heading() + target + comment("Build, with Catch2 3: " + build + " -lCatch2Main -lCatch2", SIZE_MAX) + "\n"
        + comment("Build, with Catch2 2: " + build + " -lCatch2WithMain", SIZE_MAX) + "\n" + std::string(catch2Includes)
        + (m_drafted ? classDeclarations(*m_drafted) : declarations()) + externals + runtimeHeading() + code;
}

std::unique_ptr<Dialect> makeCatch2Dialect(const TestSubject& subject, Script& script)
{
    return std::make_unique<Catch2Dialect>(subject, script);
}

} // namespace covey
