#include "core/features/draft/graphwalker/script.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/model/language/lexer.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace covey::graphwalker {
namespace {

/// Both languages bind their operators in this order.
enum Binding : std::uint8_t { Choice, Or, And, Relation, Sum, Product, Prefix, Primary };

struct Term {
    std::string code;
    ScriptType type = ScriptType::Unknown;
    int binding = Primary;

    std::string within(int outer) const { return binding < outer ? "(" + code + ")" : code; }
    bool isNumber() const { return type == ScriptType::Int || type == ScriptType::Double; }
};

Term convert(const Term& term, ScriptType type)
{
    if (term.type == type || type == ScriptType::Unknown) {
        return term;
    }
    const bool isDigits = term.code.find_first_not_of("0123456789") == std::string::npos;
    switch (type) {
    case ScriptType::Double:
        return {isDigits ? term.code + ".0" : "double(" + convert(term, ScriptType::Int).code + ")", type};
    case ScriptType::Int:
        return term.type == ScriptType::Bool ? Term{term.within(Or) + " ? 1 : 0", type, Choice} : term;
    case ScriptType::String: return {"string(" + term.code + ")", type};
    case ScriptType::Bool:
        if (term.type == ScriptType::Unknown || term.type == ScriptType::List) {
            return {"!(" + term.within(Sum) + " in [null, false, 0, ''])", type, Prefix};
        }
        return {term.within(Sum) + (term.isNumber() ? " != 0" : " != ''"), type, Relation};
    default: return term;
    }
}

Term combine(const Term& left, std::string symbol, const Term& right, int binding)
{
    const auto either = [&](ScriptType type) { return left.type == type || right.type == type; };
    ScriptType operands = binding <= And ? ScriptType::Bool : ScriptType::Unknown;
    if (symbol == "+" && either(ScriptType::String)) {
        operands = ScriptType::String;
    } else if (binding > Relation) {
        operands = symbol == "/" || either(ScriptType::Double) ? ScriptType::Double : ScriptType::Int;
    } else if (binding == Relation && either(ScriptType::Bool) && (left.isNumber() || right.isNumber())
               && symbol.size() < 3) {
        operands = ScriptType::Int;
    }
    if (symbol == "%" && operands == ScriptType::Double) {
        throw Problem{message("there is no remainder of fractions")};
    }
    symbol.resize(std::min<std::size_t>(symbol.size(), 2));
    return {convert(left, operands).within(binding + (binding == Relation ? 1 : 0)) + " " + symbol + " "
                + convert(right, operands).within(binding + 1),
            binding > Relation ? operands : ScriptType::Bool, binding};
}

class ScriptParser {
public:
    ScriptParser(std::string_view script, ScriptTranslator& translator, std::size_t model)
        : m_translator(translator)
        , m_model(model)
    {
        static const QRegularExpression token(
            R"(//[^\n]*|/\*[\s\S]*?\*/|([\p{L}_$][\p{L}\w$]*|\d*\.?\d+(?:[eE][-+]?\d+)?|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[=!]==|[-+*/%=!<>]=|\+\+|--|&&|\|\||\S))");
        for (const QRegularExpressionMatch& match : token.globalMatch(QString::fromUtf8(script))) {
            if (match.hasCaptured(1)) {
                m_tokens.push_back(match.captured(1).toStdString());
            }
        }
    }

    std::string guard()
    {
        const Term term = convert(expression(), ScriptType::Bool);
        accept(";");
        expect("");
        return term.code;
    }

    std::vector<std::string> statements()
    {
        while (!peek().empty()) {
            statement("");
        }
        return m_lines;
    }

private:
    std::string peek(std::size_t ahead = 0) const
    {
        return m_next + ahead < m_tokens.size() ? m_tokens[m_next + ahead] : "";
    }
    std::string take() { return m_next < m_tokens.size() ? m_tokens[m_next++] : ""; }
    bool accept(std::string_view token) { return peek() == token && (take(), true); }
    void expect(std::string_view token)
    {
        if (!accept(token)) {
            refuse(peek());
        }
    }
    [[noreturn]] static void refuse(const std::string& token)
    {
        throw Problem{token.empty() ? message("it ends too soon") : message("'%1' has no counterpart", token)};
    }
    void descend()
    {
        if (++m_depth > nestingLimit / 2) {
            throw Problem{message("it is nested too deeply")};
        }
    }

    std::string variableName()
    {
        static const std::set<std::string> keywords
            = {"for", "while", "do", "switch", "function", "return", "new", "typeof", "this", "try", "throw", "delete"};
        std::string name = take();
        if (name.empty() || keywords.contains(name) || peek() == "("
            || !(std::isalpha(name[0] & 0xFF) != 0 || name[0] == '_' || name[0] == '$' || (name[0] & 0x80) != 0)) {
            refuse(name);
        }
        return name == "global" && accept(".") ? "global." + take() : name;
    }

    Term read(const std::string& name)
    {
        const ScriptVariable& variable = m_translator.variable(name, m_model);
        if (!variable.assigned) {
            throw Problem{message("nothing in the model sets '%1'", name)};
        }
        return {variable.name, variable.type};
    }

