#include "core/features/plan/java/annotated_class.h"

#include "core/base/text.h"
#include "core/features/plan/java/construction.h"
#include "core/features/plan/java/tags.h"

#include <algorithm>
#include <set>

namespace covey::java {
namespace {

using planning::Variable;

bool isWholeNumber(const std::string& type)
{
    return isOneOf(type, {"int", "long", "short", "byte", "Integer", "Long", "Short", "Byte"});
}

std::string binaryName(const Type& type)
{
    return type.outer != nullptr ? binaryName(*type.outer) + '$' + std::string(type.name) : type.qualifiedName();
}

bool isContractTag(const Tag& tag)
{
    return tag.name == Tag::Name::Before || tag.name == Tag::Name::After;
}

/// Makes a Problem of a mistake in a tag, in whichever file it is.
Problem placed(const TagError& error, const std::vector<const Type*>& types)
{
    for (const Type* type : types) {
        const std::string& text = type->file->text;
        if (std::less_equal()(text.data(), error.where.data())
            && std::less()(error.where.data(), text.data() + text.size())) {
            return type->file->problemAt(error.where, error.why);
        }
    }
    return {.message = error.why};
}

/// Throws TagError.
class ClassReader {
public:
    ClassReader(Sources& sources, const Type& type)
        : m_sources(sources)
        , m_type(type)
        , m_lineage(sources.lineage(type))
    {
        m_read = {.contract = {std::string(type.name)},
                  .package = type.file->package,
                  .nestedName = type.nestedName(),
                  .imports = type.file->imports};
        for (const Type* each = &type; each != nullptr; each = each->isStatic ? nullptr : each->outer) {
            m_read.isGeneric = m_read.isGeneric || each->isGeneric;
        }
    }

    AnnotatedClass read()
    {
        for (const Type* owner : m_lineage) {
            std::ranges::for_each(owner->fields, [&](const Field& field) { noteField(field, *owner); });
        }
        m_read.construction = constructionOf(m_type, m_sources);
        const Routine* constructor = constructorOf(m_type);
        for (const Tag& tag : constructor != nullptr ? findTags(constructor->comment) : std::vector<Tag>()) {
            if (tag.name == Tag::Name::After) {
                m_settingUp = true;
                for (const auto& [assignment, place] : readAssignments(tag.text, scope(m_type))) {
                    variables()[assignment.variable].initial = assignment.value.valueIn(m_read.contract.initial());
                    m_fields.at(place).isKnown = true;
                }
                m_settingUp = false;
            }
        }
        for (const Type* owner : m_lineage) {
            std::ranges::for_each(owner->routines, [&](const Routine& routine) { readMethod(routine, *owner); });
        }
        dropUnknownFields();
        return std::move(m_read);
    }

private:
    struct KnownField {
        const Field* field = nullptr;
        /// Absent if its type is none that can be planned with.
        std::optional<std::uint32_t> variable;
        bool isKnown = false;
    };

    std::vector<Variable>& variables() { return m_read.contract.variables; }

    void noteField(const Field& field, const Type& owner)
    {
        if (field.isStatic && field.isFinal) {
            if (const auto value
                = isWholeNumber(field.type) ? m_sources.evaluate(field.initializer, owner) : std::nullopt) {
                m_read.constants[std::string(field.name)] = *value;
            }
            return;
        }
        KnownField& known = m_fields[field.name] = {&field};
        Variable variable{.name = std::string(field.name), .range = {{0, 1}}};
        Access access{memberFor(field, owner), binaryName(owner), {}, field.isStatic, field.type};
        if (isWholeNumber(field.type)) {
            variable.type = Variable::Type::Integer;
            variable.range = rangeOf(field, owner);
        } else if (field.type != "boolean" && field.type != "Boolean") {
            const Type* named = m_sources.findType(field.type, owner);
            if (named == nullptr || !named->isEnum) {
                return;
            }
            variable.type = Variable::Type::Enum;
            variable.constants = named->enumConstants;
            variable.constants.emplace_back("null");
            variable.range = {0, variable.constants.size() - 1};
            access.enumType = visibleName(*named, m_read.package);
        }
        const auto initial = initialValue(field, owner, m_type, variable.constants, m_sources);
        if (initial && variable.range && (*initial < variable.range->first || *initial > variable.range->second)) {
            throw TagError{field.name, message("'%1' starts at %2, outside its range", field.name, *initial)};
        }
        variable.initial = initial.value_or(variable.range ? variable.range->first : 0);
        known.isKnown = initial.has_value();
        known.variable = variables().size();
        variables().push_back(std::move(variable));
        m_read.access.push_back(std::move(access));
    }

