#include "core/features/plan/java/sources.h"

#include "core/base/files.h"
#include "core/base/parse_number.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>

namespace covey::java {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestSource = std::size_t{64} << 20;
constexpr int deepestConstant = 16;

std::optional<std::int64_t> integerLiteral(std::string_view text)
{
    std::string digits = lowerCased(text);
    std::erase_if(digits, [](char c) { return c == '_' || c == 'l'; });
    if (digits.starts_with("0x") || digits.starts_with("0b")) {
        return parseNumber<std::int64_t>(digits.substr(2), digits[1] == 'x' ? 16 : 2);
    }
    return parseNumber<std::int64_t>(digits, digits.starts_with('0') ? 8 : 10);
}

std::optional<std::int64_t> calculate(std::int64_t a, char operation, std::int64_t b)
{
    std::int64_t result = 0;
    switch (operation) {
    case '+': return __builtin_add_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case '-': return __builtin_sub_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case '*': return __builtin_mul_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case '/': return b <= 0 ? std::nullopt : std::optional(a / b);
    default: return b <= 0 ? std::nullopt : std::optional(a % b);
    }
}

/// The last of `operators` outside brackets that stands between two operands; 0 if there is none.
std::size_t splitPoint(Tokens expression, std::string_view operators)
{
    int depth = 0;
    for (std::size_t at = expression.size(); at-- > 1;) {
        const Token& token = expression[at];
        depth += token.depthChange(")", "(");
        if (depth == 0 && token.type == Token::Type::Symbol && operators.find(token.text) != std::string_view::npos
            && (expression[at - 1].type != Token::Type::Symbol || expression[at - 1].is(")"))) {
            return at;
        }
    }
    return 0;
}

} // namespace

Result<> Sources::addFile(const std::string& path)
{
    const auto isSame = [&](const auto& file) {
        return fs::path(file->path).lexically_normal() == fs::path(path).lexically_normal();
    };
    if (std::ranges::any_of(m_files, isSame)) {
        return {};
    }
    return readFile(path, largestSource)
        .and_then([&](std::string text) { return parseSource(path, std::move(text)); })
        .map([&](std::unique_ptr<SourceFile> file) { m_files.push_back(std::move(file)); });
}

Result<> Sources::add(const std::vector<std::string>& paths)
{
    for (const std::string& path : paths) {
        std::vector<std::string> files;
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            files.push_back(path);
        }
        for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, error), end;
             entry != end; entry.increment(error)) {
            if (entry->path().extension() == ".java" && entry->is_regular_file(error)) {
                files.push_back(entry->path());
            }
        }
        std::ranges::sort(files);
        for (const std::string& each : files) {
            if (Result<> added = addFile(each); !added) {
                return added;
            }
        }
    }
    m_added = m_files.size();
    return {};
}

std::vector<const Type*> Sources::classes() const
{
    std::vector<const Type*> found;
    for (const auto& file : std::span(m_files).first(m_added)) {
        for (const Type& type : file->types) {
            if (!type.isEnum) {
                found.push_back(&type);
            }
        }
    }
    return found;
}

const Type* Sources::findLoaded(std::string_view name, const Type& from) const
{
    const Type* best = nullptr;
    std::array<bool, 5> bestRank{};
    for (const auto& file : m_files) {
        for (const Type& type : file->types) {
            if (!name.ends_with(type.name) || !('.' + type.qualifiedName()).ends_with('.' + std::string(name))) {
                continue;
            }
            // In the order in which Java looks for a name.
            const bool isInFile = file.get() == from.file;
            const std::array rank{type.outer == &from, isInFile && type.outer == from.outer, isInFile,
                                  std::ranges::count(from.file->imports, type.qualifiedName()) > 0,
                                  file->package == from.file->package && type.nestedName() == name};
            if (best == nullptr || rank > bestRank) {
                best = &type;
                bestRank = rank;
            }
        }
    }
    return best;
}

