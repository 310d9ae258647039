#include "core/features/ranking/change.h"

#include "core/base/run_program.h"
#include "core/base/text.h"
#include "core/model/code/code_scope.h"
#include "core/results/stored_result.h"

#include <QDir>

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr std::uint8_t namedDegree = 8;
constexpr std::size_t mostWordsInName = 5;

Result<QByteArray> askGit(const std::string& folder, const QStringList& arguments)
{
    Launch launch{.arguments = {"git"}, .directory = folder, .sharesTerminal = true};
    std::ranges::transform(arguments, std::back_inserter(launch.arguments), &QString::toStdString);
    const Result<ProgramResult> git = runProgram(launch);
    if (git && git->status == 0) {
        return QByteArray::fromStdString(git->output);
    }
    const std::string why = git ? git->errors.substr(0, git->errors.find('\n')) : git.error().message.text();
    return fail(message("git cannot tell what changed: %1", toValidUtf8(why)));
}

std::string_view fileNameOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

/// With forward slashes, and without steps up or in place.
std::string plainPath(const std::string& path)
{
    QString plain = QDir::cleanPath(QString::fromStdString(path).replace('\\', '/'));
    while (plain.startsWith("../")) {
        plain.remove(0, 3);
    }
    return plain.toStdString();
}

/// "CartTax_test.py" has cart, tax, test and py.
std::vector<std::string> wordsOf(std::string_view text)
{
    std::vector<std::string> words;
    unsigned char last = ' ';
    for (const unsigned char character : text) {
        if (std::isalnum(character) != 0) {
            if (std::isalnum(last) == 0 || (std::isupper(character) != 0 && std::isupper(last) == 0)) {
                words.emplace_back();
            }
            words.back() += static_cast<char>(std::tolower(character));
        }
        last = character;
    }
    return words;
}

/// Empty for a name that any project has many of.
std::string tellingWords(std::string_view name)
{
    std::string words;
    for (const std::string& word : wordsOf(name.substr(0, name.find('.')))) {
        words += word == "test" || word == "tests" ? "" : word;
    }
    const bool isCommon
        = isOneOf(words, {"main", "index", "init", "util", "utils", "common", "src", "lib", "mod", "core"});
    return words.size() < 3 || isCommon ? "" : words;
}

} // namespace

Result<std::vector<std::string>> filesChangedSince(const std::string& reference, const std::string& folder)
{
    const QString since = QString::fromStdString(reference);
    const Result<QByteArray> top = askGit(folder, {"rev-parse", "--show-toplevel"});
    if (!top) {
        return fail(top.error());
    }
    const std::string root = top->chopped(1).toStdString();
    // A shallow clone may not reach back to where the branches part.
    const QString base = askGit(root, {"merge-base", "--end-of-options", since, "HEAD"}).value_or(since.toUtf8());
    const Result<QByteArray> tracked
        = askGit(root, {"diff", "--name-only", "--no-renames", "-z", "--end-of-options", base.trimmed(), "--"});
    const Result<QByteArray> fresh
        = tracked ? askGit(root, {"ls-files", "--others", "--exclude-standard", "-z"}) : tracked;
    return fresh.map([&](const QByteArray& untracked) {
        std::vector<std::string> files;
        for (const QByteArray& path : (*tracked + untracked).split('\0')) {
            if (!path.isEmpty()) {
                files.push_back(root + '/' + path.toStdString());
            }
        }
        return files;
    });
}

Change::Change(std::span<const std::string> files, const CoveredCode& code)
{
    for (const std::string& file : files) {
        const std::string path = plainPath(file);
        const std::string name(fileNameOf(path));
        m_byName.emplace(name, m_files.size());
        if (const std::string words = tellingWords(name); !words.empty()) {
            m_byWords.emplace(words, m_files.size());
        }
        m_files.push_back({path, name});
    }
    for (std::uint32_t index = 0; index < code.files.size() && !files.empty(); ++index) {
        const std::string path = plainPath(code.files[index]);
        const ChangedFile* changed = find(path);
        // A header with no code of its own stands for the source beside it.
        for (const char* header : {".h", ".hpp"}) {
            changed = changed ? changed : find(path.substr(0, path.rfind('.')) + header);
        }
        if (changed) {
            m_files[m_covered[index] = changed - m_files.data()].isCovered = true;
        }
    }
    for (const CodeReach& reach : code.tests) {
        m_reaches[{reach.isAgent, reach.test}] = &reach;
    }
}

const Change::ChangedFile* Change::find(std::string_view path) const
{
    for (auto [namesake, end] = m_byName.equal_range(fileNameOf(path)); namesake != end; ++namesake) {
        if (isSameSource(m_files[namesake->second].path, path)) {
            return &m_files[namesake->second];
        }
    }
    return nullptr;
}

const CodeReach* Change::reachOf(const std::string& test, bool isAgent) const
{
    const auto found = m_reaches.find({isAgent, test});
    return found == m_reaches.end() ? nullptr : found->second;
}

Nearness Change::nearnessOf(const std::string& test, bool isAgent, const std::string& file) const
{
    if (m_files.empty()) {
        return {};
    }
    if (const ChangedFile* own = find(file.empty() ? test.substr(0, test.find("::")) : plainPath(file))) {
        return {StoredResult::closest, Nearness::Link::OwnFile, own->name};
    }
    const CodeReach* reach = reachOf(test, isAgent);
    const Nearness covering = reach ? byCoverage(*reach) : Nearness();
    return covering.degree > 0 ? covering : byName(test + ' ' + std::string(fileNameOf(file)), reach != nullptr);
}

/// A test that executes a twentieth of the changed files is about a twentieth as likely to catch a fault in them.
Nearness Change::byCoverage(const CodeReach& reach) const
{
    Nearness nearness;
    double missed = 1;
    float greatest = 0;
    for (std::size_t index = 0; index < reach.files.size(); ++index) {
        if (const auto changed = m_covered.find(reach.files[index]); changed != m_covered.end()) {
            missed *= 1 - reach.shares[index];
            nearness.file = reach.shares[index] > greatest ? m_files[changed->second].name : nearness.file;
            greatest = std::max(greatest, reach.shares[index]);
        }
    }
    if (greatest > 0) {
        nearness.link = Nearness::Link::Covers;
        nearness.degree = std::max(1.0, std::round(StoredResult::closest * (1 + std::log(1 - missed) / 3)));
    }
    return nearness;
}

Nearness Change::byName(std::string_view text, bool uncoveredOnly) const
{
    const std::vector<std::string> words = wordsOf(text);
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string run;
        for (std::size_t last = first; last < std::min(words.size(), first + mostWordsInName); ++last) {
            const auto found = m_byWords.find(run += words[last]);
            if (found != m_byWords.end() && !(uncoveredOnly && m_files[found->second].isCovered)) {
                return {namedDegree, Nearness::Link::Named, m_files[found->second].name};
            }
        }
    }
    return {};
}

} // namespace covey
