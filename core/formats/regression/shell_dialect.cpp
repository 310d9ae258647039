#include "core/base/text.h"
#include "core/formats/regression/dialects.h"
#include "core/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

constexpr Helper shellHelpers[] = {
    {"fail ", R"sh(
fail() {
    echo "FAILED at line ${BASH_LINENO[0]}: $1" >&2
    exit 1
}
)sh"},
    {"read_file ", R"sh(
# read_file VARIABLE PATH, keeping the newlines at its end.
read_file() {
    local __text
    __text=$(cat -- "$2" && echo .) || fail "cannot read $2"
    printf -v "$1" %s "${__text%.}"
}
)sh"},
    {"write_file ", R"sh(
# write_file PATH, from standard input.
write_file() {
    mkdir -p -- "$(dirname -- "$1")" && cat >"$1" || fail "cannot write $1"
}
)sh"},
    {"run ", R"sh(
# run NAME PROGRAM ARGUMENT... sets NAME_code, NAME_stdout and NAME_stderr.
run() {
    local __program=$2 __code=0
    [[ $2 != */* || -e $2 ]] || __program=$agent_folder/$2
    rm -f "$scratch/stdout" "$scratch/stderr"
    # timeout leads a process group, which takes in whatever the program leaves behind.
    timeout -s KILL "$seconds" "$__program" "${@:3}" <&0 >>"$scratch/stdout" 2>>"$scratch/stderr" &
    groups+=("-$!")
    local __start=$SECONDS
    wait $! 2>/dev/null || __code=$?
    ((__code != 137 || SECONDS - __start < ${seconds%.*})) || fail "$2 did not end"
    printf -v "$1_code" %s "$__code"
    read_file "$1_stdout" "$scratch/stdout"
    read_file "$1_stderr" "$scratch/stderr"
}
)sh"},
    {"$(trimmed ", R"sh(
trimmed() {
    local text=${1#"${1%%[![:space:]]*}"}
    printf %s "${text%"${text##*[![:space:]]}"}"
}
)sh"},
    {"$(number ", R"sh(
# What is no number must not reach the shell's arithmetic, which would run it.
number() {
    [[ $1 =~ ^([-+]?)([0-9]+)$ ]] && echo $((${BASH_REMATCH[1]}10#${BASH_REMATCH[2]})) || echo 1/0
}
)sh"},
    {"$(length ", R"sh(
length() {
    printf %s "$1" | LC_ALL=C.UTF-8 wc -m
}
)sh"},
};

/// In bash. A term for a bool is a command, and any other is one word.
class ShellDialect final : public Dialect {
public:
    ShellDialect(const TestSubject& subject, Script& script)
        : Dialect(subject, script)
    {
        script.assignment = [](const std::string& name, const std::string& code) { return name + "=" + code; };
        script.effect = [](const std::string& code) { return ": " + code; };
        script.taken = {"scratch", "groups", "seconds", "agent_folder", "sut"};
    }

    Value call(const SymbolicCall& call) override
    {
        const Value first = call.arguments.empty() ? Value() : call.arguments[0];
        if (call.operation == Operation::Environment && first.is(Kind::String)
            && identifierFrom(first.asText()) == first.asText()) {
            return call.seen == Value() ? Value() : makeTerm({"\"$" + std::string(first.asText()) + "\"", call.seen});
        }
        if (call.operation == Operation::GetField && kindOf(call.receiver) == Kind::Handle) {
            return makeTerm({call.name == "folder" ? "\"$PWD\"" : "\"$agent_folder\"", call.seen});
        }
        if (script().inlineDepth > 0) {
            refuse(call);
        }
        if (call.operation == Operation::Sleep && first.isNumber()) {
            script().add("sleep " + shortestDecimal(first.toDouble() / 1000));
        } else if (call.name == "run" && first.is(Kind::List)) {
            return run(call);
        } else if (call.name == "write") {
            script().add("write_file " + spell(first) + inputFrom(call.arguments[1]));
        } else if (call.name == "read") {
            const std::string name = script().freshName("text");
            script().add("read_file " + name + " " + spell(first));
            return variable(name, call.seen.value_or(Value::string("")));
        } else if (call.name == "exists") {
            return store("exists", {"[[ -e " + spell(first) + " ]]", call.seen.value_or(Value::boolean(false))});
        } else {
            refuse(call);
        }
        return {};
    }

    std::optional<Term> apply(std::string_view key, const std::vector<Value>& operands) override
    {
        const bool isEquality = key == "==" || key == "!=";
        if (isEquality && operands[0].is(Kind::List) && operands[1].is(Kind::List)
            && operands[0].asList().size() == operands[1].asList().size()) {
            return compareLists(key, operands[0].asList(), operands[1].asList());
        }
        if (key == "in" && operands[1].is(Kind::List)) {
            const std::vector<Value> repeated(operands[1].asList().size(), operands[0]);
            const std::optional<Term> absent = combine("!=", "&&", List(repeated), operands[1].asList());
            return absent ? Dialect::apply("!", {makeTerm(*absent)}) : std::nullopt;
        }
        const auto isWord = [](const Value& value) {
            return kindOf(value) == Kind::Int
                || (kindOf(value) == Kind::String && seenOf(value)->asText().find('\0') == std::string_view::npos);
        };
        const auto isCommand = [](const Value& value) { return kindOf(value) == Kind::Bool; };
        const bool isLogic = key == "!" || key == "&&" || key == "||";
        if (isLogic || std::ranges::all_of(operands, isCommand) || std::ranges::all_of(operands, isWord)) {
            return Dialect::apply(key, operands);
        }
        return std::nullopt;
    }

    Value store(const std::string& name, const Term& term) override
    {
        if (term.code.starts_with("\"$") && script().taken.contains(term.code.substr(2, term.code.size() - 3))) {
            return makeTerm(term);
        }
        // In lower case, so that it is no variable of the environment.
        const std::string fresh = script().freshName(lowerCased(name));
        if (term.seen && term.seen->is(Kind::Bool)) {
            script().add(term.code + " && " + fresh + "=true || " + fresh + "=false");
        } else {
            script().add(fresh + "=" + term.code);
        }
        return variable(fresh, term.seen);
    }

    std::string check(const Value& condition) override
    {
        return spell(condition) + " || fail 'the check on this line'";
    }
    std::string commentMark() const override { return "#"; }

    std::string file() override
    {
        const std::string body = script().text("");
        std::string text = "#!/usr/bin/env bash\n" + heading()
            + "\nagent_folder=$(cd -- \"$(dirname -- \"$0\")\" && cd -- " + word(fromTest(".")) + " && pwd) || exit\n"
            + "seconds=" + toDisplay(Value::real(subject().agent.target.timeoutSeconds))
            + "\ngroups=()\nscratch=$(mktemp -d) || exit\n"
            + "trap 'kill -KILL -- \"${groups[@]}\" 2>/dev/null; rm -rf -- \"$scratch\"' EXIT\n\n"
            + helpersFor(body, shellHelpers, "\n");
        if (const Json* variables = subject().agent.target.settings.find("env")) {
            for (const Json& entry : variables->children) {
                text += "export " + word(entry.key + "=" + entry.string) + "\n";
            }
        }
        text += setting("directory").empty()
            ? "mkdir \"$scratch/work\" && cd \"$scratch/work\" || exit\n"
            : "cd -- \"$agent_folder\" && cd -- " + word(setting("directory")) + " || exit\n";
        return text + "exec </dev/null\n\n" + body + "\necho passed\n";
    }

private:
    static Value variable(const std::string& name, std::optional<Value> seen)
    {
        return makeTerm({"\"$" + name + "\"", std::move(seen)});
    }

    static std::string word(std::string_view text)
    {
        const bool isSimple
            = std::ranges::all_of(text, [](unsigned char byte) { return byte >= ' ' && byte < 0x7F && byte != '\''; });
        return isSimple ? "'" + std::string(text) + "'"
                        : "$" + quotedText(text, '\'', findInvalidUtf8(text).has_value(), true);
    }

    /// A shell's words hold no zero byte, but printf can make one.
    std::string inputFrom(const Value& contents)
    {
        if (!contents.isText() || contents.asText().find('\0') == std::string_view::npos) {
            return " < <(printf %s " + spell(contents) + ")";
        }
        std::string escaped;
        for (const char byte : contents.asText()) {
            escaped += byte == '\0' ? "\\0000" : byte == '\\' ? "\\\\" : std::string(1, byte);
        }
        return " < <(printf %b " + word(escaped) + ")";
    }

    Value run(const SymbolicCall& call)
    {
        const Value options = call.arguments.size() > 1 ? call.arguments[1]
            : call.keywords.isNull()                    ? Value::map()
                                                        : call.keywords;
        if (!options.is(Kind::Map)) {
            refuse(call);
        }
        const std::string name = script().freshName("r");
        std::string line;
        if (const Value* variables = options.asMap().find("env"); variables != nullptr && variables->is(Kind::Map)) {
            for (const auto& [key, value] : variables->asMap()) {
                line += identifierFrom(key.is(Kind::String) ? key.asText() : "") + "=" + spell(value) + " ";
            }
        }
        line += "run " + name + " "
            + spellAll({call.arguments[0].asList().begin(), call.arguments[0].asList().end()}, " ");
        const Value* input = options.asMap().find("stdin");
        script().add(line + (input != nullptr && !input->isNull() ? inputFrom(*input) : ""));
        Value outcome = Value::map();
        for (const char* part : {"code", "stdout", "stderr"}) {
            const Value unseen = part[0] == 'c' ? Value::integer(0) : Value::string("");
            outcome.editMap().set(
                Value::string(part),
                variable(script().freshName(name + "_" + part), call.seen ? *call.seen->asMap().find(part) : unseen));
        }
        return outcome;
    }

    std::optional<Term> compareLists(std::string_view key, const List& left, const List& right)
    {
        const std::optional<Term> same = combine("==", "&&", left, right);
        return same && key == "!=" ? Dialect::apply("!", {makeTerm(*same)}) : same;
    }

    std::optional<Term> combine(std::string_view test, std::string_view joint, const List& left, const List& right)
    {
        std::optional<Term> all;
        for (std::size_t index = 0; index < left.size(); ++index) {
            const std::optional<Term> one = apply(test, {left[index], right[index]});
            if (!one) {
                return std::nullopt;
            }
            all.emplace(all ? *Dialect::apply(joint, {makeTerm(*all), makeTerm(*one)}) : *one);
        }
        return all;
    }

    std::string literal(const Value& value) override
    {
        if (value.is(Kind::List) || value.is(Kind::Map) || value.isNull()) {
            throw Untranslatable{message("a shell has no word for %1", toDisplay(value, 40))};
        }
        return value.isText() ? word(value.asText()) : toJson(value);
    }

    std::string bracketed(const std::string& code) const override { return "{ " + code + "; }"; }

    std::span<const Pattern> patterns() const override
    {
        static constexpr Pattern table[] = {{"== bool", "~if #0; then #1; else ! @1; fi"},
                                            {"!= bool", "~if #0; then ! @1; else #1; fi"},
                                            {"== int", "((@0 == @1))"},
                                            {"!= int", "((@0 != @1))"},
                                            {"==", "[[ @0 == @1 ]]"},
                                            {"!=", "[[ @0 != @1 ]]"},
                                            {"< int", "((@0 < @1))"},
                                            {"<= int", "((@0 <= @1))"},
                                            {"> int", "((@0 > @1))"},
                                            {">= int", "((@0 >= @1))"},
                                            {"&&", "~@0 && @1"},
                                            {"||", "~@0 || @1"},
                                            {"!", "~! @0"},
                                            {"?", "~if #0; then #1; else #2; fi"},
                                            {"+ string", "@0@1"},
                                            {"+ int", "$((@0 + @1))"},
                                            {"- int", "$((@0 - @1))"},
                                            {"* int", "$((@0 * @1))"},
                                            {"string", "@0"},
                                            {"int", "$(number @0)"},
                                            {"size string", "$(length @0)"},
                                            {".trim", "\"$(trimmed @0)\""},
                                            {".contains", "[[ @0 == *@1* ]]"},
                                            {".startsWith", "[[ @0 == @1* ]]"},
                                            {".endsWith", "[[ @0 == *@1 ]]"}};
        return table;
    }
};

} // namespace

std::unique_ptr<Dialect> makeShellDialect(const TestSubject& subject, Script& script)
{
    return std::make_unique<ShellDialect>(subject, script);
}

} // namespace covey
