#include "app/header_reader/call_plan.h"

#include "app/header_reader/call_guesses.h"
#include "app/header_reader/common/names.h"
#include "core/base/text.h"
#include "core/model/language/lexer.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

namespace covey {
namespace {

constexpr int bufferItems = 64;
/// Longer arrays are not drawn item by item.
constexpr std::int64_t mostDrawnItems = 256;

/// Whether the name of a pointer that is not const says that the function only writes there.
bool isOutputName(const std::string& name)
{
    return name.empty() || hasWord(name, R"(out\w*|res|result|ret|dst|dest|to|buf|buffer|err|error)");
}

bool isReservedName(const std::string& name)
{
    static const std::set<std::string> reserved
        = {"any", "bool",  "bytes", "cel",    "double", "int",     "list", "lists", "map",  "math",     "mode",
           "out", "inout", "r",     "result", "string", "strings", "sut",  "type",  "uint", "null_type"};
    static const RE2 ofTheDraft(
        "(the|owned|kept|lent|lender_of|probed|room)_.*|is_allowed|library_words|text_characters|"
        "any_text|any_piece|directive|"
        "argument|called|copies_made|nth_allocation|is_starved");
    return !isValidName(name) || reserved.contains(name) || RE2::FullMatch(name, ofTheDraft);
}

/// As printf does.
bool takesFormat(const HeaderFunction& function)
{
    const CParameter* last = function.parameters.empty() ? nullptr : &function.parameters.back();
    return last != nullptr && last->type.isBytes() && last->type.isConst && last->type.name == "char"
        && (hasWord(function.name, R"(\w*printf|\w*fmt|\w*format|logf?|appendf)")
            || (hasWord(last->name, "format|fmt") && !hasWord(function.name, R"(\w*scan\w*|\w*pack\w*|parse\w*)")));
}

bool isPlural(const std::string& name)
{
    return name.size() > 1 && name.ends_with('s')
        && !hasWord(name, "res|status|address|alias|pos|class|success|flags", "");
}

bool isCountName(const std::string& name)
{
    return hasWord(name, "n|count|num|number|nmemb|argc|len");
}

class CallPlanner {
public:
    explicit CallPlanner(const HeaderFunction& function)
        : m_function(function)
    {
    }

    Result<CCall> plan()
    {
        while (m_next < m_function.parameters.size()) {
            if (const Result<> planned = planParameter(); !planned) {
                return fail(planned.error());
            }
        }
        planResult();
        guessLifetimes(m_function, m_plan);
        guessRisks(m_function, m_plan);
        if (m_function.isVariadic) {
            m_declared.emplace_back("...");
        }
        m_plan.declarator = m_function.name + "(" + (m_declared.empty() ? "void" : join(m_declared, ", ")) + ")";
        m_plan.call = "sut." + m_function.name + "(" + join(m_arguments, ", ") + ")";
        return m_plan;
    }

private:
    void doubt(const std::string& why) { m_plan.doubt = m_plan.doubt.empty() ? why : m_plan.doubt; }

    void planResult()
    {
        using Base = HeaderType::Base;
        const HeaderType& result = m_function.result;
        m_plan.returned = m_hasOutputs ? "r.result" : "r";
        // Text that comes with its length need not end in a zero, and a last error may point into an earlier episode's.
        const bool givesText
            = result.isBytes() && result.name == "char" && !m_hasOutputs && !m_function.parameters.empty();
        m_plan.resultType
            = result.pointers > 0 && result.base != Base::Record && !givesText ? "void*" : result.spelling();
        m_plan.result = CCall::Result::Other;
        if (result.base == Base::Record && result.pointers == 1 && m_plan.gives.empty()) {
            m_plan.gives = result.name;
            m_plan.given = m_plan.returned;
            m_plan.givesConst = result.isConst;
        } else if (result.isBytes() && !result.isConst) {
            m_plan.result = CCall::Result::Memory;
        } else if (result.pointers == 0 && result.base != Base::Real) {
            m_plan.result = result.base == Base::Bool ? CCall::Result::Bool : CCall::Result::Number;
            m_plan.result = result.base == Base::Void ? CCall::Result::Nothing : m_plan.result;
        }
    }

    const CParameter* ahead(std::size_t distance = 0) const
    {
        return m_next + distance < m_function.parameters.size() ? &m_function.parameters[m_next + distance] : nullptr;
    }

    /// Whether the next parameter says how long the one before it is.
    bool lengthFollows(bool unlessNamedOtherwise) const
    {
        const CParameter* next = ahead();
        return next != nullptr && next->type.base == HeaderType::Base::Integer && next->type.pointers <= 1
            && next->type.bytes > 1 && (isLengthName(next->name) || (unlessNamedOtherwise && next->name.empty()));
    }

