#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace covey {

struct Message;

/// An argument's English text, and what a translation needs to word it again.
struct MessageArgument {
    MessageArgument();
    MessageArgument(std::string_view words);
    MessageArgument(const std::string& words);
    MessageArgument(const char* words);
    MessageArgument(const Message& nested);
    MessageArgument(double number);
    MessageArgument(std::integral auto number)
        : MessageArgument(std::to_string(number))
    {
    }
    // Out of line, since hundreds of places make messages.
    MessageArgument(const MessageArgument& other);
    MessageArgument& operator=(const MessageArgument& other);
    ~MessageArgument();

    bool operator==(const MessageArgument& other) const { return text == other.text; }

    std::string text;
    bool isDecimal = false;
    /// Empty, or the nested message that `text` came from.
    std::vector<Message> inner;
};

/// Words for people, kept apart from their arguments so that the workbench can translate them.
struct Message {
    /// English, with %1, %2... for the arguments. It is also the key of the translation.
    /// With %n, the first argument is a count, which picks the form of each "step(s)" and "(is|are)"; %1 is the second.
    std::string pattern;
    std::vector<MessageArgument> arguments;

    std::string text() const;
    /// Puts the arguments into a translation of the pattern. Arguments stay text, even if they hold "%1".
    std::string fill(std::string_view translated) const;
    bool isCounted() const;
    bool empty() const { return pattern.empty(); }
    bool operator==(const Message&) const = default;
};

std::string shortestDecimal(double number);
/// Picks the singular or the plural of each "step(s)" and "(is|are)".
std::string englishForm(std::string_view pattern, bool singular);

/// `pattern` is a literal, so that it can be extracted for translation.
template <typename... Arguments> Message message(const char* pattern, const Arguments&... arguments)
{
    return {pattern, {MessageArgument(arguments)...}};
}

} // namespace covey
