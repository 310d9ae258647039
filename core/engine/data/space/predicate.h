#pragma once

#include "core/engine/data/space/instance_space.h"

namespace covey {

struct Environment;

/// How near an instance comes to what is wanted of it.
struct Closeness {
    /// 0 exactly when it holds.
    double distance = 0;
    /// What was read where it does not.
    std::vector<FeatureRead> reads;
    /// The last error, if any part could not be evaluated.
    Message error;
};

/// A CEL expression over an instance, scored by how near it is to true, or to false.
///
/// A comparison scores by the gap between its sides. `&&` and `all` add up their parts, and `||` and `exists` take the
/// nearest; a filter that is counted also scores the item that is nearest to changing the count.
class Predicate {
public:
    /// Spans are within `source`.
    static Result<Predicate> compile(std::string name, const std::string& source, const InstanceSpace& space);

    Closeness measure(InstanceHost& host, bool wanted = true) const;

    std::string name;
    std::string source;
    /// Where it is written; the message is empty.
    Problem place;
    /// Without reads.
    MutationHints hints;

    struct Term;

private:
    /// For false, and for true.
    std::array<std::shared_ptr<const Term>, 2> m_terms;
    std::vector<Slot> m_variables;
    Slot m_slots = 0;
};

/// The space's variables in the first slots, and `spare` more slots after them.
Environment environmentFor(const std::vector<std::string>& variables, Slot spare);
/// Drops the compiler's advice to add a name to the state, which a specification does not have.
Problem rewordedForInstances(Problem problem);

} // namespace covey
