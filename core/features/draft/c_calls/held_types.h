#pragma once

#include "core/features/draft/c_calls/c_calls.h"

#include <set>

namespace covey {

/// A type of object that the agent can come by.
struct HeldType {
    enum class Source : std::uint8_t {
        Owned, ///< The library makes them, and the agent keeps several
        Lent, ///< They only ever belong to something else
        Ours, ///< `reset` makes one
    };

    std::string name;
    Source source = Source::Owned;
    std::string definition;
    /// What gives one first; or, for ours, sets it up if anything does.
    const CCall* start = nullptr;
    const CCall* destroyer = nullptr;
    bool isEverLent = false;
    bool isEverKept = false;
    /// For one that is only lent: the type that all of them belong to, if there is one.
    std::string lenderType;

    bool startActs() const { return start != nullptr && !start->effect.empty(); }

    // The agent's variables.
    std::string ours() const { return "the_" + stem(); }
    std::string owned() const { return "owned_" + stem(); }
    /// Those that others point to, and that are left alone until the episode ends.
    std::string kept() const { return "kept_" + stem(); }
    /// A list of the latest that was lent, until something may have changed; and what it belongs to.
    std::string lent() const { return "lent_" + stem(); }
    std::string lender() const { return "lender_of_" + stem(); }

private:
    std::string stem() const { return name.substr(std::min(name.find_first_not_of('_'), name.size())); }
};

/// The library's types, and how they hang together. It points into the library, and is out of date once that changes.
class HeldTypes {
public:
    explicit HeldTypes(const CLibrary& library);

    const CLibrary& library() const { return m_library; }
    const std::vector<HeldType>& all() const { return m_types; }
    /// Null if nothing gives one.
    const HeldType* find(const std::string& name) const;
    const CObject* firstMissing(const CCall& call) const;
    /// The types whose objects may need one of this type to outlast them.
    std::vector<const HeldType*> dependentsOf(const HeldType& parent) const;
    /// The types that the call needs objects of or makes, and those needed for them, each after what it needs.
    std::vector<const HeldType*> neededBy(const CCall& call) const;
    /// With all that meet these in any call, in the order in which they can be ended.
    std::vector<const HeldType*> familyOf(const CCall& call) const;

private:
    void addGiven(HeldType::Source source, bool mayAct);
    void addOurs();
    void describe(HeldType& held) const;
    bool mustEndBefore(const HeldType& one, const HeldType& other) const;
    std::vector<const HeldType*> named(const std::set<std::string>& names) const;

    const CLibrary& m_library;
    std::vector<HeldType> m_types;
};

} // namespace covey