    /// Declares the next parameter, and gives its name.
    std::string declare(const std::string& direction = {}, const std::string& spelling = {})
    {
        const CParameter& parameter = m_function.parameters[m_next++];
        std::string name
            = parameter.name.substr(std::min(parameter.name.find_first_not_of('_'), parameter.name.size()));
        name = name.empty() ? "arg" + std::to_string(m_next) : name;
        name.insert(0, isReservedName(name + "_") ? "arg_" : "");
        while (isReservedName(name) || !m_names.insert(name).second) {
            name += "_";
        }
        m_hasOutputs |= !direction.empty();
        std::string written = spelling.empty() ? parameter.type.spelling() : spelling;
        std::string extent;
        if (parameter.type.count > 0 && parameter.type.pointers == 1) {
            written.pop_back();
            extent = "[" + std::to_string(parameter.type.count) + "]";
        }
        m_declared.push_back(direction + written + " " + name + extent);
        m_localNames[parameter.name] = name;
        return name;
    }

    std::string pass(const std::string& draw, const std::string& direction = {})
    {
        std::string name = declare(direction);
        m_plan.draws.push_back({name, draw});
        m_arguments.push_back(name);
        return name;
    }

    void passLength(const std::string& length)
    {
        // As in fread: a size of an item, then a count.
        if (ahead()->name == "size" && ahead(1) != nullptr && ahead(1)->type.isInteger()
            && hasWord(ahead(1)->name, "n|nitems|nmemb|count")) {
            declare();
            m_arguments.emplace_back("1");
        }
        declare(ahead()->type.pointers > 0 ? "inout " : "");
        m_arguments.push_back(length);
    }

    std::string scalarDraw(const CParameter& parameter) const
    {
        const HeaderType& type = parameter.type;
        if (!type.enumerators.empty()) {
            std::vector<std::string> values;
            std::ranges::transform(type.enumerators, std::back_inserter(values),
                                   [](auto one) { return std::to_string(one); });
            return "any.of([" + join(values, ", ") + "])";
        }
        if (type.base != HeaderType::Base::Integer) {
            return type.base == HeaderType::Base::Bool ? "any.bool()" : "any.double(-100.0, 100.0)";
        }
        const bool sizesResult = m_function.result.base == HeaderType::Base::Record && m_plan.objects.empty()
            && hasWord(parameter.name, "n|num|count|depth|width|height|rows|cols|buckets|slots");
        if (sizesResult || hasWord(parameter.name, "size|cap|capacity|max|limit")) {
            return "any.int(1, 8)";
        }
        const bool mayBeNegative = !type.name.starts_with("unsigned")
            && hasWord(parameter.name, "[abxyv]|val|value|item|key|delta|amount|values|items");
        if (type.name == "long" && hasWord(parameter.name, "start|end")) {
            // Where a size_t would do, a sign lets it count from the end.
            return "any.int(-9, 9)";
        }
        return mayBeNegative ? "any.int(-9, 9)" : "any.int(0, 8)";
    }

    /// One directive with its argument. A dialect that lacks the directive then just ignores the argument.
    void planFormat()
    {
        m_plan.draws.push_back({"directive", "any.of(['s', 'd', 'i', 'u', 'x', 'I', 'U', '%'])"});
        pass("any.of(['', 'a ']) + '%' + directive + any.of(['', '.'])");
        m_plan.draws.push_back({"argument", std::string("directive == 's' ? ") + cTextDraw + " : any.int(-9, 2000)"});
        m_arguments.emplace_back("argument");
    }

    Result<> planPointerToPointer(const CParameter& parameter)
    {
        const HeaderType& type = parameter.type;
        const bool isRecord = type.base == HeaderType::Base::Record;
        const CParameter* before = m_next > 0 ? &m_function.parameters[m_next - 1] : nullptr;
        const auto isCount
            = [](const CParameter* one) { return one != nullptr && one->type.isInteger() && isCountName(one->name); };
        const bool isMany = isPlural(parameter.name) || hasWord(parameter.name, "argv|az|envp|list|array");
        if (type.name == "char" && isCount(ahead(1)) && isMany) {
            passLength("size(" + pass(std::string("any.list(0, 4, ") + cTextDraw + ")") + ")");
        } else if (const std::string count = isCount(before) ? earlierLength(before->name) : "";
                   type.name == "char" && isMany && !count.empty()) {
            // One more, since argv ends in a null.
            pass("any.list(" + count + ", " + count + ", " + cTextDraw + ") + [null]");
        } else if (isRecord && m_function.parameters.size() == 1 && soundsLikeDestroyer(m_function.name)) {
            m_arguments.push_back(declare("inout "));
            m_plan.objects.push_back({type.name, m_arguments.back(), type.definition});
        } else if (isMany || (isCount(ahead(1)) && !isRecord) || (isCount(before) && type.isConst)
                   || soundsLikeDestroyer(m_function.name)) {
            return fail(message("it takes an array of pointers"));
        } else {
            const std::string name = declare("out ", isRecord ? "" : "void**");
            if (isRecord && m_plan.gives.empty()) {
                m_plan.gives = type.name;
                m_plan.given = "r." + name;
                m_plan.givesConst = type.isConst;
            }
            doubt(isRecord ? "" : "its " + name + " is taken for a place for one result");
        }
        return {};
    }

