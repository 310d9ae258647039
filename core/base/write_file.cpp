#include "core/base/write_file.h"

#include "core/base/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <random>
#include <utility>

namespace covey {
namespace {

/// Remembers the first error, after which it does nothing.
class OutputFile {
public:
    /// Takes the result of open().
    explicit OutputFile(int descriptor)
        : m_descriptor(descriptor)
    {
        check(descriptor);
    }
    OutputFile(const OutputFile&) = delete;
    ~OutputFile() { close(); }

    /// Takes the result of a system call.
    void check(long result) { m_error = m_error == 0 && result < 0 ? errno : m_error; }
    int error() const { return m_error; }

    void write(std::string_view piece)
    {
        constexpr std::size_t bufferSize = 1 << 16;
        m_buffer += piece;
        if (m_buffer.size() >= bufferSize) {
            flush();
        }
    }

    void flush()
    {
        for (std::string_view rest = m_buffer; m_error == 0 && !rest.empty();) {
            const ssize_t written = TEMP_FAILURE_RETRY(::write(m_descriptor, rest.data(), rest.size()));
            check(written);
            rest.remove_prefix(std::max<ssize_t>(written, 0));
        }
        m_buffer.clear();
    }

    void sync()
    {
        // Some file systems cannot.
        if (m_error == 0 && fsync(m_descriptor) < 0 && errno != EINVAL && errno != ENOTSUP) {
            m_error = errno;
        }
    }

    /// A network file system may tell of a full disk only now.
    void close()
    {
        if (m_descriptor >= 0) {
            check(::close(std::exchange(m_descriptor, -1)));
        }
    }

    void takeAccessOf(const struct stat& old) const
    {
        // Only root may give a file away, and some file systems have no permissions.
        std::ignore = fchown(m_descriptor, old.st_uid, old.st_gid) == 0 || fchown(m_descriptor, -1, old.st_gid) == 0;
        fchmod(m_descriptor, old.st_mode & ALLPERMS);
    }

    Result<> fill(const ProducePieces& produce)
    {
        Result<> produced = m_error == 0 ? produce([this](std::string_view piece) { write(piece); }) : Result<>();
        flush();
        return produced;
    }

private:
    int m_descriptor;
    int m_error = 0;
    std::string m_buffer;
};

Result<> outcomeOfWriting(const std::string& path, int error)
{
    if (error == 0) {
        return {};
    }
    return fail(
        {.message = message("cannot write the file: %1", std::strerror(error)), .file = path, .isFailedWrite = true});
}

/// Where the links lead, even if no file is there yet. It stops at a descriptor of ours.
std::filesystem::path behindLinks(std::filesystem::path path)
{
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int links = 0; links < mostLinks && is_symlink(path, ignored); ++links) {
        const std::filesystem::path folder = canonical(absolute(path, ignored).parent_path(), ignored);
        if (folder.string().starts_with("/proc/")) {
            break;
        }
        path = folder / read_symlink(path, ignored);
    }
    return path;
}

Result<> writeStream(const std::string& path, const ProducePieces& produce)
{
    // It may be standard output, whose earlier lines come first.
    std::fflush(stdout);
    OutputFile file(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    const Result<> produced = file.fill(produce);
    file.close();
    // What is printed later must not land on top.
    lseek(STDOUT_FILENO, 0, SEEK_END);
    return produced.and_then([&] { return outcomeOfWriting(path, file.error()); });
}

} // namespace

void makeFolderFor(const std::string& path)
{
    std::error_code reportedByWriting;
    create_directories(std::filesystem::path(path).parent_path(), reportedByWriting);
}

bool isStream(const std::string& path)
{
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored) || is_symlink(behindLinks(path), ignored);
}

Result<> writePieces(const std::string& path, const ProducePieces& produce, Durability durability)
{
    if (isStream(path)) {
        return writeStream(path, produce);
    }
    const std::filesystem::path target = behindLinks(path);
    struct stat old{};
    const bool replaces = stat(target.c_str(), &old) == 0;
    if (replaces && S_ISDIR(old.st_mode)) {
        return outcomeOfWriting(path, EISDIR);
    }
    // Renaming would get past a file that is read-only.
    if (replaces && access(target.c_str(), W_OK) != 0) {
        return outcomeOfWriting(path, errno);
    }
    const std::string draft = target.parent_path() / (".covey-" + std::to_string(std::random_device()()));
    OutputFile file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666));
    if (file.error() != 0) {
        return outcomeOfWriting(path, file.error());
    }
    const Result<> produced = file.fill(produce);
    if (replaces) {
        file.takeAccessOf(old);
    }
    if (durability == Durability::Synced) {
        file.sync();
    }
    file.close();
    if (produced && file.error() == 0) {
        file.check(std::rename(draft.c_str(), target.c_str()));
    }
    if (!produced || file.error() != 0) {
        unlink(draft.c_str());
    }
    return produced.and_then([&] { return outcomeOfWriting(path, file.error()); });
}

Result<> writeFile(const std::string& path, std::string_view contents, Durability durability)
{
    const auto produce = [&](const WritePiece& write) {
        write(contents);
        return Result<>();
    };
    return writePieces(path, produce, durability);
}

Result<> copyFile(const std::string& from, const std::string& to)
{
    namespace fs = std::filesystem;
    makeFolderFor(to);
    return readFile(from)
        .and_then([&](const std::string& contents) { return writeFile(to, contents, Durability::Cached); })
        .map([&] {
            std::error_code ignored;
            permissions(fs::path(to), fs::status(from, ignored).permissions() | fs::perms::owner_write, ignored);
        });
}

} // namespace covey