    void assign(const std::string& name, const Term& value, const std::string& prefix)
    {
        ScriptVariable& variable = m_translator.variable(name, m_model);
        variable.assigned = true;
        if (variable.type == ScriptType::Unknown || (variable.type == ScriptType::Int && value.isNumber())) {
            variable.type = value.type;
        }
        const bool widens = variable.type == ScriptType::Double && value.isNumber();
        m_lines.push_back(prefix + variable.name + " = " + (widens ? convert(value, variable.type) : value).code);
    }

    void statement(const std::string& prefix)
    {
        descend();
        if (accept("{")) {
            while (!accept("}")) {
                statement(prefix);
            }
        } else if (accept("if")) {
            conditional(prefix);
        } else if (!accept(";")) {
            std::ignore = accept("var") || accept("let") || accept("const");
            do {
                assignment(prefix);
            } while (accept(","));
            accept(";");
        }
        --m_depth;
    }

    void conditional(const std::string& prefix)
    {
        expect("(");
        // The branch may change what the condition reads, so its value is kept in a local.
        const std::string holds = "holds_" + std::to_string(m_next);
        const std::string condition = convert(expression(), ScriptType::Bool).within(And);
        const std::string outer = prefix.empty() ? "" : prefix.substr(3, prefix.size() - 5) + " && ";
        m_lines.push_back(holds + " = " + outer + condition);
        expect(")");
        statement("if " + holds + ": ");
        if (accept("else")) {
            statement("if " + outer + "!" + holds + ": ");
        }
    }

    void assignment(const std::string& prefix)
    {
        std::string symbol = peek() == "++" || peek() == "--" ? take() : "";
        const std::string name = variableName();
        symbol = symbol.empty() ? take() : symbol;
        if (symbol == "=") {
            assign(name, expression(), prefix);
        } else if (symbol == "++" || symbol == "--") {
            assign(name, combine(read(name), symbol.substr(1), {"1", ScriptType::Int}, Sum), prefix);
        } else if (symbol.size() == 2 && symbol[1] == '=' && bindingOf(symbol.substr(0, 1)) > Relation) {
            assign(name, combine(read(name), symbol.substr(0, 1), expression(), bindingOf(symbol.substr(0, 1))),
                   prefix);
        } else if (symbol == "." && accept("push") && accept("(")) {
            m_lines.push_back(prefix + read(name).code + " += [" + expression().code + "]");
            expect(")");
        } else {
            refuse(symbol == "." ? name + "." + peek() : symbol);
        }
    }

    static int bindingOf(const std::string& symbol)
    {
        static const std::map<std::string, int> bindings
            = {{"||", Or},        {"&&", And},     {"==", Relation}, {"===", Relation}, {"!=", Relation},
               {"!==", Relation}, {"<", Relation}, {"<=", Relation}, {">", Relation},   {">=", Relation},
               {"+", Sum},        {"-", Sum},      {"*", Product},   {"/", Product},    {"%", Product}};
        const auto found = bindings.find(symbol);
        return found != bindings.end() ? found->second : Choice;
    }

    Term expression()
    {
        descend();
        Term term = binary(Or);
        if (accept("?")) {
            const Term yes = expression();
            expect(":");
            const Term no = expression();
            const ScriptType type = yes.isNumber() && no.isNumber() ? std::max(yes.type, no.type) : ScriptType::Unknown;
            term = {convert(term, ScriptType::Bool).within(Or) + " ? " + convert(yes, type).within(Or) + " : "
                        + convert(no, type).code,
                    yes.type == no.type ? yes.type : type, Choice};
        }
        --m_depth;
        return term;
    }

    Term binary(int least)
    {
        const int depth = m_depth;
        Term term = unary();
        for (int binding = 0; (binding = bindingOf(peek())) >= least; descend()) {
            const std::string symbol = take();
            term = combine(term, symbol, binary(binding + 1), binding);
        }
        m_depth = depth;
        return term;
    }

    Term unary()
    {
        if (peek() != "!" && peek() != "-") {
            return postfix(primary());
        }
        descend();
        const std::string symbol = take();
        const Term operand = symbol == "!" ? convert(unary(), ScriptType::Bool) : unary();
        return {symbol + operand.within(Primary), operand.type, Prefix};
    }

    std::vector<Term> listUpTo(std::string_view closing)
    {
        std::vector<Term> items;
        while (!accept(closing)) {
            items.push_back(expression());
            accept(",");
        }
        return items;
    }

    Term postfix(Term term)
    {
        for (;; descend()) {
            if (accept("[")) {
                term = {term.within(Primary) + "[" + expression().code + "]"};
                expect("]");
            } else if (!accept(".")) {
                return term;
            } else if (accept("length")) {
                term = {"size(" + term.code + ")", ScriptType::Int};
            } else {
                term = method(term, take());
            }
        }
    }

