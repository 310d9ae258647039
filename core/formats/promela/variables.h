#pragma once

#include "core/agent/agent.h"
#include "core/formats/promela/term.h"

#include <map>
#include <set>

namespace covey::promela {

/// All the values that were seen in one place of the state.
struct Form {
    std::set<Kind> kinds;
    std::size_t leastSize = SIZE_MAX;
    std::size_t mostSize = 0;
    /// For a list just one, of all its items; for a map, one for each key.
    std::vector<Form> items;
    std::vector<Value> keys;
    std::size_t samples = 0;

    void add(const Value& value);
};

/// By variable of a pure model, from a search of it and, if that cannot be complete, from long walks.
std::vector<Form> sampleForms(const Agent& pureAgent);

/// The names of a Promela file, and their declarations.
class Variables {
public:
    Term constant(const Value& value);
    /// Declares what it takes to hold any value of that form.
    Term declare(const std::string& name, const Form& form);
    Term declareScalar(const std::string& name, std::string_view type, bool isSymbol = false);
    std::string declarations() const { return m_symbols + (m_symbols.empty() ? "" : "\n") + m_variables; }

private:
    /// Made of what Promela and C allow, and unlike any other.
    std::string freshName(std::string_view wanted);

    std::set<std::string> m_names;
    std::map<std::string, std::string> m_symbolNames;
    std::string m_symbols;
    std::string m_variables;
};

} // namespace covey::promela
