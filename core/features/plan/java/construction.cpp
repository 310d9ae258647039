#include "core/features/plan/java/construction.h"

#include "core/base/text.h"
#include "core/features/plan/java/tags.h"

#include <algorithm>

namespace covey::java {
namespace {

constexpr int deepestCall = 8;

std::string plainestValue(const std::string& type, const Type& owner, Sources& sources)
{
    static const std::map<std::string_view, std::string_view> plain{{"boolean", "false"},
                                                                    {"Boolean", "false"},
                                                                    {"int", "0"},
                                                                    {"Integer", "0"},
                                                                    {"long", "0L"},
                                                                    {"Long", "0L"},
                                                                    {"short", "(short) 0"},
                                                                    {"Short", "(short) 0"},
                                                                    {"byte", "(byte) 0"},
                                                                    {"Byte", "(byte) 0"},
                                                                    {"char", "'a'"},
                                                                    {"Character", "'a'"},
                                                                    {"float", "0f"},
                                                                    {"Float", "0f"},
                                                                    {"double", "0.0"},
                                                                    {"Double", "0.0"},
                                                                    {"String", "\"\""},
                                                                    {"Object", "\"\""},
                                                                    {"CharSequence", "\"\""},
                                                                    {"Runnable", "() -> {}"},
                                                                    {"List", "new java.util.ArrayList<>()"},
                                                                    {"Collection", "new java.util.ArrayList<>()"},
                                                                    {"Set", "new java.util.HashSet<>()"},
                                                                    {"Map", "new java.util.HashMap<>()"}};
    const bool isArray = type.ends_with("[]");
    const std::string element = type.substr(0, type.find('['));
    if (const Type* known = sources.findType(element, owner)) {
        const std::string name = visibleName(*known, owner.file->package);
        return name.empty() || isArray || known->enumConstants.empty()
            ? "null"
            : known->qualifiedName() + '.' + known->enumConstants[0];
    }
    const auto found
        = plain.find(std::string_view(element).substr(element.starts_with("java.") ? element.rfind('.') + 1 : 0));
    if (found == plain.end() || (isArray && found->second.starts_with("new"))) {
        return "null";
    }
    return isArray ? "new " + type + " {}" : std::string(found->second);
}

/// The parts between the commas that are outside brackets, up to the end or the bracket that closes them.
std::vector<Tokens> splitArguments(Tokens tokens)
{
    std::vector<Tokens> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size() && depth >= 0; ++at) {
        depth += tokens[at].depthChange("({", ")}");
        const bool ends = depth < 0 || tokens[at].type == Token::Type::End;
        if ((depth == 0 && tokens[at].is(",")) || (ends && at > start)) {
            parts.push_back(tokens.subspan(start, at - start));
            start = at + 1;
        }
    }
    return parts;
}

/// Follows the plain assignments to one field while an object is made.
struct FieldTracker {
    using Locals = std::map<std::string_view, std::int64_t>;

    const Field& field;
    const std::vector<std::string>& enumConstants;
    Sources& sources;
    std::optional<std::int64_t> value;

    std::optional<std::int64_t> valueOf(Tokens expression, const Type& from, const Locals& locals) const
    {
        const auto constant = std::ranges::find(enumConstants, expression.empty() ? "" : expression.back().text);
        const bool isName = std::ranges::all_of(expression, [](const Token& t) { return t.isWord() || t.is("."); });
        return constant != enumConstants.end() && isName ? std::optional<std::int64_t>(constant - enumConstants.begin())
                                                         : sources.evaluate(expression, from, locals);
    }

    Locals bind(const Routine& routine, const std::vector<Tokens>& arguments, const Type& from,
                const Locals& outer) const
    {
        Locals locals;
        for (std::size_t index = 0; index < std::min(arguments.size(), routine.parameters.size()); ++index) {
            if (const auto known = valueOf(arguments[index], from, outer)) {
                locals[routine.parameters[index].name] = *known;
            }
        }
        return locals;
    }

    /// `name` is a method's, or the type's own for a constructor.
    void call(const Type& type, std::string_view name, const std::vector<Tokens>& arguments, const Type& from,
              const Locals& locals, int depth, bool isCertain)
    {
        const auto routine = std::ranges::find_if(type.routines, [&](const Routine& each) {
            return each.name == name && each.parameters.size() == arguments.size();
        });
        if (depth > deepestCall) {
            return;
        }
        if (name == type.name) {
            const bool isDeclared = routine != type.routines.end();
            construct(type, isDeclared ? &*routine : nullptr,
                      isDeclared ? bind(*routine, arguments, from, locals) : Locals(), depth + 1);
        } else if (routine != type.routines.end()) {
            run(*routine, type, bind(*routine, arguments, from, locals), depth + 1, isCertain);
        }
    }

    void construct(const Type& type, const Routine* constructor, const Locals& locals, int depth)
    {
        const Tokens body = constructor != nullptr ? constructor->body : Tokens();
        const auto startsWithCall
            = [&](std::string_view word) { return body.size() > 2 && body[0].is(word) && body[1].is("("); };
        const auto arguments = startsWithCall("this") || startsWithCall("super") ? splitArguments(body.subspan(2))
                                                                                 : std::vector<Tokens>();
        if (startsWithCall("this")) {
            call(type, type.name, arguments, type, locals, depth, true);
        } else {
            if (const Type* parent = type.supertypes.empty() ? nullptr : sources.findType(type.supertypes[0], type)) {
                call(*parent, parent->name, arguments, type, locals, depth, true);
            }
            for (const Routine& block : type.routines) {
                if (block.name.empty()) {
                    run(block, type, {}, depth, true);
                }
            }
        }
        if (constructor != nullptr) {
            run(*constructor, type, locals, depth, true);
        }
    }

