#include "core/features/plan/java/tags.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey::java {
namespace {

using planning::Relation;
using planning::Sum;
using planning::Variable;

class TagReader {
public:
    TagReader(std::string_view text, const Scope& scope, bool allowsProse)
        : m_tokens(tokensOfTag(text))
        , m_at(m_tokens.data())
        , m_scope(scope)
        , m_allowsProse(allowsProse)
    {
    }

    planning::Condition readCondition()
    {
        const bool negated = accept("!");
        const std::uint32_t variable = readVariable();
        constexpr std::pair<std::string_view, Relation> relations[]
            = {{"==", Relation::Equal},          {"!=", Relation::NotEqual},       {"<=", Relation::LessOrEqual},
               {">=", Relation::GreaterOrEqual}, {"=", Relation::Equal},           {"<", Relation::Less},
               {">", Relation::Greater},         {"&lt;=", Relation::LessOrEqual}, {"&gt;=", Relation::GreaterOrEqual},
               {"&lt;", Relation::Less},         {"&gt;", Relation::Greater}};
        for (const auto& [symbol, relation] : relations) {
            if (const Token* start = m_at; !negated && accept(symbol)) {
                if (relation > Relation::NotEqual && typeOf(variable) != Variable::Type::Integer) {
                    throw TagError{start->text,
                                   message("'%1' is no number, so it takes only = and !=", nameOf(variable))};
                }
                return {variable, relation, readValue(variable)};
            }
        }
        return {variable, Relation::Equal, bareValue(variable, negated)};
    }

    std::pair<planning::Assignment, std::string_view> readAssignment()
    {
        const bool negated = accept("!");
        const std::string_view place = m_at->text;
        const std::uint32_t variable = readVariable();
        Sum sum{.parts = {{variable}}};
        const bool isNumber = typeOf(variable) == Variable::Type::Integer;
        if (!negated && (accept("==") || accept("="))) {
            sum = readValue(variable);
        } else if (isNumber && (accept("++") || accept("--"))) {
            sum.constant = m_at[-1].is("+") ? 1 : -1;
        } else if (isNumber && (accept("+=") || accept("-="))) {
            readTerms(sum, m_at[-2].is("-"));
        } else {
            sum = bareValue(variable, negated);
        }
        return {{variable, std::move(sum)}, place};
    }

    /// Moves past a separator. False at the end, or where prose begins.
    bool hasMore()
    {
        const auto word = [&](std::string_view wanted) { return lowerCased(m_at->text) == wanted; };
        if (m_at->is("|") || (word("or") && startsItem(m_at + 1, false))) {
            throw TagError{m_at->text, message("alternatives are not supported; all conditions must hold")};
        }
        const bool isJoined = accept("&&");
        const bool isSeparated = isJoined || accept(",") || accept(";") || (word("and") && accept(m_at->text));
        if (m_at->type == Token::Type::End) {
            return false;
        }
        const bool looksLikeArithmetic = !isSeparated && m_at->type == Token::Type::Symbol
            && (std::string_view("*/%=>").find(m_at->text) != std::string_view::npos || m_at->is("."))
            && m_at[1].type != Token::Type::End && !m_at[1].is("/") && (!m_at->is(".") || touches(*m_at, m_at[1]));
        return isJoined || !m_allowsProse || looksLikeArithmetic || startsItem(m_at, isSeparated);
    }

private:
    /// A name that an operator follows; or after a separator, a name that stands alone.
    static bool startsItem(const Token* at, bool isSeparated)
    {
        at += at->is("!") ? 1 : 0;
        at += at->is("this") && at[1].is(".") && at[2].isWord() ? 2 : 0;
        if (!at->isWord()) {
            return false;
        }
        const Token& next = at[1];
        const bool isOperator = next.is("=") || next.is(">") || (next.is("<") && !at[2].is("/") && !at[2].is("p"))
            || ((next.is("!") || next.is("+") || next.is("-")) && (at[2].is("=") || at[2].is(next.text)));
        return isOperator || (isSeparated && (next.type == Token::Type::End || next.is(",") || next.is("&")));
    }

