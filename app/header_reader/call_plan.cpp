#include "app/header_reader/call_plan.h"

#include "core/base/text.h"
#include "core/model/language/lexer.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace covey {
namespace {

constexpr int bufferItems = 64;

bool isReservedName(const std::string& name)
{
    static const std::set<std::string> reserved
        = {"any", "bool",  "bytes", "cel",    "double", "int",     "list", "lists", "map",  "math",     "mode",
           "out", "inout", "r",     "result", "string", "strings", "sut",  "type",  "uint", "null_type"};
    return !isValidName(name) || reserved.contains(name);
}

class CallPlanner {
public:
    explicit CallPlanner(const HeaderFunction& function)
        : m_function(function)
    {
    }

    Result<CallPlan> plan()
    {
        for (const CParameter& parameter : m_function.parameters) {
            m_names.insert(parameter.type.base == HeaderType::Base::Record ? stateNameOf(parameter.type.name) : "");
        }
        while (m_next < m_function.parameters.size()) {
            if (const Result<> planned = planParameter(); !planned) {
                return fail(planned.error());
            }
        }
        const HeaderType& result = m_function.result;
        const std::string& name = m_function.name;
        if (result.base == HeaderType::Base::Record && result.pointers == 1 && m_plan.makes.empty()
            && hasWord(name, R"(new|create|\w*open|init|alloc|make|parse|connect|compile|load)")) {
            m_plan.makes = result.name;
            m_plan.made = "r";
        }
        const bool takesFirst = !m_plan.takes.empty() && m_function.parameters[0].type.base == HeaderType::Base::Record;
        m_plan.destroys = takesFirst && m_function.parameters.size() == 1
            && hasWord(name,
                       R"(\w*close|free|destroy|finalize|delete|del|release|finish|dispose|unref|deinit|cleanup|end)",
                       R"((_v?\d+|_[a-z])?)");
        m_plan.initialises = takesFirst && m_plan.takes.size() == 1 && m_plan.makes.empty()
            && hasWord(name, "init|initiali[sz]e|setup", "");
        if (hasWord(name, "exit|abort|sleep|wait|shutdown|lock|enter|leave|main|fail|panic")) {
            m_plan.caution = "it may block, or end what others use";
        }
        const bool ownsResult = result.pointers > 0 && result.base != HeaderType::Base::Record
            && !(result.isBytes() && result.name == "char");
        m_plan.prototype = (ownsResult ? "void*" : result.spelling()) + " " + name + "("
            + (m_declared.empty() ? "void" : join(m_declared, ", ")) + ")";
        m_plan.call = "sut." + name + "(" + join(m_arguments, ", ") + ")";
        return m_plan;
    }

private:
    const CParameter* ahead(std::size_t distance = 0) const
    {
        return m_next + distance < m_function.parameters.size() ? &m_function.parameters[m_next + distance] : nullptr;
    }

    /// Whether the next parameter says how long the one before it is.
    bool lengthFollows(bool unlessNamedOtherwise) const
    {
        const CParameter* next = ahead();
        return next != nullptr && next->type.base == HeaderType::Base::Integer && next->type.pointers <= 1
            && next->type.bytes > 1
            && (hasWord(next->name, "n|n?len|length|n?bytes?|size|sz|count|cap|capacity|num|nmemb")
                || hasWord(next->name, R"(\w+(len|size))") || (unlessNamedOtherwise && next->name.empty()));
    }

    /// Declares the next parameter, and gives its name.
    std::string declare(const std::string& direction = {}, const std::string& spelling = {})
    {
        const CParameter& parameter = m_function.parameters[m_next++];
        std::string name
            = parameter.name.substr(std::min(parameter.name.find_first_not_of('_'), parameter.name.size()));
        name = name.empty() ? "arg" + std::to_string(m_next) : name;
        while (isReservedName(name) || !m_names.insert(name).second) {
            name += "_";
        }
        m_declared.push_back(direction + (spelling.empty() ? parameter.type.spelling() : spelling) + " " + name);
        return name;
    }

