#pragma once

#include "tests/support/catch.h"

#include <optional>
#include <string>

namespace covey::test {

const char* sourceRoot();
const char* buildRoot();

/// A path in the `shared` folder beside the checkout. If it is absent, this says that the test is skipped.
std::optional<std::string> sharedPath(const std::string& relative);

/// A temporary folder, removed with all that is in it.
class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    const std::string& path() const { return m_path; }
    std::string operator/(const std::string& name) const { return m_path + "/" + name; }
    /// Gives the file's path.
    std::string write(const std::string& name, const std::string& contents) const;

private:
    std::string m_path;
};

} // namespace covey::test