    /// Takes tokens that spell `text` together.
    bool accept(std::string_view text)
    {
        const Token* at = m_at;
        for (; !text.empty(); text.remove_prefix(at++->text.size())) {
            if (at->text.empty() || !text.starts_with(at->text) || (at != m_at && !touches(at[-1], *at))) {
                return false;
            }
        }
        m_at = at;
        return true;
    }

    Variable::Type typeOf(std::uint32_t variable) const { return m_scope.contract.variables[variable].type; }
    std::string nameOf(std::uint32_t variable) const { return m_scope.contract.variables[variable].name; }

    /// A word or a number, with the words that dots join to it.
    Tokens readName(const char* wanted)
    {
        accept("this.");
        const Token* start = m_at;
        if (m_at->type != Token::Type::Word && m_at->type != Token::Type::Number) {
            throw TagError{m_at->text,
                           m_at->text.empty() ? message("expected %1 here", wanted)
                                              : message("expected %1, not '%2'", wanted, m_at->text)};
        }
        for (++m_at; m_at->is(".") && m_at[1].isWord() && touches(*m_at, m_at[1]);) {
            m_at += 2;
        }
        return {start, m_at};
    }

    [[noreturn]] void unknown(std::string_view name) const
    {
        const auto nearest = nearestName(name, m_scope.names());
        throw TagError{name,
                       nearest
                           ? message("unknown variable '%1'; did you mean '%2'?", name, *nearest)
                           : message("unknown variable '%1'; it must be a field of %2", name, m_scope.contract.name)};
    }

    std::uint32_t readVariable()
    {
        const std::string_view name = readName("the name of a field").front().text;
        const auto variable = m_scope.variable(name);
        if (!variable) {
            unknown(name);
        }
        return *variable;
    }

    Sum bareValue(std::uint32_t variable, bool negated) const
    {
        const bool isOperator = m_at->type == Token::Type::Symbol && !m_at->is(",") && !m_at->is(";") && !m_at->is("&")
            && !m_at->is("|") && !m_at->is(".");
        const std::string next = lowerCased(m_at->text);
        if (typeOf(variable) != Variable::Type::Boolean || isOperator || next == "false" || next == "is") {
            throw TagError{m_at->text, message("expected '=' and a value after '%1'", nameOf(variable))};
        }
        return {negated ? 0 : 1};
    }

    void readTerms(Sum& sum, bool subtracted)
    {
        for (bool minus = accept("-");; minus = m_at++->is("-")) {
            const Tokens name = readName("a number");
            if (const auto constant = m_scope.constant(name)) {
                sum.constant += minus != subtracted ? 0 - static_cast<std::uint64_t>(*constant) : *constant;
            } else if (const auto variable = m_scope.variable(name.back().text);
                       variable && typeOf(*variable) == Variable::Type::Integer) {
                sum.parts.push_back({*variable, minus != subtracted});
            } else if (variable || !name.back().isWord() || name.back().is("true") || name.back().is("false")) {
                throw TagError{name.back().text, message("expected a whole number, not '%1'", name.back().text)};
            } else {
                unknown(name.back().text);
            }
            // "count=0 - the list is empty" goes on in prose.
            const bool isDash = m_at->is("-") && m_allowsProse && m_at[1].isWord() && m_at[2].isWord();
            if ((!m_at->is("+") && !m_at->is("-")) || isDash) {
                return;
            }
        }
    }

