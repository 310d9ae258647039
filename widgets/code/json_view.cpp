#include "widgets/code/json_view.h"

#include "core/base/text.h"
#include "widgets/code/highlighting.h"
#include "widgets/code/problem_line.h"
#include "widgets/common/panel.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"
#include "widgets/document/follow_document.h"

#include <QAction>
#include <QLineEdit>
#include <QPainter>
#include <QTextBlock>
#include <QToolButton>

namespace covey {
namespace {

constexpr int gutterWidth = 48;

QString asShown(std::string_view text)
{
    // Qt drops a byte order mark itself.
    return toQt(text).replace("\r\n", "\n").replace('\r', '\n').replace('\n', QChar::ParagraphSeparator);
}

/// The byte of `text` that is shown at `position`.
std::size_t offsetOfShown(std::string_view text, qsizetype position)
{
    std::size_t offset = textStart(text);
    while (position > 0 && offset < text.size()) {
        position -= static_cast<unsigned char>(text[offset]) >= 0xF0 ? 2 : 1;
        offset += text.substr(offset).starts_with("\r\n") ? 2 : 1;
        while (offset < text.size() && continuesCharacter(text[offset])) {
            ++offset;
        }
    }
    return offset;
}

/// How many characters two texts share at their start, and then at their end.
std::pair<qsizetype, qsizetype> sharedEnds(const QString& before, const QString& after)
{
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    head -= head > 0 && before[head - 1].isHighSurrogate() ? 1 : 0;
    qsizetype tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
        - before.rbegin();
    tail -= tail > 0 && before[before.size() - tail].isLowSurrogate() ? 1 : 0;
    return {head, tail};
}

} // namespace

JsonView::JsonView(AgentDocument& document)
    : m_document(document)
{
    setAccessibleName(tr("JSON text"));
    setRole(this, "plain");
    setFont(codeFont(13));
    setUndoRedoEnabled(false);
    leaveUndoToDocument(this);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance('0'));
    setViewportMargins(gutterWidth, 0, 0, 0);
    m_gutter->installEventFilter(this);
    highlightLines(this->document(), [this](const QString& line) { return jsonFormats(line, m_document.root()); });
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, &JsonView::takeEdit);
    onAppearanceChanged(this, [this] { markProblems(); });
    followDocument(this, document, [this] { showText(); });
}

void JsonView::showText()
{
    setReadOnly(m_document.refusal().has_value());
    if (const QString text = m_isSyncing ? m_shown : asShown(m_document.text()); text != m_shown) {
        const auto [head, tail] = sharedEnds(m_shown, text);
        const bool wasEmpty = m_shown.isEmpty();
        m_isSyncing = true;
        QTextCursor cursor = selectionIn(document(), head, m_shown.size() - tail);
        cursor.insertText(text.sliced(head, text.size() - head - tail));
        m_isSyncing = false;
        m_shown = document()->toRawText();
        setTextCursor(wasEmpty ? QTextCursor(document()) : cursor);
    }
    markProblems();
}

void JsonView::takeEdit()
{
    const QString typed = m_isSyncing ? m_shown : document()->toRawText();
    if (typed == m_shown) {
        return;
    }
    const std::string& text = m_document.text();
    const auto [head, tail] = sharedEnds(m_shown, typed);
    const std::size_t start = offsetOfShown(text, head);
    const std::size_t end = offsetOfShown(text, m_shown.size() - tail);
    QString inserted = typed.sliced(head, typed.size() - head - tail);
    inserted.replace(QChar::ParagraphSeparator, text.find("\r\n") != std::string::npos ? "\r\n" : "\n");
    m_shown = typed;
    m_isSyncing = true;
    m_document.editText(tr("Typing"), {start, end - start, inserted.toStdString()}, "text");
    m_isSyncing = false;
}

