#pragma once

#include "core/base/problem.h"
#include "core/base/random.h"
#include "core/model/value/value.h"

#include <functional>
#include <memory>

namespace covey {

/// Generates and validates the well-formed data of one metamodel, as plain values. It does not change, and threads may
/// share it.
class InstanceSource {
public:
    virtual ~InstanceSource() = default;

    virtual Value create(Random& random) const = 0;
    virtual Value simplest() const = 0;
    virtual bool accepts(const Value& instance) const = 0;
    /// A copy with one transformation applied. This and simplify() need an instance that accepts() passes.
    virtual Value vary(const Value& instance, Random& random) const = 0;
    /// Offers simpler instances, the greatest simplification first, until `take` gives true. Returns whether it did.
    virtual bool simplify(const Value& instance, const std::function<bool(const Value&)>& take) const = 0;
};

/// One `any.instance` in an agent's code.
struct InstanceUse {
    /// A file's name, or a JSON Schema itself.
    Value metamodel;
    /// A file's name, the specification itself, or null.
    Value specification;
    Span span;
    /// Null if the agent was read without its files, as from a history; it can then only replay.
    std::shared_ptr<const InstanceSource> source;
};

} // namespace covey
