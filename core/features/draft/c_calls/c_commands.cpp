#include "core/features/draft/c_calls/c_commands.h"

#include "core/base/text.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace covey {
namespace {

/// Of one type. With more, the calls would seldom meet the same object twice.
constexpr int mostOwned = 4;

bool isConsumed(const CObject& object)
{
    return object.fate == CObject::Fate::Taken || object.fate == CObject::Fate::Kept;
}

/// One of these stands at a place in its parent, and a change of the parent may take that place away.
bool isIterator(const HeldType& held)
{
    const std::string name = lowerCased(held.name);
    return name.find("iter") != std::string::npos || name.find("cursor") != std::string::npos;
}

class CommandWriter {
public:
    CommandWriter(const CCall& call, const HeldTypes& types, bool mayBorrow)
        : m_call(call)
        , m_types(types)
        , m_mayBorrow(mayBorrow)
    {
    }

    CCommand write() &&
    {
        for (const CObject& object : m_call.objects) {
            pick(object);
        }
        for (const auto& [list, picked] : m_picked) {
            require(fmt::format("size({}) > {}", list, picked.size() - 1));
        }
        if (!m_call.guard.empty()) {
            m_command.arrange.push_back(fmt::format("{} = {}", cGuardLocal, m_call.guard));
        }
        for (const CDraw& draw : m_call.draws) {
            m_command.arrange.push_back(where({}, draw.local + " = " + draw.expression));
        }
        const bool returns = m_call.result != CCall::Result::Nothing || !m_call.gives.empty();
        m_command.act.push_back(where({}, (returns ? "r = " : "") + m_call.call));
        failAllocations();
        keepOrder();
        forgetWhatWasLent();
        for (const CObject& object : m_call.objects) {
            followFate(object);
        }
        keepResult();
        return std::move(m_command);
    }

private:
    void failAllocations()
    {
        m_mayStarve = m_types.library().failsAllocations && !m_call.destroys && !m_call.soundsLikeGetter;
        if (m_mayStarve) {
            m_command.arrange.push_back(std::string("nth_allocation = ") + allocationDraw);
            m_command.act.insert(m_command.act.begin(), where({}, "sut.fail_allocation(nth_allocation)"));
        }
        if (m_mayStarve && std::ranges::any_of(m_call.objects, isConsumed)) {
            m_command.act.emplace_back("is_starved = sut.allocation_failed()");
        }
    }

    void keepOrder()
    {
        for (const std::string& earlier : m_call.notAfter) {
            require(fmt::format("!('{}' in called)", earlier));
        }
        if (m_call.isRemembered) {
            m_command.adapt.push_back(fmt::format("called['{}'] = true", m_call.name));
        }
    }

    void require(const std::string& test)
    {
        if (std::ranges::count(m_command.condition, test) == 0) {
            m_command.condition.push_back(test);
        }
    }

    std::string where(const std::string& test, const std::string& statement) const
    {
        std::vector<std::string> tests = {m_call.guard.empty() ? "" : cGuardLocal, test};
        std::erase(tests, "");
        return tests.empty() ? statement : "if " + join(tests, " && ") + ": " + statement;
    }

    /// The type of another object of the call that belongs to one of this type.
    const HeldType* partOf(const HeldType& whole) const
    {
        const auto part = std::ranges::find(m_call.objects, whole.name,
                                            [&](const CObject& one) { return m_types.find(one.type)->lenderType; });
        return part != m_call.objects.end() ? m_types.find(part->type) : nullptr;
    }

    bool onlyReads(const CObject& object) const
    {
        return object.fate == CObject::Fate::Stays && (object.isConst || m_call.soundsLikeGetter);
    }

    void pick(const CObject& object)
    {
        const HeldType& held = *m_types.find(object.type);
        std::string choice;
        if (held.source == HeldType::Source::Ours) {
            choice = held.ours();
        } else if (held.source == HeldType::Source::Lent) {
            require("size(" + held.lent() + ") > 0");
            choice = held.lent() + "[0]";
        } else if (const HeldType* part = partOf(held); part != nullptr && !m_picked.contains(held.owned())) {
            choice = part->lender();
            m_picked[held.owned()].push_back(object.local);
        } else if (m_mayBorrow && std::ranges::all_of(m_call.objects, [&](auto& one) { return onlyReads(one); })
                   && held.isEverLent && !lendsPart()) {
            require(fmt::format("size({}) + size({}) > 0", held.owned(), held.lent()));
            choice = fmt::format("any.of({} + {})", held.owned(), held.lent());
        } else {
            // An object is never put into itself.
            choice = "any.of(" + held.owned();
            for (const std::string& earlier : m_picked[held.owned()]) {
                choice.append(".without(").append(earlier).append(")");
            }
            choice += ")";
            m_picked[held.owned()].push_back(object.local);
        }
        m_command.arrange.push_back(object.local + " = " + choice);
        for (const HeldType* child : m_types.dependentsOf(held)) {
            if (isIterator(*child) && !onlyReads(object) && !m_call.takes(child->name) && m_call.gives != child->name) {
                require("size(" + child->owned() + ") == 0");
            }
        }
        if (isConsumed(object) && held.source == HeldType::Source::Owned) {
            std::ranges::for_each(conditionsToEnd(held, m_types), [this](const std::string& test) { require(test); });
        }
    }

