#include "core/base/json.h"
#include "core/base/text.h"
#include "core/model/language/expr_shapes.h"
#include "core/model/language/lexer.h"
#include "core/model/language/syntax.h"

#include <algorithm>

namespace covey {
namespace {

int precedenceOf(const Token& token)
{
    static constexpr std::pair<std::string_view, int> table[]
        = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<", 3}, {"<=", 3}, {">", 3},
           {">=", 3}, {"in", 3}, {"+", 4},  {"-", 4},  {"*", 5}, {"/", 5},  {"%", 5}};
    const auto* found = std::ranges::find(table, token.text, &std::pair<std::string_view, int>::first);
    return token.type == Token::Type::Symbol && found != std::end(table) ? found->second : 0;
}

/// Recursive descent. It throws a Problem, which the two functions at the end of this file catch.
class Parser {
public:
    explicit Parser(std::string_view source)
        : m_tokens(tokenize(source))
    {
        std::erase_if(m_tokens, [](const Token& token) { return token.type == Token::Type::Comment; });
    }

    Expr wholeExpression()
    {
        Expr value = expression();
        if (sees("=")) {
            refuse(message("unexpected '='; nothing can be assigned here, and '==' compares"), peek().span);
        }
        expectEnd();
        return value;
    }

    Statement wholeStatement()
    {
        Statement statement;
        while (peek().type == Token::Type::Name && peek().text == "if") {
            checkDepth(static_cast<int>(statement.guards.size()) + 1, take().span);
            statement.guards.push_back(expression());
            expect(":");
        }
        statement.value = expression();
        if (sees("=") || sees("+=") || sees("-=")) {
            const Token& sign = take();
            if (statement.value.type != Expr::Type::Name && accessPathOf(statement.value).steps.empty()) {
                refuse(message("only a name, an item or a field can stand before '%1'", sign.text),
                       statement.value.span);
            }
            statement.type = Statement::Type::Assign;
            if (sign.text != "=") {
                statement.type = sign.text == "+=" ? Statement::Type::Add : Statement::Type::Subtract;
            }
            statement.target = std::exchange(statement.value, expression());
        }
        expectEnd();
        return statement;
    }

private:
    [[noreturn]] static void refuse(Message why, Span span) { throw Problem{.message = std::move(why), .span = span}; }

    static void checkDepth(int depth, Span span)
    {
        if (depth > nestingLimit) {
            refuse(message("the nesting of this expression is deeper than %1 levels; split it into definitions",
                           nestingLimit),
                   span);
        }
    }

    const Token& peek() const
    {
        const Token& token = m_tokens[m_at];
        if (token.type == Token::Type::Invalid) {
            refuse(token.error, token.span);
        }
        return token;
    }
    const Token& take() { return m_tokens[m_at++]; }
    bool sees(std::string_view symbol) const { return peek().type == Token::Type::Symbol && peek().text == symbol; }
    bool accept(std::string_view symbol)
    {
        const bool seen = sees(symbol);
        m_at += seen ? 1 : 0;
        return seen;
    }
    void expect(std::string_view symbol)
    {
        if (!accept(symbol)) {
            refuse(peek().type == Token::Type::End ? message("expected '%1' before the end", symbol)
                                                   : message("expected '%1', not '%2'", symbol, elide(peek().text, 40)),
                   peek().span);
        }
    }
    void expectEnd() const
    {
        if (peek().type == Token::Type::End) {
            return;
        }
        const std::string found = elide(peek().text, 40);
        if (found == "and" || found == "or") {
            refuse(message("unexpected '%1'; write '%2'", found, found == "and" ? "&&" : "||"), peek().span);
        }
        refuse(message("unexpected '%1'", found), peek().span);
    }

    /// Completes an expression that began at `start` and ends with the last token taken.
    Expr finish(Expr made, std::size_t start) const
    {
        made.span = {start, m_tokens[m_at - 1].span.end() - start};
        made.depth = 0;
        for (const Expr& operand : made.operands) {
            made.depth = std::max(made.depth, operand.depth + 1);
        }
        checkDepth(made.depth, made.span);
        return made;
    }

    static Expr named(Expr::Type type, const Token& name)
    {
        return {.type = type, .name = std::string(name.text), .nameSpan = name.span};
    }

    static Expr wrapping(Expr outer, Expr first)
    {
        outer.operands.reserve(2);
        outer.operands.push_back(std::move(first));
        return outer;
    }

