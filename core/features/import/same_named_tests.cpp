#include "core/features/import/same_named_tests.h"

#include <QDir>

namespace covey {
namespace {

/// Builds in different folders spell one file's path differently.
bool mayBeOneFile(const std::string& one, const std::string& other)
{
    const QFileInfo first(QDir::cleanPath(QString::fromStdString(one)));
    const QFileInfo second(QDir::cleanPath(QString::fromStdString(other)));
    const auto isFromElsewhere
        = [](const QFileInfo& file) { return file.isAbsolute() || file.filePath().startsWith("../"); };
    return first.filePath() == second.filePath()
        || (first.fileName() == second.fileName() && (isFromElsewhere(first) || isFromElsewhere(second)));
}

} // namespace

SameNamedTests::SameNamedTests(const KnownTests& known)
{
    for (std::size_t test = 0; test < known.names.size(); ++test) {
        if (!known.files[test].empty()) {
            m_owners.emplace(known.names[test], Owner{known.files[test]});
        }
    }
}

void SameNamedTests::tellApart(std::span<TestResult> results)
{
    ++m_reports;
    // A name's owner goes first, wherever it stands in the report.
    for (const TestResult& result : results) {
        if (const auto owner = m_owners.find(result.test);
            owner != m_owners.end() && owner->second.file == result.file) {
            owner->second.report = m_reports;
        }
    }
    for (TestResult& result : results) {
        // pytest's ids hold their files.
        if (result.file.empty() || result.test.find(".py::") != std::string::npos) {
            continue;
        }
        Owner& owner = m_owners.try_emplace(result.test, Owner{result.file, m_reports}).first->second;
        if (owner.file == result.file) {
            continue;
        }
        std::string qualified = result.file + "::" + result.test;
        const bool ownerRemains = owner.report > 0 || QFileInfo::exists(QString::fromStdString(owner.file));
        if (owner.report == m_reports || m_owners.contains(qualified)
            || (ownerRemains && !mayBeOneFile(owner.file, result.file))) {
            m_owners.try_emplace(qualified, Owner{result.file});
            result.test = std::move(qualified);
        } else {
            owner = {result.file, m_reports};
        }
    }
}

} // namespace covey
