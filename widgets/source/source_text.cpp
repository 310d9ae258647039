#include "widgets/source/source_text.h"

#include "core/model/code/code_goals.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/words.h"
#include "widgets/source/source_highlighter.h"

#include <QPainter>
#include <QTextBlock>

namespace covey {
namespace {

constexpr int countWidth = 44;
constexpr int pipsWidth = 40;
constexpr int overviewWidth = 8;
constexpr std::size_t mostPips = 4;

} // namespace

class SourceText::Gutter final : public QWidget {
public:
    explicit Gutter(SourceText& text)
        : QWidget(&text)
        , m_text(text)
    {
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_text.paintGutter(painter, width());
    }
    void mousePressEvent(QMouseEvent* event) override
    {
        m_text.setTextCursor(m_text.cursorForPosition({0, event->pos().y()}));
    }
    bool event(QEvent* event) override
    {
        const auto tipAt
            = [this](QPoint at) { return m_text.describe(m_text.cursorForPosition({0, at.y()}).blockNumber() + 1); };
        return answerToolTip(this, event, tipAt) || QWidget::event(event);
    }

private:
    SourceText& m_text;
};

/// The whole file from top to bottom, with a mark wherever something was missed.
class SourceText::Overview final : public QWidget {
public:
    explicit Overview(SourceText& text)
        : QWidget(&text)
        , m_text(text)
    {
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const double each = lineHeight();
        for (const Mark mark : {Mark::Partly, Mark::Missed}) {
            for (std::size_t line = 1; line < m_text.m_marks.size(); ++line) {
                if (m_text.m_marks[line] == mark) {
                    painter.fillRect(QRectF(2, (line - 1) * each, mark == Mark::Missed ? 5 : 3, std::max(each, 2.0)),
                                     mark == Mark::Missed ? colors().bad : colors().warning);
                }
            }
        }
    }
    void mousePressEvent(QMouseEvent* event) override
    {
        m_text.goToLine(1 + static_cast<std::uint32_t>(std::max(event->position().y(), 0.0) / lineHeight()));
    }

private:
    double lineHeight() const
    {
        return std::min<double>(static_cast<double>(height()) / m_text.blockCount(),
                                m_text.fontMetrics().lineSpacing());
    }

    SourceText& m_text;
};

SourceText::SourceText()
    : m_gutter(new Gutter(*this))
    , m_overview(new Overview(*this))
    , m_highlighter(new SourceHighlighter(document()))
{
    setAccessibleName(tr("Source"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setFont(codeFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setRole(this, "plain");
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        viewport()->update();
        m_gutter->update();
        setAccessibleDescription(describe(currentLine()));
    });
}

void SourceText::setSource(const QString& path, const QString& text)
{
    m_highlighter->setFileName(path);
    m_marks.clear();
    setPlainText(text);
    arrange();
}

void SourceText::setCounts(FileCoverage counts, bool showsCounts)
{
    m_counts = std::move(counts);
    m_showsCounts = showsCounts;
    m_marks.assign(blockCount() + 1, Mark::None);
    for (const auto& [line, count] : m_counts.lines) {
        if (line < m_marks.size()) {
            m_marks[line] = count > 0 ? Mark::Ran : Mark::Missed;
        }
    }
    for (const BranchCount& branch : m_counts.branches) {
        if (branch.count == 0 && markAt(branch.line) == Mark::Ran) {
            m_marks[branch.line] = Mark::Partly;
        }
    }
    m_gaps.clear();
    Mark before = Mark::Ran;
    for (std::uint32_t line = 1; line < m_marks.size(); ++line) {
        if (m_marks[line] == Mark::Partly || (m_marks[line] == Mark::Missed && before == Mark::Ran)) {
            m_gaps.push_back(line);
        }
        before = m_marks[line] == Mark::None ? before : m_marks[line];
    }
    for (QWidget* part : std::initializer_list<QWidget*>{viewport(), m_gutter, m_overview}) {
        part->update();
    }
}

SourceText::Mark SourceText::markAt(std::uint32_t line) const
{
    return line < m_marks.size() ? m_marks[line] : Mark::None;
}

std::span<const BranchCount> SourceText::branchesAt(std::uint32_t line) const
{
    return std::ranges::equal_range(m_counts.branches, line, {}, &BranchCount::line);
}

std::uint64_t SourceText::countAt(std::uint32_t line) const
{
    const auto found = std::ranges::lower_bound(m_counts.lines, line, {}, &LineCount::line);
    return found != m_counts.lines.end() && found->line == line ? found->count : 0;
}

std::uint32_t SourceText::currentLine() const
{
    return textCursor().blockNumber() + 1;
}

void SourceText::goToLine(std::uint32_t line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp<std::int64_t>(line, 1, blockCount()) - 1)));
    centerCursor();
}

void SourceText::goToGap(int direction)
{
    if (m_gaps.empty()) {
        return;
    }
    const std::ptrdiff_t index = direction > 0 ? std::ranges::upper_bound(m_gaps, currentLine()) - m_gaps.begin()
                                               : std::ranges::lower_bound(m_gaps, currentLine()) - m_gaps.begin() - 1;
    goToLine(m_gaps[(index + std::ssize(m_gaps)) % std::ssize(m_gaps)]);
}

