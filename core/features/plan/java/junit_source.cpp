#include "core/features/plan/java/junit_source.h"

#include "core/base/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace covey::java {
namespace {

using planning::Condition;
using planning::Relation;

constexpr std::string_view generatedMark
    = "// Written by `covey plan`, which writes over it. Remove this line to keep your changes.";
/// A Java method holds 64 KB of bytecode at most.
constexpr std::size_t mostStatementsInMethod = 1000;

constexpr std::string_view fieldHelper = R"(
    private static java.lang.reflect.Field field(String owner, String name) throws Exception {
        java.lang.reflect.Field field = Class.forName(owner).getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
)";
constexpr std::string_view nameHelper = R"(
    private static String nameOf(Object constant) {
        return constant == null ? "null" : ((Enum<?>) constant).name();
    }
)";

std::string capitalized(std::string_view text)
{
    std::string name;
    bool startsWord = true;
    for (const unsigned char c : text) {
        if (std::isalnum(c) != 0 || c >= 0x80 || c == '_') {
            name += static_cast<char>(startsWord ? std::toupper(c) : c);
        }
        startsWord = std::isalnum(c) == 0 && c < 0x80 && c != '_';
    }
    return name;
}

/// So that the file compiles whatever encoding javac assumes.
std::string asciiOnly(std::string_view text)
{
    std::string ascii;
    const auto escape = [&](std::uint32_t unit) { ascii += fmt::format("\\u{:04x}", unit); };
    for (const char32_t point : toCodePoints(text)) {
        if (point < 0x80) {
            ascii += static_cast<char>(point);
        } else if (point < 0x10000) {
            escape(point);
        } else {
            escape(0xD800 + ((point - 0x10000) >> 10));
            escape(0xDC00 + (point & 0x3FF));
        }
    }
    return ascii;
}

class TestWriter {
public:
    TestWriter(const AnnotatedClass& subject, int version)
        : m_subject(subject)
        , m_contract(subject.contract)
        , m_version(version)
    {
    }

    void addTest(const PlannedTest& test)
    {
        std::vector<std::string> lines;
        planning::Valuation values = m_contract.initial();
        for (std::uint32_t variable = 0; variable < values.size(); ++variable) {
            if (m_subject.access[variable].isStatic) {
                lines.push_back(restore(variable));
            }
        }
        for (std::size_t index = 0; index < test.calls.size(); ++index) {
            const planning::Method& method = m_contract.methods[test.calls[index]];
            const bool isLast = index + 1 == test.calls.size();
            const bool isChecked = !test.goal.call || isLast;
            if (isChecked && !lines.empty()) {
                lines.emplace_back();
            }
            lines.push_back("subject." + m_subject.calls[test.calls[index]] + ';');
            values = method.apply(values);
            std::vector<std::uint32_t> promised;
            std::ranges::transform(method.after, std::back_inserter(promised), &planning::Assignment::variable);
            if (test.goal.call && promised.empty()) {
                std::ranges::transform(method.before, std::back_inserter(promised), &Condition::variable);
            }
            for (const std::uint32_t variable : promised) {
                const bool goalSaysIt = isLast && !test.goal.call
                    && std::ranges::any_of(test.goal.conditions, [&](const Condition& each) {
                                            return each.variable == variable && each.relation == Relation::Equal;
                                        });
                if (isChecked && !goalSaysIt) {
                    lines.push_back(assertion({variable, Relation::Equal, {values[variable]}}, values));
                }
            }
        }
        if (!test.goal.call) {
            lines.insert(lines.end(), {"", "// The goal"});
            std::ranges::transform(test.goal.conditions, std::back_inserter(lines),
                                   [&](const Condition& condition) { return assertion(condition, values); });
        }
        writeMethod(nameFor(test), lines);
    }

