#include "core/base/text_edit.h"

#include <algorithm>

namespace covey {

TextEdit applyEdit(std::string& text, const TextEdit& edit)
{
    TextEdit inverse{edit.offset, edit.replacement.size(), text.substr(edit.offset, edit.length)};
    text.replace(edit.offset, edit.length, edit.replacement);
    return inverse;
}

TextEdit editBetween(std::string_view before, std::string_view after)
{
    const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
    before.remove_prefix(head);
    after.remove_prefix(head);
    const std::size_t tail
        = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    return {head, before.size() - tail, std::string(after.substr(0, after.size() - tail))};
}

} // namespace covey
