#include "core/features/suite/ctest_ties.h"

#include <algorithm>

namespace covey {

void CtestTies::add(const std::string& test, const std::string& property, const std::string& value)
{
    if (property == "DEPENDS") {
        m_ties[test].follows.insert(value);
        m_exclusive.insert(value);
    } else if (property == "FIXTURES_REQUIRED") {
        m_ties[test].uses.insert(value);
    } else if (property == "FIXTURES_SETUP" || property == "FIXTURES_CLEANUP") {
        m_ties[test].keeps.insert(value);
        m_keepers[value].insert(test);
    } else if (property != "RESOURCE_LOCK" && property != "RUN_SERIAL") {
        return;
    }
    m_exclusive.insert(test);
}

bool CtestTies::needsOthers(const std::string& test) const
{
    return m_ties.contains(test);
}

bool CtestTies::isExclusive(const std::string& test) const
{
    return m_exclusive.contains(test);
}

std::vector<std::string> CtestTies::ordered(const std::vector<std::string>& tests) const
{
    struct Visit {
        std::string test;
        bool isReady = false;
    };
    std::vector<Visit> waiting;
    std::ranges::transform(tests.rbegin(), tests.rend(), std::back_inserter(waiting),
                           [](const std::string& test) { return Visit{test}; });
    const Names wanted(tests.begin(), tests.end());
    Names seen;
    std::vector<std::string> order;
    while (!waiting.empty()) {
        const Visit visit = std::move(waiting.back());
        waiting.pop_back();
        if (visit.isReady && wanted.contains(visit.test)) {
            order.push_back(visit.test);
        } else if (seen.insert(visit.test).second) {
            waiting.push_back({visit.test, true});
            for (const std::string& earlier : predecessorsOf(visit.test)) {
                waiting.push_back({earlier});
            }
        }
    }
    return order;
}

std::vector<std::string> CtestTies::withCompany(const std::string& test, const std::set<std::string>& done) const
{
    std::vector company{test};
    Names seen{test};
    for (std::size_t index = 0; index < company.size(); ++index) {
        std::vector<std::string> needed = predecessorsOf(company[index]);
        std::erase_if(needed, [&](const std::string& other) {
            return done.contains(other) && tiesOf(other).uses.empty() && tiesOf(other).keeps.empty();
        });
        // Alone, a setup would leave its fixture behind, and a cleanup would find none.
        for (const std::string& fixture : tiesOf(company[index]).keeps) {
            std::ranges::copy(m_keepers.at(fixture), std::back_inserter(needed));
        }
        std::ranges::copy_if(needed, std::back_inserter(company),
                             [&](const std::string& other) { return seen.insert(other).second; });
    }
    return company;
}

std::vector<std::string> CtestTies::predecessorsOf(const std::string& test) const
{
    const Ties& ties = tiesOf(test);
    std::vector<std::string> earlier;
    std::ranges::copy_if(ties.follows, std::back_inserter(earlier), [&](const std::string& other) {
        return std::ranges::none_of(tiesOf(other).uses,
                                    [&](const std::string& fixture) { return ties.keeps.contains(fixture); });
    });
    return earlier;
}

const CtestTies::Ties& CtestTies::tiesOf(const std::string& test) const
{
    static const Ties none;
    const auto found = m_ties.find(test);
    return found != m_ties.end() ? found->second : none;
}

} // namespace covey
