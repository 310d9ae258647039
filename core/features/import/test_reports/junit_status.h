#pragma once

#include "core/results/test_cycle.h"

class QXmlStreamAttributes;

namespace covey {

/// What the attributes of a `testcase` say of its verdict. Its elements may say worse.
TestVerdict verdictOfCase(const QXmlStreamAttributes& attributes);

/// CTest also reports a test that it could not start as skipped, and counts that as failed. The message tells which.
bool isCtestSkip(std::string_view reason);

} // namespace covey
