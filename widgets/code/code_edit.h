#pragma once

#include "core/features/author/completion.h"
#include "widgets/code/lines_edit.h"

#include <QPointer>

class QLabel;
class QListWidget;

namespace covey {

class AgentDocument;

/// A box for the agent language, with colours, completion and signature hints. F2 renames the variable at the cursor.
class CodeEdit final : public LinesEdit {
    Q_OBJECT
public:
    CodeEdit(const QString& name, AgentDocument& document);

    /// Which field of the agent it shows.
    void setField(const JsonPath& field) { m_field = field; }
    /// The name at the cursor, with what is before its point: "any.int".
    QString wordAtCursor() const;

Q_SIGNALS:
    void renameRefused(const covey::Problem& why);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    CodeContext contextAtCursor() const;
    bool handleChoiceKey(const QKeyEvent& key);
    void offerChoices(bool asked);
    void acceptChoice();
    void hintSignature();
    void startRenaming();
    /// Over the window, at the cursor, so that it takes neither the focus nor room in the form.
    void placeAtCursor(QWidget* overlay, bool below, int charactersBack = 0);

    AgentDocument& m_document;
    JsonPath m_field;
    Completions m_completions;
    QPointer<QListWidget> m_choices;
    QPointer<QLabel> m_hint;
    bool m_choiceWasPicked = false;
};

} // namespace covey
