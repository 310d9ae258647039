#include "core/features/author/rename.h"

#include "core/features/author/code_places.h"
#include "core/model/language/lexer.h"

#include "core/model/value/value_text.h"
#include <algorithm>

namespace covey {
namespace {

/// Null if the name is not that of a state variable, a constant or a definition.
const Json* declarationOf(const Json& agent, const std::string& name)
{
    for (const char* table : {"state", "constants", "definitions"}) {
        for (const Json& member : membersOf(agent.find(table))) {
            if (member.key == name || (member.key.ends_with(')') && partsOfDefinition(member.key)[0] == name)) {
                return &member;
            }
        }
    }
    return nullptr;
}

TextEdit editWithin(const JsonEditor& editor, Span literal, Span inner, const std::string& replacement)
{
    const Span span = spanInText(editor.text(), literal, inner);
    const std::string quoted = quoteJson(replacement);
    return {span.offset, span.length, quoted.substr(1, quoted.size() - 2)};
}

struct Mentions {
    std::vector<Span> spans;
    /// A macro's variable would hide the new name at one of them.
    bool captured = false;
};

Mentions usesIn(const std::string& source, const std::string& name, const std::string& newName, bool isFunction)
{
    Mentions uses;
    if (const Result<Statement> statement = parseStatement(source)) {
        visitExpressions(*statement, [&](const Expr& expr, std::span<const std::string> bound) {
            if (expr.type == (isFunction ? Expr::Type::Call : Expr::Type::Name) && expr.name == name
                && (isFunction || std::ranges::count(bound, name) == 0)) {
                uses.spans.push_back(expr.nameSpan);
                uses.captured = uses.captured || std::ranges::count(bound, newName) > 0;
            }
        });
        return uses;
    }
    // Unfinished code is followed as far as its words go.
    const std::vector<Token> tokens = tokenize(source);
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (tokens[at].type == Token::Type::Name && tokens[at].text == name && (at == 0 || tokens[at - 1].text != ".")
            && (tokens[at + 1].text == "(") == isFunction) {
            uses.spans.push_back(tokens[at].span);
        }
    }
    return uses;
}

/// Renames an item of `modes` or `commands`, and the strings in code that `mentions` picks out of an expression.
Result<> renameItem(JsonEditor& editor, const JsonPath& item, const std::string& newName, std::vector<TextEdit> edits,
                    const std::function<std::vector<const Expr*>(const Expr&)>& mentions)
{
    const std::string name = stringOf(editor.find(item / "name"));
    if (name == newName) {
        return {};
    }
    if (newName.empty()) {
        return fail(message("it needs a name"));
    }
    if (std::ranges::count(namesOf(editor.find(item.parent())), newName) > 0) {
        return fail(message("the name '%1' is taken", newName));
    }
    for (const CodePlace& place : codePlaces(editor.root())) {
        const Result<Statement> statement = parseStatement(place.line->string);
        if (!statement) {
            continue;
        }
        visitExpressions(*statement, [&](const Expr& expr, std::span<const std::string>) {
            for (const Expr* mention : mentions(expr)) {
                if (mention->type == Expr::Type::Literal && mention->literal == Value::string(name)) {
                    edits.push_back(
                        editWithin(editor, place.line->span, mention->span, toSource(Value::string(newName))));
                }
            }
        });
    }
    editor.apply(std::move(edits));
    editor.set(item / "name", Value::string(newName));
    return {};
}

} // namespace

std::set<std::string> declaredNames(const Json& agent)
{
    std::set<std::string> names;
    for (const char* table : {"state", "constants", "definitions"}) {
        for (const Json& member : membersOf(agent.find(table))) {
            names.insert(member.key.ends_with(')') ? partsOfDefinition(member.key)[0] : member.key);
        }
    }
    return names;
}

bool mentionsName(const Json& agent, const std::string& name)
{
    return std::ranges::any_of(codePlaces(agent), [&](const CodePlace& place) {
        return !usesIn(place.line->string, name, name, false).spans.empty();
    });
}

