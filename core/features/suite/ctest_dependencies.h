#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace covey {

/// The order, fixtures and locks that the properties of CTest's tests ask for. CTest honours them only within one
/// invocation, and we invoke it for each test.
class CtestDependencies {
public:
    /// Ignores the properties that are about the test alone.
    void add(const std::string& test, const std::string& property, const std::string& value);

    /// It follows another test, or has a part in a fixture.
    bool needsOthers(const std::string& test) const;
    /// No other test may run meanwhile.
    bool isExclusive(const std::string& test) const;
    /// The same tests, with each moved only as far ahead as those that follow it need.
    std::vector<std::string> ordered(const std::vector<std::string>& tests) const;
    /// The test, and then those that must run in the same invocation. A predecessor that is `done` is left out,
    /// unless it uses or manages a fixture, which has been cleaned up since.
    std::vector<std::string> withPrerequisites(const std::string& test, const std::set<std::string>& done) const;

private:
    using Names = std::set<std::string>;
    struct Links {
        Names follows;
        /// Fixtures: those that it requires, and those that it sets up or cleans up.
        Names uses;
        Names manages;
    };

    /// Without those that CTest lists only because it cleans up after them.
    std::vector<std::string> predecessorsOf(const std::string& test) const;
    const Links& linksOf(const std::string& test) const;

    std::map<std::string, Links> m_links;
    /// The tests that set up or clean up each fixture.
    std::map<std::string, Names> m_managers;
    Names m_exclusive;
};

} // namespace covey
