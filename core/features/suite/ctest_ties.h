#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace covey {

/// How the properties of CTest's tests tie them to each other. CTest itself heeds them only within one start.
class CtestTies {
public:
    /// Passes over a property that ties nothing.
    void add(const std::string& test, const std::string& property, const std::string& value);

    /// It follows another test, or has a part in a fixture.
    bool needsOthers(const std::string& test) const;
    /// No other test may run meanwhile.
    bool isExclusive(const std::string& test) const;
    /// The same tests, with each moved only as far ahead as those that follow it need.
    std::vector<std::string> ordered(const std::vector<std::string>& tests) const;
    /// The test, and then those that must start with it. Of those that it follows, one that is `done` need not,
    /// unless its work has gone with a fixture.
    std::vector<std::string> withCompany(const std::string& test, const std::set<std::string>& done) const;

private:
    using Names = std::set<std::string>;
    struct Ties {
        Names follows;
        /// Fixtures: those that it requires, and those that it sets up or cleans up.
        Names uses;
        Names keeps;
    };

    /// Without those that CTest lists only because it cleans up after them.
    std::vector<std::string> predecessorsOf(const std::string& test) const;
    const Ties& tiesOf(const std::string& test) const;

    std::map<std::string, Ties> m_ties;
    /// The tests that set up or clean up each fixture.
    std::map<std::string, Names> m_keepers;
    Names m_exclusive;
};

} // namespace covey