void JsonView::markProblems()
{
    constexpr int mostMarks = 200;
    QList<QTextEdit::ExtraSelection> marks;
    for (const Problem& problem : m_document.check().problems) {
        const QTextBlock block = document()->findBlockByNumber(problem.line - 1);
        if (!block.isValid() || marks.size() == mostMarks) {
            continue;
        }
        const std::string_view marked
            = std::string_view(m_document.text())
                  .substr(std::min(problem.span.offset, m_document.text().size()), problem.span.length);
        const int column = std::max(0, std::min(problem.column - 1, block.length() - 2));
        const int end = std::min<int>(column + std::max<qsizetype>(toQt(marked).size(), 1), block.length() - 1);
        marks.append({selectionIn(document(), block.position() + column, block.position() + end),
                      problemFormat(problem.severity == Severity::Error)});
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void JsonView::reveal(Span place)
{
    const auto position = [&](std::size_t offset) {
        return static_cast<int>(asShown(std::string_view(m_document.text()).substr(0, offset)).size());
    };
    setTextCursor(selectionIn(document(), position(place.end()), position(place.offset)));
    centerCursor();
    setFocus();
}

bool JsonView::findNext(const QString& words, bool backwards)
{
    const auto flags = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor found = document()->find(words, textCursor(), flags);
    if (found.isNull()) {
        found = document()->find(words, backwards ? document()->characterCount() - 1 : 0, flags);
    }
    if (!found.isNull()) {
        setTextCursor(found);
    }
    return !found.isNull();
}

void JsonView::keyPressEvent(QKeyEvent* event)
{
    // Tab indents, except right after Escape or after coming here by Tab.
    setTabChangesFocus(event->key() == Qt::Key_Escape || (tabChangesFocus() && event->key() == Qt::Key_Shift));
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const QString indent = toQt(TextStyle::of(m_document.text(), m_document.root()).indent);
    if (!isReadOnly() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        const QString margin
            = before.left(std::ranges::find_if_not(before, [](QChar one) { return one.isSpace(); }) - before.begin());
        insertPlainText('\n' + margin
                        + (before.trimmed().endsWith('{') || before.trimmed().endsWith('[') ? indent : QString()));
        ensureCursorVisible();
    } else if (!isReadOnly() && event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier) {
        insertPlainText(indent);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void JsonView::focusInEvent(QFocusEvent* event)
{
    setTabChangesFocus(event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason);
    QPlainTextEdit::focusInEvent(event);
}

void JsonView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(0, viewport()->y(), gutterWidth, viewport()->height());
}

bool JsonView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void JsonView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(codeFont(11));
    const std::vector<Problem>& problems = m_document.check().problems;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = static_cast<int>(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_gutter->height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        const auto problem = std::ranges::lower_bound(problems, line, {}, &Problem::line);
        if (problem != problems.end() && problem->line == line) {
            (problem->severity == Severity::Error ? icon("failed", Tone::Bad) : icon("warning", Tone::Warning))
                .paint(&painter, 2, top + 2, 13, 13);
        }
        painter.setPen(block == textCursor().block() ? colors().text : colors().faint);
        painter.drawText(0, top, gutterWidth - space::small, fontMetrics().height(), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(line));
    }
}

QWidget* makeJsonPanel(JsonView* view)
{
    auto* panel = new Panel(JsonView::tr("The agent's file"), view);
    panel->setCaption(JsonView::tr("The same document as the forms"));
    QLineEdit* search = makeSearchField(JsonView::tr("Find in the text"), JsonView::tr("Find"));
    search->setFixedWidth(180);
    const auto find = [=](bool backwards) {
        setTone(search,
                view->findNext(search->text(), backwards) || search->text().isEmpty() ? Tone::Neutral : Tone::Bad);
    };
    QObject::connect(search, &QLineEdit::returnPressed, view, [=] { find(false); });
    QObject::connect(search, &QLineEdit::textEdited, view, [=] {
        QTextCursor start = view->textCursor();
        start.setPosition(start.selectionStart());
        view->setTextCursor(start);
        find(false);
    });
    panel->addTool(search);
    for (QAction* action :
         {makeAction(panel, JsonView::tr("Previous match"), "chevron-up", Qt::SHIFT | Qt::Key_F3, [=] { find(true); }),
          makeAction(panel, JsonView::tr("Next match"), "chevron-down", Qt::Key_F3, [=] { find(false); })}) {
        panel->addTool(makeToolButton(action));
    }
    return panel;
}

} // namespace covey
