#pragma once

#include "core/base/json.h"
#include "core/runtime/c_interface/c_type.h"

#include <deque>
#include <map>

namespace covey {

/// A function or an `extern` variable of a library.
struct CSymbol {
    std::string name;
    const CType* type = nullptr;
    /// Of its prototype in the agent's text.
    Span place;
};

/// What a native target's `types` and `functions` declare. Its types live as long as it does.
class CInterface {
public:
    /// Reads both settings. What is wrong is left out, and is in `problems`.
    explicit CInterface(const Json& target);
    CInterface(const CInterface&) = delete;
    CInterface& operator=(const CInterface&) = delete;

    std::vector<Problem> problems;
    std::vector<CSymbol> symbols;
    std::map<std::string, std::int64_t, std::less<>> constants;

    const CSymbol* findSymbol(std::string_view name) const;
    /// By its typedef name, its tag, or a name such as "unsigned int".
    const CType* findType(std::string_view name) const;
    /// The names that are used as types, and never defined.
    std::vector<std::string> undefinedTypes() const;

private:
    friend class CParser;
    struct Named {
        const CType* type = nullptr;
        bool isConst = false;
    };
    void addStandardTypes();

    std::deque<CType> m_types;
    std::map<std::string, Named, std::less<>> m_typedefs;
    std::map<std::string, CType*, std::less<>> m_tags;
};

} // namespace covey