    std::string finish(const std::string& className, const std::vector<std::string>& imports) const
    {
        std::string text = std::string(generatedMark) + '\n';
        text += m_subject.package.empty() ? "\n" : "package " + m_subject.package + ";\n\n";
        for (const std::string& name : m_assertions) {
            text += (m_version == 4 ? "import static org.junit.Assert."
                                    : "import static org.junit.jupiter.api.Assertions.")
                + name + ";\n";
        }
        text += m_assertions.empty() ? "" : "\n";
        for (const std::string& import : imports) {
            text += "import " + import + ";\n";
        }
        text += m_version == 4 ? "import org.junit.Test;\n\n" : "import org.junit.jupiter.api.Test;\n\n";
        text += m_subject.isGeneric ? "@SuppressWarnings({\"rawtypes\", \"unchecked\"})\n" : "";
        text += "public class " + className + " {\n    private " + m_subject.nestedName + " subject;\n" + m_methods;
        return asciiOnly(text + std::string(m_reflects ? fieldHelper : "") + std::string(m_names ? nameHelper : "")
                         + "}\n");
    }

private:
    std::string nameFor(const PlannedTest& test)
    {
        std::string name = test.goal.call ? "calls" + capitalized(m_contract.methods[*test.goal.call].name) : "reaches";
        const auto& conditions = test.goal.conditions;
        for (std::size_t index = 0; !test.goal.call && conditions.size() <= 3 && index < conditions.size(); ++index) {
            constexpr const char* relations[] = {"", "Not", "Below", "AtMost", "Above", "AtLeast"};
            const Condition& each = conditions[index];
            const std::string variable = capitalized(m_contract.variables[each.variable].name);
            const std::string value = m_contract.text(each.value, each.variable);
            const bool isPlain = each.relation == Relation::Equal && (value == "true" || value == "false");
            name += index > 0 ? "And" : "";
            if (isPlain) {
                name += (value == "true" ? "" : "Not") + variable;
            } else {
                name += variable + relations[static_cast<int>(each.relation)] + (value[0] == '-' ? "Minus" : "")
                    + capitalized(value);
            }
        }
        name += name == "reaches" ? "TheGoal" : "";
        while (!m_testNames.insert(name).second) {
            name += '_';
        }
        return name;
    }

    void writeMethod(const std::string& name, std::span<const std::string> lines)
    {
        const auto body = [](std::span<const std::string> statements) {
            std::string text;
            for (const std::string& line : statements) {
                text += line.empty() ? "\n" : "        " + line + '\n';
            }
            return text + "    }\n";
        };
        m_methods += "\n    @Test\n    public void " + name
            + "() throws Throwable {\n        subject = " + *m_subject.construction + ";\n";
        if (lines.size() <= mostStatementsInMethod) {
            m_methods += (lines.empty() || lines[0].empty() ? "" : "\n") + body(lines);
            return;
        }
        std::vector<std::string> calls;
        std::string parts;
        for (; !lines.empty(); lines = lines.subspan(std::min(lines.size(), mostStatementsInMethod))) {
            const std::string part = name + "Part" + std::to_string(calls.size() + 1) + "()";
            calls.push_back(part + ';');
            parts += "\n    private void " + part + " throws Throwable {\n"
                + body(lines.first(std::min(lines.size(), mostStatementsInMethod)));
        }
        m_methods += body(calls) + parts;
    }

    std::string reflected(std::uint32_t variable)
    {
        m_reflects = true;
        return "field(\"" + m_subject.access[variable].owner + "\", \"" + m_contract.variables[variable].name + "\")";
    }

    std::string read(std::uint32_t variable)
    {
        const Access& access = m_subject.access[variable];
        const std::string value
            = access.member.empty() ? reflected(variable) + ".get(subject)" : "subject" + access.member;
        switch (m_contract.variables[variable].type) {
        case planning::Variable::Type::Boolean: return access.member.empty() ? "(Boolean) " + value : value;
        case planning::Variable::Type::Enum:
            m_names = m_names || access.enumType.empty();
            return access.enumType.empty() ? "nameOf(" + value + ')' : value;
        case planning::Variable::Type::Integer: break;
        }
        const bool isBoxed = std::isupper(static_cast<unsigned char>(access.type[0])) != 0;
        if (access.member.empty()) {
            return "((Number) " + value + ").longValue()";
        }
        return isBoxed ? value + ".longValue()" : value;
    }

