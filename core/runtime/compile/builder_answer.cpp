#include "core/runtime/compile/builder_answer.h"

#include "core/base/bytes.h"

namespace covey {
namespace {

/// Apart from its arguments, so that it can still be translated.
void packMessage(ByteWriter& writer, const Message& words)
{
    writer.text(words.pattern);
    writer.number(words.arguments.size());
    for (const MessageArgument& argument : words.arguments) {
        writer.byte(argument.inner.empty() ? 0 : 1);
        argument.inner.empty() ? writer.text(argument.text) : packMessage(writer, argument.inner[0]);
    }
}

Message unpackMessage(ByteReader& reader)
{
    Message words{std::string(reader.text())};
    words.arguments.resize(reader.count());
    for (MessageArgument& argument : words.arguments) {
        argument = reader.byte() == 0 ? MessageArgument(reader.text()) : MessageArgument(unpackMessage(reader));
    }
    return words;
}

} // namespace

std::string packAnswer(const Result<BuiltLibrary>& built)
{
    ByteWriter writer;
    writer.byte(built ? 1 : 0);
    if (built) {
        writer.text(built->path);
        writer.byte(built->wasCached ? 1 : 0);
    } else {
        packMessage(writer, built.error().message);
        writer.text(built.error().file);
        writer.number(built.error().line);
        writer.number(built.error().column);
    }
    return std::string(writer.view());
}

std::optional<Result<BuiltLibrary>> unpackAnswer(std::string_view bytes)
{
    ByteReader reader(bytes);
    Result<BuiltLibrary> built;
    if (reader.byte() != 0) {
        built = BuiltLibrary{std::string(reader.text()), reader.byte() != 0};
    } else {
        built = fail(Problem{.message = unpackMessage(reader),
                             .file = std::string(reader.text()),
                             .line = static_cast<int>(reader.number()),
                             .column = static_cast<int>(reader.number())});
    }
    return reader.ok() ? std::optional(std::move(built)) : std::nullopt;
}

} // namespace covey
