#include "core/features/history/stored_code.h"

#include "core/history/code_store.h"

namespace covey {

std::vector<CodeSubject> measuredSubjects(const std::string& historyPath)
{
    return codeSubjects(historyPath).value_or(std::vector<CodeSubject>());
}

Result<CodeCoverage> codeCoveredBy(const std::string& historyPath, const std::optional<CodeSubject>& subject)
{
    return subject ? storedCoverage(historyPath, subject->kind, subject->name) : storedCoverage(historyPath);
}

Result<std::vector<Coverer>> whoCovers(const std::string& historyPath, const CodeScope& scope)
{
    return coverersOf(historyPath, scope).map([](std::vector<Coverer> coverers) {
        std::erase_if(coverers, [](const Coverer& coverer) { return coverer.totals.linesHit == 0; });
        std::ranges::sort(coverers, [](const Coverer& first, const Coverer& second) {
            return std::tie(second.totals.linesHit, first.subject.name)
                < std::tie(first.totals.linesHit, second.subject.name);
        });
        return coverers;
    });
}

Result<ScopeCoverage> coverageOfScope(const std::string& historyPath, const std::string& folder,
                                      const std::optional<std::string>& scope, const std::optional<std::string>& of)
{
    const Result<CodeCoverage> stored = storedCoverage(historyPath, std::nullopt, of);
    if (!stored) {
        return fail(stored.error());
    }
    if (of && stored->files.empty()) {
        return fail(message("the history has no code coverage of '%1'", *of));
    }
    const CodeScope parsed = CodeScope::parse(scope.value_or(""), folder);
    CodeCoverage coverage = parsed.of(*stored);
    if (!scope) {
        return ScopeCoverage{std::move(coverage)};
    }
    if (coverage.files.empty()) {
        return fail(message("'%1' is not in the code that was measured", *scope));
    }
    return whoCovers(historyPath, parsed).map([&](std::vector<Coverer> coverers) {
        return ScopeCoverage{std::move(coverage), std::move(coverers)};
    });
}

} // namespace covey