    Term method(const Term& receiver, const std::string& name)
    {
        const std::vector<Term> arguments = accept("(") ? listUpTo(")") : std::vector<Term>();
        if (arguments.size() != 1) {
            refuse(name);
        }
        if (name == "equals") {
            return combine(receiver, "==", arguments[0], Relation);
        }
        if (name == "includes" && receiver.type != ScriptType::String) {
            return combine(arguments[0], "in", receiver, Relation);
        }
        if (name != "includes" && name != "startsWith" && name != "endsWith" && name != "indexOf") {
            refuse(name);
        }
        return {receiver.within(Primary) + "." + (name == "includes" ? "contains" : name) + "(" + arguments[0].code
                    + ")",
                name == "indexOf" ? ScriptType::Int : ScriptType::Bool};
    }

    Term mathFunction()
    {
        const std::string name = take();
        expect("(");
        const std::vector<Term> arguments = listUpTo(")");
        if (name == "random" && arguments.empty()) {
            return {"any.double(0.0, 0.999999)", ScriptType::Double};
        }
        if (arguments.size() == 1 && name == "abs") {
            return {"math.abs(" + arguments[0].code + ")", arguments[0].type};
        }
        if (arguments.size() == 1 && (name == "floor" || name == "ceil" || name == "trunc" || name == "round")) {
            // JavaScript rounds a half upwards, and CEL away from zero.
            const std::string number = convert(arguments[0], ScriptType::Double).within(Sum);
            return {"int(math." + (name == "round" ? "floor(" + number + " + 0.5" : name + "(" + number) + "))",
                    ScriptType::Int};
        }
        if (arguments.size() != 2 || (name != "min" && name != "max")) {
            refuse("Math." + name);
        }
        const ScriptType type = std::max(arguments[0].type, arguments[1].type);
        return {(name == "min" ? "math.least(" : "math.greatest(") + convert(arguments[0], type).code + ", "
                    + convert(arguments[1], type).code + ")",
                type};
    }

    Term primary()
    {
        const std::string token = peek();
        if (accept("(")) {
            Term inner = expression();
            expect(")");
            return inner;
        }
        if (accept("[")) {
            std::vector<std::string> items;
            std::ranges::transform(listUpTo("]"), std::back_inserter(items), &Term::code);
            return {"[" + join(items, ", ") + "]", ScriptType::List};
        }
        if (accept("true") || accept("false")) {
            return {token, ScriptType::Bool};
        }
        if (accept("null") || accept("undefined")) {
            return {"null"};
        }
        if (peek(1) == "." && accept("Math") && accept(".")) {
            return mathFunction();
        }
        if (const Token literal = tokenize(token).front(); literal.type == Token::Type::Literal) {
            take();
            if (!literal.value.isText()) {
                return {token, literal.value.is(Kind::Int) ? ScriptType::Int : ScriptType::Double};
            }
            const bool isPlain = token.find_first_of("'\\") == std::string::npos;
            return {isPlain ? "'" + std::string(literal.value.asText()) + "'" : token, ScriptType::String};
        }
        return read(variableName());
    }

    ScriptTranslator& m_translator;
    std::size_t m_model;
    std::vector<std::string> m_tokens;
    std::size_t m_next = 0;
    int m_depth = 0;
    std::vector<std::string> m_lines;
};

} // namespace

Value ScriptVariable::initialValue() const
{
    switch (type) {
    case ScriptType::Bool: return Value::boolean(false);
    case ScriptType::Int: return Value::integer(0);
    case ScriptType::Double: return Value::real(0);
    case ScriptType::String: return Value::string("");
    case ScriptType::List: return Value::list();
    default: return {};
    }
}

ScriptVariable& ScriptTranslator::variable(const std::string& name, std::size_t model)
{
    const bool isGlobal = name.starts_with("global.");
    const auto [found, isNew] = m_positions.try_emplace({isGlobal ? SIZE_MAX : model, name}, m_variables.size());
    if (isNew) {
        static const std::set<std::string> ours
            = {"mode", "sut",  "any",    "math",  "lists", "strings", "cel",  "int",
               "uint", "bool", "double", "bytes", "list",  "map",     "type", "string"};
        std::string base = name;
        std::ranges::replace_if(base, [](char letter) { return std::isalnum(letter & 0xFF) == 0; }, '_');
        base += !isValidName(base) || ours.contains(base) ? "_" : "";
        std::string unique = base;
        for (int suffix = 2; std::ranges::count(m_variables, unique, &ScriptVariable::name) > 0; ++suffix) {
            unique = base + "_" + std::to_string(suffix);
        }
        m_variables.push_back({unique});
    }
    return m_variables[found->second];
}

Result<std::string> ScriptTranslator::guard(std::string_view script, std::size_t model)
try {
    std::string condition = ScriptParser(script, *this, model).guard();
    if (condition.find("any.double(") != std::string::npos) {
        return fail(message("a condition cannot draw a random number"));
    }
    return condition;
} catch (const Problem& refusal) {
    return fail(refusal);
}

Result<std::vector<std::string>> ScriptTranslator::actions(std::string_view script, std::size_t model)
try {
    return ScriptParser(script, *this, model).statements();
} catch (const Problem& refusal) {
    return fail(refusal);
}

} // namespace covey::graphwalker
