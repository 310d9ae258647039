#pragma once

#include "core/features/verify/promela/variables.h"
#include "core/model/language/expr_shapes.h"

namespace covey::promela {

/// Turns the lines of a pure model into Promela statements. What it cannot write, it throws as a located Problem.
class Translator {
public:
    Translator(const Agent& agent, const SampledForms& forms, Variables& variables);

    /// Gives a name of the state its place.
    void bind(const std::string& name, Term place) { m_state[name] = std::move(place); }
    /// All of the lines.
    std::string test(const Code& code);
    /// Of a line that is a number or null.
    Term value(const Line& line);
    /// A line that assigns nothing is asserted.
    void run(const Line& line);
    void assign(const Term& place, const Term& value);
    void emit(std::string statement) { m_statements.push_back(std::move(statement)); }

    /// Whether it is the statement for a draw.
    static bool isDraw(const std::string& statement) { return statement.ends_with(" od; skip"); }

    /// What was emitted since the last call. The step's locals end with it.
    std::vector<std::string> takeBlock();
    /// Of the arrays for locals and for values on their way.
    std::string declarations() const;
    std::size_t localBytes() const { return m_mostLocals * sizeof(std::int32_t); }

private:
    using Names = std::map<std::string, Term, std::less<>>;
    using Writes = std::vector<std::pair<std::string, std::string>>;

    template <typename Work> auto inLine(const Line& line, const Work& work);

    // translate_statements.cpp
    /// The containers on the way to what a statement assigns, each with the key that leads on.
    using Path = std::vector<std::pair<Term, Term>>;
    void assignment(const Line& line, const Statement& statement, const std::string& guard);
    Path pathTo(const Expr& target, const std::string& guard);
    void makeRoomInLocal(const Line& line, Path& path);
    Term updated(const Path& path, Term value, const std::string& guard);
    void assignLocal(const std::string& name, const Term& value, const std::string& guard);
    void gatherWrites(const Term& place, const Term& value, const std::string& isThere, Writes& writes);
    std::string keep(const std::string& text);
    Term kept(Term term);
    Term drawInt(const Term& low, const Term& high);

    // translate_expressions.cpp
    Term expression(const Expr& expr, const Names& bound);
    Term name(const Expr& expr, const Names& bound);
    Term operatorOf(const Expr& expr, const Names& bound);
    Term arithmetic(const Term& left, const std::string& symbol, const Term& right) const;
    Term lookUp(const Term& container, const Term& key) const;
    Term literal(const Expr& expr, const Names& bound);
    Term function(const std::string& name, std::span<const Expr> arguments, const Names& bound);
    Term method(const Expr& expr, const Names& bound);
    Term macro(const MacroCall& call, Term range, Names bound);
    Term draw(const std::string& kind, std::span<const Expr> arguments, const Names& bound);
    Term ofConstants(const std::string& callee, const std::vector<Term>& arguments);

    const Agent& m_agent;
    const SampledForms& m_forms;
    Variables& m_variables;
    Names m_state;
    Names m_locals;
    std::vector<std::string> m_statements;
    std::size_t m_localsInUse = 0;
    std::size_t m_mostLocals = 0;
    std::size_t m_mostWrites = 0;
};

} // namespace covey::promela
