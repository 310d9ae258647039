#pragma once

#include <QStringList>

#include <string>
#include <unordered_map>

namespace covey {

/// pytest reports `tests/test_cart.py::TestTax::test_rate` as `test_rate` in the class `tests.test_cart.TestTax`.
/// Which of those dots were slashes is told by the project's files, or without them by pytest's conventions.
class PytestIds {
public:
    /// The files are looked for from the report's folder and the current one, and from the folders above those.
    explicit PytestIds(const QString& report);

    /// `file` is empty but in reports of the old family `xunit1`.
    std::string idOf(const std::string& className, const std::string& name, const std::string& file);

private:
    const std::string& collectorOf(const std::string& dotted, const std::string& file, bool mayBeFolder);

    QStringList m_roots;
    std::unordered_map<std::string, std::string> m_collectors;
};

/// Whether a class and a name are like those that pytest writes.
bool looksLikePytest(const std::string& className, const std::string& name);

} // namespace covey
