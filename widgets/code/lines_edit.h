#pragma once

#include <QPlainTextEdit>

namespace covey {

/// A text box that is as tall as its lines, each of which is one string. Shift+Enter breaks a line within a string.
class LinesEdit : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit LinesEdit(const QString& name);

    /// Without the blank ones.
    std::vector<std::string> lines() const;
    /// Changes only what differs, and leaves the cursor there.
    void setLines(const std::vector<std::string>& lines);
    /// Enter then goes on to the next field.
    void setSingleLine(bool single) { m_isSingleLine = single; }
    /// Underlines `length` bytes of a line as lines() gives it.
    QTextEdit::ExtraSelection mark(std::size_t line, std::size_t offset, std::size_t length, bool isError) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {60, sizeHint().height()}; }

Q_SIGNALS:
    /// By the user, not by setLines().
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

    static std::string sourceOf(QString text);

private:
    bool m_isSingleLine = false;
    bool m_isSetting = false;
    QString m_lastText;
};

} // namespace covey
