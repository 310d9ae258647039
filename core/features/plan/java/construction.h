#pragma once

#include "core/features/plan/java/sources.h"

namespace covey::java {

/// The one with an @args or @after tag, or else the one with the fewest parameters that a test may call; null if the
/// class declares none.
const Routine* constructorOf(const Type& type);

/// What its @args tag says, or else the plainest value of each parameter's type.
std::string argumentsOf(const Routine& routine, const Type& owner, Sources& sources);

/// "new Outer().new Inner(0)"
Result<std::string> constructionOf(const Type& type, Sources& sources);

/// Whether a test in `package` may name it.
bool isVisible(const Declaration& member, const Type& owner, const std::string& package);
/// As a test in `package` names it; empty if it may not.
std::string visibleName(const Type& type, const std::string& package);

/// What a field holds in a new object, by its initializer, the initializer blocks and the constructors.
/// `enumConstants` is empty unless it is an enum. Absent if that cannot be told without running the class.
std::optional<std::int64_t> initialValue(const Field& field, const Type& owner, const Type& type,
                                         const std::vector<std::string>& enumConstants, Sources& sources);

} // namespace covey::java
