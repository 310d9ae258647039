#pragma once

#include "core/model/code/code_coverage.h"

#include <QPlainTextEdit>

#include <span>

namespace covey {

class SourceHighlighter;

/// A source file, with each line's count and branches in a gutter, and what never ran marked in the text.
class SourceText final : public QPlainTextEdit {
public:
    SourceText();

    void setSource(const QString& path, const QString& text);
    /// Keeps the place. Without `showsCounts`, a line only ran or did not.
    void setCounts(FileCoverage counts, bool showsCounts);

    std::uint32_t currentLine() const;
    void goToLine(std::uint32_t line);
    /// To the next or previous place where something was missed, going round at the ends.
    void goToGap(int direction);
    bool hasGaps() const { return !m_gaps.empty(); }
    /// In a sentence or two.
    QString describe(std::uint32_t line) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Gutter;
    class Overview;
    enum class Mark : std::uint8_t { None, Ran, Partly, Missed };

    Mark markAt(std::uint32_t line) const;
    std::span<const BranchCount> branchesAt(std::uint32_t line) const;
    std::uint64_t countAt(std::uint32_t line) const;
    QString missedWays(std::uint32_t line) const;
    /// With each line's number and its band across the view.
    void forVisibleLines(const std::function<void(std::uint32_t, const QRectF&, const QTextBlock&)>& visit) const;
    void paintGutter(QPainter& painter, int width) const;
    void arrange();

    Gutter* m_gutter;
    Overview* m_overview;
    SourceHighlighter* m_highlighter;
    FileCoverage m_counts;
    bool m_showsCounts = true;
    /// By line.
    std::vector<Mark> m_marks;
    /// The lines at which they start.
    std::vector<std::uint32_t> m_gaps;
};

} // namespace covey