    std::optional<std::pair<std::int64_t, std::int64_t>> rangeOf(const Field& field, const Type& owner)
    {
        for (const Tag& tag : findTags(field.comment)) {
            if (tag.name != Tag::Name::Range) {
                continue;
            }
            const std::vector<Token> tokens = tokensOfTag(tag.text);
            const auto dots
                = std::ranges::adjacent_find(tokens, [](auto& a, auto& b) { return a.is(".") && b.is("."); });
            const auto low = m_sources.evaluate({tokens.begin(), dots}, owner);
            // Prose may follow, so the upper end is the longest stretch that has a value.
            for (auto end = tokens.end(); low && dots != tokens.end() && end > dots + 2; --end) {
                if (const auto high = m_sources.evaluate({dots + 2, end}, owner); high && *low <= *high) {
                    return std::pair(*low, *high);
                }
            }
            throw TagError{tag.text, message("expected a range such as @range:0..10")};
        }
        return std::nullopt;
    }

    std::string memberFor(const Field& field, const Type& owner) const
    {
        if (isVisible(field, owner, m_read.package)) {
            return '.' + std::string(field.name);
        }
        for (const Routine& routine : owner.routines) {
            const Tokens body = routine.body;
            const bool returnsIt = (body.size() == 3 || (body.size() == 5 && body[1].is("this")))
                && body[0].is("return") && body[body.size() - 2].is(field.name);
            if (returnsIt && routine.type == field.type && routine.parameters.empty()
                && isVisible(routine, owner, m_read.package)) {
                return '.' + std::string(routine.name) + "()";
            }
        }
        return {};
    }

    std::optional<std::uint32_t> findVariable(std::string_view name) const
    {
        const auto found = m_fields.find(name);
        if (found == m_fields.end()) {
            return std::nullopt;
        }
        if (!found->second.variable) {
            throw TagError{name,
                           message("'%1' is a %2; tags take booleans, whole numbers, and enums whose source is at hand",
                                   name, found->second.field->type)};
        }
        if (!found->second.isKnown && !m_settingUp) {
            throw TagError{name,
                           message("cannot tell what '%1' is in a new %2; say so on the constructor, with "
                                   "@after:%1=VALUE",
                                   name, m_type.name)};
        }
        return found->second.variable;
    }

    Scope scope(const Type& owner)
    {
        return {m_read.contract, [this](std::string_view name) { return findVariable(name); },
                [this, &owner](Tokens name) {
                    return name[0].is("true") || name[0].is("false") ? std::nullopt : m_sources.evaluate(name, owner);
                },
                [this] {
                    std::vector<std::string> names;
                    std::ranges::transform(m_fields, std::back_inserter(names),
                                           [](auto& f) { return std::string(f.first); });
                    return names;
                }};
    }

    void readMethod(const Routine& routine, const Type& owner)
    {
        const std::vector<Tag> tags = findTags(routine.comment);
        if (routine.type.empty() || std::ranges::none_of(tags, isContractTag)) {
            return;
        }
        planning::Method method{std::string(routine.name)};
        const Scope names = scope(owner);
        for (const Tag& tag : tags) {
            if (tag.name == Tag::Name::Before) {
                std::ranges::move(readConditions(tag.text, names, true), std::back_inserter(method.before));
            } else if (tag.name == Tag::Name::After) {
                for (auto& [assignment, place] : readAssignments(tag.text, names)) {
                    if (std::ranges::count(method.after, assignment.variable, &planning::Assignment::variable) > 0) {
                        throw TagError{place, message("%1 sets '%2' twice", routine.name, place)};
                    }
                    method.after.push_back(std::move(assignment));
                }
            }
        }
        if (!isVisible(routine, owner, m_read.package)) {
            Problem warning = owner.file->problemAt(
                routine.name, message("a test cannot call %1, so plans leave it out", routine.name));
            warning.severity = Severity::Warning;
            m_read.warnings.push_back(std::move(warning));
            return;
        }
        std::vector<std::string> types;
        std::ranges::transform(routine.parameters, std::back_inserter(types), &Parameter::type);
        const std::string signature = method.name + '(' + join(types, ",") + ')';
        const auto [entry, isNew] = m_signatures.try_emplace(signature, m_read.calls.size());
        if (isNew) {
            method.name = m_methodNames.insert(routine.name).second ? method.name : signature;
            m_read.contract.methods.emplace_back();
            m_read.calls.emplace_back();
        } else {
            method.name = m_read.contract.methods[entry->second].name;
        }
        m_read.contract.methods[entry->second] = std::move(method);
        m_read.calls[entry->second] = std::string(routine.name) + '(' + argumentsOf(routine, owner, m_sources) + ')';
    }

