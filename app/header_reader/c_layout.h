#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace covey {

struct LaidField {
    /// "int x[2]"; empty for one that the native driver cannot read, such as a vector.
    std::string declaration;
    std::int64_t offset = 0;
    std::int64_t size = 0;
    /// Of the declared type, where nothing is packed.
    std::int64_t alignment = 1;
};

/// A struct or a union as the compiler has laid it out.
struct RecordLayout {
    bool isUnion = false;
    std::int64_t size = 0;
    std::int64_t alignment = 1;
    std::vector<LaidField> fields;
};

/// "struct { ... }" with just that layout, whichever pragmas and attributes led to it. Bytes stand in for the fields
/// that have no declaration.
std::string recordText(RecordLayout layout);

} // namespace covey
