#pragma once

#include "core/engine/data/schema/schema.h"

namespace covey {

/// The longest string that is drawn, in characters.
inline constexpr std::size_t longestDrawnString = 1'000'000;

/// The numbers that some nodes all allow, within 64 bits for whole ones.
class NumberRange {
public:
    explicit NumberRange(const SchemaNodes& nodes);

    /// Of `integer` and `fraction`, a superset of those that are left.
    TypeSet types() const;
    /// Favours the ends, and what is near 0. With several `multipleOf` it may miss, so check the result.
    Value draw(Random& random, TypeSet allowed) const;
    /// The least or the greatest of those types.
    Value end(bool greatest, TypeSet allowed) const;

private:
    Value multiple(std::int64_t count, long double step) const;
    std::pair<std::int64_t, std::int64_t> counts(long double step) const;
    long double stepFor(bool whole) const;

    long double m_low;
    long double m_high;
    long double m_wholeStep = 0;
    double m_fractionStep = 0;
};

Fit numberFit(const SchemaNode& node, const Value& number);

/// Something that can be pronounced, of that many letters.
std::string drawWord(Random& random, std::size_t length);
/// A likely fit for the lengths, patterns and formats of the nodes; check it.
Value drawString(const SchemaNodes& nodes, Random& random);

} // namespace covey
