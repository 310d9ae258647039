#include "core/model/step/check_watch.h"

#include "core/base/text.h"
#include "core/model/language/guarded_node.h"

#include <algorithm>

namespace covey {
namespace {

/// Notes the first time that a check's guards hold and it gives a value.
class WatchedNode final : public Node {
public:
    WatchedNode(std::shared_ptr<const Node> whole, std::atomic<bool>& isChecked)
        : Node(whole->span())
        , m_whole(std::move(whole))
        , m_body(m_whole.get())
        , m_isChecked(isChecked)
    {
        while (const auto* guarded = dynamic_cast<const GuardedNode*>(m_body)) {
            m_guards.push_back(&guarded->guard);
            m_body = &guarded->body.node();
        }
    }

    Value evaluate(Frame& frame) const override
    {
        if (m_isChecked.load(std::memory_order_relaxed)) [[likely]] {
            return m_whole->evaluate(frame);
        }
        if (!std::ranges::all_of(m_guards, [&](const Operand* guard) { return guard->test(frame); })) {
            return Value::boolean(true);
        }
        Value result = m_body->evaluate(frame);
        if (!result.isNull()) {
            m_isChecked = true;
        }
        return result;
    }
    bool test(Frame& frame) const override
    {
        return m_isChecked.load(std::memory_order_relaxed) ? m_whole->test(frame) : Node::test(frame);
    }

private:
    std::shared_ptr<const Node> m_whole;
    std::vector<const Operand*> m_guards;
    const Node* m_body;
    std::atomic<bool>& m_isChecked;
};

/// With `false` for an assertion, it is the conditions on the way there that are the check.
bool marksForbiddenPlace(const Line& line)
{
    const Result<Statement> statement = parseStatement(line.source);
    return statement && statement->value.type == Expr::Type::Literal
        && statement->value.literal == Value::boolean(false);
}

} // namespace

CheckWatch::CheckWatch(Agent agent, const std::function<bool(const Line&)>& isLeftOut)
    : m_agent(std::move(agent))
{
    const auto isCheck = [&](const Line& line) { return !line.assigns && !(isLeftOut && isLeftOut(line)); };
    if (std::ranges::any_of(m_agent.invariants, isCheck)) {
        m_isChecked = true;
        return;
    }
    const auto watch = [&](Code& code) {
        for (Line& line : code) {
            if (isCheck(line)) {
                m_firstCheck = m_firstCheck.empty() ? line.source : m_firstCheck;
                m_isChecked = m_isChecked || marksForbiddenPlace(line);
                line.node = std::make_shared<WatchedNode>(line.node, m_isChecked);
            }
        }
    };
    std::ranges::for_each(m_agent.commands, watch, &Command::assertions);
    std::ranges::for_each(m_agent.modes, [&](Mode& mode) { watch(mode.assertions.code); });
    std::ranges::for_each(m_agent.commitments, watch, &Commitment::then);
    for (Goal& goal : m_agent.goals) {
        if (goal.failBeyond) {
            watch(goal.expression);
        }
    }
}

Message CheckWatch::whyRunIsUnchecked() const
{
    return m_agent.afterwards.empty() ? whySearchIsUnchecked() : Message();
}

Message CheckWatch::whySearchIsUnchecked() const
{
    if (m_isChecked) {
        return {};
    }
    if (!m_firstCheck.empty()) {
        constexpr std::size_t shownCharacters = 200;
        return message("no check was reached, such as '%1'; allow more steps, or see that the conditions on the way to "
                       "it can hold and that its command is not skipped",
                       elide(m_firstCheck, shownCharacters));
    }
    return m_agent.afterwards.empty() ? Message()
                                      : message("the agent's only checks are in 'afterwards', which needs a run");
}

} // namespace covey
