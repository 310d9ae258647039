#include "core/model/language/nodes.h"
#include "core/model/value/instance_source.h"
#include "core/model/value/value_text.h"

#include <array>
#include <cmath>

namespace covey {
namespace {

struct SimpleRequestNode final : RequestNode {
    using RequestNode::RequestNode;
    Value invoke(Frame& frame, std::optional<Fault>* caught) const override
    {
        if (!argument) {
            return ask(frame, {.operation = operation}, span(), caught);
        }
        Value scratch;
        const Value& value = argument.read(frame, scratch);
        if (operation != Operation::Data) {
            return ask(frame, {.operation = operation, .arguments = {&value, 1}}, span(), caught);
        }
        return value.is(Kind::Handle) ? ask(frame, {.operation = operation, .receiver = &value}, span(), caught)
                                      : value;
    }
    Operation operation = Operation::Data;
    Operand argument;
};

struct DrawNode final : Node {
    using Node::Node;

    Value evaluate(Frame& frame) const override
    {
        if (Draw draw{.kind = kind, .site = site}; kind == DrawKind::Int && arguments[0].peekInt(frame, draw.low)
            && arguments[1].peekInt(frame, draw.high) && draw.low <= draw.high) {
            return frame.host->draw(draw);
        }
        return drawInGeneral(frame);
    }

    [[gnu::noinline]] Value drawInGeneral(Frame& frame) const
    {
        std::array<Value, 3> scratch;
        std::array<const Value*, 3> given{};
        // The third argument of any.list is evaluated for each item.
        const std::size_t count = kind == DrawKind::Length ? 2 : arguments.size();
        for (std::size_t index = 0; index < count; ++index) {
            given[index] = &arguments[index].read(frame, scratch[index]);
        }
        constexpr std::array names{"any.int",    "any.double", "any.bool", "any.of",
                                   "any.string", "any.bytes",  "any.list"};
        const Call call{frame, names[static_cast<int>(kind)], span(), {given.data(), count}};
        Value answer = frame.host->draw(describe(call));
        if (answer.is(Kind::Unknown) || (kind != DrawKind::Of && kind != DrawKind::Length)) {
            return answer;
        }
        if (kind == DrawKind::Of) {
            Value item = call[0].asList()[answer.asUint()];
            item.markFromTarget(call[0].isFromTarget());
            return item;
        }
        std::vector<Value> items(answer.asUint());
        for (Value& item : items) {
            item = arguments[2].evaluate(frame);
        }
        return Value::list(std::move(items));
    }

    Draw describe(const Call& call) const
    {
        Draw draw{.kind = kind, .site = site, .high = 1};
        if (kind == DrawKind::Double) {
            draw.lowReal = call.number(0);
            draw.highReal = call.number(1);
            if (!std::isfinite(draw.lowReal) || !std::isfinite(draw.highReal) || draw.lowReal > draw.highReal) {
                refuseRange(call);
            }
        } else if (kind == DrawKind::Of) {
            draw.high = std::ssize(call.list(0)) - 1;
            draw.options = &call[0];
            if (draw.high < 0) {
                halt(message("any.of has an empty list to draw from; guard the command with a condition"), span());
            }
        } else if (kind != DrawKind::Bool) {
            draw.low = call.integer(0);
            draw.high = call.integer(1);
            if (draw.low > draw.high || (kind != DrawKind::Int && draw.low < 0)) {
                refuseRange(call);
            }
            call.spend(kind == DrawKind::Int ? 0 : draw.high);
            if (call.size() > 2 && call.string(2).empty()) {
                halt(message("any.string has an empty alphabet"), span());
            }
            draw.options = call.size() > 2 ? &call[2] : nullptr;
        }
        return draw;
    }

    [[noreturn]] void refuseRange(const Call& call) const
    {
        halt(message("%1 has an empty range to draw from: %2 to %3", call.name, toDisplay(call[0]), toDisplay(call[1])),
             span());
    }

    DrawKind kind = DrawKind::Int;
    std::uint32_t site = 0;
    Operands arguments;
};

} // namespace

void refuseHandle(Span span)
{
    halt(message(
             "this expression must be pure, and may only compare a handle with null; keep what it needs in the state"),
         span);
}

void catchOrThrow(Fault& fault, const Request& request, Span span, std::optional<Fault>* caught)
{
    if (caught != nullptr && fault.cause == Fault::Cause::Threw) {
        *caught = std::move(fault);
        return;
    }
    const auto argument = static_cast<std::size_t>(fault.argument);
    if (fault.cause == Fault::Cause::Misused && argument < request.arguments.size()
        && request.arguments[argument].isFromTarget()) {
        fault.cause = Fault::Cause::Misbehaved;
    }
    throw RequestFailed{std::move(fault), span};
}

Operand makeSut(Span span)
{
    return makeNode(span, [](Frame& frame) { return frame.host->sut(); });
}

Operand makeRequest(Operation operation, Operand argument, Span span)
{
    auto node = std::make_unique<SimpleRequestNode>(span);
    node->operation = operation;
    node->argument = std::move(argument);
    return node;
}

Operand makeAttempt(Operand body, Span span)
{
    const auto* request = dynamic_cast<const RequestNode*>(&body.node());
    return makeNode(span, [body = std::move(body), request](Frame& frame) {
        std::optional<Fault> caught;
        Value value;
        try {
            value = request != nullptr ? request->invoke(frame, &caught) : body.evaluate(frame);
        } catch (const RequestFailed& failed) {
            if (failed.fault.cause != Fault::Cause::Threw) {
                throw;
            }
            caught = failed.fault;
        }
        if (value.is(Kind::Unknown)) {
            return value;
        }
        Value error = caught ? Value::string(caught->type) : Value();
        Value text = caught ? Value::string(caught->message.text()) : Value();
        value.markFromTarget(caught.has_value());
        error.markFromTarget();
        text.markFromTarget();
        return Value::record({{"ok", Value::boolean(!caught)}, {"value", value}, {"error", error}, {"message", text}});
    });
}

Operand makeDraw(DrawKind kind, std::uint32_t site, Operands arguments, Span span)
{
    auto node = std::make_unique<DrawNode>(span);
    node->kind = kind;
    node->site = site;
    node->arguments = std::move(arguments);
    return node;
}

Value require(const Call& call)
{
    if (!call[0].is(Kind::Bool) || !call[0].asBool()) {
        halt(message("what the agent requires does not hold"), call.span);
    }
    return call[0];
}

Value observe(const Call& call)
{
    call.frame.host->observe(call.string(0),
                             call[1].is(Kind::Bool) ? static_cast<double>(call[1].asBool()) : call.number(1));
    return Value::boolean(true);
}

Value measure(const Call& call)
{
    Reply reply = call.frame.host->measured(call.name, call.string(0));
    if (!reply) {
        throw RequestFailed{reply.error(), call.span};
    }
    return std::move(*reply);
}

Operand makeInstanceDraw(const std::shared_ptr<const InstanceUse>& use, std::uint32_t site)
{
    return makeNode(use->span, [use, site](Frame& frame) {
        return frame.host->draw({.kind = DrawKind::Instance, .site = site, .instances = use->source.get()});
    });
}

} // namespace covey
