#include "widgets/code/highlighting.h"

#include "core/features/author/json_path.h"
#include "core/model/language/lexer.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace covey {
namespace {

QTextLayout::FormatRange coloured(qsizetype start, qsizetype length, const QColor& color)
{
    QTextLayout::FormatRange range{static_cast<int>(start), static_cast<int>(length), {}};
    range.format.setForeground(color);
    return range;
}

QColor colorOfToken(std::span<const Token> tokens, std::size_t at, const Json& agent)
{
    const Token& token = tokens[at];
    const std::string_view word = token.text;
    if (word == "in" || word == "if" || word == "true" || word == "false" || word == "null") {
        return colors().keyword;
    }
    switch (token.type) {
    case Token::Type::Literal: return token.value.isText() ? colors().string : colors().number;
    case Token::Type::Comment: return colors().faint;
    case Token::Type::Symbol: return colors().muted;
    case Token::Type::Name: break;
    default: return colors().text;
    }
    if (tokens[at + 1].text == "(") {
        return colors().function;
    }
    if (at > 0 && tokens[at - 1].text == ".") {
        return colors().text;
    }
    const auto declares = [&](const char* table) { return agent.find(table) && agent.find(table)->find(word); };
    if (word == "sut" || word == "any") {
        return colors().keyword;
    }
    if (declares("state") || word == "mode" || declares("definitions")) {
        return colors().variable;
    }
    return declares("constants") ? colors().number : colors().text;
}

class LineHighlighter final : public QSyntaxHighlighter {
public:
    LineHighlighter(QTextDocument* document, std::function<Formats(const QString&)> formatsOf)
        : QSyntaxHighlighter(document)
        , m_formatsOf(std::move(formatsOf))
    {
        onAppearanceChanged(this, [this] { rehighlight(); });
    }

protected:
    void highlightBlock(const QString& line) override
    {
        constexpr int longestColouredLine = 20'000;
        for (const auto& range : line.size() < longestColouredLine ? m_formatsOf(line) : Formats()) {
            setFormat(range.start, range.length, range.format);
        }
    }

private:
    std::function<Formats(const QString&)> m_formatsOf;
};

} // namespace

Formats codeFormats(const QString& line, const Json& agent)
{
    const std::string source = QString(line).replace(QChar::LineSeparator, '\n').toStdString();
    const std::vector<Token> tokens = tokenize(source);
    Formats formats;
    qsizetype position = 0;
    std::size_t offset = 0;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const Span span = tokens[at].span;
        position += toQt(std::string_view(source).substr(offset, span.offset - offset)).size();
        formats << coloured(position, toQt(std::string_view(source).substr(span.offset, span.length)).size(),
                            colorOfToken(tokens, at, agent));
        offset = span.offset;
    }
    return formats;
}

Formats jsonFormats(const QString& line, const Json& agent)
{
    static const QRegularExpression token(
        R"re(("(?:[^"\\]|\\.)*+"?)(\s*:)?|(-?\d[\d.eE+-]*)|(true|false|null)|[][{},])re");
    static const QRegularExpression seemsCode(R"(\w\(|[=<>]|&&|\|\|)");
    // By the last group that matched: none, a string, a key's colon, a number, a keyword.
    const std::array inks{colors().muted, colors().string, colors().accentText, colors().number, colors().keyword};
    Formats formats;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        formats << coloured(match.capturedStart(), match.capturedLength(), inks.at(match.lastCapturedIndex()));
        if (!match.hasCaptured(2) && match.captured(1).contains(seemsCode)) {
            for (QTextLayout::FormatRange range : codeFormats(match.captured(1).sliced(1).chopped(1), agent)) {
                range.start += static_cast<int>(match.capturedStart()) + 1;
                formats << range;
            }
        }
    }
    return formats;
}

Formats javaFormats(const QString& line)
{
    // A group for each colour.
    static const QRegularExpression token(
        R"((//.*)|("(?:\\.|[^"\\])*+")|(@\w+|\b(?:package|import|static|public|private|class|void|throws|new|return)\b))"
        R"(|\b(\d+L?|true|false|null)\b|(\w+(?=\()))");
    const std::array inks{colors().muted, colors().string, colors().keyword, colors().number, colors().function};
    Formats formats;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        formats << coloured(match.capturedStart(), match.capturedLength(), inks.at(match.lastCapturedIndex() - 1));
    }
    return formats;
}

Formats xmlFormats(const QString& line)
{
    static const QRegularExpression parts(R"re(<[/?]?([^\s>/]+)|([^\s="<>]+)=("[^"]*"))re");
    Formats formats;
    for (const QRegularExpressionMatch& match : parts.globalMatch(line)) {
        for (int group = 1; const QColor& color : {colors().keyword, colors().variable, colors().string}) {
            formats << coloured(match.capturedStart(group), match.capturedLength(group), color);
            ++group;
        }
    }
    return formats;
}

QSyntaxHighlighter* highlightLines(QTextDocument* document, std::function<Formats(const QString&)> formatsOf)
{
    return new LineHighlighter(document, std::move(formatsOf));
}

QTextCursor selectionIn(QTextDocument* document, qsizetype anchor, qsizetype position)
{
    QTextCursor cursor(document);
    cursor.setPosition(static_cast<int>(anchor));
    cursor.setPosition(static_cast<int>(position), QTextCursor::KeepAnchor);
    return cursor;
}

QTextCharFormat problemFormat(bool isError)
{
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(isError ? colors().bad : colors().warning);
    format.setBackground(isError ? colors().badSoft : colors().warningSoft);
    return format;
}

} // namespace covey
