#include "widgets/plan/source_preview.h"

#include "widgets/common/controls.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace covey {
namespace {

class JavaHighlighter final : public QSyntaxHighlighter {
public:
    explicit JavaHighlighter(QTextDocument* document)
        : QSyntaxHighlighter(document)
    {
        onAppearanceChanged(this, [this] { rehighlight(); });
    }

private:
    void highlightBlock(const QString& line) override
    {
        // A group for each colour.
        static const QRegularExpression pieces(
            R"((//.*)|("(?:\\.|[^"\\])*+")|(@\w+|\b(?:package|import|static|public|private|class|void|throws|new|return)\b))"
            R"(|\b(\d+L?|true|false|null)\b|(\w+(?=\()))");
        const QColor inks[] = {colors().muted, colors().string, colors().keyword, colors().number, colors().function};
        for (const QRegularExpressionMatch& match : pieces.globalMatch(line)) {
            setFormat(match.capturedStart(), match.capturedLength(), inks[match.lastCapturedIndex() - 1]);
        }
    }
};

} // namespace

QPlainTextEdit* makeSourcePreview(const QString& name)
{
    auto* preview = new QPlainTextEdit;
    preview->setAccessibleName(name);
    preview->setReadOnly(true);
    preview->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    preview->setFont(codeFont());
    setRole(preview, "plain");
    new JavaHighlighter(preview->document());
    return preview;
}

} // namespace covey
