#pragma once

#include "core/formats/promela/variables.h"
#include "core/language/syntax.h"

namespace covey::promela {

/// Turns the lines of a pure model into Promela statements. What it cannot write, it throws as a located Problem.
class Translator {
public:
    Translator(const Agent& agent, Variables& variables);

    /// Gives a name of the state its place.
    void bind(const std::string& name, Term place) { m_state[name] = std::move(place); }
    /// All of the lines.
    std::string test(const Code& code);
    /// Of a line that is a number or null.
    Term value(const Line& line);
    void run(const Line& line, bool asserts);
    void assign(const Term& place, const Term& value);
    void emit(std::string statement) { m_statements.push_back(std::move(statement)); }

    struct Block {
        std::vector<std::string> statements;
        bool draws = false;
    };
    /// What was emitted since the last call. The step's locals end with it.
    Block takeBlock();
    /// Of the arrays for locals and for values on their way.
    std::string declarations() const;

private:
    using Names = std::map<std::string, Term, std::less<>>;
    using Writes = std::vector<std::pair<std::string, std::string>>;

    template <typename Work> auto inLine(const Line& line, const Work& work);

    // translate_statements.cpp
    void assignment(const Statement& statement, const std::string& guard);
    Term updated(const Expr& target, const Term& value, const std::string& guard);
    void gatherWrites(const Term& place, const Term& value, const std::string& isThere, Writes& writes);
    std::string keep(const std::string& text);
    Term kept(Term term);
    std::string drawInt(const std::string& low, const std::string& high);

    // translate_expressions.cpp
    Term expression(const Expr& expr, const Names& bound);
    Term name(const Expr& expr, const Names& bound);
    Term operatorOf(const Expr& expr, const Names& bound);
    Term literal(const Expr& expr, const Names& bound);
    Term function(const std::string& name, std::span<const Expr> arguments, const Names& bound);
    Term method(const Expr& expr, const Names& bound);
    Term macro(const Expr& expr, Names bound);
    Term draw(const std::string& kind, std::span<const Expr> arguments, const Names& bound);
    Term ofConstants(const std::string& callee, const std::vector<Term>& arguments);

    const Agent& m_agent;
    Variables& m_variables;
    Names m_state;
    Names m_locals;
    std::vector<std::string> m_statements;
    bool m_draws = false;
    std::size_t m_localsInUse = 0;
    std::size_t m_mostLocals = 0;
    std::size_t m_mostWrites = 0;
};

} // namespace covey::promela
