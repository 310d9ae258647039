#pragma once

#include "core/history/test_cycle.h"

class QXmlStreamAttributes;

namespace covey {

/// What the attributes of a `testcase` say of its verdict. Its elements may say worse.
TestVerdict verdictOfCase(const QXmlStreamAttributes& attributes);

} // namespace covey
