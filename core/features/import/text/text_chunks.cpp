#include "core/features/import/text/text_chunks.h"

#include "core/base/require_utf8.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QIODevice>
#include <QRegularExpression>
#include <QTextStream>

namespace covey {

TextChunks::TextChunks(QIODevice& input)
    : m_input(input)
    , m_encoding(QStringConverter::encodingForData(input.peek(4)).value_or(QStringConverter::Utf8))
    , m_decoder(m_encoding)
{
    input.skip(static_cast<qint64>(textStart(input.peek(3).toStdString())));
}

Result<QByteArray> TextChunks::next()
{
    constexpr qint64 chunkBytes = 256 << 10;
    QByteArray chunk = m_input.read(chunkBytes);
    if (m_encoding != QStringConverter::Utf8) {
        return QString(m_decoder(chunk)).toUtf8();
    }
    // To the end of the line if that is near, so that a problem's column is right; else to the end of the character.
    chunk += m_input.readLine(chunkBytes);
    for (char byte = 0; chunk.size() < 2 * chunkBytes + 3 && m_input.peek(&byte, 1) == 1 && continuesCharacter(byte);) {
        chunk += m_input.read(1);
    }
    const std::string_view text(chunk.constData(), chunk.size());
    if (const Result<> isUtf8 = requireUtf8(text); !isUtf8) {
        Problem problem = located(isUtf8.error(), "", text);
        problem.line += m_linesBefore;
        return fail(std::move(problem));
    }
    m_linesBefore += static_cast<int>(chunk.count('\n'));
    return chunk;
}

Result<std::string> decodeText(std::string_view bytes)
{
    QByteArray raw = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer input(&raw);
    input.open(QIODevice::ReadOnly);
    std::string text;
    for (TextChunks chunks(input); !input.atEnd();) {
        const Result<QByteArray> chunk = chunks.next();
        if (!chunk) {
            return fail(chunk.error());
        }
        text.append(chunk->constData(), chunk->size());
    }
    return text;
}

QString openingText(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll().trimmed();
}

Result<> checkXmlEncoding(QIODevice& input)
{
    static const QRegularExpression declaresOther(R"(\A<\?xml[^>]*encoding\s*=\s*["'](?!(?i)utf-?8))");
    constexpr qint64 declarationBytes = 200;
    if (!input.reset() || declaresOther.match(QString::fromLatin1(input.peek(declarationBytes))).hasMatch()) {
        return {};
    }
    for (TextChunks text(input);;) {
        if (const Result<QByteArray> chunk = text.next(); !chunk || chunk->isEmpty()) {
            return chunk.map([](const QByteArray&) {});
        }
    }
}

} // namespace covey