    Expr expression()
    {
        checkDepth(m_depth++, peek().span);
        Expr value = binary(1);
        if (sees("?")) {
            const std::size_t start = value.span.offset;
            value = wrapping(named(Expr::Type::Operator, take()), std::move(value));
            value.operands.push_back(expression());
            expect(":");
            value.operands.push_back(expression());
            value = finish(std::move(value), start);
        }
        --m_depth;
        return value;
    }

    Expr binary(int least)
    {
        Expr left = unary();
        for (int precedence = 0; (precedence = precedenceOf(peek())) >= least;) {
            const std::size_t start = left.span.offset;
            left = wrapping(named(Expr::Type::Operator, take()), std::move(left));
            left.operands.push_back(binary(precedence + 1));
            left = finish(std::move(left), start);
        }
        return left;
    }

    Expr unary()
    {
        if (!sees("!") && !sees("-")) {
            return member(primary());
        }
        const Token& sign = take();
        if (const Value& number = peek().value; sign.text == "-" && (number.is(Kind::Int) || number.is(Kind::Double))) {
            take();
            const Value negated = number.is(Kind::Int) ? Value::integer(static_cast<std::int64_t>(0 - number.asUint()))
                                                       : Value::real(-number.asDouble());
            return member(finish({.literal = negated}, sign.span.offset));
        }
        checkDepth(m_depth++, sign.span);
        Expr value = finish(wrapping(named(Expr::Type::Operator, sign), unary()), sign.span.offset);
        --m_depth;
        return value;
    }

    Expr member(Expr value)
    {
        for (const std::size_t start = value.span.offset;; value = finish(std::move(value), start)) {
            if (accept(".")) {
                if (peek().type != Token::Type::Name && peek().type != Token::Type::QuotedName) {
                    refuse(message("expected a name after '.'"), peek().span);
                }
                value = wrapping(named(Expr::Type::Select, take()), std::move(value));
                if (accept("(")) {
                    value.type = Expr::Type::Method;
                    items(value, ")");
                }
            } else if (accept("[")) {
                value = wrapping({.type = Expr::Type::Index}, std::move(value));
                value.operands.push_back(expression());
                expect("]");
            } else if (sees("(") && value.type != Expr::Type::Literal) {
                value = wrapping({.type = Expr::Type::Method, .nameSpan = take().span}, std::move(value));
                items(value, ")");
            } else {
                return value;
            }
        }
    }

    void items(Expr& into, std::string_view closing)
    {
        while (!sees(closing) && peek().type != Token::Type::End) {
            into.operands.push_back(expression());
            if (into.type == Expr::Type::Map) {
                expect(":");
                into.operands.push_back(expression());
            }
            if (!accept(",")) {
                break;
            }
        }
        expect(closing);
    }

    Expr primary()
    {
        const std::size_t start = peek().span.offset;
        Expr value;
        if (accept("(")) {
            value = expression();
            expect(")");
            value.span = {start, m_tokens[m_at - 1].span.end() - start};
            checkDepth(++value.depth, value.span);
            return value;
        }
        if (accept("[")) {
            value.type = Expr::Type::List;
            items(value, "]");
        } else if (accept("{")) {
            value.type = Expr::Type::Map;
            items(value, "}");
        } else if (peek().type == Token::Type::Literal) {
            if (peek().value.is(Kind::Int) && peek().value.asInt() < 0) {
                refuse(message("the integer %1 does not fit in 64 bits", peek().text), peek().span);
            }
            value.literal = take().value;
        } else {
            accept(".");
            value = nameOrCall();
        }
        return finish(std::move(value), start);
    }

    Expr nameOrCall()
    {
        if (peek().type != Token::Type::Name) {
            refuse(peek().type == Token::Type::End ? message("expected a value before the end")
                                                   : message("expected a value, not '%1'", elide(peek().text, 40)),
                   peek().span);
        }
        if (!isValidName(peek().text)) {
            refuse(message("'%1' is a reserved word; choose another name", peek().text), peek().span);
        }
        Expr value = named(Expr::Type::Name, take());
        if (accept("(")) {
            value.type = Expr::Type::Call;
            items(value, ")");
        }
        return value;
    }

    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    int m_depth = 0;
};

} // namespace

Result<Expr> parseExpression(std::string_view source)
{
    try {
        return Parser(source).wholeExpression();
    } catch (const Problem& problem) {
        return fail(problem);
    }
}

Result<Statement> parseStatement(std::string_view source)
{
    try {
        return Parser(source).wholeStatement();
    } catch (const Problem& problem) {
        return fail(problem);
    }
}

} // namespace covey
