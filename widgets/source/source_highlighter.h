#pragma once

#include <QSyntaxHighlighter>

namespace covey {

/// Colours what the languages that Covey measures have in common: comments, strings, numbers, keywords and calls.
class SourceHighlighter final : public QSyntaxHighlighter {
public:
    explicit SourceHighlighter(QTextDocument* document);
    /// Before the text is set.
    void setFileName(const QString& name);

private:
    void highlightBlock(const QString& line) override;

    bool m_hashComments = false;
};

} // namespace covey
