#include "core/base/keeper_protocol.h"

#include "core/base/byte_lists.h"

#include <sys/socket.h>

namespace covey {
namespace {

/// Repeats a `send` or a `recv` until all the bytes have passed.
template <typename Byte, typename Transfer> bool transferAll(Transfer transfer, int line, Byte* bytes, std::size_t size)
{
    for (std::size_t done = 0; done < size;) {
        const ssize_t passed = transfer(line, bytes + done, size - done, MSG_NOSIGNAL);
        if (passed == 0 || (passed < 0 && errno != EINTR)) {
            return false;
        }
        done += passed > 0 ? passed : 0;
    }
    return true;
}

} // namespace

void sendNumber(int line, int number)
{
    transferAll(send, line, reinterpret_cast<const char*>(&number), sizeof number);
}

std::optional<int> receiveNumber(int line)
{
    int number = 0;
    return transferAll(recv, line, reinterpret_cast<char*>(&number), sizeof number) ? std::optional(number)
                                                                                    : std::nullopt;
}

void sendLaunch(int line, const Launch& launch)
{
    ByteWriter out;
    out.text(launch.directory);
    out.text(launch.writableFolder);
    out.number(launch.sharesTerminal ? 1 : 0);
    writeList(out, launch.arguments, [&](const std::string& argument) { out.text(argument); });
    for (const auto& [name, value] : launch.environment) {
        out.text(name);
        out.text(value);
    }
    const std::string_view bytes = out.view();
    sendNumber(line, static_cast<int>(bytes.size()));
    transferAll(send, line, bytes.data(), bytes.size());
}

std::optional<Launch> receiveLaunch(int line)
{
    std::string bytes(receiveNumber(line).value_or(0), '\0');
    if (bytes.empty() || !transferAll(recv, line, bytes.data(), bytes.size())) {
        return std::nullopt;
    }
    ByteReader in(bytes);
    Launch launch{.directory = std::string(in.text()),
                  .writableFolder = std::string(in.text()),
                  .sharesTerminal = in.number() != 0};
    launch.arguments = readList<std::string>(in, [&] { return in.text(); });
    while (!in.atEnd()) {
        const std::string_view name = in.text();
        launch.environment.emplace_back(name, in.text());
    }
    return launch;
}

} // namespace covey
