#include "core/engine/data/space/specification.h"

#include "core/base/require_utf8.h"
#include "core/base/text.h"
#include "core/model/data/data_limits.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::string_view blanks = " \t\r\n";

void expectField(bool holds, const Json& json, std::string_view key, const Message& wanted)
{
    if (!holds) {
        throw Problem{message("'%1' takes %2", key, wanted), json.span};
    }
}

void refuseUnknownFields(const Json& object, const std::vector<std::string>& known)
{
    for (const Json& field : object.children) {
        if (std::ranges::count(known, field.key) == 0) {
            throw Problem{message("unknown field '%1'; the fields are %2", field.key, join(known, ", ")),
                          field.keySpan};
        }
    }
}

} // namespace

Result<SpecificationFile> SpecificationFile::parse(std::string file, std::string text)
{
    SpecificationFile parsed;
    parsed.m_file = std::move(file);
    parsed.m_text = std::move(text);
    const std::string& all = parsed.m_text;
    const std::size_t start = all.find_first_not_of(blanks, textStart(all));
    const Result<Json> document = parseJson(all);
    parsed.m_isJson = start != std::string::npos
        && (all[start] == '{' || (all[start] == '[' && document) || parsed.m_file.ends_with(".json"));
    try {
        if (const Result<> isUtf8 = requireUtf8(all); !isUtf8) {
            throw Problem(isUtf8.error());
        }
        if (parsed.m_isJson && !document) {
            throw Problem(document.error());
        }
        parsed.m_isJson ? parsed.readDocument(*document) : parsed.readLines();
    } catch (const Problem& problem) {
        return fail(located(problem, parsed.m_file, all));
    }
    return parsed;
}

/// "name: predicate", or the predicate alone. Lines that start with # or // are comments.
void SpecificationFile::readLines()
{
    const std::string_view text = m_text;
    for (std::size_t at = textStart(text); (at = text.find_first_not_of(blanks, at)) != std::string::npos;) {
        const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
        const std::string_view line = trimmed(text.substr(at, end - at));
        if (!line.starts_with('#') && !line.starts_with("//")) {
            const std::size_t colon = line.find_first_of(":?{'\"(");
            const std::size_t skipped = colon != std::string::npos && line[colon] == ':'
                ? std::min(line.find_first_not_of(blanks, colon + 1), line.size())
                : 0;
            const std::string_view name = skipped > 0 ? line.substr(0, colon) : line;
            m_objectives.push_back(
                {std::string(trimmed(name)),
                 {{.string = std::string(line.substr(skipped)), .span = {at + skipped, line.size() - skipped}}}});
        }
        at = end;
    }
}

void SpecificationFile::readDocument(const Json& document)
{
    const std::vector<std::string> known{"specifications", "rules", "transformations", "root", "objects"};
    if (document.isArray() || std::ranges::all_of(document.children, [&](const Json& field) {
            return field.isString() && std::ranges::count(known, field.key) == 0;
        })) {
        m_objectives = readPredicates(document);
        return;
    }
    refuseUnknownFields(document, known);
    for (const Json& field : document.children) {
        if (field.key == "root") {
            expectField(field.isString(), field, field.key, message("a string"));
            root = field.string;
        } else if (field.key == "objects") {
            expectField(field.kind == Json::Kind::Int && field.integer > 0
                            && std::cmp_less_equal(field.integer, instanceSizeLimit),
                        field, field.key, message("a whole number from 1 to %1", instanceSizeLimit));
            objects = field.integer;
        } else if (field.key == "transformations") {
            expectField(field.isObject(), field, field.key, message("an object"));
            std::ranges::transform(field.children, std::back_inserter(m_transformations), readTransformation);
        } else {
            (field.key == "rules" ? m_rules : m_objectives) = readPredicates(field);
        }
    }
}

std::vector<SpecificationFile::Entry> SpecificationFile::readPredicates(const Json& section)
{
    const std::string key = section.key.empty() ? "specifications" : section.key;
    const Message wanted = message("predicates by name, such as {\"large\": \"size(self.items) > 9\"}");
    expectField(section.isObject() || section.isArray(), section, key, wanted);
    std::vector<Entry> entries;
    for (const Json& entry : section.children) {
        // In a list, {"name": ..., and the predicate under any other key}.
        const Json* name = entry.children.size() == 2 ? entry.find("name") : nullptr;
        const auto isNotName = [&](const Json& field) { return &field != name; };
        const Json& code = name != nullptr ? *std::ranges::find_if(entry.children, isNotName) : entry;
        expectField(code.isString(), entry, key, wanted);
        const std::string& unnamed = section.isObject() ? entry.key : code.string;
        entries.push_back({name != nullptr ? name->string : unnamed, {code}});
    }
    return entries;
}

SpecificationFile::Entry SpecificationFile::readTransformation(const Json& object)
{
    const Json* subjects = object.find("for");
    const Json* statements = object.find("do");
    expectField(statements != nullptr, object, object.key, message("an object with 'do', and perhaps 'for'"));
    refuseUnknownFields(object, {"for", "do"});
    Entry entry{object.key, {subjects != nullptr ? *subjects : Json{.kind = Json::Kind::String}}};
    std::ranges::copy(statements->isArray() ? std::span(statements->children) : std::span(statements, 1),
                      std::back_inserter(entry.code));
    for (const Json& code : entry.code) {
        expectField(code.isString(), code, &code == entry.code.data() ? "for" : "do", message("a string"));
    }
    return entry;
}

Problem SpecificationFile::placed(Problem problem, const Json& code) const
{
    problem.span = m_isJson ? spanInText(m_text, code.span, problem.span)
                            : Span{code.span.offset + problem.span.offset, problem.span.length};
    return located(std::move(problem), m_file, m_text);
}

Result<Specification> SpecificationFile::compile(const InstanceSpace& space) const
{
    Specification compiled;
    for (const auto& [entries, predicates] :
         {std::pair(&m_rules, &compiled.rules), std::pair(&m_objectives, &compiled.objectives)}) {
        for (const auto& [name, code] : *entries) {
            Result<Predicate> predicate = Predicate::compile(name, code[0].string, space);
            if (!predicate) {
                return fail(placed(predicate.error(), code[0]));
            }
            predicate->place = placed({}, code[0]);
            predicates->push_back(std::move(*predicate));
        }
    }
    for (const auto& [name, code] : m_transformations) {
        std::vector<std::string> statements;
        std::ranges::transform(std::span(code).subspan(1), std::back_inserter(statements), &Json::string);
        Result<Transformation> transformation = Transformation::compile(name, code[0].string, statements, space);
        if (!transformation) {
            return fail(placed(transformation.error(), code[transformation.error().line]));
        }
        compiled.transformations.push_back(std::move(*transformation));
    }
    return compiled;
}

} // namespace covey