    void planText(const CParameter& parameter)
    {
        const bool opens = hasWord(m_function.name, R"(\w*open)");
        const bool namesFile = isPathName(parameter.name) || (opens && m_next == 0);
        const bool followsFile = opens && m_next == 1 && (parameter.name.empty() || parameter.name == "mode");
        std::string draw = cTextDraw;
        if (m_function.isVariadic && ahead(1) == nullptr) {
            planFormat();
            return;
        }
        if (namesFile) {
            draw = "'covey-scratch.tmp'";
        } else if (followsFile) {
            draw = "any.of(['w', 'r', 'a'])";
        } else if (hasWord(parameter.name, "vfs|locale|encoding")) {
            draw = "null";
        }
        const std::string name = pass(draw);
        if (!namesFile && lengthFollows(false) && ahead()->type.pointers == 0) {
            // As in strncmp, it may be that of the text before too.
            const bool isShared = !m_unsizedText.empty() && m_unsizedText == m_arguments[m_arguments.size() - 2];
            passLength(isShared ? "math.least(size(" + m_unsizedText + "), size(" + name + "))" : "size(" + name + ")");
        } else if (draw == cTextDraw) {
            m_unsizedText = name;
        }
    }

    /// Items that the function may read. The bounds are expressions.
    std::string itemsDraw(const CParameter& parameter, const std::string& least, const std::string& most) const
    {
        const std::string range = least + ", " + most;
        return parameter.type.isBytes() ? "any.bytes(" + range + ")"
                                        : "any.list(" + range + ", " + scalarDraw(parameter) + ")";
    }

    /// Much C leaves `const` out. Text may be edited in place, but only by a function that has nothing to add to it.
    bool isText(const CParameter& parameter) const
    {
        const HeaderType& type = parameter.type;
        const bool isEdited
            = m_function.parameters.size() == 1 && hasWord(parameter.name, "s|str|string|text|line|json|xml");
        const bool isOnlyRead
            = hasWord(parameter.name,
                      "key|name|word|sep|separator|delim|prefix|suffix|pattern|label|title|src|input|val|value")
            && (ahead(1) == nullptr || !isLengthName(ahead(1)->name));
        const bool mayBeFilled = isOutputName(parameter.name)
            || (hasWord(m_function.name, "get|read|fill|next|pop|copy") && !hasWord(parameter.name, "key|word"));
        return type.isCharacters && type.count == 0 && type.lengthName.empty()
            && (type.isConst || ((isEdited || isOnlyRead) && !mayBeFilled));
    }

    /// The `void*` that a container holds for its user.
    bool isOpaqueValue(const CParameter& parameter) const
    {
        return parameter.type.base == HeaderType::Base::Void && !m_plan.objects.empty()
            && hasWord(m_function.name, "add|insert|append|prepend|push|put|set|enqueue|offer")
            && hasWord(parameter.name, "data|val|value|item|elem|element|payload|obj|object|ptr");
    }

    /// Whether a pointer to a struct stands for several.
    bool isArray(const CParameter& parameter) const
    {
        const CParameter* next = ahead(1);
        return parameter.type.count > 0 || !parameter.type.lengthName.empty()
            || (!parameter.type.definition.empty() && parameter.name.ends_with('s') && next != nullptr
                && next->type.isInteger() && hasWord(next->name, "n|count|num|nmemb|len"));
    }

    /// The drawn number that says how long the next parameter is, if that came before it.
    std::string earlierLength() const
    {
        std::string name = ahead()->type.lengthName;
        for (std::size_t index = 0; index < m_next && ahead()->type.lengthName.empty(); ++index) {
            const CParameter& earlier = m_function.parameters[index];
            const bool isNext = index + 1 == m_next || m_function.parameters[index + 1].type.pointers > 0;
            name = earlier.type.isInteger() && isLengthName(earlier.name) && isNext ? earlier.name : name;
        }
        return earlierLength(name);
    }