    void run(const Routine& routine, const Type& type, const Locals& locals, int depth, bool isCertain)
    {
        const bool isShadowed = std::ranges::count(routine.parameters, field.name, &Parameter::name) > 0;
        int nesting = 0;
        for (const Token& token : routine.body) {
            nesting += token.depthChange("{", "}");
            const Token* at = &token;
            const bool onThis = at[-1].is(".") && at[-2].is("this");
            const Token& before = at[onThis ? -3 : -1];
            const bool always = isCertain && nesting == 0 && (before.is(";") || before.is("{") || before.is("}"));
            const Tokens rest(at + 1, routine.body.data() + routine.body.size());
            if (!token.isWord() || before.is(".") || (before.isWord() && !before.is("else")) || rest.size() < 2) {
                continue;
            }
            if (rest[0].is("(") && !token.is(type.name)) {
                call(type, token.text, splitArguments(rest.subspan(1)), type, locals, depth, always);
            } else if (token.is(field.name) && (onThis || !isShadowed)) {
                if (rest[0].is("=") && !rest[1].is("=")) {
                    const Tokens assigned(rest.begin() + 1, std::ranges::find(rest, ";", &Token::text));
                    value = always ? valueOf(assigned, type, locals) : std::nullopt;
                } else if ((rest[0].is("+") || rest[0].is("-")) && (rest[1].is("=") || rest[1].is(rest[0].text))) {
                    value.reset();
                }
            }
        }
    }
};

} // namespace

const Routine* constructorOf(const Type& type)
{
    const Routine* best = nullptr;
    const auto rank = [](const Routine& each) {
        return std::tuple(each.isPrivate, findTags(each.comment).empty(), each.parameters.size());
    };
    for (const Routine& routine : type.routines) {
        if (routine.type.empty() && !routine.name.empty() && (best == nullptr || rank(routine) < rank(*best))) {
            best = &routine;
        }
    }
    return best;
}

std::string argumentsOf(const Routine& routine, const Type& owner, Sources& sources)
{
    for (const Tag& tag : findTags(routine.comment)) {
        if (tag.name == Tag::Name::Arguments) {
            return std::string(trimmed(tag.text.substr(0, tag.text.find_last_not_of(" \t*") + 1)));
        }
    }
    std::vector<std::string> values;
    for (const Parameter& parameter : routine.parameters) {
        if (!parameter.type.ends_with("...")) {
            values.push_back(plainestValue(parameter.type, owner, sources));
        }
    }
    return join(values, ", ");
}

Result<std::string> constructionOf(const Type& type, Sources& sources)
{
    const auto impossible = [&](Message why) { return fail(type.file->problemAt(type.name, std::move(why))); };
    if (type.isAbstract || visibleName(type, type.file->package).empty()) {
        return impossible(message("a test cannot make a %1, which is abstract or private", type.name));
    }
    const Routine* constructor = constructorOf(type);
    if (constructor != nullptr && constructor->isPrivate) {
        const auto factory = std::ranges::find_if(type.routines, [&](const Routine& each) {
            return each.isStatic && !each.isPrivate && each.type == type.name;
        });
        if (factory == type.routines.end()) {
            return impossible(message("a test cannot make a %1, whose constructors are private", type.name));
        }
        return type.nestedName() + '.' + std::string(factory->name) + '(' + argumentsOf(*factory, type, sources) + ')';
    }
    const std::string arguments = '(' + (constructor != nullptr ? argumentsOf(*constructor, type, sources) : "") + ')';
    if (type.isStatic) {
        return "new " + type.nestedName() + arguments;
    }
    return constructionOf(*type.outer, sources).map([&](const std::string& outer) {
        return outer + ".new " + std::string(type.name) + arguments;
    });
}

bool isVisible(const Declaration& member, const Type& owner, const std::string& package)
{
    return member.isPublic || (!member.isPrivate && owner.file->package == package);
}

std::string visibleName(const Type& type, const std::string& package)
{
    for (const Type* each = &type; each != nullptr; each = each->outer) {
        if (!isVisible(*each, *each, package)) {
            return {};
        }
    }
    return type.file->package == package ? type.nestedName() : type.qualifiedName();
}

std::optional<std::int64_t> initialValue(const Field& field, const Type& owner, const Type& type,
                                         const std::vector<std::string>& enumConstants, Sources& sources)
{
    FieldTracker tracker{field, enumConstants, sources};
    if (!field.initializer.empty()) {
        tracker.value = tracker.valueOf(field.initializer, owner, {});
    } else if (!enumConstants.empty()) {
        tracker.value = enumConstants.size() - 1;
    } else if (std::islower(static_cast<unsigned char>(field.type[0])) != 0) {
        tracker.value = 0;
    }
    const Routine* constructor = constructorOf(type);
    const std::string arguments = constructor != nullptr ? argumentsOf(*constructor, type, sources) : "";
    const std::vector<Token> tokens = tokenize(arguments).value_or(std::vector<Token>());
    tracker.construct(type, constructor,
                      constructor != nullptr ? tracker.bind(*constructor, splitArguments(tokens), type, {})
                                             : FieldTracker::Locals(),
                      0);
    return tracker.value;
}

} // namespace covey::java