QString SourceText::missedWays(std::uint32_t line) const
{
    int missed = 0;
    QStringList destinations;
    for (const BranchCount& branch : branchesAt(line)) {
        missed += branch.count == 0 ? 1 : 0;
        if (branch.count == 0 && leadsSomewhereNew(m_counts, branch)) {
            destinations << QString::number(branch.destination);
        }
    }
    const bool namesAll = destinations.size() == missed;
    destinations.removeDuplicates();
    return namesAll ? tr("Never went on to line(s) %1", nullptr, destinations.size()).arg(destinations.join(", "))
                    : tr("%Ln branch(es) never taken", nullptr, missed);
}

QString SourceText::describe(std::uint32_t line) const
{
    const Mark mark = markAt(line);
    if (mark == Mark::None || mark == Mark::Missed) {
        return mark == Mark::None ? tr("Line %1 holds no code").arg(line) : tr("Line %1 never ran").arg(line);
    }
    QStringList parts{m_showsCounts && countAt(line) > 1
                          ? tr("Line %1 ran %2 times").arg(line).arg(groupedNumber(countAt(line)))
                          : tr("Line %1 ran").arg(line)};
    if (const CodeTotals totals = m_counts.totals(line, line); totals.branchesFound > 0) {
        parts << tr("%1 of %2 branches").arg(totals.branchesHit).arg(totals.branchesFound);
    }
    return parts.join(" · ");
}

void SourceText::forVisibleLines(
    const std::function<void(std::uint32_t, const QRectF&, const QTextBlock&)>& visit) const
{
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF band = blockBoundingGeometry(block).translated(contentOffset());
        if (band.top() > viewport()->height()) {
            break;
        }
        visit(block.blockNumber() + 1, QRectF(0, band.top(), viewport()->width(), band.height()), block);
    }
}

void SourceText::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.setFont(textFont(11));
    forVisibleLines([&](std::uint32_t line, const QRectF& band, const QTextBlock& block) {
        const Mark mark = markAt(line);
        if (mark == Mark::Missed || mark == Mark::Partly) {
            painter.fillRect(band, mark == Mark::Missed ? colors().badSoft : colors().warningSoft);
        }
        if (line == currentLine()) {
            painter.setPen(withAlpha(colors().accent, 0.55));
            painter.drawRect(band.adjusted(-1, 0, 1, -1));
        }
        if (mark == Mark::Partly) {
            painter.setPen(colors().warning);
            const double end = contentOffset().x() + block.layout()->lineAt(0).naturalTextWidth() + space::huge;
            painter.drawText(band.adjusted(end, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, missedWays(line));
        }
    });
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

/// From the left: the line's number, its count, a pip for each branch (filled if it was taken), and a stripe.
void SourceText::paintGutter(QPainter& painter, int width) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(codeFont(11));
    forVisibleLines([&](std::uint32_t line, const QRectF& band, const QTextBlock&) {
        const auto column = [&](int right, int wide) { return QRectF(right - wide, band.top(), wide, band.height()); };
        const int flags = Qt::AlignRight | Qt::AlignVCenter;
        const Mark mark = markAt(line);
        painter.setPen(line == currentLine() ? colors().text : colors().faint);
        painter.drawText(column(width - pipsWidth - countWidth, width), flags, QString::number(line));
        if (mark == Mark::None) {
            return;
        }
        const Tone gapTone = mark == Mark::Partly ? Tone::Warning : Tone::Bad;
        const Tone tone = mark == Mark::Ran ? Tone::Good : gapTone;
        painter.fillRect(column(width, pipsWidth + countWidth - space::small), softToneColor(tone));
        painter.fillRect(column(width, 3), toneColor(tone));
        painter.setPen(toneColor(tone));
        const QRectF counted = column(width - pipsWidth + space::tiny, countWidth);
        if (mark == Mark::Missed || !m_showsCounts) {
            icon(mark == Mark::Missed ? "close" : "check", tone)
                .paint(&painter, QRect(counted.right() - 11, counted.center().y() - 5, 11, 11));
        } else {
            painter.drawText(counted, flags, compactNumber(countAt(line)));
        }
        const std::span<const BranchCount> branches = branchesAt(line);
        if (branches.size() > mostPips) {
            const CodeTotals totals = m_counts.totals(line, line);
            painter.drawText(column(width - 5, pipsWidth), flags,
                             QString("%1/%2").arg(totals.branchesHit).arg(totals.branchesFound));
            return;
        }
        for (double x = width - 1.5 - 7.0 * branches.size(); const BranchCount& branch : branches) {
            painter.setBrush(branch.count > 0 ? QBrush(toneColor(tone)) : Qt::NoBrush);
            painter.drawEllipse(QPointF(std::exchange(x, x + 7), band.center().y()), 2.3, 2.3);
        }
    });
}

void SourceText::arrange()
{
    const int numbers = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + space::small;
    setViewportMargins(numbers + countWidth + pipsWidth, 0, overviewWidth, 0);
    const QRect text = viewport()->geometry();
    m_gutter->setGeometry(contentsRect().left(), text.top(), text.left() - contentsRect().left(), text.height());
    m_overview->setGeometry(text.right() + 1, text.top(), overviewWidth, text.height());
}

void SourceText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    arrange();
}

} // namespace covey