const Type* Sources::findType(std::string_view name, const Type& from)
{
    if (const Type* loaded = findLoaded(name, from)) {
        return loaded;
    }
    const auto asPath = [](std::string_view dotted) { return replaceAll(dotted, ".", "/"); };
    const fs::path folder = fs::path(from.file->path).parent_path();
    fs::path root = folder;
    for ([[maybe_unused]] const fs::path& part : fs::path(asPath(from.file->package))) {
        root /= "..";
    }
    const std::string first(name.substr(0, name.find('.')));
    std::vector<fs::path> candidates{folder / first, root / asPath(name)};
    for (const std::string& import : from.file->imports) {
        const fs::path imported = root / asPath(import);
        if (imported.filename() == first || imported.filename() == "*") {
            candidates.insert(candidates.end(), {imported.parent_path() / first, imported.parent_path()});
        }
    }
    for (fs::path& candidate : candidates) {
        if (addFile((candidate += ".java").lexically_normal()) && findLoaded(name, from) != nullptr) {
            break;
        }
    }
    return findLoaded(name, from);
}

std::vector<const Type*> Sources::lineage(const Type& type)
{
    std::vector<const Type*> seen;
    std::vector<const Type*> ordered;
    const std::function<void(const Type*)> visit = [&](const Type* each) {
        if (each != nullptr && std::ranges::count(seen, each) == 0) {
            seen.push_back(each);
            std::ranges::for_each(each->supertypes, [&](const std::string& name) { visit(findType(name, *each)); });
            ordered.push_back(each);
        }
    };
    visit(&type);
    return ordered;
}

std::optional<std::int64_t> Sources::constant(const std::string& name, const Type& from, int depth)
{
    static const std::map<std::string_view, std::int64_t> wellKnown{
        {"true", 1},  {"Boolean.TRUE", 1},  {"Integer.MAX_VALUE", INT32_MAX}, {"Long.MAX_VALUE", INT64_MAX},
        {"false", 0}, {"Boolean.FALSE", 0}, {"Integer.MIN_VALUE", INT32_MIN}, {"Long.MIN_VALUE", INT64_MIN}};
    if (const auto found = wellKnown.find(name); found != wellKnown.end()) {
        return found->second;
    }
    const std::size_t dot = name.rfind('.');
    for (const Type* scope = dot == std::string::npos ? &from : findType(name.substr(0, dot), from); scope != nullptr;
         scope = scope->outer) {
        for (const Type* owner : lineage(*scope)) {
            const auto field = std::ranges::find(owner->fields, std::string_view(name).substr(dot + 1), &Field::name);
            if (field != owner->fields.end() && field->isFinal) {
                return evaluate(field->initializer, *owner, {}, depth + 1);
            }
        }
    }
    return std::nullopt;
}

std::optional<std::int64_t> Sources::evaluate(Tokens expression, const Type& from,
                                              const std::map<std::string_view, std::int64_t>& locals, int depth)
{
    if (expression.empty() || depth > deepestConstant) {
        return std::nullopt;
    }
    const auto part = [&](Tokens tokens) { return evaluate(tokens, from, locals, depth + 1); };
    for (const std::string_view operators : {"+-", "*/%"}) {
        if (const std::size_t at = splitPoint(expression, operators); at > 0) {
            const auto left = part(expression.first(at));
            const auto right = left ? part(expression.subspan(at + 1)) : std::nullopt;
            return right ? calculate(*left, expression[at].text[0], *right) : std::nullopt;
        }
    }
    if (expression[0].is("-") || expression[0].is("!")) {
        const auto operand = part(expression.subspan(1));
        // With booleans as 0 and 1, !b is 1 - b.
        return operand ? calculate(int{expression[0].is("!")}, '-', *operand) : std::nullopt;
    }
    if (expression[0].is("(") && expression.back().is(")")) {
        return part(expression.subspan(1, expression.size() - 2));
    }
    if (expression.size() == 1 && expression[0].type == Token::Type::Number) {
        return integerLiteral(expression[0].text);
    }
    std::string name;
    for (const Token& token : expression) {
        if (!token.isWord() && !token.is(".")) {
            return std::nullopt;
        }
        name += token.text;
    }
    return locals.contains(name) ? locals.at(name) : constant(name, from, depth);
}

} // namespace covey::java