    std::string literal(std::uint32_t variable, std::int64_t value) const
    {
        const std::string text = m_contract.variables[variable].valueText(value);
        if (m_contract.variables[variable].type != planning::Variable::Type::Enum) {
            return value < INT32_MIN || value > INT32_MAX ? text + 'L' : text;
        }
        const std::string& type = m_subject.access[variable].enumType;
        if (type.empty()) {
            return '"' + text + '"';
        }
        return text == "null" ? text : type + '.' + text;
    }

    std::string restore(std::uint32_t variable)
    {
        const planning::Variable& named = m_contract.variables[variable];
        const Access& access = m_subject.access[variable];
        std::string value = literal(variable, named.initial);
        if (named.type == planning::Variable::Type::Enum && access.enumType.empty()) {
            value = named.valueText(named.initial) == "null"
                ? "null"
                : reflected(variable) + ".getType().getEnumConstants()[" + std::to_string(named.initial) + ']';
        } else if (named.type == planning::Variable::Type::Integer && access.type != "int"
                   && access.type != "Integer") {
            value = '(' + lowerCased(access.type) + ") " + value;
        }
        return reflected(variable) + ".set(null, " + value + ");";
    }

    std::string assertion(const Condition& condition, const planning::Valuation& values)
    {
        const std::int64_t value = condition.value.valueIn(values);
        const bool isEqual = condition.relation == Relation::Equal;
        std::string name = isEqual ? "assertEquals" : "assertNotEquals";
        std::string arguments = read(condition.variable);
        if (m_contract.variables[condition.variable].type == planning::Variable::Type::Boolean) {
            name = isEqual == (value != 0) ? "assertTrue" : "assertFalse";
        } else if (condition.relation <= Relation::NotEqual) {
            arguments = literal(condition.variable, value) + ", " + arguments;
        } else {
            name = "assertTrue";
            arguments += ' ' + std::string(relationText(condition.relation)) + ' ' + literal(condition.variable, value);
        }
        m_assertions.insert(name);
        const std::string label = '"' + m_contract.variables[condition.variable].name + '"';
        return name + '(' + (m_version == 4 ? label + ", " + arguments : arguments + ", " + label) + ");";
    }

    const AnnotatedClass& m_subject;
    const planning::Contract& m_contract;
    int m_version;
    std::string m_methods;
    std::set<std::string> m_assertions;
    std::set<std::string> m_testNames;
    bool m_reflects = false;
    bool m_names = false;
};

/// The class's imports are repeated only where an argument names one of their types.
std::vector<std::string> importsNamedIn(const std::string& code, const std::vector<std::string>& imports)
{
    std::vector<std::string> named;
    const bool namesType = std::ranges::any_of(code, [](char c) { return c >= 'A' && c <= 'Z'; });
    std::ranges::copy_if(imports, std::back_inserter(named), [&](const std::string& import) {
        return import.ends_with('*') ? namesType : code.find(import.substr(import.rfind('.') + 1)) != std::string::npos;
    });
    return named;
}

} // namespace

Result<TestSource> writeJUnit(const AnnotatedClass& subject, std::span<const PlannedTest> tests, int version)
{
    if (!subject.construction) {
        return fail(subject.construction.error());
    }
    TestWriter writer(subject, version);
    std::ranges::for_each(tests, [&](const PlannedTest& test) { writer.addTest(test); });
    std::string arguments = subject.construction->substr(subject.construction->find('('));
    for (const std::string& call : subject.calls) {
        arguments += call.substr(call.find('('));
    }
    const bool isOfMethods = !tests.empty() && tests[0].goal.call;
    const std::string className = capitalized(subject.nestedName) + (isOfMethods ? "MethodsTest" : "PlanTest");
    const std::string folder = subject.package.empty() ? "" : replaceAll(subject.package, ".", "/") + '/';
    return TestSource{folder + className + ".java",
                      writer.finish(className, importsNamedIn(arguments, subject.imports))};
}

bool isGeneratedTest(std::string_view text)
{
    return text.starts_with(generatedMark);
}

} // namespace covey::java
