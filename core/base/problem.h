#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <span>

namespace covey {

/// A range of bytes in a text.
struct Span {
    std::size_t offset = 0;
    std::size_t length = 0;

    std::size_t end() const { return offset + length; }
    bool operator==(const Span&) const = default;
};

enum class Severity : std::uint8_t { Error, Warning };

/// What is wrong with an input, and where.
struct Problem {
    Message message;
    Span span;
    Severity severity = Severity::Error;
    /// Set by locate(). Lines and columns count from 1, columns in characters; 0 means that there is no place.
    std::string file;
    int line = 0;
    int column = 0;
    /// A file could not be written, so the input was not at fault.
    bool isFailedWrite = false;

    /// "FILE:LINE:COLUMN: what is wrong", with as much of the place as is known.
    std::string text() const;
};

template <typename T = void> using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> fail(Message message, Span span = {})
{
    return tl::make_unexpected(Problem{.message = std::move(message), .span = span});
}

inline tl::unexpected<Problem> fail(Problem problem)
{
    return tl::make_unexpected(std::move(problem));
}

/// Gives each problem its file, line and column, and sorts them by place.
void locate(std::span<Problem> problems, std::string_view file, std::string_view text);
Problem located(Problem problem, std::string_view file, std::string_view text);
/// Null if there are only warnings.
const Problem* firstError(std::span<const Problem> problems);
bool hasErrors(std::span<const Problem> problems);

} // namespace covey
