#include "core/runtime/compile/seal.h"

#include "core/base/bytes.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/write_file.h"
#include "core/runtime/compile/build_cache.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

/// Of the path in an #include. Links could otherwise lead round for ever.
constexpr int mostIncludeDepth = 6;

Words namesInFolder(const std::string& folder)
{
    Words names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    std::ranges::sort(names);
    return names;
}

/// A cleaner or a power cut may have removed or emptied one.
std::string sizesOfOutputs(const std::string& entry)
{
    std::string sizes;
    for (const std::string& name : namesInFolder(entry)) {
        const std::filesystem::path file = std::filesystem::path(entry) / name;
        if (std::error_code ignored; isOneOf(file.extension().string(), {".o", ".so", ".gcno"})) {
            sizes += fmt::format("{} {}\n", name, file_size(file, ignored));
        }
    }
    return sizes;
}

std::pair<std::int64_t, std::int64_t> lastChangeOf(const std::string& file)
{
    struct stat status{};
    stat(file.c_str(), &status);
    return {status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

} // namespace

std::string contentName(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

Result<> sealEntry(const std::string& entry, const StepInputs& inputs, const std::string& started)
{
    const auto start = lastChangeOf(started);
    SealChecker now;
    ByteWriter seal;
    seal.number(inputs.files.size());
    for (const std::string& file : inputs.files) {
        const std::string digest = now.digestOf(file);
        if (digest.empty() || lastChangeOf(file) >= start) {
            return {};
        }
        seal.text(file);
        seal.text(digest);
    }
    seal.number(inputs.searchFolders.size());
    for (const std::string& folder : inputs.searchFolders) {
        seal.text(folder);
    }
    seal.text(now.namesakesOf(inputs));
    seal.text(sizesOfOutputs(entry));
    return writeFile(entry + "/" + sealName, seal.view(), Durability::Cached);
}

bool SealChecker::holds(const std::string& entry)
{
    const std::string bytes = readFile(entry + "/" + sealName).value_or("");
    ByteReader seal(bytes);
    StepInputs inputs{.files = Words(seal.count())};
    for (std::string& file : inputs.files) {
        file = seal.text();
        if (digestOf(file) != seal.text()) {
            return false;
        }
    }
    inputs.searchFolders.resize(seal.count());
    for (std::string& folder : inputs.searchFolders) {
        folder = seal.text();
    }
    return seal.text() == namesakesOf(inputs) && seal.text() == sizesOfOutputs(entry) && seal.ok();
}

std::string SealChecker::digestOf(const std::string& file)
{
    const std::scoped_lock lock(m_mutex);
    const auto [known, isNew] = m_digests.try_emplace(file);
    if (isNew) {
        known->second = readFile(file).map(contentName).value_or("");
    }
    return known->second;
}

std::string SealChecker::namesakesOf(const StepInputs& inputs)
{
    std::set<std::string_view> names;
    for (const std::string& file : inputs.files) {
        std::ranges::copy(split(file, '/'), std::inserter(names, names.end()));
    }
    const std::scoped_lock lock(m_mutex);
    std::string found;
    for (const std::string& folder : inputs.searchFolders) {
        addNamesakes(folder, names, mostIncludeDepth, found);
    }
    return contentName(found);
}

void SealChecker::addNamesakes(const std::string& folder, const std::set<std::string_view>& names, int depth,
                               std::string& found)
{
    const auto [listing, isNew] = m_listings.try_emplace(folder);
    if (isNew) {
        listing->second = namesInFolder(folder);
    }
    for (const std::string& name : listing->second) {
        if (depth > 0 && names.contains(name)) {
            const std::string path = fmt::format("{}/{}", folder, name);
            found.append(path).push_back('\0');
            addNamesakes(path, names, depth - 1, found);
        }
    }
}

} // namespace covey
