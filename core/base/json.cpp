#include "core/base/json.h"

#include "core/base/foreign_json.h"
#include "core/base/parse_number.h"
#include "core/base/require_utf8.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <set>

namespace covey {
namespace {

/// What people and other languages write at `at`, and JSON does not allow.
std::optional<Message> usualMistake(std::string_view text, std::size_t at)
{
    const std::string_view rest = text.substr(std::min(at, text.size()));
    const std::string_view before = text.substr(0, text.substr(0, at).find_last_not_of(" \t\r\n") + 1);
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
        return message("JSON has no comments; remove this one");
    }
    if (before.ends_with(',') && (rest.starts_with('}') || rest.starts_with(']'))) {
        return message("JSON allows no comma before '%1'; remove it", rest.substr(0, 1));
    }
    if (rest.starts_with("NaN") || rest.starts_with("Infinity") || rest.starts_with("-Infinity")) {
        return message("JSON has no NaN or Infinity; write a number");
    }
    if (rest.starts_with("```")) {
        return message("this line belongs to Markdown, not to the JSON; remove it");
    }
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("„")) {
        return message("JSON takes only straight double quotes");
    }
    return std::nullopt;
}

/// Builds the tree from nlohmann's events. They carry no positions, but come in the order of the text,
/// so a cursor that steps over one token for each event recovers them.
class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonBuilder(std::string_view text, bool roundsIntegers)
        : m_text(text)
        , m_roundsIntegers(roundsIntegers)
        , m_cursor(textStart(text))
    {
    }

    Result<Json> finish() { return m_problem ? fail(*m_problem) : Result<Json>(std::move(m_root)); }

    bool null() override { return add({.span = nextToken()}); }
    bool boolean(bool value) override { return add({.kind = Json::Kind::Bool, .boolean = value, .span = nextToken()}); }
    bool number_integer(std::int64_t value) override
    {
        return add(
            {.kind = Json::Kind::Int, .integer = value, .number = static_cast<double>(value), .span = nextToken()});
    }
    bool number_unsigned(std::uint64_t value) override
    {
        return value > INT64_MAX ? addHugeInteger(static_cast<double>(value))
                                 : number_integer(static_cast<std::int64_t>(value));
    }
    bool number_float(double value, const std::string& written) override
    {
        return written.find_first_not_of("-0123456789") == std::string::npos
            ? addHugeInteger(value)
            : add({.kind = Json::Kind::Double, .number = value, .span = nextToken()});
    }
    bool string(std::string& value) override
    {
        return add({.kind = Json::Kind::String, .string = value, .span = nextToken()});
    }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Json::Kind::Object); }
    bool start_array(std::size_t) override { return open(Json::Kind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override
    {
        Level& level = m_open.back();
        level.key = name;
        level.keySpan = nextToken();
        return level.keys.insert(name).second
            || refuse(message("the key '%1' appears twice; remove one", elide(name, 60)), level.keySpan);
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& error) override
    {
        if (position > m_text.size()) {
            return refuse(message("unexpected end of the file; a quote or a bracket is not closed"),
                          {m_text.find_last_not_of(" \t\r\n") + 1, 0});
        }
        const std::string_view what = error.what();
        const std::size_t dash = what.find(" - ");
        const std::string_view reason = what.substr(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3);
        const std::size_t start = std::min(m_text.find_first_not_of(" \t\r\n,:", m_cursor), position - 1);
        const Message why
            = usualMistake(m_text, start).value_or(message("not valid JSON: %1", elide(toValidUtf8(reason), 160)));
        return refuse(why, {start, position - start});
    }

private:
    struct Level {
        Json container;
        std::set<std::string> keys;
        std::string key;
        Span keySpan;
    };

    Span nextToken()
    {
        const std::size_t start = m_text.find_first_not_of(" \t\r\n,:", m_cursor);
        m_cursor = start + 1;
        if (m_text[start] == '"') {
            while (m_text[m_cursor] != '"') {
                m_cursor += m_text[m_cursor] == '\\' ? 2 : 1;
            }
            ++m_cursor;
        } else if (std::string_view("[]{}").find(m_text[start]) == std::string_view::npos) {
            m_cursor = std::min(m_text.find_first_of(" \t\r\n,:[]{}\"", start), m_text.size());
        }
        return {start, m_cursor - start};
    }

    bool add(Json value)
    {
        if (m_open.empty()) {
            m_root = std::move(value);
            return true;
        }
        Level& level = m_open.back();
        value.key = std::exchange(level.key, {});
        value.keySpan = level.keySpan;
        level.container.children.push_back(std::move(value));
        return true;
    }

    bool open(Json::Kind kind)
    {
        const Span bracket = nextToken();
        m_open.push_back({.container = {.kind = kind, .span = bracket}});
        return m_open.size() <= nestingLimit
            || refuse(message("the nesting is deeper than %1 levels; flatten it", nestingLimit), bracket);
    }

    bool close()
    {
        Json container = std::move(m_open.back().container);
        m_open.pop_back();
        container.span.length = nextToken().end() - container.span.offset;
        return add(std::move(container));
    }

    bool addHugeInteger(double rounded)
    {
        const Span span = nextToken();
        if (m_roundsIntegers) {
            return add({.kind = Json::Kind::Double, .number = rounded, .span = span});
        }
        return refuse(message("the integer %1 does not fit in 64 bits; write it with a point to make it a double",
                              elide(m_text.substr(span.offset, span.length), 60)),
                      span);
    }

    bool refuse(Message why, Span span)
    {
        m_problem = Problem{.message = std::move(why), .span = span};
        return false;
    }

    std::string_view m_text;
    bool m_roundsIntegers;
    std::size_t m_cursor;
    std::vector<Level> m_open;
    Json m_root;
    std::optional<Problem> m_problem;
};

/// Moves `at` past as much of a string literal as spells `bytes` bytes of its value.
std::size_t skipSpelling(std::string_view text, std::size_t at, std::size_t end, std::size_t bytes)
{
    for (std::size_t done = 0; done < bytes && at < end;) {
        if (text[at] != '\\' || text[at + 1] != 'u') {
            at += text[at] == '\\' ? 2 : 1;
            ++done;
            continue;
        }
        const unsigned unit = parseNumber<unsigned>(text.substr(at + 2, 4), 16).value();
        const bool paired = unit >= 0xD800 && unit < 0xDC00;
        at += paired ? 12 : 6;
        done += paired ? 4 : toUtf8(std::u32string(1, unit)).size();
    }
    return at;
}

Result<Json> buildJson(std::string_view text, bool roundsIntegers)
{
    if (const Result<> sound = requireUtf8(text); !sound) {
        return fail(sound.error());
    }
    if (text.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == std::string_view::npos) {
        return fail(message("the text is empty; JSON was expected"));
    }
    // nlohmann takes a zero byte for the end of the text.
    if (const std::size_t at = text.find('\0'); at != std::string_view::npos) {
        return fail(message("the text holds a zero byte; save it as UTF-8"), {at, 1});
    }
    JsonBuilder builder(text, roundsIntegers);
    nlohmann::json::sax_parse(text, &builder);
    return builder.finish();
}

} // namespace

const Json* Json::find(std::string_view member) const
{
    const auto found = std::ranges::find(children, member, &Json::key);
    return isObject() && found != children.end() ? &*found : nullptr;
}

Result<Json> parseJson(std::string_view text)
{
    return buildJson(text, false);
}

Result<Json> parseForeignJson(std::string_view text)
{
    return buildJson(text, true);
}

Span spanInText(std::string_view text, Span literal, Span inner)
{
    const std::size_t start = skipSpelling(text, literal.offset + 1, literal.end() - 1, inner.offset);
    return {start, skipSpelling(text, start, literal.end() - 1, inner.length) - start};
}

std::string quoteJson(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace covey
