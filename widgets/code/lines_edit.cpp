#include "widgets/code/lines_edit.h"

#include "widgets/code/highlighting.h"
#include "widgets/code/problem_line.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMimeData>
#include <QTextBlock>

namespace covey {
namespace {

constexpr int mostVisibleLines = 24;

} // namespace

LinesEdit::LinesEdit(const QString& name)
{
    setAccessibleName(name);
    setFont(codeFont());
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    leaveUndoToDocument(this);
    document()->setDocumentMargin(6);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, [this](QSizeF size) {
        setVerticalScrollBarPolicy(size.height() > mostVisibleLines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        updateGeometry();
    });
    // Colouring also counts as a change of the text.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (std::exchange(m_lastText, document()->toRawText()) != m_lastText && !m_isSetting) {
            Q_EMIT edited();
        }
    });
}

std::string LinesEdit::sourceOf(QString text)
{
    return text.replace(QChar::LineSeparator, '\n').toStdString();
}

std::vector<std::string> LinesEdit::lines() const
{
    std::vector<std::string> lines;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (!block.text().trimmed().isEmpty()) {
            lines.push_back(sourceOf(block.text()));
        }
    }
    return lines;
}

void LinesEdit::setLines(const std::vector<std::string>& wanted)
{
    if (wanted == lines()) {
        return;
    }
    QStringList blocks;
    for (const std::string& line : wanted) {
        blocks << toQt(line).remove('\r').replace('\n', QChar::LineSeparator);
    }
    const QString text = blocks.join(QChar::ParagraphSeparator);
    const qsizetype tail
        = std::mismatch(text.rbegin(), text.rend(), m_lastText.crbegin(), m_lastText.crend()).first - text.rbegin();
    m_isSetting = true;
    setPlainText(text);
    QTextCursor cursor = textCursor();
    cursor.setPosition(hasFocus() ? static_cast<int>(text.size() - tail) : 0);
    setTextCursor(cursor);
    m_isSetting = false;
}

QTextEdit::ExtraSelection LinesEdit::mark(std::size_t line, std::size_t offset, std::size_t length, bool isError) const
{
    QTextBlock block = document()->begin();
    while (block.next().isValid() && (block.text().trimmed().isEmpty() || line-- > 0)) {
        block = block.next();
    }
    const std::string source = sourceOf(block.text());
    const auto position
        = [&](std::size_t bytes) { return static_cast<int>(toQt(std::string_view(source).substr(0, bytes)).size()); };
    const int start = std::max(0, std::min(position(offset), block.length() - 2));
    const int end = std::min(std::max(position(offset + length), start + 1), block.length() - 1);
    return {selectionIn(document(), block.position() + start, block.position() + end), problemFormat(isError)};
}

QSize LinesEdit::sizeHint() const
{
    // Only the lines in view are laid out unasked.
    qreal height = 0;
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines < mostVisibleLines; block = block.next()) {
        blockBoundingRect(block);
        const int count = std::min(block.layout()->lineCount(), mostVisibleLines - lines);
        height += count > 0 ? count * block.layout()->lineAt(0).height() : fontMetrics().lineSpacing();
        lines += std::max(count, 1);
    }
    return {240, static_cast<int>(height + 2 * document()->documentMargin()) + 3};
}

void LinesEdit::keyPressEvent(QKeyEvent* event)
{
    if (m_isSingleLine && event->matches(QKeySequence::InsertParagraphSeparator)) {
        focusNextChild();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void LinesEdit::wheelEvent(QWheelEvent* event)
{
    if (verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff) {
        event->ignore();
    } else {
        QPlainTextEdit::wheelEvent(event);
    }
}

void LinesEdit::insertFromMimeData(const QMimeData* source)
{
    QString text = source->text().remove('\r');
    insertPlainText(m_isSingleLine ? text.trimmed().replace('\n', QChar::LineSeparator) : text);
}

} // namespace covey
