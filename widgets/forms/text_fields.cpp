#include "widgets/forms/text_fields.h"

#include "core/model/language/syntax.h"
#include "core/model/value/value_text.h"
#include "widgets/code/code_edit.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"

#include <QLineEdit>

#include <cmath>

namespace covey {
namespace {

/// How many bytes of a string's value are spelt before `offset` of the text.
std::size_t offsetInString(const AgentDocument& document, const Json& string, std::size_t offset)
{
    const std::string_view start
        = document.spelling(string).substr(0, std::max(offset, string.span.offset + 1) - string.span.offset);
    const Result<Json> parsed = parseJson(std::string(start) + '"');
    return parsed ? parsed->string.size() : string.string.size();
}

void markProblemsOf(LinesEdit& edit, const AgentDocument& document, const Json* value)
{
    QList<QTextEdit::ExtraSelection> marks;
    const std::vector<const Json*> lines = linesOf(value);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const Problem& problem : document.problemsIn(lines[line])) {
            const std::size_t start = offsetInString(document, *lines[line], problem.span.offset);
            const std::size_t end = offsetInString(document, *lines[line], problem.span.end());
            marks << edit.mark(line, start, std::max(start, end) - start, problem.severity == Severity::Error);
        }
    }
    if (!marks.isEmpty() || !edit.extraSelections().isEmpty()) {
        edit.setExtraSelections(marks);
    }
}

Field* bindLines(AgentDocument& document, FieldPath where, LinesEdit* edit, const QString& placeholder, Lines shape)
{
    auto* field = new Field(document, std::move(where), edit, edit->accessibleName());
    edit->setPlaceholderText(placeholder);
    edit->setSingleLine(shape == Lines::One || shape == Lines::Needed);
    field->follow([=](const Json* value) {
        std::vector<std::string> lines = stringsOf(value);
        std::erase(lines, "");
        edit->setLines(lines);
        markProblemsOf(*edit, field->document(), value);
        if (auto* code = qobject_cast<CodeEdit*>(edit)) {
            code->setField(field->path());
        }
    });
    QObject::connect(edit, &LinesEdit::edited, field, [=] {
        field->change([&](JsonEditor& editor) {
            if (const std::vector<std::string> lines = edit->lines(); lines.empty() && shape == Lines::Needed) {
                editor.set(field->path(), Value::string(""));
            } else {
                editor.setLines(field->path(), lines, shape == Lines::List);
            }
        });
    });
    return field;
}

std::optional<Value> literalValue(const Expr& expr)
{
    if (expr.type == Expr::Type::Literal) {
        const Value& value = expr.literal;
        return value.is(Kind::Bytes) || value.is(Kind::Uint) ? std::nullopt : std::optional(value);
    }
    std::vector<Value> items;
    for (const Expr& operand : expr.operands) {
        std::optional<Value> item = literalValue(operand);
        if (!item || (expr.type == Expr::Type::Map && items.size() % 2 == 0 && !item->is(Kind::String))) {
            return std::nullopt;
        }
        items.push_back(std::move(*item));
    }
    if (expr.type != Expr::Type::Map) {
        return expr.type == Expr::Type::List ? std::optional(Value::list(std::move(items))) : std::nullopt;
    }
    Value map = Value::map();
    for (std::size_t at = 0; at < items.size(); at += 2) {
        map.editMap().set(items[at], items[at + 1]);
    }
    return map;
}

std::optional<Value> typedValue(const QString& text)
{
    if (const Result<Json> json = parseJson(text.toStdString())) {
        return fromJson(*json);
    }
    const Result<Expr> expr = parseExpression(text.toStdString());
    return expr ? literalValue(*expr) : std::nullopt;
}

QString kindOfValue(const Json& value)
{
    const std::array names{Field::tr("nothing yet"), Field::tr("bool"), Field::tr("int"), Field::tr("double"),
                           Field::tr("string"),      Field::tr("list"), Field::tr("map")};
    return names.at(static_cast<std::size_t>(value.kind));
}

/// What is being typed stays while it has the keyboard, even if the document could not take it.
Field* bindLine(AgentDocument& document, FieldPath where, QLineEdit* edit, const QString& name,
                std::function<QString(const Json*)> spell, std::function<void(Field&, const QString&)> take)
{
    auto* field = new Field(document, std::move(where), edit, name);
    const auto isTyping = std::make_shared<bool>(false);
    edit->setMaxLength(static_cast<int>(agentSizeLimit));
    field->follow([=, spell = std::move(spell)](const Json* value) {
        if (const QString text = spell(value); !*isTyping && text != edit->text()) {
            edit->setText(text);
            edit->setCursorPosition(edit->hasFocus() ? static_cast<int>(text.size()) : 0);
        }
    });
    QObject::connect(edit, &QLineEdit::textEdited, field, [=, take = std::move(take)](const QString& text) {
        *isTyping = true;
        take(*field, text.trimmed());
        *isTyping = false;
    });
    return field;
}

} // namespace

