#pragma once

#include "core/engine/data/schema/text_pattern.h"

namespace covey {

/// A value of `format`. Hosts and addresses are drawn from those that are reserved for examples.
struct StringFormat {
    TextPattern drawn;
    /// All that it matches has the format, and it matches all that is drawn.
    TextPattern accepted;
};

/// Null for one that is unknown, and so only an annotation.
const StringFormat* findStringFormat(std::string_view name);

} // namespace covey
