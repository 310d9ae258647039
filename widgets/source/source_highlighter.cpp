#include "widgets/source/source_highlighter.h"

#include "widgets/common/theme.h"

#include <QRegularExpression>

namespace covey {
namespace {

/// A group for each colour, and a last for what opens a comment or a string of several lines.
QRegularExpression sourcePieces(const QString& comment, const QString& opening)
{
    return QRegularExpression(
        "(" + opening + ")|(" + comment + R"()|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|`[^`]*+`))"
        + R"(|((?:^\s*#\s*|@)\w+|\b(?:and|as|async|auto|await|bool|break|case|catch|char|class|const|constexpr|continue)"
          R"(|def|default|do|double|elif|else|enum|except|export|extends|finally|float|for|from|func|function|if|import|in)"
          R"(|int|is|lambda|let|long|namespace|new|not|or|pass|private|public|raise|return|sizeof|static|struct|switch)"
          R"(|template|this|throw|try|typedef|unsigned|using|var|void|while|with|yield)\b))"
          R"(|\b(\d[\w.']*|true|false|null|nullptr|NULL|None|True|False|undefined)\b|\b(\w++(?=\()))");
}

} // namespace

SourceHighlighter::SourceHighlighter(QTextDocument* document)
    : QSyntaxHighlighter(document)
{
    onAppearanceChanged(this, [this] { rehighlight(); });
}

void SourceHighlighter::setFileName(const QString& name)
{
    m_hashComments = name.endsWith(".py") || name.endsWith(".rb") || name.endsWith(".sh");
}

void SourceHighlighter::highlightBlock(const QString& line)
{
    static const QRegularExpression withHashes = sourcePieces("#.*", R"(""")");
    static const QRegularExpression withSlashes = sourcePieces("//.*", R"(/\*)");
    const QString closing = m_hashComments ? R"(""")" : "*/";
    const std::array inks{m_hashComments ? colors().string : colors().muted,
                          colors().muted,
                          colors().string,
                          colors().keyword,
                          colors().number,
                          colors().function};
    // Gives where the text goes on after it.
    const auto runOn = [&](qsizetype from, qsizetype inside) {
        const qsizetype end = line.indexOf(closing, inside);
        setCurrentBlockState(end < 0 ? 1 : 0);
        const qsizetype after = end < 0 ? line.size() : end + closing.size();
        setFormat(from, after - from, inks[0]);
        return after;
    };
    setCurrentBlockState(0);
    constexpr qsizetype longestColouredLine = 2000;
    for (qsizetype at = previousBlockState() == 1 ? runOn(0, 0) : 0; at < std::min(line.size(), longestColouredLine);) {
        const QRegularExpressionMatch match = (m_hashComments ? withHashes : withSlashes).match(line, at);
        if (!match.hasMatch()) {
            break;
        }
        setFormat(match.capturedStart(), match.capturedLength(), inks.at(match.lastCapturedIndex() - 1));
        at = match.lastCapturedIndex() == 1 ? runOn(match.capturedStart(), match.capturedEnd()) : match.capturedEnd();
    }
}

} // namespace covey
