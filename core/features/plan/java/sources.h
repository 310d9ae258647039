#pragma once

#include "core/features/plan/java/declarations.h"

#include <map>
#include <optional>

namespace covey::java {

/// Java files, and what their names refer to.
class Sources {
public:
    /// Each is a file, or a folder that stands for every .java file at or below it.
    Result<> add(const std::vector<std::string>& paths);

    /// The classes of the files that were added.
    std::vector<const Type*> classes() const;
    /// By simple, nested or qualified name. A type that is not among the files is looked for on disk, beside `from` or
    /// where its import says. Null if there is none.
    const Type* findType(std::string_view name, const Type& from);
    /// Its known supertypes, each before those that extend it, and then itself.
    std::vector<const Type*> lineage(const Type& type);
    /// The value of a literal, a constant or arithmetic on them, with a boolean as 0 or 1.
    std::optional<std::int64_t> evaluate(Tokens expression, const Type& from,
                                         const std::map<std::string_view, std::int64_t>& locals = {}, int depth = 0);

private:
    Result<> addFile(const std::string& path);
    const Type* findLoaded(std::string_view name, const Type& from) const;
    std::optional<std::int64_t> constant(const std::string& name, const Type& from, int depth);

    std::vector<std::unique_ptr<SourceFile>> m_files;
    std::size_t m_added = 0;
};

} // namespace covey::java
