#include "core/features/plan/pddl/expression.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <algorithm>

namespace covey::pddl {

Result<Expression> readExpressions(std::string_view text)
{
    if (text.find('\0') != std::string_view::npos) {
        return fail(message("this is not UTF-8 text; save it as UTF-8"));
    }
    const auto isBlank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    std::vector<Expression> open(1);
    for (std::size_t at = textStart(text); at < text.size();) {
        const char c = text[at];
        if (isBlank(c)) {
            ++at;
        } else if (c == ';') {
            at = text.find_first_of("\r\n", at);
        } else if (c == '(') {
            if (open.size() > nestingLimit) {
                return fail(message("brackets are nested more than %1 deep", nestingLimit), {at, 1});
            }
            open.push_back({.span = {at++, 1}});
            open.back().items.reserve(4);
        } else if (c == ')') {
            if (open.size() == 1) {
                return fail(message("this ')' closes nothing"), {at, 1});
            }
            open.back().span.length = ++at - open.back().span.offset;
            open[open.size() - 2].items.push_back(std::move(open.back()));
            open.pop_back();
        } else {
            Expression& word = open.back().items.emplace_back();
            word.span.offset = at;
            do {
                ++at;
            } while (at < text.size() && !isBlank(text[at]) && text[at] != '(' && text[at] != ')' && text[at] != ';'
                     && text[at] != '?' && !(c == '-' && at == word.span.offset + 1 && text[at] > '9'));
            word.span.length = at - word.span.offset;
            word.word = lowerCased(text.substr(word.span.offset, word.span.length));
            if (findInvalidUtf8(word.word)) {
                return fail(message("this is not UTF-8 text; save it as UTF-8"), word.span);
            }
            // A dash that is no hyphen would pass for an object's name, and leave its neighbours without a type.
            const auto isPunctuation
                = [](char32_t each) { return each == 0xA0 || (each >= 0x2000 && each <= 0x202F) || each == 0x2212; };
            if (std::ranges::any_of(word.word, continuesCharacter)
                && std::ranges::any_of(toCodePoints(word.word), isPunctuation)) {
                return fail(
                    message("'%1' has a word processor's dash, quote or space; type a plain one", elide(word.word, 60)),
                    word.span);
            }
        }
    }
    if (open.size() > 1) {
        return fail(message("this '(' is never closed"), open.back().span);
    }
    return std::move(open.front());
}

} // namespace covey::pddl
