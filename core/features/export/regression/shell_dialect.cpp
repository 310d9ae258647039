#include "core/features/export/regression/shell_dialect.h"

#include "core/base/text.h"
#include "core/features/export/regression/dialects.h"
#include "core/model/agent/confinement.h"
#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::string_view shellRuntime =
#include "shell_runtime.inc"
    ;

} // namespace

ShellDialect::ShellDialect(const TestSubject& subject, Script& script)
    : Dialect(subject, script, shellRuntime, "#")
{
    script.assignment = [](const std::string& name, const std::string& code) { return name + "=" + code; };
    script.reference = [](const std::string& name) { return named(name, Kind::Unknown).code; };
    script.effect = [](const std::string& code) { return "need " + code; };
    script.taken.insert({"scratch", "groups", "seconds", "agent_folder", "sut"});
}

Term ShellDialect::named(const std::string& name, Kind kind, std::optional<Value> seen)
{
    Term term("\"$" + name + "\"", std::move(seen));
    term.kind = kind;
    term.isStable = true;
    return term;
}

std::string ShellDialect::word(std::string_view text)
{
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return word(text.substr(0, zero)) + "\"$ZERO\"" + word(text.substr(zero + 1));
    }
    const bool isSimple
        = std::ranges::all_of(text, [](unsigned char byte) { return byte >= ' ' && byte < 0x7F && byte != '\''; });
    return isSimple ? "'" + std::string(text) + "'"
                    : "$" + quotedText(text, '\'', findInvalidUtf8(text).has_value(), true);
}

std::string ShellDialect::literal(const Value& value)
{
    if (value.is(Kind::List)
        && std::ranges::all_of(value.asList(), [](const Value& item) { return certainKindOf(item) == Kind::String; })) {
        const std::span items(value.asList().begin(), value.asList().end());
        if (!isPlain(value)) {
            return outputOf("list " + spellAll(items, " "), Kind::List).code;
        }
        return items.empty() ? "''" : spellAll(items, "\"$END\"") + "\"$END\"";
    }
    switch (value.kind()) {
    case Kind::List:
    case Kind::Map:
        throw Untranslatable{message("a shell has no word for a map, or for a list of other things than strings")};
    case Kind::String:
    case Kind::Bytes: return word(value.asText());
    case Kind::Null: return "\"$NULL\"";
    case Kind::Type: return toDisplay(value);
    default: return toJson(value);
    }
}

std::string ShellDialect::secret(const SecretLiteral& secret)
{
    return identifierFrom(secret.name) == secret.name ? named(secret.name, Kind::String).code
                                                      : "\"$(printenv -- " + word(secret.name) + ")\"";
}

std::string ShellDialect::concatenation(const std::vector<std::string>& parts) const
{
    return join(parts, "");
}

std::string ShellDialect::argument(const Value& value)
{
    return certainKindOf(value) != Kind::List ? spell(value)
                                              : throw Untranslatable{message("a shell cannot pass a list as JSON")};
}

Value ShellDialect::call(const SymbolicCall& call)
{
    const Value first = call.firstArgument();
    if (call.operation == Operation::Environment && first.is(Kind::String)
        && identifierFrom(first.asText()) == first.asText()) {
        return makeTerm(named("{" + std::string(first.asText()) + "-$NULL}", Kind::String, call.seen));
    }
    if (call.operation == Operation::GetField && certainKindOf(call.receiver) == Kind::Handle) {
        return makeTerm(named(call.name == "folder" ? "PWD" : "agent_folder", Kind::String, call.seen));
    }
    if (call.operation == Operation::Sleep && first.isNumber()) {
        script().add("sleep " + shortestDecimal(first.toDouble() / 1000));
    } else if (call.operation != Operation::CallMethod || certainKindOf(call.receiver) != Kind::Handle) {
        refuse(call);
    } else if (call.name == "run") {
        return run(call);
    } else if (call.name == "write" && call.fault == nullptr) {
        script().add("write_file " + spellAll(call.arguments, " "));
    } else if (call.name == "read" && !call.isAttempted) {
        const std::string name = script().freshName("text");
        script().add("read_file " + name + " " + spell(first));
        return makeTerm(named(name, Kind::String, call.seen));
    } else if (call.name == "exists") {
        const std::string name = script().freshName("found");
        script().add(name + "=$(exists " + spell(first) + ")");
        return makeTerm(named(name, Kind::Bool, call.seen));
    } else {
        refuse(call);
    }
    return {};
}

