#include "core/features/export/regression/term.h"

#include <algorithm>

namespace covey {

Value makeTerm(Term term)
{
    return Value::makeHandle<Term>(std::move(term));
}

const Term* termOf(const Value& value)
{
    return value.is(Kind::Handle) ? dynamic_cast<const Term*>(&value.asHandle()) : nullptr;
}

void requireSupported(const Value& value)
{
    if (const Term* term = termOf(value); term != nullptr && term->unsupported) {
        throw Untranslatable{*term->unsupported};
    }
}

bool isPlain(const Value& value)
{
    if (value.is(Kind::List)) {
        return std::ranges::all_of(value.asList(), isPlain);
    }
    return value.is(Kind::Map) ? std::ranges::all_of(value.asMap(), isPlain, &Map::Entry::value)
                               : !value.is(Kind::Handle);
}

std::optional<Value> seenOf(const Value& value)
{
    bool isWhole = true;
    Value seen = replaceTerms(value, [&](const Value& part) {
        const Term* term = termOf(part);
        isWhole = isWhole && (term == nullptr || term->seen);
        return term != nullptr ? term->seen.value_or(Value()) : part;
    });
    return isWhole ? std::optional(std::move(seen)) : std::nullopt;
}

Kind kindOf(const Value& value)
{
    const Term* term = termOf(value);
    if (term == nullptr) {
        return value.kind();
    }
    return term->seen ? term->seen->kind() : Kind::Unknown;
}

Kind certainKindOf(const Value& value)
{
    return termOf(value) != nullptr ? termOf(value)->kind : value.kind();
}

std::optional<Value> seenPart(const std::optional<Value>& whole, std::string_view name)
{
    const Value* part = whole && whole->is(Kind::Map) ? whole->asMap().find(name) : nullptr;
    return part != nullptr ? std::optional(*part) : std::nullopt;
}

} // namespace covey
