#pragma once

#include "core/features/export/regression/dialect.h"

namespace covey {

std::unique_ptr<Dialect> makePytestDialect(const TestSubject& subject, Script& script);
std::unique_ptr<Dialect> makeNodeDialect(const TestSubject& subject, Script& script);
std::unique_ptr<Dialect> makeCatch2Dialect(const TestSubject& subject, Script& script);
std::unique_ptr<Dialect> makeShellDialect(const TestSubject& subject, Script& script);

} // namespace covey