Result<> checkNewVariable(const Json& agent, const std::string& name)
{
    if (!isValidName(name)) {
        return fail(message("'%1' cannot be a name: use letters, digits and _, and no word of the language", name));
    }
    if (name == "sut" || name == "mode" || name == "any" || declarationOf(agent, name) != nullptr) {
        return fail(message("the name '%1' is taken", name));
    }
    return {};
}

Result<> renameVariable(JsonEditor& editor, const std::string& name, const std::string& newName, const JsonPath& field)
{
    if (name == newName) {
        return {};
    }
    if (Result<> free = checkNewVariable(editor.root(), newName); !free) {
        return free;
    }
    const Json* declaration = declarationOf(editor.root(), name);
    const bool isFunction = declaration != nullptr && declaration->key != name;
    const std::vector<CodePlace> places = codePlaces(editor.root());
    const auto assignsIn = [&](const JsonPath& scope, const std::string& variable) {
        return std::ranges::any_of(places, [&](const CodePlace& place) {
            return place.line->string.find(variable) != std::string::npos && place.scope() == scope
                && assignedName(place.line->string) == variable;
        });
    };
    std::vector<TextEdit> edits;
    if (declaration != nullptr) {
        edits.push_back(editWithin(editor, declaration->keySpan, {declaration->key.find(name), name.size()}, newName));
    } else if (!assignsIn(CodePlace::scopeOf(field), name)) {
        return fail(message("'%1' is not a variable of this agent", name));
    }
    for (const CodePlace& place : places) {
        std::vector<std::string> parameters
            = partsOfDefinition(place.field.key(0) == "definitions" ? place.field.key(1) : "");
        parameters.erase(parameters.begin());
        if ((declaration == nullptr && place.scope() != CodePlace::scopeOf(field))
            || (!isFunction && std::ranges::count(parameters, name) > 0)) {
            continue;
        }
        const Mentions uses = usesIn(place.line->string, name, newName, isFunction);
        if (!uses.spans.empty()
            && (uses.captured || std::ranges::count(parameters, newName) > 0 || assignsIn(place.scope(), newName))) {
            return fail(message("'%1' already means something else in %2", newName, place.line->string));
        }
        for (const Span use : uses.spans) {
            edits.push_back(editWithin(editor, place.line->span, use, newName));
        }
    }
    editor.apply(std::move(edits));
    return {};
}

Result<> renameMode(JsonEditor& editor, std::size_t index, const std::string& newName)
{
    const JsonPath mode = JsonPath("modes") / index;
    const std::string name = stringOf(editor.find(mode / "name"));
    std::vector<TextEdit> edits;
    for (const Json& command : itemsOf(editor.find("commands"))) {
        for (const char* end : {"from", "to"}) {
            for (const Json* mention : linesOf(command.find(end))) {
                if (mention->string == name) {
                    edits.push_back({mention->span.offset, mention->span.length, quoteJson(newName)});
                }
            }
        }
    }
    return renameItem(editor, mode, newName, std::move(edits), [](const Expr& expr) {
        const auto isMode = [](const Expr& one) { return one.type == Expr::Type::Name && one.name == "mode"; };
        std::vector<const Expr*> compared;
        if (std::ranges::any_of(expr.operands, isMode)
            && (expr.type == Expr::Type::Index || expr.name == "==" || expr.name == "!=" || expr.name == "in")) {
            for (const Expr& side : expr.operands) {
                compared.push_back(&side);
                const bool isMap = side.type == Expr::Type::Map;
                for (std::size_t at = 0; (isMap || side.type == Expr::Type::List) && at < side.operands.size();
                     at += isMap ? 2 : 1) {
                    compared.push_back(&side.operands[at]);
                }
            }
        }
        return compared;
    });
}

Result<> renameCommand(JsonEditor& editor, std::size_t index, const std::string& newName)
{
    return renameItem(editor, JsonPath("commands") / index, newName, {}, [](const Expr& expr) {
        const bool namesCommand = expr.type == Expr::Type::Call && (expr.name == "millis" || expr.name == "count")
            && !expr.operands.empty();
        return namesCommand ? std::vector{expr.operands.data()} : std::vector<const Expr*>();
    });
}

} // namespace covey
