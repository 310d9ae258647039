#include "core/features/import/text/text_chunks.h"

#include "core/base/require_utf8.h"
#include "core/base/text.h"

#include <QIODevice>
#include <QRegularExpression>

namespace covey {

TextChunks::TextChunks(QIODevice& input)
    : m_input(input)
    , m_encoding(QStringConverter::encodingForData(input.peek(4)).value_or(QStringConverter::Utf8))
    , m_decoder(m_encoding)
{
    if (input.peek(3) == QByteArrayView(byteOrderMark)) {
        input.skip(3);
    }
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
    if (const Result<> sound = requireUtf8(text); !sound) {
        Problem problem = located(sound.error(), "", text);
        problem.line += m_linesBefore;
        return fail(std::move(problem));
    }
    m_linesBefore += static_cast<int>(chunk.count('\n'));
    return chunk;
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
