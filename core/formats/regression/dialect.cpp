#include "core/formats/regression/dialect.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace covey {

std::string quotedText(std::string_view text, char quote, bool asBytes, bool octal)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string quoted(1, quote);
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (character == quote || character == '\\' || character == '\n' || character == '\t') {
            quoted += {'\\', character == '\n' ? 'n' : character == '\t' ? 't' : character};
        } else if (byte >= 0x20 && byte != 0x7F && (byte < 0x80 || !asBytes)) {
            quoted += character;
        } else if (octal) {
            quoted += {'\\', digits[byte >> 6], digits[byte >> 3 & 7], digits[byte & 7]};
        } else {
            quoted += {'\\', 'x', digits[byte >> 4], digits[byte & 15]};
        }
    }
    return quoted + quote;
}

std::optional<Term> Dialect::apply(std::string_view key, const std::vector<Value>& operands)
{
    std::vector<std::string> keys;
    // A test for membership goes by its container.
    for (const Value& value : key == "in" ? std::span(operands).subspan(1) : std::span(operands)) {
        keys.push_back(std::string(key) + " " + std::string(kindName(kindOf(value))));
    }
    keys.emplace_back(key);
    for (const std::string& wanted : keys) {
        if (const auto found = std::ranges::find(patterns(), wanted, &Pattern::key); found != patterns().end()) {
            const auto uses = [&](std::size_t index) {
                const std::string digit = std::to_string(index);
                return found->code.find("@" + digit) != std::string_view::npos
                    || found->code.find("#" + digit) != std::string_view::npos;
            };
            return uses(operands.size() - 1) && !uses(operands.size()) ? std::optional(fill(found->code, operands))
                                                                       : std::nullopt;
        }
    }
    return std::nullopt;
}

Term Dialect::fill(std::string_view code, const std::vector<Value>& operands)
{
    Term term("", std::nullopt, !code.starts_with('~'));
    for (std::size_t at = term.isAtomic ? 0 : 1; at < code.size(); ++at) {
        if ((code[at] == '@' || code[at] == '#') && at + 1 < code.size()
            && std::isdigit(static_cast<unsigned char>(code[at + 1])) != 0) {
            const Value& value = operands[code[at + 1] - '0'];
            term.code += code[at++] == '@' ? operand(value) : spell(value);
        } else {
            term.code += code[at];
        }
    }
    return term;
}

Value Dialect::store(const std::string& name, const Term& term)
{
    Term stored = term;
    stored.code = m_script.freshName(name);
    stored.isAtomic = true;
    m_script.add(m_script.assignment(stored.code, term.code));
    return makeTerm(std::move(stored));
}

std::string Dialect::comment(std::string_view text) const
{
    std::u32string line = toCodePoints(elide(toValidUtf8(text), 200));
    std::ranges::replace_if(
        line, [](char32_t point) { return point < 0x20 || point == 0x2028 || point == 0x2029; }, U' ');
    // In C++ a backslash at the end would take the next line in.
    line.erase(line.find_last_not_of(U"\\ ") + 1);
    return commentMark() + " " + toUtf8(line);
}

std::string Dialect::spell(const Value& value)
{
    if (const Term* term = termOf(value)) {
        return term->code;
    }
    if (value.is(Kind::Handle) || (value.kind() > Kind::Double && value.kind() < Kind::String)) {
        throw Untranslatable{message("a value of the type '%1' cannot be written down", kindName(value.kind()))};
    }
    return literal(value);
}

std::string Dialect::operand(const Value& value)
{
    const Term* term = termOf(value);
    return term != nullptr && !term->isAtomic ? bracketed(term->code) : spell(value);
}

std::string Dialect::spellAll(std::span<const Value> values, std::string_view separator)
{
    std::vector<std::string> parts;
    for (const Value& value : values) {
        parts.push_back(spell(value));
    }
    return join(parts, separator);
}

Value Dialect::result(Term term)
{
    if (m_script.inlineDepth == 0) {
        term.code = m_script.hoist(term.code, std::exchange(term.isAtomic, true));
    }
    return makeTerm(std::move(term));
}

std::string Dialect::helpersFor(std::string text, std::span<const Helper> helpers, std::string_view separator)
{
    std::string needed;
    for (auto helper = helpers.rbegin(); helper != helpers.rend(); ++helper) {
        if (text.find(helper->trigger) != std::string::npos) {
            needed.insert(0, std::string(helper->code.substr(1)).append(separator));
            text += helper->code;
        }
    }
    return needed;
}

std::string Dialect::heading() const
{
    const std::optional<Failure>& failure = m_subject.failure;
    // The first lines of a Python file could otherwise be taken to declare its encoding.
    std::string text = comment("A regression test, exported by Covey.") + "\n" + commentMark() + "\n"
        + comment("Agent: " + m_subject.agent.name) + "\n";
    return failure
        ? text + comment("Found: " + std::string(failureKindName(failure->kind)) + ", " + failure->message) + "\n"
        : text;
}

std::string Dialect::setting(std::string_view key, const std::string& otherwise) const
{
    const Json* found = m_subject.agent.target.settings.find(key);
    return found != nullptr ? found->string : otherwise;
}

std::string Dialect::fromTest(const std::string& path) const
{
    std::error_code ignored;
    const auto whole = (std::filesystem::path(m_subject.agent.source.folder) / path).lexically_normal();
    const auto home
        = std::filesystem::weakly_canonical(std::filesystem::absolute(m_subject.path, ignored), ignored).parent_path();
    return path.starts_with('/') ? path : whole.lexically_relative(home).string();
}

bool Dialect::needsIsolation() const
{
    return m_subject.failure
        && (m_subject.failure->kind == FailureKind::Crash || m_subject.failure->kind == FailureKind::Hang);
}

int Dialect::secondsAllowed() const
{
    double spent = 0;
    for (const StepDetail& detail : m_subject.details) {
        spent += detail.passed ? detail.nanoseconds / 1e9 : 0;
    }
    return static_cast<int>(std::ceil(std::min(m_subject.agent.target.timeoutSeconds + 10 * spent + 2, 1e6)));
}

void Dialect::refuse(const SymbolicCall& call)
{
    const CallDetail shown{call.operation, seenOf(call.receiver).value_or(Value()), call.name, {}};
    throw Untranslatable{
        message("there is no way to write %1 there", call.arguments.empty() ? shown.text() : "'" + call.name + "'")};
}

} // namespace covey