    /// Drops the fields that no tag names, if they are static or their initial value is unknown.
    void dropUnknownFields()
    {
        std::vector<std::uint32_t*> mentions;
        for (planning::Method& method : m_read.contract.methods) {
            const auto note = [&](auto& item) {
                mentions.push_back(&item.variable);
                std::ranges::for_each(item.value.parts, [&](auto& part) { mentions.push_back(&part.variable); });
            };
            std::ranges::for_each(method.before, note);
            std::ranges::for_each(method.after, note);
        }
        std::vector<bool> isMentioned(variables().size());
        std::ranges::for_each(mentions, [&](const std::uint32_t* variable) { isMentioned[*variable] = true; });
        std::vector<std::uint32_t> renumbered;
        std::vector<Variable> kept;
        std::vector<Access> access;
        for (std::uint32_t index = 0; index < variables().size(); ++index) {
            renumbered.push_back(kept.size());
            const KnownField& known = m_fields.at(variables()[index].name);
            if (isMentioned[index] || (known.isKnown && known.variable == index && !known.field->isStatic)) {
                kept.push_back(variables()[index]);
                access.push_back(m_read.access[index]);
            }
        }
        std::ranges::for_each(mentions, [&](std::uint32_t* variable) { *variable = renumbered[*variable]; });
        variables() = std::move(kept);
        m_read.access = std::move(access);
    }

    Sources& m_sources;
    const Type& m_type;
    std::vector<const Type*> m_lineage;
    AnnotatedClass m_read;
    std::map<std::string_view, KnownField> m_fields;
    std::map<std::string, std::size_t> m_signatures;
    std::set<std::string_view> m_methodNames;
    bool m_settingUp = false;
};

bool hasTags(Sources& sources, const Type& type)
{
    return std::ranges::any_of(sources.lineage(type), [](const Type* owner) {
        return std::ranges::any_of(owner->routines, [](const Routine& routine) {
            try {
                return std::ranges::any_of(findTags(routine.comment), isContractTag);
            } catch (const TagError&) {
                return true;
            }
        });
    });
}

/// Abstract ones count only if there are no others.
std::vector<const Type*> annotatedAmong(Sources& sources)
{
    std::vector<const Type*> types = sources.classes();
    std::erase_if(types, [&](const Type* type) { return !hasTags(sources, *type); });
    if (!std::ranges::all_of(types, &Type::isAbstract)) {
        std::erase_if(types, [](const Type* type) { return type->isAbstract; });
    }
    return types;
}

Result<const Type*> chooseClass(Sources& sources, std::string name)
{
    std::ranges::replace(name, '$', '.');
    std::vector<const Type*> types = name.empty() ? annotatedAmong(sources) : sources.classes();
    std::vector<std::string> names;
    std::ranges::transform(types, std::back_inserter(names), &Type::nestedName);
    if (!name.empty()) {
        const bool isExact = std::ranges::count(types, name, &Type::qualifiedName) > 0;
        std::erase_if(types, [&](const Type* type) {
            return isExact ? type->qualifiedName() != name : !type->qualifiedName().ends_with('.' + name);
        });
    }
    if (types.size() > 1) {
        names.clear();
        std::ranges::transform(types, std::back_inserter(names), &Type::qualifiedName);
        return fail(message("name one of these classes with --class: %1", elide(join(names, ", "), 400)));
    }
    if (types.empty() && !name.empty()) {
        return fail(message("there is no class '%1'; the classes are: %2", name, elide(join(names, ", "), 400)));
    }
    if (types.empty() || !hasTags(sources, *types[0])) {
        return fail(message("no method has a tag such as @before:opened=true or @after:opened=false in its Javadoc"));
    }
    return types[0];
}

} // namespace

Result<std::vector<std::string>> annotatedClassNames(const std::vector<std::string>& paths)
{
    Sources sources;
    return sources.add(paths).map([&] {
        std::vector<std::string> names;
        std::ranges::transform(annotatedAmong(sources), std::back_inserter(names), &Type::qualifiedName);
        return names;
    });
}

Result<AnnotatedClass> readAnnotatedClass(const std::vector<std::string>& paths, const std::string& name)
{
    Sources sources;
    const Result<const Type*> type = sources.add(paths).and_then([&] { return chooseClass(sources, name); });
    if (!type) {
        return fail(type.error());
    }
    try {
        return ClassReader(sources, **type).read();
    } catch (const TagError& error) {
        return fail(placed(error, sources.lineage(**type)));
    }
}

Result<std::vector<planning::Condition>> readGoal(const AnnotatedClass& subject, std::string_view goal)
{
    std::map<std::string_view, std::uint32_t> numbers;
    std::vector<std::string> names;
    for (const Variable& variable : subject.contract.variables) {
        numbers[variable.name] = names.size();
        names.push_back(variable.name);
    }
    const SourceFile nowhere;
    const Scope scope{
        subject.contract,
        [&](std::string_view name) { return numbers.contains(name) ? std::optional(numbers.at(name)) : std::nullopt; },
        [&](Tokens name) -> std::optional<std::int64_t> {
            if (const auto found = subject.constants.find(name.back().text); found != subject.constants.end()) {
                return found->second;
            }
            return name[0].isWord() ? std::nullopt : Sources().evaluate(name, {{}, &nowhere});
        },
        [&] { return names; }};
    try {
        return readConditions(goal, scope, false);
    } catch (const TagError& error) {
        return fail(message("in the goal: %1", error.why), spanIn(goal, error.where));
    }
}

} // namespace covey::java
