#include "core/base/require_utf8.h"

#include "core/base/text.h"

namespace covey {

Result<> requireUtf8(std::string_view text)
{
    const std::optional<std::size_t> at = findInvalidUtf8(text);
    return at ? fail(message("the text is not UTF-8; save it in that encoding"), {*at, 1}) : Result<>();
}

} // namespace covey