Field* makeCodeField(AgentDocument& document, FieldPath where, const QString& name, const QString& placeholder,
                     Lines shape)
{
    auto* edit = new CodeEdit(name, document);
    Field* field = bindLines(document, std::move(where), edit, placeholder, shape);
    QObject::connect(edit, &CodeEdit::renameRefused, field, &Field::refuse);
    return field;
}

Field* makeTextField(AgentDocument& document, FieldPath where, const QString& name, const QString& placeholder,
                     Lines shape, bool monospaced)
{
    auto* edit = new LinesEdit(name);
    edit->setFont(monospaced ? codeFont() : textFont());
    return bindLines(document, std::move(where), edit, placeholder, shape);
}

Field* makeNumberField(AgentDocument& document, FieldPath where, const QString& name, const QString& placeholder,
                       double scale)
{
    QLineEdit* edit = makeLineEdit(name, placeholder);
    edit->setMinimumWidth(56);
    const auto spell = [scale](const Json* value) {
        if (value == nullptr) {
            return QString();
        }
        QString text = scale == 1 ? toQt(toJson(fromJson(*value))) : QString::number(value->number * scale, 'g', 12);
        return value->isNumber() ? text.replace('.', QLocale().decimalPoint()) : text;
    };
    return bindLine(document, std::move(where), edit, name, spell, [scale](Field& field, const QString& text) {
        bool isNumber = false;
        const double number
            = QString::number(QString(text).replace(QLocale().decimalPoint(), ".").toDouble(&isNumber) / scale, 'g', 15)
                  .toDouble();
        const bool isWhole = number == std::trunc(number) && std::abs(number) < 1e15;
        if (text.isEmpty()) {
            field.change([&](JsonEditor& editor) { editor.prune(field.path()); });
        } else if (!isNumber || !std::isfinite(number)) {
            field.refuse({message("write a number, such as 2 or 0.5")});
        } else {
            field.change([&](JsonEditor& editor) {
                editor.set(field.path(),
                           isWhole ? Value::integer(static_cast<std::int64_t>(number)) : Value::real(number));
            });
        }
    });
}

Field* makeValueField(AgentDocument& document, FieldPath where, const QString& name)
{
    auto* edit = new QLineEdit;
    edit->setFont(codeFont());
    QWidget* kind = makeFieldCaption({});
    kind->setFixedWidth(72);
    kind->setContentsMargins(space::tiny, 0, 0, 0);
    const auto spell = [kind](const Json* value) {
        static_cast<QLabel*>(kind)->setText(value != nullptr ? kindOfValue(*value) : QString());
        return value != nullptr ? toQt(toJson(fromJson(*value))) : QString();
    };
    Field* field = bindLine(document, std::move(where), edit, name, spell, [](Field& field, const QString& text) {
        if (const std::optional<Value> value = typedValue(text)) {
            field.change([&](JsonEditor& editor) { editor.set(field.path(), *value); });
        } else {
            field.refuse({message("write a value, such as 8, 'text', true, null, [1, 2] or {'key': 1}")});
        }
    });
    field->row()->addWidget(kind);
    return field;
}

Field* makeNameField(AgentDocument& document, FieldPath where, const QString& name, bool isKey, Renamer rename)
{
    auto* edit = new QLineEdit;
    edit->setFont(codeFont(12, QFont::DemiBold));
    // Each keystroke renames the text as it was before the first, so that a half-typed name that equals another does
    // not take over its uses.
    struct Renaming {
        std::string original;
        std::string latest;
    };
    const auto spell
        = [isKey](const Json* value) { return toQt(isKey && value != nullptr ? value->key : stringOf(value)); };
    Field* field = bindLine(
        document, std::move(where), edit, name, spell,
        [rename = std::move(rename), renaming = std::make_shared<Renaming>()](Field& field, const QString& text) {
            AgentDocument& document = field.document();
            if (!document.isStructured()) {
                return;
            }
            renaming->original = renaming->latest == document.text() ? renaming->original : document.text();
            JsonEditor editor(renaming->original);
            const Result<> renamed = rename(editor, text.toStdString());
            const std::string key = "rename" + std::to_string(reinterpret_cast<std::uintptr_t>(&field));
            document.editText(Field::tr("Rename"), editBetween(document.text(), editor.text()), key);
            renaming->latest = document.text();
            field.refresh();
            if (!renamed) {
                field.refuse(renamed.error());
            }
        });
    if (isKey) {
        field->showOnlyProblemsOfKey();
    }
    QObject::connect(edit, &QLineEdit::editingFinished, field, &Field::refresh);
    return field;
}

} // namespace covey
