#pragma once

#include <QList>
#include <QTextLayout>

class QSyntaxHighlighter;
class QTextDocument;

namespace covey {

struct Json;

using Formats = QList<QTextLayout::FormatRange>;

/// The colours of a line of the agent language; the agent's state and constants stand out.
Formats codeFormats(const QString& line, const Json& agent);
/// The colours of a line of JSON, with its strings coloured as code if they seem to be.
Formats jsonFormats(const QString& line, const Json& agent);
/// These also suit the JSON of a trace.
Formats javaFormats(const QString& line);
Formats xmlFormats(const QString& line);

/// Colours each line of a document, and again when the appearance changes.
QSyntaxHighlighter* highlightLines(QTextDocument* document, std::function<Formats(const QString&)> formatsOf);

QTextCursor selectionIn(QTextDocument* document, qsizetype anchor, qsizetype position);
/// A wavy line under a problem.
QTextCharFormat problemFormat(bool isError);

} // namespace covey
