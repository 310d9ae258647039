#include "core/features/draft/c_calls/c_parts.h"

#include "core/base/text.h"
#include "core/features/draft/c_calls/c_commands.h"

#include "core/model/value/json_values.h"

#include <fmt/format.h>

#include <algorithm>

namespace covey {
namespace {

/// In an episode.
constexpr int mostCopies = 10;

/// Half are keys, so that a lookup often finds what an earlier call put in.
constexpr const char* textDrawBody
    = R"(any.bool() ? any.of(['a', 'b', 'c']) : cel.bind(quote, any.of(['', '', '"', "'"]), )"
      "quote + any.list(0, any.of([1, 3, 12]), any_piece()).join('') + quote)";
/// A literal of the library, some characters, or an escape.
constexpr const char* pieceDrawBody
    = R"(any.int(0, 3) < 2 ? any.of(library_words) : any.bool() ? any.string(1, 2, text_characters) : )"
      R"('\\' + any.of(['', 'x', 'u', 'ud8']) + any.string(1, 4, '0123456789abcdefABCDEFnrt'))";
/// No percent sign, which would make a format of a text; and no slash, which would make a path of it.
constexpr const char* textCharacters = " \t\n\r\a\b\x01\x7f!\"#$&'()*+,-.019:;<=>?@AEZ[\\]^_`aez{|}~é€";

void addOnce(std::vector<std::string>& lines, const std::string& line)
{
    if (std::ranges::count(lines, line) == 0) {
        lines.push_back(line);
    }
}

/// A copy, or one object added to another that stays. Some dozens of these in a row would fill the memory.
bool mayDoubleSize(const CCall& call)
{
    return !call.soundsLikeGetter && !call.soundsLikeRemover
        && std::ranges::any_of(call.objects, [&](const CObject& source) {
               const auto isFilled = [&](const CObject& other) {
                   return &other != &source && other.type == source.type && !other.isConst;
               };
               return source.fate != CObject::Fate::Taken && source.fate != CObject::Fate::Kept
                   && ((call.givesAway && call.gives == source.type)
                       || (&source != call.objects.data() && std::ranges::any_of(call.objects, isFilled)));
           });
}

bool drawsText(const CCall* call)
{
    return call != nullptr && std::ranges::any_of(call->draws, [](const CDraw& draw) {
               return draw.expression.find(cTextDraw) != std::string::npos;
           });
}

} // namespace

std::string CPartWriter::whyUncallable(const CCall& call) const
{
    if (!call.obstacle.empty()) {
        return call.obstacle;
    }
    if (const CObject* missing = m_types.firstMissing(call)) {
        return "nothing that the draft calls makes a " + missing->type;
    }
    for (const CObject& object : call.objects) {
        const HeldType::Source source = m_types.find(object.type)->source;
        if (source == HeldType::Source::Lent && object.fate == CObject::Fate::Taken && call.objects.size() == 1) {
            return "it ends a " + object.type + ", and the draft only ever borrows one";
        }
        if (source == HeldType::Source::Lent && !object.isConst && std::ranges::any_of(m_library.calls, [&](auto& one) {
                return one.gives == object.type && one.givesConst;
            })) {
            return "it changes a " + object.type + ", and the draft may hold one that is const";
        }
        if (source == HeldType::Source::Owned && call.soundsLikeRemover && !object.isConst
            && &object != call.objects.data()) {
            return "its " + object.local + " may have to be part of its " + call.objects[0].local;
        }
    }
    return {};
}

std::string CPartWriter::whyOnRequest(const CCall& call) const
{
    if (!call.effect.empty()) {
        return call.effect;
    }
    for (const HeldType* held : m_types.neededBy(call)) {
        if (held->startActs()) {
            return "it needs " + held->start->name + ", and " + held->start->effect;
        }
    }
    const HeldType* first = call.destroys || call.initialises ? m_types.find(call.objects[0].type) : nullptr;
    if (first == nullptr || first->source != HeldType::Source::Ours || first->start == nullptr) {
        return call.caution;
    }
    if (call.destroys) {
        return "it ends the " + first->name + " that the other commands use; teardown calls it";
    }
    return first->destroyer != nullptr ? "reset sets up the " + first->name + ", and to do so again would leak"
                                       : call.caution;
}

std::vector<const CCall*> CPartWriter::commandsOf(const CCall& call) const
{
    std::vector<const HeldType*> needed = m_types.neededBy(call);
    std::vector<const CCall*> calls;
    for (const HeldType* held : needed) {
        if (held->source != HeldType::Source::Ours) {
            calls.insert(calls.end(), {held->start, held->destroyer});
        }
    }
    if (const HeldType* made = m_types.find(call.gives); made != nullptr && made->source == HeldType::Source::Owned) {
        calls.push_back(made->destroyer);
    }
    std::erase(calls, nullptr);
    calls.push_back(&call);
    return calls;
}

void CPartWriter::addObjects(const CCall& call, std::vector<std::string>& functions, Value& part) const
{
    std::vector<std::string> definitions, reset, teardown;
    Value state = Value::map();
    const std::vector<const HeldType*> needed = m_types.neededBy(call);
    // All parts of a family have the same lines for what the library makes, so that merging them keeps the order.
    for (const HeldType* held : m_types.familyOf(call)) {
        const bool ends = held->destroyer != nullptr && held->start != nullptr;
        if (ends && (held->source != HeldType::Source::Ours || std::ranges::count(needed, held) > 0)) {
            addOnce(functions, held->destroyer->prototype());
        }
        for (const auto& [list, isUsed] : {std::pair(held->owned(), held->source == HeldType::Source::Owned),
                                           {held->kept(), held->isEverKept},
                                           {held->lent(), held->isEverLent}}) {
            if (isUsed) {
                setJsonField(state, list, Value::list());
            }
            if (isUsed && ends && list != held->lent()) {
                teardown.push_back(fmt::format("{}.map(each, {})", list, endingOf(*held, "each")));
            }
        }
        if (!held->lenderType.empty()) {
            setJsonField(state, held->lender(), {});
        }
        if (held->source != HeldType::Source::Ours || std::ranges::count(needed, held) == 0) {
            continue;
        }
        setJsonField(state, held->ours(), {});
        definitions.push_back(held->definition);
        reset.push_back(fmt::format("{} = sut.{}.new()", held->ours(), held->name));
        if (held->start != nullptr) {
            addOnce(functions, held->start->prototype());
            const CCommand start = commandFor(*held->start, m_types);
            // One line each would be merged with another struct's of the same text.
            std::string line = held->start->call;
            for (auto step = start.arrange.rbegin(); step != start.arrange.rend(); ++step) {
                line = fmt::format("cel.bind({}, {}, {})", step->substr(0, step->find(" = ")),
                                   step->substr(step->find(" = ") + 3), line);
            }
            reset.push_back(line);
        }
        if (ends) {
            teardown.push_back(fmt::format("if {} != null: {}", held->ours(), endingOf(*held, held->ours())));
            // What it still points to has leaked.
            teardown.push_back(fmt::format("if {0} != null: {0}[0] = {{}}", held->ours()));
        }
    }
    Value target = Value::map();
    setJsonLines(target, "functions", functions, true);
    setJsonLines(target, "types", definitions, true);
    setJsonField(part, "target", target);
    if (!state.asMap().empty()) {
        setJsonField(part, "state", state);
    }
    setJsonLines(part, "reset", reset, true);
    setJsonLines(part, "teardown", teardown, true);
}

Value CPartWriter::partOf(const CCall& call) const
{
    std::vector<std::string> functions;
    Value commands = Value::list();
    bool hasOrder = false;
    bool hasCopies = false;
    bool hasText = std::ranges::any_of(m_types.neededBy(call), drawsText, &HeldType::start);
    for (const CCall* one : commandsOf(call)) {
        addOnce(functions, one->prototype());
        for (const std::string& observer : one->guardCalls) {
            addOnce(functions, std::ranges::find(m_library.calls, observer, &CCall::name)->prototype());
        }
        if (one->givesAway && one->gives.empty()) {
            addOnce(functions, "void free(void* memory)");
        }
        if (!one->releaser.empty()) {
            addOnce(functions, one->releaser);
        }
        hasText |= drawsText(one);
        hasOrder |= one->isRemembered || !one->notAfter.empty();
        const std::string note = one->precondition.empty() ? "" : " It crashes unless " + one->precondition + ".";
        CCommand command = commandFor(*one, m_types);
        if (mayDoubleSize(*one)) {
            hasCopies = true;
            command.condition.push_back(fmt::format("copies_made < {}", mostCopies));
            command.adapt.emplace_back("copies_made += 1");
        }
        commands.editList().append(command.json(one->name, std::string(trimmed(one->comment + note))));
    }
    Value part = Value::record({{"commands", commands}});
    addObjects(call, functions, part);
    if (Value* state = part.editMap().find(jsonText("state")); hasOrder && state != nullptr) {
        setJsonField(*state, "called", Value::map());
    }
    if (hasCopies) {
        const Value* held = part.asMap().find("state");
        Value state = held != nullptr ? *held : Value::map();
        setJsonField(state, "copies_made", Value::integer(0));
        setJsonField(part, "state", state);
    }
    if (hasText) {
        setJsonField(part, "constants",
                     Value::record({{"library_words", jsonList(m_library.words, jsonText)},
                                    {"text_characters", jsonText(textCharacters)}}));
        setJsonField(part, "definitions",
                     Value::record({{"any_piece()", jsonText(pieceDrawBody)}, {cTextDraw, jsonText(textDrawBody)}}));
    }
    return part;
}

} // namespace covey