    std::string earlierLength(const std::string& name) const
    {
        const auto found = name.empty() ? m_localNames.end() : m_localNames.find(name);
        return found != m_localNames.end() && std::ranges::count(m_arguments, found->second) > 0 ? found->second : "";
    }

    /// The length that follows a later array, which this one shares: `dot(const int* a, const int* b, int n)`.
    bool sharesLaterLength() const
    {
        std::size_t distance = 1;
        while (ahead(distance) != nullptr && ahead(distance)->type.pointers == 1
               && ahead(distance)->type.name == ahead()->type.name) {
            ++distance;
        }
        return distance > 1 && ahead(distance) != nullptr && ahead(distance)->type.isInteger()
            && isLengthName(ahead(distance)->name);
    }

    void planFixedArray(const CParameter& parameter)
    {
        const HeaderType& type = parameter.type;
        if (!type.isConst && isOutputName(parameter.name)) {
            declare("out ");
        } else {
            // The driver fills the rest with zeros, one of which ends a text.
            const std::string count
                = std::to_string(std::min(type.count - (type.name == "char" ? 1 : 0), mostDrawnItems));
            pass(itemsDraw(parameter, count, count), type.isConst ? "" : "inout ");
        }
        if (lengthFollows(false) && ahead()->type.pointers == 0) {
            passLength(std::to_string(type.count - (type.name == "char" ? 1 : 0)));
        }
    }

    Result<> planMemory(const CParameter& parameter)
    {
        const HeaderType& type = parameter.type;
        if (type.count > 0) {
            planFixedArray(parameter);
            return {};
        }
        ++m_next;
        const bool sized = type.lengthName.empty() && lengthFollows(type.isBytes());
        --m_next;
        const bool isRead = type.isConst || (!type.isBytes() && !isOutputName(parameter.name));
        const std::string direction = type.isConst ? "" : "inout ";
        const std::string room = "buffer(" + std::to_string(bufferItems * std::max<std::int64_t>(type.bytes, 1)) + ")";
        if (sized && isRead && ahead(1)->type.pointers == 0) {
            passLength("size(" + pass(itemsDraw(parameter, "0", type.isBytes() ? "16" : "8"), direction) + ")");
        } else if (sized && type.isConst) {
            passLength("size(" + pass(itemsDraw(parameter, "0", "8")) + ")");
        } else if (sized) {
            doubt(hasWord(ahead(1)->name, R"(\w*(src|source|input)\w*)")
                          || hasWord(parameter.name, "data|mem|memory|ptr|p")
                      ? "its " + parameter.name + " is taken for room to write in"
                      : "");
            // Little room is where a function cuts its result short, or fails to.
            const std::string items = "room_" + std::to_string(m_next + 1);
            m_plan.draws.push_back({items, "any.bool() ? " + std::to_string(bufferItems) + " : any.int(1, 24)"});
            pass("buffer(" + items + (type.bytes > 1 ? " * " + std::to_string(type.bytes) : "") + ")");
            passLength(items);
        } else if (const std::string length = earlierLength(); !length.empty()) {
            // A pointer after a length may also be to one result, which needs room when the length is 0.
            const std::string count = type.isConst ? length : length + " + 1";
            pass(isRead ? itemsDraw(parameter, count, count) : room, isRead ? direction : "");
        } else if (sharesLaterLength()) {
            const std::string count = std::to_string(bufferItems);
            doubt("the size of its " + parameter.name + " is a guess");
            pass(isRead ? itemsDraw(parameter, count, count) : room, isRead ? direction : "");
        } else if (isOpaqueValue(parameter)) {
            // A typedef for it says that the library will not look inside.
            doubt(type.alias.empty() ? "its " + parameter.name + " is taken for a pointer that it only keeps" : "");
            pass(room);
        } else if (type.isBytes() || type.isConst || !type.lengthName.empty()) {
            return fail(message("nothing says how much memory its %1 points to", type.spelling()));
        } else {
            // Beside other arrays it may well be one too.
            const bool hasArrays = std::ranges::any_of(
                m_plan.draws, [](const CDraw& draw) { return draw.expression.starts_with("any.list"); });
            const bool isOne
                = !hasArrays && !isPlural(parameter.name) && !hasWord(parameter.name, "buf|buffer|array|dst|dest");
            const std::string name = isRead ? pass(scalarDraw(parameter), direction) : declare("out ");
            doubt(isOne ? "" : "its " + name + " is taken for one item");
        }
        return {};
    }

