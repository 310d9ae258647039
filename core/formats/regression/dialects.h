#pragma once

#include "core/formats/regression/dialect.h"

namespace covey {

std::unique_ptr<Dialect> makePytestDialect(const TestSubject& subject, Script& script);
std::unique_ptr<Dialect> makeNodeDialect(const TestSubject& subject, Script& script);
std::unique_ptr<Dialect> makeCatch2Dialect(const TestSubject& subject, Script& script);
std::unique_ptr<Dialect> makeShellDialect(const TestSubject& subject, Script& script);

/// The definitions that each language's tests may need.
std::span<const Helper> pytestHelpers();
std::span<const Helper> catch2Helpers();

} // namespace covey