    bool lendsPart() const
    {
        const HeldType* given = m_types.find(m_call.gives);
        return given != nullptr && !given->lenderType.empty();
    }

    void forgetWhatWasLent()
    {
        if (std::ranges::all_of(m_call.objects, [](const CObject& one) { return one.isConst && !isConsumed(one); })) {
            return;
        }
        for (const HeldType* held : m_types.familyOf(m_call)) {
            if (held->isEverLent) {
                m_command.adapt.push_back(held->lent() + " = []");
            }
        }
    }

    void followFate(const CObject& object)
    {
        const HeldType& held = *m_types.find(object.type);
        if (held.source != HeldType::Source::Owned || !isConsumed(object)) {
            return;
        }
        // Who owns it after a failed allocation is not known, and a leak does the least harm.
        const std::string isGone
            = m_mayStarve && !object.fateIf.empty() ? "(is_starved || " + object.fateIf + ")" : object.fateIf;
        m_command.adapt.push_back(where(isGone, fmt::format("{0} = {0}.without({1})", held.owned(), object.local)));
        if (object.fate == CObject::Fate::Kept) {
            m_command.adapt.push_back(
                where(object.fateIf, fmt::format("{0} = [{1}] + {0}", held.kept(), object.local)));
        }
    }

    void keepResult()
    {
        if (m_call.gives.empty() && m_call.givesAway) {
            m_command.act.push_back(where({}, "sut.free(" + m_call.returned + ")"));
        }
        if (!m_call.release.empty() && m_call.guard.empty()) {
            m_command.act.push_back(m_call.release);
        }
        const HeldType* held = m_types.find(m_call.gives);
        if (held == nullptr || held->source == HeldType::Source::Ours) {
            return;
        }
        const auto adapt = [&](const std::string& statement) {
            m_command.adapt.push_back(where(m_call.given + " != null", statement));
        };
        if (m_call.givesAway && held->source == HeldType::Source::Owned) {
            if (std::ranges::none_of(m_call.objects,
                                     [&](auto& one) { return one.type == held->name && isConsumed(one); })) {
                require(fmt::format("size({}) < {}", held->owned(), mostOwned));
            }
            // It may be a constant of the library, which was given before.
            m_command.adapt.push_back(where(fmt::format("!({} in {} + [null])", m_call.given, held->owned()),
                                            fmt::format("{} += [{}]", held->owned(), m_call.given)));
            if (held->isEverKept && !m_call.objects.empty()) {
                adapt(fmt::format("{0} = {0}.without({1})", held->kept(), m_call.given));
            }
        } else if (held->isEverLent && !m_call.givesAway) {
            adapt(fmt::format("{} = [{}]", held->lent(), m_call.given));
            if (!held->lenderType.empty() && m_call.objects[0].type == held->lenderType) {
                adapt(held->lender() + " = " + m_call.objects[0].local);
            }
        }
    }

    const CCall& m_call;
    const HeldTypes& m_types;
    bool m_mayBorrow;
    bool m_mayStarve = false;
    CCommand m_command;
    /// By list, the locals that hold different objects of it.
    std::map<std::string, std::vector<std::string>> m_picked;
};

} // namespace

Value CCommand::json(const std::string& name, const std::string& description) const
{
    Value command = Value::record({{"name", jsonText(name)}});
    if (!description.empty()) {
        setJsonLines(command, "description", {description});
    }
    if (!condition.empty()) {
        setJsonLines(command, "condition", {join(condition, " && ")});
    }
    setJsonLines(command, "arrange", arrange);
    setJsonLines(command, "act", act);
    setJsonLines(command, "adapt", adapt);
    return command;
}

CCommand commandFor(const CCall& call, const HeldTypes& types, bool mayBorrow)
{
    return CommandWriter(call, types, mayBorrow).write();
}

std::vector<std::string> conditionsToEnd(const HeldType& held, const HeldTypes& types)
{
    std::vector<std::string> tests;
    for (const HeldType* child : types.dependentsOf(held)) {
        tests.push_back("size(" + child->owned() + ") == 0");
        if (child->isEverKept) {
            tests.push_back("size(" + child->kept() + ") == 0");
        }
    }
    return tests;
}

std::string endingOf(const HeldType& held, const std::string& object)
{
    return "sut." + held.destroyer->name + "(" + object + ")";
}

} // namespace covey
