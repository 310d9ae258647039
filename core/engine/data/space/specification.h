#pragma once

#include "core/base/json.h"
#include "core/engine/data/space/predicate.h"

namespace covey {

/// A transformation rule that the engineer wrote.
class Transformation {
public:
    /// `subjects` gives a list, of which `it` is one in the statements; it may be empty. A problem's `line` is the
    /// number of its statement from 1, or 0 for `subjects`, and its span is within that.
    static Result<Transformation> compile(std::string name, const std::string& subjects,
                                          const std::vector<std::string>& statements, const InstanceSpace& space);

    /// Nothing if it does not apply, or its result cannot be made well formed. An error is one of its code.
    Result<std::optional<Instance>> apply(const InstanceSpace& space, const Instance& instance, Random& random) const;

    std::string name;

private:
    std::optional<Line> m_subjects;
    Code m_statements;
    Slot m_itSlot = 0;
    Slot m_slots = 0;
};

/// What the engineer asks of instances.
struct Specification {
    /// Every instance meets these.
    std::vector<Predicate> rules;
    /// Some instance should meet each of these.
    std::vector<Predicate> objectives;
    std::vector<Transformation> transformations;
};

/// A file of specifications, read but not yet compiled against a metamodel: JSON, or one predicate a line.
class SpecificationFile {
public:
    /// Problems are located, here and in compile().
    static Result<SpecificationFile> parse(std::string file, std::string text);
    Result<Specification> compile(const InstanceSpace& space) const;

    std::string root;
    std::optional<std::size_t> objects;

private:
    struct Entry {
        std::string name;
        /// Strings, with their places. A transformation's first is its `for`.
        std::vector<Json> code;
    };

    void readLines();
    void readDocument(const Json& document);
    static std::vector<Entry> readPredicates(const Json& section);
    static Entry readTransformation(const Json& object);
    Problem placed(Problem problem, const Json& code) const;

    std::string m_file;
    std::string m_text;
    bool m_isJson = false;
    std::vector<Entry> m_rules;
    std::vector<Entry> m_objectives;
    std::vector<Entry> m_transformations;
};

} // namespace covey
