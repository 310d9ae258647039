#include "tests/support/support.h"

#include <filesystem>
#include <fstream>

namespace covey::test {

std::optional<std::string> sharedPath(const std::string& relative)
{
    std::filesystem::path path = std::filesystem::path(sourceRoot()).parent_path() / "shared" / relative;
    if (std::filesystem::exists(path)) {
        return path;
    }
    WARN("Skipped: there is no ../shared/" << relative);
    return std::nullopt;
}

Folder::Folder()
    : m_path(std::filesystem::temp_directory_path() / "covey-test-XXXXXX")
{
    REQUIRE(mkdtemp(m_path.data()) != nullptr);
}

Folder::~Folder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::string Folder::write(const std::string& name, const std::string& contents) const
{
    const std::filesystem::path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

} // namespace covey::test
