#pragma once

#include "core/features/export/regression/dialect.h"

namespace covey {

/// A language with dynamic types, in which a request is a call or a member of an ordinary object: Python, JavaScript.
class DynamicDialect : public Dialect {
public:
    using Dialect::Dialect;

protected:
    /// Code for a value that goes to the target.
    virtual std::string argument(const Value& value) = 0;
    /// Code for a member of what is certain to be an object.
    virtual std::string member(const Value& receiver, const std::string& name) = 0;

    /// `function(arguments)`. Keywords come last, after `keywordsPrefix`.
    std::string invocation(const SymbolicCall& call, std::string_view keywordsPrefix);
    /// A request for which the runtimes of these languages have the same function.
    Term runtimeRequest(const SymbolicCall& call);
};

} // namespace covey
