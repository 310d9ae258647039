#include "core/runtime/c_interface/c_type.h"

#include <algorithm>

namespace covey {

void layOutStruct(CType& type, const std::vector<CMember>& members, bool isUnion, bool isPacked)
{
    const auto roundUp = [](std::size_t value, std::size_t unit) { return (value + unit - 1) / unit * unit; };
    type.members.clear();
    type.isIrregular = isUnion || isPacked;
    type.isRealigned = type.alignment > 1;
    std::size_t nextBit = 0;
    std::size_t endBit = 0;
    for (CMember member : members) {
        const std::size_t alignment = std::max(isPacked ? 1 : member.type->alignment, member.alignment);
        type.isRealigned |= member.alignment > 1 || member.type->isRealigned;
        const std::size_t width = member.type->size * 8;
        const bool isPadding = member.name.empty() && member.type->isInteger();
        if (isUnion) {
            nextBit = 0;
        }
        if (member.bits > 0 || isPadding) {
            type.isIrregular = true;
            if (member.bits == 0 || nextBit % width + member.bits > width) {
                nextBit = roundUp(nextBit, width);
            }
            member.offset = nextBit / width * member.type->size;
            member.shift = nextBit % width;
            nextBit += member.bits;
        } else {
            member.offset = roundUp(nextBit, alignment * 8) / 8;
            nextBit = member.offset * 8 + width;
        }
        endBit = std::max(endBit, nextBit);
        if (isPadding) {
            continue;
        }
        type.alignment = std::max(type.alignment, alignment);
        if (!member.name.empty()) {
            type.members.push_back(std::move(member));
            continue;
        }
        type.isIrregular = true;
        for (CMember nested : member.type->members) {
            nested.offset += member.offset;
            type.members.push_back(std::move(nested));
        }
    }
    type.size = roundUp(endBit, type.alignment * 8) / 8;
}

} // namespace covey
