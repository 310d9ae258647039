#include "app/header_reader/c_layout.h"

#include <algorithm>

namespace covey {
namespace {

std::int64_t roundedUp(std::int64_t offset, std::int64_t alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

/// Whether the fields' types alone give the layout.
bool isNatural(const RecordLayout& layout)
{
    std::int64_t end = 0;
    std::int64_t alignment = 1;
    for (const LaidField& field : layout.fields) {
        if (field.offset != (layout.isUnion ? 0 : roundedUp(end, field.alignment))) {
            return false;
        }
        end = std::max(end, field.offset + field.size);
        alignment = std::max(alignment, field.alignment);
    }
    return alignment == layout.alignment && roundedUp(end, alignment) == layout.size;
}

std::string bytesBetween(std::int64_t from, std::int64_t to)
{
    // With the size in it, the name is not that of the bytes of a nameless member too.
    const std::string size = std::to_string(to - from);
    return " unsigned char covey_" + size + "_bytes_at_" + std::to_string(from) + "[" + size + "];";
}

/// In a packed struct, after fields that end at `end`.
std::string placed(const LaidField& field, std::int64_t end, std::int64_t largestAlignment)
{
    if (field.offset <= end) {
        return " " + field.declaration + ";";
    }
    // A nameless member has no place for an attribute.
    for (std::int64_t alignment = 2; alignment <= largestAlignment && !field.declaration.ends_with('}');
         alignment *= 2) {
        if (roundedUp(end, alignment) == field.offset) {
            return " " + field.declaration + " __attribute__((aligned(" + std::to_string(alignment) + ")));";
        }
    }
    return bytesBetween(end, field.offset) + " " + field.declaration + ";";
}

} // namespace

std::string recordText(RecordLayout layout)
{
    std::erase_if(layout.fields, [](const LaidField& field) { return field.declaration.empty(); });
    const bool isPlain = isNatural(layout);
    std::string text = layout.isUnion ? "union" : "struct";
    if (!isPlain) {
        text += layout.alignment == 1 ? " __attribute__((packed))"
                                      : " __attribute__((packed, aligned(" + std::to_string(layout.alignment) + ")))";
    }
    text += " {";
    std::int64_t end = 0;
    for (const LaidField& field : layout.fields) {
        text += placed(field, isPlain ? field.offset : end, layout.alignment);
        end = std::max(end, field.offset + field.size);
    }
    if (roundedUp(end, layout.alignment) != layout.size) {
        text += bytesBetween(layout.isUnion ? 0 : end, layout.size);
    }
    return text + " }";
}

} // namespace covey