    std::string pass(const std::string& draw)
    {
        std::string name = declare();
        m_plan.arrange.push_back(name + " = " + draw);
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

    static std::string scalarDraw(const CParameter& parameter)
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
        if (hasWord(parameter.name, "size|cap|capacity|max|limit")) {
            return "any.int(1, 8)";
        }
        const bool mayBeNegative = !type.name.starts_with("unsigned")
            && hasWord(parameter.name, "[abxyv]|val|value|item|key|delta|amount|values|items");
        return mayBeNegative ? "any.int(-9, 9)" : "any.int(0, 8)";
    }

    void planText(const CParameter& parameter)
    {
        const bool opens = hasWord(m_function.name, R"(\w*open)");
        const bool namesFile = hasWord(parameter.name, "path|pathname|file|filename") || (opens && m_next == 0);
        const bool followsFile = opens && m_next == 1 && (parameter.name.empty() || parameter.name == "mode");
        std::string draw = "any.string(0, 8, 'abcXYZ 019')";
        if (namesFile) {
            draw = "'covey-scratch.tmp'";
        } else if (followsFile) {
            draw = "any.of(['w', 'r', 'a'])";
        } else if (hasWord(parameter.name, "vfs|locale|encoding")) {
            draw = "null";
        }
        const std::string name = pass(draw);
        if (!namesFile && lengthFollows(false) && ahead()->type.pointers == 0) {
            passLength("size(" + name + ")");
        }
    }

    Result<> planMemory(const CParameter& parameter)
    {
        const HeaderType& type = parameter.type;
        ++m_next;
        const bool sized = lengthFollows(type.isBytes());
        --m_next;
        if (!sized && (type.isBytes() || type.isConst)) {
            return fail(message("nothing says how much memory its %1 points to", type.spelling()));
        }
        if (!sized) {
            declare("out ");
        } else if (type.isConst) {
            passLength("size("
                       + pass(type.isBytes() ? "any.bytes(0, 16)" : "any.list(0, 8, " + scalarDraw(parameter) + ")")
                       + ")");
        } else {
            pass("buffer(" + std::to_string(bufferItems * std::max<std::int64_t>(type.bytes, 1)) + ")");
            passLength(std::to_string(bufferItems));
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
        if (type.base == HeaderType::Base::Function
            || (!m_plan.caution.empty() && type.isBytes() && type.base == HeaderType::Base::Void && !type.isConst)) {
            m_plan.caution = "it takes a callback, and is given null";
            declare();
            m_arguments.emplace_back("null");
        } else if (isRecord && type.pointers == 1) {
            declare();
            m_plan.takes.push_back(type);
            m_arguments.push_back(stateNameOf(type.name));
        } else if (type.pointers == 2) {
            if (hasWord(parameter.name, "argv|az|args|envp")
                || (m_next > 0 && m_function.parameters[m_next - 1].name == "argc")) {
                return fail(message("it takes an array of pointers"));
            }
            const std::string name = declare("out ", isRecord ? "" : "void**");
            if (isRecord && m_plan.makes.empty()) {
                m_plan.makes = type.name;
                m_plan.made = "r." + name;
            }
        } else if (type.pointers == 0) {
            pass(scalarDraw(parameter));
        } else if (type.isConst && type.name == "char") {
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
    CallPlan m_plan;
};

} // namespace

bool hasWord(std::string name, const std::string& words, const std::string& after)
{
    static const RE2 hump("([a-z])([A-Z])");
    RE2::GlobalReplace(&name, hump, "\\1_\\2");
    return RE2::FullMatch(name, "(?i)(.*_)?(" + words + ")" + after);
}

std::string stateNameOf(const std::string& record)
{
    return "the_" + record.substr(std::min(record.find_first_not_of('_'), record.size()));
}

Result<CallPlan> planCall(const HeaderFunction& function)
{
    const HeaderType& result = function.result;
    if (!function.isExported) {
        return fail(message("the library does not export it"));
    }
    if (function.isVariadic) {
        return fail(message("it takes a varying number of arguments"));
    }
    if (result.pointers == 0
        && (result.base == HeaderType::Base::Unsupported || result.base == HeaderType::Base::Record)) {
        return fail(message("it returns a %1 by value", result.name));
    }
    if (hasWord(function.name, "free|realloc|msize") && !function.parameters.empty()
        && function.parameters[0].type.pointers > 0 && function.parameters[0].type.base != HeaderType::Base::Record) {
        return fail(message("it frees memory that only the library can have made"));
    }
    return CallPlanner(function).plan();
}

} // namespace covey
