#pragma once

#include "core/base/message.h"
#include "core/model/value/value.h"

#include <optional>

namespace covey {

struct CType;

/// What is known only when the test runs, as code in the test's language. It is a handle so that it can stand
/// anywhere in a Value, among parts that are known.
struct Term final : Handle {
    Term(std::string text, std::optional<Value> value = {}, bool atomic = true)
        : code(std::move(text))
        , isAtomic(atomic)
        , seen(std::move(value))
    {
    }

    std::string code;
    /// It needs no brackets as an operand.
    bool isAtomic = true;
    /// What it was in the replay; absent in code that the replay did not reach. It only helps to follow the replay, and
    /// is never written into the test: the mended target gives something else.
    std::optional<Value> seen;
    /// Its kind, if that does not depend on the target.
    Kind kind = Kind::Unknown;
    /// It names a variable of the test, or a part of one, and so outlasts the agent's line.
    bool isStable = false;
    /// Why the test's language cannot express it. Then it has no code.
    std::optional<Message> unsupported;
    /// For a C pointer: what it points to, and how many of them if the agent allocated it.
    const CType* pointee = nullptr;
    std::size_t count = 0;

    std::string_view label() const override { return "term"; }
    std::uint64_t identity() const override { return reinterpret_cast<std::uint64_t>(this); }
};

/// Thrown when the trace needs what the test's language cannot express.
struct Untranslatable {
    Message why;
};

Value makeTerm(Term term);
/// Null for a value that is not itself a term.
const Term* termOf(const Value& value);
/// Throws Untranslatable for a term that is unsupported.
void requireSupported(const Value& value);
/// Whether no part of it is a handle: neither a term, nor in a seen value an object of the target.
bool isPlain(const Value& value);
/// What it was in the replay, if all its terms were reached.
std::optional<Value> seenOf(const Value& value);
/// Unknown for a term that was not reached.
Kind kindOf(const Value& value);
/// Unknown for a term whose kind depends on the target.
Kind certainKindOf(const Value& value);
/// A field of what was seen, if that is a map which has it.
std::optional<Value> seenPart(const std::optional<Value>& whole, std::string_view name);

/// With each term replaced.
template <typename Replace> Value replaceTerms(const Value& value, const Replace& replace)
{
    if (isPlain(value)) {
        return value;
    }
    if (value.is(Kind::Handle)) {
        return replace(value);
    }
    Value copy = value.is(Kind::List) ? Value::list() : Value::map();
    if (value.is(Kind::List)) {
        for (const Value& item : value.asList()) {
            copy.editList().append(replaceTerms(item, replace));
        }
    } else {
        for (const auto& [key, item] : value.asMap()) {
            copy.editMap().set(key, replaceTerms(item, replace));
        }
    }
    return copy;
}

} // namespace covey
