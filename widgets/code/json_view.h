#pragma once

#include "core/base/problem.h"

#include <QPlainTextEdit>

namespace covey {

class AgentDocument;

/// The document's text, with colours, line numbers and its problems underlined. Line ends and a byte order mark stay
/// as they are in the file.
class JsonView final : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit JsonView(AgentDocument& document);

    void reveal(Span place);
    /// Selects the next match, going round; false if there is none.
    bool findNext(const QString& words, bool backwards);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showText();
    void takeEdit();
    void markProblems();
    void paintGutter();

    AgentDocument& m_document;
    QWidget* m_gutter = new QWidget(this);
    /// As the text document holds it.
    QString m_shown;
    bool m_isSyncing = false;
};

/// The view, with a bar to search it.
QWidget* makeJsonPanel(JsonView* view);

} // namespace covey