Value ShellDialect::run(const SymbolicCall& call)
{
    const Value keywords = call.keywords.isNull() ? Value::map() : call.keywords;
    const Value options = call.arguments.size() > 1 ? call.arguments[1] : keywords;
    const Value* variables = options.is(Kind::Map) ? options.asMap().find("env") : nullptr;
    if (!options.is(Kind::Map) || (variables != nullptr && !variables->is(Kind::Map))) {
        refuse(call);
    }
    std::string line;
    for (const Value given = variables != nullptr ? *variables : Value::map();
         const auto& [key, value] : given.asMap()) {
        if (!key.is(Kind::String) || identifierFrom(key.asText()) != key.asText()) {
            throw Untranslatable{message("a shell has no variable named %1", toDisplay(key, 40))};
        }
        line += std::string(key.asText()) + "=" + argument(value) + " ";
    }
    const std::string name = script().freshName("r");
    line += "run " + name;
    if (const Value& words = call.arguments[0]; words.is(Kind::List)) {
        for (const Value& item : words.asList()) {
            line += " " + argument(item);
        }
    } else {
        const std::string array = script().freshName("words");
        script().add("items " + array + " " + spell(words), {});
        line += " \"${" + array + "[@]}\"";
    }
    const Value* input = options.asMap().find("stdin");
    script().add(line + (input != nullptr && !input->isNull() ? " < <(contents " + argument(*input) + ")" : ""));
    Value outcome = Value::map();
    for (const auto& [part, kind] :
         {std::pair("code", Kind::Int), {"stdout", Kind::String}, {"stderr", Kind::String}}) {
        script().taken.insert(name + "_" + part);
        outcome.editMap().set(Value::string(part), makeTerm(named(name + "_" + part, kind, seenPart(call.seen, part))));
    }
    return outcome;
}

/// The body is one `sut.read`, which is its last statement.
Value ShellDialect::attempt(const Branch& body, const std::optional<Value>& seen)
{
    Branch catching = body;
    std::string& read = catching.statements.back();
    constexpr std::string_view reader = "read_file";
    read.replace(read.find(reader), reader.size(), "attempt_read");
    addStatements(catching, "");
    const std::string code = termOf(body.value)->code;
    const auto part = [&](const char* name, Kind kind) {
        return makeTerm(named(code.substr(2, code.size() - 3) + "_" + name, kind, seenPart(seen, name)));
    };
    Term words("", seenPart(seen, "message"));
    words.unsupported = message("a shell's messages are not the same");
    return Value::record({{"ok", part("ok", Kind::Bool)},
                          {"value", part("value", Kind::String)},
                          {"error", part("error", Kind::String)},
                          {"message", makeTerm(words)}});
}

Value ShellDialect::store(const std::string& name, const Term& term)
{
    // In lower case, so that it is no variable of the environment.
    const std::string fresh = script().freshName(lowerCased(name));
    const Term stored = named(fresh, term.kind, term.seen);
    script().add(fresh + "=" + term.code + "; need " + stored.code, {});
    return makeTerm(stored);
}

std::string ShellDialect::check(const Value& condition)
{
    return "check " + spell(asTest(condition));
}

std::string ShellDialect::file()
{
    std::string steps = "steps() {\n";
    if (isConfined(subject().agent)) {
        steps += "    mkdir \"$scratch/home\" && export HOME=$scratch/home && unset XDG_{CONFIG,CACHE,DATA,STATE}_HOME "
                 "|| exit\n";
    }
    for (const SecretLiteral& hidden : secrets()) {
        steps += "    secret " + word(hidden.name)
            + (isEasyToFind(hidden) ? " \"$agent_folder\"/" + word(agentFileName()) : "") + "\n";
    }
    for (const Json& entry : environment()) {
        if (std::ranges::count(secrets(), entry.key, &SecretLiteral::name) == 0) {
            steps += "    export " + word(entry.key + "=") + spell(Value::string(entry.string)) + "\n";
        }
    }
    steps += setting("directory").empty()
        ? "    mkdir \"$scratch/work\" && cd \"$scratch/work\" || exit\n"
        : "    cd -- \"$agent_folder\" && cd -- " + word(setting("directory")) + " || exit\n";
    steps += "\n" + script().text("    ") + "}\n\n";
    return "#!/usr/bin/env bash\n" + heading() + "\n" + steps + runtimeHeading() + "\n"
        + join(runtime().definitionsFor(steps), "\n\n")
        + "\n\nagent_folder=$(cd -- \"$(dirname -- \"$0\")\" && cd -P -- " + word(fromTest("."))
        + " && pwd) || exit\nseconds=" + toDisplay(Value::real(subject().agent.target.timeoutSeconds))
        + "\ngroups=()\nscratch=$(mktemp -d) || exit\n"
          "trap 'kill -KILL -- \"${groups[@]}\" 2>/dev/null; rm -rf -- \"$scratch\"' EXIT\n"
          "steps </dev/null\necho passed\n";
}

std::unique_ptr<Dialect> makeShellDialect(const TestSubject& subject, Script& script)
{
    return std::make_unique<ShellDialect>(subject, script);
}

} // namespace covey
