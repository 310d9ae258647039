#include "core/features/workspace/save_file.h"

#include "core/base/files.h"
#include "core/model/agent/agent.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

#include <filesystem>

namespace covey {
namespace {

/// Empty if there is no such file.
QByteArray headOfFile(const std::string& path)
{
    QFile file(QFile::decodeName(path.c_str()));
    return file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
}

/// Null unless it is a JSON file of an agent's size.
Json documentAt(const std::string& path)
{
    std::error_code ignored;
    const bool mayBeOne = std::filesystem::is_regular_file(path, ignored) && headOfFile(path).contains('{');
    return mayBeOne ? readFile(path, agentSizeLimit).and_then(parseJson).value_or(Json()) : Json();
}

bool belongsToDatabase(const std::string& path)
{
    for (const std::string_view suffix : {"", "-wal", "-shm", "-journal", "-live"}) {
        if (path.ends_with(suffix) && !isStream(path.substr(0, path.size() - suffix.size()))
            && headOfFile(path.substr(0, path.size() - suffix.size())).startsWith("SQLite format 3")) {
            return true;
        }
    }
    return false;
}

bool holdsAgent(const std::string& path)
{
    const Json document = documentAt(path);
    return path.ends_with(".agent.json") || (document.find("covey") != nullptr && document.find("name") != nullptr);
}

bool holdsUsersCode(const std::string& path, const QByteArray& head)
{
    static const QRegularExpression sourceName(
        R"(\.(py[ixw]?|[cm]?[jt]sx?|c|cc|cxx|cpp|h|hh|hxx|hpp|inl|ipp|java|kt|go|rs|rb|php|pl|lua|(ba|z)?sh|jar|a|wasm|cmake)$)"
        R"(|/(CMakeLists\.txt|Makefile|package\.json|pyproject\.toml)$)",
        QRegularExpression::CaseInsensitiveOption);
    const bool isOurs = head.contains("exported by Covey") || head.contains("Written by `covey ");
    return !isOurs
        && (head.startsWith("\177ELF") || head.startsWith("#!")
            || sourceName.match(QString::fromStdString(path)).hasMatch());
}

/// A setting may be a path, or a command line with paths in it.
bool namesFile(const Json& setting, const std::filesystem::path& folder, const std::string& path)
{
    const QString text = QString::fromStdString(setting.string);
    const auto isIt = [&](const QString& word) { return isSameFile(folder / word.toStdString(), path); };
    return (setting.isString() && (isIt(text) || std::ranges::any_of(QProcess::splitCommand(text), isIt)))
        || std::ranges::any_of(setting.children, [&](const Json& child) { return namesFile(child, folder, path); });
}

tl::unexpected<Problem> refuseToReplace(const std::string& path, const Message& what)
{
    return fail({.message = message("the output would replace %1; name another file", what), .file = path});
}

} // namespace

bool isSameFile(const std::string& one, const std::string& other)
{
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path place = fs::weakly_canonical(fs::absolute(one, error), error);
    return (!error && place == fs::weakly_canonical(fs::absolute(other, error), error))
        || fs::equivalent(one, other, error);
}

Result<> checkReplaceable(const std::string& path, Output output)
{
    if (isStream(path)) {
        return {};
    }
    std::error_code ignored;
    const std::string real = std::filesystem::weakly_canonical(path, ignored);
    if (belongsToDatabase(real)) {
        return refuseToReplace(path, message("a history or another database"));
    }
    const QByteArray head = headOfFile(real);
    if (head.isEmpty()) {
        return {};
    }
    if (holdsAgent(real)) {
        return output == Output::Agent ? Result<>() : refuseToReplace(path, message("an agent"));
    }
    return holdsUsersCode(real, head) ? refuseToReplace(path, message("code that Covey did not write")) : Result<>();
}

Result<> checkIsNoInput(const std::string& path, const std::string& input)
{
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored) || isStream(path)) {
        return {};
    }
    if (isSameFile(path, input)) {
        return refuseToReplace(path, message("a file that this command reads"));
    }
    std::filesystem::path agentFile = input;
    Json document = documentAt(agentFile);
    if (const Json* named = document.find("agent_file")) {
        agentFile = agentFile.parent_path() / named->string;
        document = documentAt(agentFile);
    }
    const Json* target = document.find("target");
    if (target != nullptr && namesFile(*target, agentFile.parent_path(), path)) {
        return refuseToReplace(path, message("a file of the target"));
    }
    return {};
}

Result<> saveFile(const std::string& path, std::string_view contents, Output output)
{
    return checkReplaceable(path, output).and_then([&] { return writeFile(path, contents); });
}

Result<> savePieces(const std::string& path, const ProducePieces& produce)
{
    return checkReplaceable(path).and_then([&] { return writePieces(path, produce); });
}

} // namespace covey
