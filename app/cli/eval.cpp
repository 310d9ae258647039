#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/features/author/typed_json.h"
#include "core/model/language/compiler.h"
#include "core/model/value/value_text.h"

namespace covey {
namespace {

struct EvalArguments {
    std::optional<std::string> expression;
    std::optional<std::string> batch;
    bool json = false;
};

Result<Value> evaluateCase(const Json& row)
{
    std::vector<NamedValue> bindings;
    if (const Json* given = row.find("bindings")) {
        for (const Json& binding : given->children) {
            Result<Value> value = fromTypedJson(binding);
            if (!value) {
                return value;
            }
            bindings.push_back({binding.key, std::move(*value)});
        }
    }
    return evaluateExpression(row.find("expr")->string, bindings);
}

/// An expression that fails is an answer; a line that is no case is bad input, and the rest are still answered.
ExitStatus evaluateBatch(const std::string& path)
{
    const Result<std::string> text = readFile(path == "-" ? "/dev/stdin" : path);
    if (!text) {
        return refuse(text.error());
    }
    ExitStatus status = ExitStatus::Fine;
    for (std::size_t start = 0, end = 0; start < text->size(); start = end + 1) {
        end = std::min(text->find('\n', start), text->size());
        const std::string_view line = std::string_view(*text).substr(start, end - start);
        if (trimmed(line).empty()) {
            continue;
        }
        Result<Json> row = parseJson(line);
        if (row && (row->find("expr") == nullptr || !row->find("expr")->isString())) {
            row = fail(message("each line must be an object with a string 'expr'"));
        }
        if (!row) {
            row.error().span.offset += start;
            status = refuse(located(row.error(), path, *text));
            continue;
        }
        const Value id = row->find("id") != nullptr ? fromJson(*row->find("id")) : Value();
        const Result<Value> value = evaluateCase(*row);
        printLine(toJson(value ? Value::record({{"id", id}, {"value", toTypedJson(*value)}})
                               : Value::record({{"id", id}, {"error", Value::string(value.error().message.text())}})));
    }
    return status;
}

Result<ExitStatus> evaluate(const EvalArguments& arguments)
{
    if (arguments.batch.has_value() == arguments.expression.has_value()) {
        return fail(message("give either an expression or --batch FILE"));
    }
    if (arguments.batch) {
        return evaluateBatch(*arguments.batch);
    }
    const std::string source = toValidUtf8(*arguments.expression);
    const Result<Value> value = evaluateExpression(source);
    if (!value) {
        return fail(located(value.error(), "expression", source));
    }

    printLine(arguments.json ? toJson(Value::record({{"value", toTypedJson(*value)}})) : toSource(*value));
    return ExitStatus::Fine;
}

} // namespace

Subcommand evalCommand()
{
    const auto arguments = std::make_shared<EvalArguments>();
    return {.name = "eval",
            .help = "Evaluate an expression of the agent language",
            .options = {{"EXPR", "The expression; put -- before one that starts with a minus", &arguments->expression},
                        {"--batch", "A JSON line in (id, expr, bindings), a JSON line out; - is standard input",
                         &arguments->batch, "FILE"},
                        jsonOption(arguments->json)},
            .run = [arguments] { return evaluate(*arguments); }};
}

} // namespace covey