    Sum readValue(std::uint32_t variable)
    {
        Sum sum;
        if (typeOf(variable) == Variable::Type::Integer) {
            readTerms(sum, false);
            return sum;
        }
        const bool isBoolean = typeOf(variable) == Variable::Type::Boolean;
        const bool negated = isBoolean && accept("!");
        const std::string_view word = readName("a value").back().text;
        const std::vector<std::string> values
            = isBoolean ? std::vector<std::string>{"false", "true"} : m_scope.contract.variables[variable].constants;
        auto found = std::ranges::find(values, word);
        if (found == values.end()) {
            if (const auto other = m_scope.variable(word); other && typeOf(*other) == typeOf(variable)
                && m_scope.contract.variables[*other].constants == m_scope.contract.variables[variable].constants) {
                return {negated ? 1 : 0, {{*other, negated}}};
            }
            found = std::ranges::find(values, lowerCased(word), lowerCased);
        }
        if (found == values.end()) {
            throw TagError{
                word, message("'%1' cannot be '%2'; its values are %3", nameOf(variable), word, join(values, ", "))};
        }
        return {negated ? 1 - (found - values.begin()) : found - values.begin()};
    }

    std::vector<Token> m_tokens;
    const Token* m_at;
    const Scope& m_scope;
    bool m_allowsProse;
};

} // namespace

std::vector<Tag> findTags(std::string_view comment)
{
    static const std::vector<std::string> names{"before", "after", "range", "args"};
    std::vector<Tag> tags;
    comment.remove_suffix(std::min<std::size_t>(comment.size(), 2));
    for (std::size_t at = comment.find('@'); at != std::string_view::npos; at = comment.find('@', at + 1)) {
        if (comment[at - 1] == '{') {
            at = std::min(comment.find('}', at), comment.size());
            continue;
        }
        std::size_t end = at + 1;
        while (end < comment.size() && std::isalpha(static_cast<unsigned char>(comment[end])) != 0) {
            ++end;
        }
        const std::string_view word = comment.substr(at + 1, end - at - 1);
        const std::size_t colon = comment.find_first_not_of(" \t", end);
        const bool hasColon = colon != std::string_view::npos && comment[colon] == ':';
        const auto name = std::ranges::find(names, hasColon ? lowerCased(word) : std::string(word));
        if (name == names.end()) {
            if (const auto nearest = hasColon ? nearestName(lowerCased(word), names) : std::nullopt) {
                throw TagError{word, message("unknown tag '@%1'; did you mean '@%2'?", word, *nearest)};
            }
            continue;
        }
        std::string_view text = comment.substr(hasColon ? colon + 1 : end);
        tags.push_back({static_cast<Tag::Name>(name - names.begin()), text});
        if (tags.back().name == Tag::Name::Arguments) {
            text = text.substr(0, text.find_first_of("\r\n"));
            tags.back().text = text.substr(0, text.find(" @"));
            at = tags.back().text.end() - comment.begin() - 1;
        } else {
            tags.back().text = text.substr(0, text.find('@'));
        }
    }
    return tags;
}

std::vector<Token> tokensOfTag(std::string_view text)
{
    std::vector<Token> tokens = tokenize(text, true).value_or(std::vector<Token>{{.text = text.substr(0, 0)}});
    std::erase_if(tokens, [&](const Token& token) {
        if (!token.is("*")) {
            return false;
        }
        const std::size_t offset = spanIn(text, token.text).offset;
        const std::size_t before = text.find_last_not_of(" \t*", offset);
        return before == std::string_view::npos || text[before] == '\n' || text[before] == '\r'
            || text.find_first_not_of('*', offset) == std::string_view::npos;
    });
    if (tokens.size() > 1) {
        const std::string_view last = tokens[tokens.size() - 2].text;
        tokens.back().text = last.substr(last.size());
    } else {
        tokens.back().text = text.substr(0, 0);
    }
    return tokens;
}

std::vector<planning::Condition> readConditions(std::string_view text, const Scope& scope, bool allowsProse)
{
    TagReader reader(text, scope, allowsProse);
    std::vector<planning::Condition> conditions;
    do {
        conditions.push_back(reader.readCondition());
    } while (reader.hasMore());
    return conditions;
}

std::vector<std::pair<planning::Assignment, std::string_view>> readAssignments(std::string_view text,
                                                                               const Scope& scope)
{
    TagReader reader(text, scope, true);
    std::vector<std::pair<planning::Assignment, std::string_view>> assignments;
    do {
        assignments.push_back(reader.readAssignment());
    } while (reader.hasMore());
    return assignments;
}

} // namespace covey::java
