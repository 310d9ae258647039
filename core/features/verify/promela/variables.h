#pragma once

#include "core/features/verify/promela/forms.h"
#include "core/features/verify/promela/term.h"

#include <map>
#include <set>

namespace covey::promela {

/// The names of a Promela file, and their declarations.
class Variables {
public:
    Term constant(const Value& value);
    /// Declares what it takes to hold any value of that form.
    Term declare(const std::string& name, const Form& form);
    Term declareScalar(const std::string& name, std::string_view type, bool isSymbol = false);
    /// At least as many as SPIN needs for them.
    std::size_t bytes() const { return m_count * sizeof(std::int32_t); }
    std::string declarations() const { return m_symbols + (m_symbols.empty() ? "" : "\n") + m_variables; }

private:
    /// Made of what Promela and C allow, and unlike any other.
    std::string freshName(std::string_view wanted);

    std::set<std::string> m_names;
    std::map<std::string, std::string> m_symbolNames;
    std::string m_symbols;
    std::string m_variables;
    std::size_t m_count = 0;
};

} // namespace covey::promela
