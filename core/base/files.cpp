#include "core/base/files.h"

#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

namespace covey {

Result<std::string> readFile(const std::string& path, std::size_t limit)
{
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    std::string text;
    std::array<char, 65536> chunk{};
    const auto tooLarge = [&] {
        return fail({.message = message("the file is larger than the limit of %1 MB", limit >> 20), .file = path});
    };
    if (struct stat status{};
        file && fstat(fileno(file.get()), &status) == 0 && std::cmp_greater(status.st_size, limit)) {
        return tooLarge();
    }
    // A pipe has no size to ask for.
    while (file && !std::feof(file.get()) && !std::ferror(file.get())) {
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
        if (text.size() > limit) {
            return tooLarge();
        }
    }
    if (!file || std::ferror(file.get())) {
        return fail({.message = message("cannot read the file: %1", std::strerror(errno)), .file = path});
    }
    return text;
}

} // namespace covey
