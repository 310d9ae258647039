#pragma once

#include "core/base/problem.h"

#include <QByteArray>
#include <QStringDecoder>

class QIODevice;

namespace covey {

/// Streams a text file as UTF-8. It is that, or else what its byte order mark says.
class TextChunks {
public:
    explicit TextChunks(QIODevice& input);

    /// Whole characters, without the mark; empty at the end. A problem has its line and column.
    Result<QByteArray> next();

private:
    QIODevice& m_input;
    QStringConverter::Encoding m_encoding;
    QStringDecoder m_decoder;
    int m_linesBefore = 0;
};

/// The same for a file that is in memory.
Result<std::string> decodeText(std::string_view bytes);

/// The first bytes of a file as text, without blanks around it, to tell what kind of file it is.
QString openingText(const QByteArray& bytes);

/// For an XML file that Qt's parser gave up on, since that says neither where nor what to do. Reads it afresh, and
/// refuses it if it declares no other encoding and is not UTF-8.
Result<> checkXmlEncoding(QIODevice& input);

} // namespace covey
