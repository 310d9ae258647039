#include "core/model/agent/secret_literals.h"

#include "core/base/text.h"

#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

/// Shorter text is a credential only if its name says so.
constexpr std::size_t shortestUnnamedSecret = 8;

bool fitsWhole(std::string_view text, const RE2& pattern)
{
    return RE2::FullMatch({text.data(), text.size()}, pattern);
}

/// "X-Api-Key" and "apiKey" end in "_key".
std::string wordsOfName(std::string_view name)
{
    static const RE2 hump("([a-z0-9])([A-Z])");
    static const RE2 separator("[^A-Za-z0-9]+");
    std::string words(name);
    RE2::GlobalReplace(&words, hump, R"(\1_\2)");
    RE2::GlobalReplace(&words, separator, "_");
    return "_" + lowerCased(words);
}

bool namesSetting(std::string_view name)
{
    static const RE2 setting("_accept|_lc_[a-z]+|_python[a-z]+|.*(path|flags)|.*_(agent|bucket|charset|color|control|"
                             "dir|display|domain|email|encoding|env|file|folder|format|home|host|lang|language|level|"
                             "locale|log|mode|module|name|namespace|options|opts|origin|platform|port|prefix|preload|"
                             "project|queue|referer|region|schema|stage|suffix|table|tenant|term|timeout|topic|ttl|"
                             "type|tz|user|username|version|with|zone)");
    return fitsWhole(wordsOfName(name), setting);
}

/// Everybody knows these, and hiding them would garble ordinary text.
bool isCommonplace(std::string_view value)
{
    static const RE2 known(R"((?i)\d{0,3}|true|false|yes|no|on|off|none|null|(en|dis)abled|admin|basic|bearer|)"
                           R"(changeme|debug|default|dev|dummy|example|guest|local|pass|password|postgres|root|)"
                           R"(secret|test|testing|token|user|\$\{[^}]*\})");
    return fitsWhole(value, known);
}

bool isPathOrUrl(std::string_view value)
{
    static const RE2 place(R"((\.{1,2}|~)/.*|(/[a-z0-9._-]+)(/[\w. @-]*)*|[a-z][a-z0-9+:.-]*://.*)");
    return fitsWhole(value, place);
}

/// A word, a number, an address, a media type, or a program's options.
bool looksOrdinary(std::string_view value)
{
    static const RE2 ordinary(R"([A-Z]?[a-z]{1,14}|[A-Z]{1,14}|-?[\d.:,]{1,11}|\d+(\.\d+){3}(:.*)?|\d{4}-\d\d-\d\d|)"
                              R"(([a-z][a-z0-9-]*\.)+[a-z]{2,7}(:\d+)?|localhost:.*|--?[a-zA-Z][a-z-]*([ =].*)?|)"
                              R"((application|text|image|multipart)/.*|[a-z_]{1,14}(/[a-z_.]{1,14})+|.*\$\{port\})");
    return value.size() < shortestUnnamedSecret || fitsWhole(value, ordinary);
}

/// A user without a password is a token.
std::string passwordInUrl(std::string_view url)
{
    static const RE2 userInfo(R"(://(?:[^/:@\s]*:([^/\s]+)|([^/:@\s]{12,}))@)");
    std::string password;
    std::string token;
    RE2::PartialMatch({url.data(), url.size()}, userInfo, &password, &token);
    return password + token;
}

/// Of cookies, queries, options and connection strings.
void addNamedParts(std::string_view text, std::vector<std::string>& parts)
{
    static const RE2 pair(R"re(([A-Za-z][\w.-]*)(?:="?|": ?")([^\s;&,"=]+=*))re");
    re2::StringPiece rest(text.data(), text.size());
    for (std::string name, value; RE2::FindAndConsume(&rest, pair, &name, &value);) {
        if (!isPathOrUrl(value) && !namesSetting(name) && (namesCredential(name) || !looksOrdinary(value))) {
            parts.push_back(value);
        }
    }
}

/// As in the address of a webhook.
void addTokensInPath(std::string_view url, std::vector<std::string>& parts)
{
    static const RE2 segment(R"([^/]/([\w-]{20,}))");
    static const RE2 words(R"([a-z_-]+\d{0,4})");
    re2::StringPiece rest(url.data(), url.find("://") != std::string_view::npos ? url.size() : 0);
    for (std::string token; RE2::FindAndConsume(&rest, segment, &token);) {
        if (!fitsWhole(token, words)) {
            parts.push_back(token);
        }
    }
}

/// As in `--password=X`, `--token X` or a database's URL. The word may be a whole command for a shell.
std::vector<std::string> secretsInArgument(const std::string& word, const std::string& before)
{
    static const std::string name = R"([\w.-]*(?:passw(?:or)?d|secret|token|(?:api|secret|access)[-_]?key))";
    static const RE2 option("(?i)-" + name);
    static const RE2 given("(?i)(?:" + name + R"(=|\s-)" + name + R"re( +)["']?([^\s"'&;$-][^\s"'&;]*))re");
    if (fitsWhole(before, option) && !before.starts_with("--no-") && !word.starts_with('-')) {
        return {word};
    }
    std::vector<std::string> found{passwordInUrl(word)};
    re2::StringPiece rest(word);
    for (std::string value; RE2::FindAndConsume(&rest, given, &value);) {
        found.push_back(value);
    }
    return found;
}

void addSecretsOfCommand(const Json& command, std::vector<SecretLiteral>& literals)
{
    std::string before;
    int count = 0;
    for (const Json& word : command.children) {
        for (const std::string& value : secretsInArgument(word.string, before)) {
            if (!isCommonplace(value) && !isPathOrUrl(value)) {
                literals.push_back({command.key, command.key + "." + std::to_string(++count), value, word.span});
            }
        }
        before = word.string;
    }
}

} // namespace

