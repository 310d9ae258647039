// How the shell dialect computes: by the kinds of the operands, since a word does not tell its own.
#include "core/base/text.h"
#include "core/features/export/regression/shell_dialect.h"

#include <algorithm>

namespace covey {
namespace {

struct ShellOperation {
    std::string_view operation;
    /// A letter for each operand: bool, int, string, bytes, list, type or null.
    std::string_view operands;
    Kind result;
    /// As in Dialect::Operators.
    std::string_view command;
};

constexpr ShellOperation shellOperations[] = {
    {"!", "b", Kind::Bool, "not @0"},
    {"<", "ii", Kind::Bool, "less @0 @1"},
    {">", "ii", Kind::Bool, "less @1 @0"},
    {"<=", "ii", Kind::Bool, "not \"$(less @1 @0)\""},
    {">=", "ii", Kind::Bool, "not \"$(less @0 @1)\""},
    {"<", "ss", Kind::Bool, "before @0 @1"},
    {">", "ss", Kind::Bool, "before @1 @0"},
    {"<=", "ss", Kind::Bool, "not \"$(before @1 @0)\""},
    {">=", "ss", Kind::Bool, "not \"$(before @0 @1)\""},
    {"+", "ii", Kind::Int, "add @0 @1"},
    {"-", "ii", Kind::Int, "subtract @0 @1"},
    {"*", "ii", Kind::Int, "multiply @0 @1"},
    {"/", "ii", Kind::Int, "divide @0 @1"},
    {"%", "ii", Kind::Int, "remainder @0 @1"},
    {"negate", "i", Kind::Int, "subtract 0 @0"},
    {"math.abs", "i", Kind::Int, "choose \"$(less @0 0)\" \"$(subtract 0 @0)\" @0"},
    {"math.least", "ii", Kind::Int, "choose \"$(less @0 @1)\" @0 @1"},
    {"math.greatest", "ii", Kind::Int, "choose \"$(less @0 @1)\" @1 @0"},
    {"+", "ss", Kind::String, "concatenate @0 @1"},
    {"+", "yy", Kind::Bytes, "joined @0 @1"},
    {"+", "ll", Kind::List, "joined @0 @1"},
    {"int", "i", Kind::Int, "joined @0"},
    {"int", "s", Kind::Int, "to_int @0"},
    {"string", "b", Kind::String, "joined @0"},
    {"string", "i", Kind::String, "joined @0"},
    {"string", "s", Kind::String, "to_text @0"},
    {"string", "y", Kind::String, "to_text @0"},
    {"bytes", "s", Kind::Bytes, "joined @0"},
    {"type", "s", Kind::Type, "type_of @0"},
    {"type", "i", Kind::Type, "choose \"$(equal @0 @0)\" int int"},
    {"size", "s", Kind::Int, "size @0"},
    {"size", "y", Kind::Int, "byte_count @0"},
    {"size", "l", Kind::Int, "count @0"},
    {".contains", "ss", Kind::Bool, "contains @0 @1"},
    {".startsWith", "ss", Kind::Bool, "starts_with @0 @1"},
    {".endsWith", "ss", Kind::Bool, "ends_with @0 @1"},
    {".matches", "ss", Kind::Bool, "matches @0 @1"},
    {".matches", "sy", Kind::Bool, "matches @0 @1"},
    {".trim", "s", Kind::String, "trim @0"},
    {".lowerAscii", "s", Kind::String, "lower_ascii @0"},
    {".upperAscii", "s", Kind::String, "upper_ascii @0"},
    {".substring", "si", Kind::String, "substring @0 @1"},
    {".substring", "sii", Kind::String, "substring @0 @1 @2"},
    {".charAt", "si", Kind::String, "char_at @0 @1"},
    {".indexOf", "ss", Kind::Int, "index_of @0 @1"},
    {".replace", "sss", Kind::String, "replace @0 @1 @2"},
    {".split", "ss", Kind::List, "split @0 @1"},
    {".join", "l", Kind::String, "join_list @0"},
    {".join", "ls", Kind::String, "join_list @0 @1"},
    {"[]", "li", Kind::String, "at @0 @1"},
    {".first", "l", Kind::String, "at @0 0"},
    {".last", "l", Kind::String, "last @0"},
    {".slice", "lii", Kind::List, "slice @0 @1 @2"},
    {".sort", "l", Kind::List, "sorted @0"},
    {"in", "sl", Kind::Bool, "is_in @0 @1"},
};

std::string lettersOf(const std::vector<Value>& operands)
{
    static const std::map<Kind, char> known
        = {{Kind::Bool, 'b'}, {Kind::Int, 'i'},  {Kind::String, 's'}, {Kind::Bytes, 'y'},
           {Kind::List, 'l'}, {Kind::Type, 't'}, {Kind::Null, 'n'}};
    std::string letters;
    for (const Value& operand : operands) {
        const Kind kind = certainKindOf(operand);
        letters += known.contains(kind) ? known.at(kind) : '?';
    }
    return letters;
}

} // namespace

Term ShellDialect::outputOf(const std::string& command, Kind kind)
{
    Term term("\"$(" + command + ")\"");
    // A substitution would drop the line breaks at the end of a text.
    if (kind == Kind::String || kind == Kind::Bytes) {
        const std::string name = script().freshName("text");
        script().add("keep " + name + " " + command, {});
        term.code = named(name, kind).code;
    }
    term.kind = kind;
    return term;
}

Term ShellDialect::equality(const std::vector<Value>& operands)
{
    const std::string letters = lettersOf(operands);
    if (letters.find('?') != std::string::npos) {
        throw Untranslatable{message("a shell compares no doubles, uints or maps")};
    }
    std::string command = "unlike";
    if (letters[0] == letters[1] || letters == "sn" || letters == "ns") {
        command = "equal";
    } else if (letters == "sy" || letters == "ys") {
        command = "equal_bytes";
    }
    return outputOf(command + " " + spellAll(operands, " "), Kind::Bool);
}

Term ShellDialect::apply(std::string_view operation, const std::vector<Value>& operands)
{
    // The first thing that a shell lacks is the cause, and not what is done with its result.
    std::ranges::for_each(operands, requireSupported);
    if (operation == "==" || operation == "!=") {
        const Term equal = equality(operands);
        return operation == "==" ? equal : outputOf("not " + equal.code, Kind::Bool);
    }
    const std::string letters = lettersOf(operands);
    if (operation == "error" || (operation == "truth" && letters != "?")) {
        return outputOf("error", Kind::Bool);
    }
    const auto* found = std::ranges::find_if(shellOperations, [&](const ShellOperation& candidate) {
        return candidate.operation == (operation == ".size" ? "size" : operation) && candidate.operands == letters;
    });
    if (found == std::end(shellOperations)) {
        throw Untranslatable{
            message("a shell has no '%1' for such operands", operation.substr(operation.starts_with('.') ? 1 : 0))};
    }
    return outputOf(fill(found->command, operands).code, found->result);
}

void ShellDialect::addStatements(const Branch& branch, const std::string& condition)
{
    // An error is passed on only as a value.
    if (std::ranges::any_of(branch.statements,
                            [](const std::string& statement) { return statement.find("need ") == 1; })) {
        throw Untranslatable{message("it has a part that may fail, and whose value is not used")};
    }
    if (branch.effects.calls && !condition.empty()) {
        script().add("if [[ " + condition + " ]]; then " + join(branch.statements, "; ") + "; fi");
        return;
    }
    for (const std::string& statement : branch.statements) {
        script().add(statement, branch.effects);
    }
}

Term ShellDialect::logic(bool isAnd, const std::vector<Branch>& branches)
{
    std::string command = isAnd ? "both" : "either";
    const char* decisive = isAnd ? "false" : "true";
    for (const Branch& branch : branches) {
        addStatements(branch, &branch == branches.data() ? "" : "$(" + command + ") != " + decisive);
        command += " " + (certainKindOf(branch.value) == Kind::Bool ? branch.code : "\"$ERROR\"");
    }
    return outputOf(command, Kind::Bool);
}

Term ShellDialect::choice(const Value& test, const Branch& ifTrue, const Branch& ifFalse)
{
    const std::string letters = lettersOf({ifTrue.value, ifFalse.value});
    if (letters[0] == '?' || (letters[0] != letters[1] && letters != "sn" && letters != "ns")) {
        throw Untranslatable{message("the type of its value depends on the target")};
    }
    const std::string condition = spell(asTest(test));
    addStatements(ifTrue, condition + " == true");
    addStatements(ifFalse, condition + " == false");
    return outputOf("choose " + condition + " " + ifTrue.code + " " + ifFalse.code,
                    letters[0] == letters[1] ? certainKindOf(ifTrue.value) : Kind::String);
}

Term ShellDialect::variable(const std::string& name)
{
    return named(script().freshName(lowerCased(name)), Kind::String);
}

Term ShellDialect::loop(std::string_view macro, const std::vector<Value>& operands, const std::vector<Value>& variables,
                        const std::vector<Branch>& bodies)
{
    const Branch& body = bodies[0];
    const bool gathers = macro == ".filter" || macro == ".map";
    if (lettersOf(operands) != "l" || variables.size() != 1
        || lettersOf({body.value}) != (macro == ".map" ? "s" : "b")) {
        throw Untranslatable{message("a shell has no '%1' for such operands", macro.substr(1))};
    }
    const std::string range = spell(operands[0]);
    const std::string item = spell(variables[0]);
    const std::string array = script().freshName("parts");
    const std::string name = script().freshName("total");
    const Term total = named(name, gathers ? Kind::List : Kind::Bool);
    std::string start = "''";
    std::string next;
    if (macro == ".filter") {
        next = "joined " + total.code + " \"$(choose " + body.code + " " + item + "\"$END\" '')\"";
    } else if (macro == ".map") {
        next = "joined " + total.code + " \"$(list " + body.code + ")\"";
    } else {
        start = macro == ".all" ? "true" : "false";
        next = (macro == ".all" ? "both " : "either ") + total.code + " " + body.code;
    }
    std::vector<std::string> statements = body.statements;
    statements.push_back(name + "=$(" + next + ")");
    if (!gathers) {
        statements.push_back("[[ " + total.code + " != " + (macro == ".all" ? "false" : "true") + " ]] || break");
    }
    script().add("items " + array + " " + range + "; " + name + "=$(known " + range + " && echo " + start + ")", {});
    script().add("for " + item.substr(2, item.size() - 3) + " in \"${" + array + "[@]}\"; do " + join(statements, "; ")
                     + "; done",
                 body.effects);
    return total;
}

} // namespace covey