    Result<> planParameter()
    {
        const CParameter& parameter = *ahead();
        const HeaderType& type = parameter.type;
        const bool isRecord = type.base == HeaderType::Base::Record;
        if (type.base == HeaderType::Base::Unsupported || (isRecord && type.pointers == 0) || type.pointers > 2) {
            return fail(
                message("no draw makes a %1",
                        type.name == "__va_list_tag" ? "va_list" : type.name + std::string(type.pointers, '*')));
        }
        if (isRecord && type.pointers == 1 && type.count != 1 && isArray(parameter)) {
            return fail(message("it takes an array of %1", type.name));
        }
        if (parameter.isNull) {
            doubt("it is given null for its " + declare());
            m_arguments.emplace_back("null");
        } else if (type.base == HeaderType::Base::Function
                   || (m_hasCallback && type.isBytes() && type.base == HeaderType::Base::Void && !type.isConst)) {
            // To an object's setter, null means to have no handler.
            const bool isOptional = !m_plan.objects.empty() && hasWord(m_function.name, "set")
                && hasWord(m_function.name, "handler|callback|hook|listener");
            m_plan.caution = isOptional ? "" : "it takes a callback, and is given null";
            m_hasCallback = true;
            doubt("it is given null for a callback");
            declare();
            m_arguments.emplace_back("null");
        } else if (isRecord && type.pointers == 1) {
            m_arguments.push_back(declare());
            m_plan.objects.push_back({type.name, m_arguments.back(), type.definition, type.isConst});
        } else if (type.pointers == 2) {
            return planPointerToPointer(parameter);
        } else if (type.pointers == 0) {
            // Storage often changes its form as it passes 256 and 65,536 items.
            const bool asksForRoom = type.isInteger() && m_function.parameters.size() == 2 && m_plan.objects.size() == 1
                && isLengthName(parameter.name) && hasWord(m_function.name, R"(\w*grow\w*|reserve|room|resize|ensure)");
            pass(asksForRoom ? "any.int(0, any.of([8, 8, 300, 300, 70000]))" : scalarDraw(parameter));
            if (type.base == HeaderType::Base::Integer && type.enumerators.empty()) {
                const bool isIndex = !m_plan.objects.empty()
                    && hasWord(parameter.name,
                               "index|idx|i|pos|position|at|which|slot|bit|row|col|column|vertex|offset");
                m_plan.draws.back().role = isIndex ? CDraw::Role::Index : CDraw::Role::Number;
            }
        } else if (isText(parameter)) {
            doubt(type.isConst || m_function.parameters.size() == 1 || hasWord(parameter.name, "key|word")
                      ? ""
                      : "its " + parameter.name + " is taken for text that it only reads");
            planText(parameter);
        } else {
            return planMemory(parameter);
        }
        return {};
    }

    const HeaderFunction& m_function;
    std::size_t m_next = 0;
    std::set<std::string> m_names;
    std::vector<std::string> m_declared;
    std::vector<std::string> m_arguments;
    /// By the header's names for the parameters.
    std::map<std::string, std::string> m_localNames;
    /// The latest that came without a length.
    std::string m_unsizedText;
    bool m_hasOutputs = false;
    bool m_hasCallback = false;
    CCall m_plan;
};

Result<CCall> planIfCallable(const HeaderFunction& function)
{
    const HeaderType& result = function.result;
    if (function.linkage == HeaderFunction::Linkage::Missing) {
        return fail(message("the library does not export it"));
    }
    if (function.isVariadic && !takesFormat(function)) {
        return fail(message("it takes a varying number of arguments"));
    }
    if (result.pointers == 0
        && (result.base == HeaderType::Base::Unsupported || result.base == HeaderType::Base::Record)) {
        return fail(message("it returns a %1 by value", result.name));
    }
    const auto isMemory = [](const CParameter& one) {
        return one.type.pointers > 0 && one.type.base != HeaderType::Base::Record && !one.type.isConst;
    };
    if (hasWord(function.name, "[a-z]*free|realloc|msize") && std::ranges::any_of(function.parameters, isMemory)) {
        return fail(message("it frees memory that only the library can have made"));
    }
    return CallPlanner(function).plan();
}

} // namespace

CCall planCall(const HeaderFunction& function)
{
    const Result<CCall> planned = planIfCallable(function);
    CCall call = planned ? *planned : CCall{.obstacle = planned.error().message.text()};
    call.name = function.name;
    call.signature = function.signature;
    call.comment = function.comment;
    call.effect = function.effect;
    return call;
}

} // namespace covey