bool namesCredential(std::string_view name)
{
    static const RE2 credential(".*(secret|passw|passphrase|credential|cookie|authorization|signature).*|"
                                ".*(pg|db|sql|ssh|smtp|ftp|user|admin|root|store)(pass|pwd?)|"
                                ".*(token|apikey)s?(_.*)?|.*_(auth|bearer|dsn|jwt|keys?|otp|pass|pat|pin|private|pw|"
                                "pwd|salt|session|sessionid|sid|sig|tok)(_.*)?");
    return !namesSetting(name) && fitsWhole(wordsOfName(name), credential);
}

bool isSecretLiteral(std::string_view name, std::string_view value)
{
    if (isCommonplace(value)) {
        return false;
    }
    if (namesCredential(name)) {
        return !isPathOrUrl(value) || !secretPartsOf(value).empty();
    }
    if (namesSetting(name)) {
        static const RE2 named(R"((?i)(passw(or)?d|pwd|secret|token|key)(=|": ?"))");
        return !isCommonplace(passwordInUrl(value)) || RE2::PartialMatch({value.data(), value.size()}, named);
    }
    return isPathOrUrl(value) || looksOrdinary(value) ? !secretPartsOf(value).empty() : true;
}

std::vector<std::string> secretPartsOf(std::string_view secret)
{
    static const RE2 scheme(R"((?i)(?:bearer|basic|token|api-?key|bot|jwt|oauth|key|negotiate) +(\S+))");
    static const RE2 login(R"([!-.0-9;-~]*:([!-.0-~][ -~]*))");
    const std::string whole(trimmed(secret));
    std::vector<std::string> parts{whole, passwordInUrl(whole)};
    std::string token = whole;
    RE2::FullMatch(whole, scheme, &token);
    parts.push_back(token);
    std::string password;
    if (const auto decoded = fromBase64(token); decoded && RE2::FullMatch(*decoded, login, &password)) {
        parts.insert(parts.end(), {*decoded, password});
    } else if (!isPathOrUrl(token) && !looksOrdinary(token) && RE2::FullMatch(token, login, &password)) {
        parts.push_back(password);
    }
    addNamedParts(whole, parts);
    addTokensInPath(whole, parts);
    std::vector<std::string> distinct;
    for (const std::string& part : parts) {
        if (part != secret && part.size() > 3 && !isCommonplace(part) && std::ranges::count(distinct, part) == 0) {
            distinct.push_back(part);
        }
    }
    return distinct;
}

std::vector<SecretLiteral> secretLiteralsOf(const Json& target)
{
    std::vector<SecretLiteral> literals;
    for (const Json& setting : target.children) {
        if (setting.key == "env" || setting.key == "headers") {
            for (const Json& entry : setting.children) {
                if (isSecretLiteral(entry.key, entry.string)) {
                    literals.push_back({setting.key, entry.key, entry.string, entry.span});
                }
            }
        } else if (setting.key == "base_url" && !isCommonplace(passwordInUrl(setting.string))) {
            literals.push_back({setting.key, setting.key, passwordInUrl(setting.string), setting.span});
        }
    }
    // Last, so that a copy of a header's secret goes by the header's name.
    if (const Json* command = target.find("start")) {
        addSecretsOfCommand(*command, literals);
    }
    return literals;
}

std::string maskOf(std::string_view name)
{
    return "${" + std::string(name) + "}";
}

} // namespace covey
