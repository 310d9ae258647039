#include "core/features/suite/ctest_dependencies.h"

#include <algorithm>

namespace covey {

void CtestDependencies::add(const std::string& test, const std::string& property, const std::string& value)
{
    if (property == "DEPENDS") {
        m_links[test].follows.insert(value);
        m_exclusive.insert(value);
    } else if (property == "FIXTURES_REQUIRED") {
        m_links[test].uses.insert(value);
    } else if (property == "FIXTURES_SETUP" || property == "FIXTURES_CLEANUP") {
        m_links[test].manages.insert(value);
        m_managers[value].insert(test);
    } else if (property != "RESOURCE_LOCK" && property != "RUN_SERIAL") {
        return;
    }
    m_exclusive.insert(test);
}

bool CtestDependencies::needsOthers(const std::string& test) const
{
    return m_links.contains(test);
}

bool CtestDependencies::isExclusive(const std::string& test) const
{
    return m_exclusive.contains(test);
}

std::vector<std::string> CtestDependencies::ordered(const std::vector<std::string>& tests) const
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

std::vector<std::string> CtestDependencies::withPrerequisites(const std::string& test,
                                                              const std::set<std::string>& done) const
{
    std::vector together{test};
    Names seen{test};
    for (std::size_t index = 0; index < together.size(); ++index) {
        std::vector<std::string> needed = predecessorsOf(together[index]);
        std::erase_if(needed, [&](const std::string& other) {
            return done.contains(other) && linksOf(other).uses.empty() && linksOf(other).manages.empty();
        });
        // Alone, a setup would leave its fixture behind, and a cleanup would find none.
        for (const std::string& fixture : linksOf(together[index]).manages) {
            std::ranges::copy(m_managers.at(fixture), std::back_inserter(needed));
        }
        std::ranges::copy_if(needed, std::back_inserter(together),
                             [&](const std::string& other) { return seen.insert(other).second; });
    }
    return together;
}

std::vector<std::string> CtestDependencies::predecessorsOf(const std::string& test) const
{
    const Links& links = linksOf(test);
    std::vector<std::string> earlier;
    std::ranges::copy_if(links.follows, std::back_inserter(earlier), [&](const std::string& other) {
        return std::ranges::none_of(linksOf(other).uses,
                                    [&](const std::string& fixture) { return links.manages.contains(fixture); });
    });
    return earlier;
}

const CtestDependencies::Links& CtestDependencies::linksOf(const std::string& test) const
{
    static const Links none;
    const auto found = m_links.find(test);
    return found != m_links.end() ? found->second : none;
}

} // namespace covey
