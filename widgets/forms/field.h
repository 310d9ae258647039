#pragma once

#include "core/features/author/json_editor.h"

#include <QCoreApplication>
#include <QWidget>

class QFormLayout;
class QHBoxLayout;

namespace covey {

class AgentDocument;
class ProblemLine;

/// The path of a field. That of a table's row follows the row's name as it changes.
class FieldPath {
public:
    FieldPath(const char* key)
        : FieldPath(JsonPath(key))
    {
    }
    FieldPath(JsonPath path)
        : m_path([path = std::move(path)] { return path; })
    {
    }
    /// The member at a position of an object.
    FieldPath(const AgentDocument& document, const JsonPath& object, std::size_t position);

    JsonPath operator()() const { return m_path(); }

private:
    std::function<JsonPath()> m_path;
};

/// A control for one value of the document, with that value's problems under it.
class Field : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Field)
public:
    Field(AgentDocument& document, FieldPath where, QWidget* control, const QString& name);

    AgentDocument& document() const { return m_document; }
    JsonPath path() const { return m_where(); }
    const Json* value() const;
    /// For buttons beside the control.
    QHBoxLayout* row() const { return m_row; }
    /// Shown under it while it has no problem.
    Field* withHint(const QString& hint);

    /// Calls `show` with the value, which may be null, now and after each change.
    void follow(std::function<void(const Json*)> show);
    /// A run of changes by one field is undone as one.
    void change(const std::function<void(JsonEditor&)>& change);
    /// Says why what is typed is not taken, until the document changes.
    void refuse(const Problem& why);
    void refresh();
    /// For a key, whose problems are not those of its value.
    void showOnlyProblemsOfKey() { m_isKey = true; }

    /// The field within `form` that is nearest to holding that path; null if none does.
    static Field* nearest(const QWidget& form, const JsonPath& path);

private:
    AgentDocument& m_document;
    FieldPath m_where;
    QWidget* m_control;
    QHBoxLayout* m_row;
    ProblemLine* m_problems;
    QString m_hint;
    std::function<void(const Json*)> m_show;
    bool m_isKey = false;
};

/// Labels at the left, or if `narrow` above their fields.
QFormLayout* makeForm(QWidget* owner, bool narrow = false);
/// `help` is the label's tooltip.
void addToForm(QFormLayout* form, const QString& label, QWidget* field, const QString& help = {});
/// With its accessible name as its label.
void addToForm(QFormLayout* form, Field* field);
/// Fields and captions in a row, with their stretches. Null is empty room.
QWidget* sideBySide(std::initializer_list<std::pair<QWidget*, int>> parts);
/// A caption that lines up with the text of a field beside it.
QWidget* makeFieldCaption(const QString& text);

} // namespace covey
