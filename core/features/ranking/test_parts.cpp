#include "core/features/ranking/test_parts.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

using TestsByName = std::unordered_map<std::string_view, TestId>;

/// As pytest's reports spell an id.
std::string dottedId(std::string_view id)
{
    const std::size_t end = std::min(id.find("::"), id.size());
    std::string dotted(id.substr(0, end - (id.substr(0, end).ends_with(".py") ? 3 : 0)));
    std::ranges::replace(dotted, '/', '.');
    return dotted + replaceAll(id.substr(end), "::", ".");
}

/// The one of `tests` that `name` is a section of.
std::optional<TestId> enclosing(std::string_view name, const TestsByName& tests)
{
    for (std::size_t slash = name.rfind('/'); slash != std::string_view::npos && slash > 0;
         slash = name.rfind('/', slash - 1)) {
        if (const auto found = tests.find(name.substr(0, slash)); found != tests.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

class PartFinder {
public:
    PartFinder(const FailureLearner& learner, std::span<const TestId> listed)
    {
        for (const TestId test : listed) {
            const std::string& name = learner.names()[test];
            m_listed.emplace(name, test);
            if (learner.record(test).lastSeen == 0 && name.find("::") != std::string::npos) {
                m_newIds.emplace(dottedId(name), test);
            }
        }
    }

    std::optional<TestId> wholeOf(std::string_view name, const std::string& file) const
    {
        if (const auto same = m_newIds.empty() ? m_newIds.end() : m_newIds.find(dottedId(name));
            same != m_newIds.end()) {
            return same->second;
        }
        if (!file.empty() && name.starts_with(file + "::")) {
            const auto found = m_listed.find(name.substr(file.size() + 2));
            return found != m_listed.end() ? std::optional(found->second) : std::nullopt;
        }
        return enclosing(name, m_listed);
    }

private:
    TestsByName m_listed;
    std::unordered_map<std::string, TestId> m_newIds;
};

TestParts sumUp(FailureLearner& learner, TestId whole, std::span<const RankCandidate> parts)
{
    const std::vector<Estimate> estimates = learner.estimate(parts);
    TestsByName sections;
    for (const RankCandidate& part : parts) {
        if (part.test != whole) {
            sections.emplace(learner.names()[part.test], part.test);
        }
    }
    // A section's time holds that of the sections in it, and so does a test's.
    double ofSections = 0;
    double ofWhole = 0;
    for (const RankCandidate& part : parts) {
        const std::string& name = learner.names()[part.test];
        const bool isWhole = part.test == whole && std::ranges::any_of(sections, [&](const auto& section) {
                                 return section.first.starts_with(name + '/');
                             });
        (isWhole ? ofWhole : ofSections) += enclosing(name, sections) ? 0 : learner.record(part.test).seconds;
    }
    return {parts[std::ranges::max_element(estimates, {}, &Estimate::chance) - estimates.begin()].test,
            std::max(ofSections, ofWhole)};
}

} // namespace

std::unordered_map<TestId, TestParts> findParts(FailureLearner& learner, std::span<const std::string> files,
                                                std::span<const TestId> listed)
{
    std::vector<bool> isListed(learner.names().size());
    for (const TestId test : listed) {
        isListed[test] = true;
    }
    std::optional<PartFinder> finder;
    std::unordered_map<TestId, std::vector<RankCandidate>> byWhole;
    for (TestId test = 0; test < isListed.size() && !listed.empty(); ++test) {
        if (isListed[test] || learner.record(test).lastSeen == 0) {
            continue;
        }
        if (const auto whole
            = (finder ? *finder : finder.emplace(learner, listed)).wholeOf(learner.names()[test], files[test])) {
            byWhole[*whole].push_back({test});
        }
    }
    std::unordered_map<TestId, TestParts> found;
    for (auto& [whole, parts] : byWhole) {
        const auto lastSeen = [&](const RankCandidate& part) { return learner.record(part.test).lastSeen; };
        parts.push_back({whole});
        const std::uint32_t latest = lastSeen(std::ranges::max(parts, {}, lastSeen));
        std::erase_if(parts, [&](const RankCandidate& part) { return lastSeen(part) < latest; });
        found[whole] = sumUp(learner, whole, parts);
    }
    return found;
}

} // namespace covey
