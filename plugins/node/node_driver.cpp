#include "plugins/node/node_driver.h"

namespace covey {

Result<std::unique_ptr<Driver>> NodeDriver::load(const Agent& agent, NodeChannel& channel, void (*runJavaScript)())
{
    auto driver = std::make_unique<NodeDriver>(channel, runJavaScript);
    const std::string name = settingText(agent, "module");
    Reply module = driver->sendControl(Control::Load, {Value::string(name), Value::string(agent.source.folder)});
    if (!module) {
        const Fault& fault = module.error();
        return failAtSetting(agent, "module",
                             message("cannot load '%1': %2%3%4", name, fault.type.empty() ? "" : fault.type + ": ",
                                     fault.message, fault.stack.empty() ? "" : "\n" + fault.stack));
    }
    driver->m_root = std::move(*module);
    driver->m_steered = wantsFeedback(agent) ? &agent : nullptr;
    return driver;
}

Reply NodeDriver::perform(const Request& request)
{
    if (!request.name.empty() && slotFor(m_isNamed, request.nameId) == 0) [[unlikely]] {
        m_isNamed[request.nameId] = 1;
        sendControl(Control::Name, {Value::integer(request.nameId), Value::string(request.name)});
    }
    if (request.operation == Operation::Data && !request.name.empty()) [[unlikely]] {
        return performForMacro(request);
    }
    return exchange(static_cast<std::uint8_t>(request.operation), request);
}

[[gnu::noinline]] Reply NodeDriver::performForMacro(const Request& request)
{
    Reply has = sendControl(Control::HasMethod, {*request.receiver, Value::string(request.name)});
    return has && !has->asBool() ? perform({.operation = Operation::Data, .receiver = request.receiver}) : has;
}

Reply NodeDriver::performInInspector(const Request& request)
{
    sendControl(Control::Stop,
                {request.receiver != nullptr ? *request.receiver : Value(),
                 Value::string(request.operation == Operation::CallMethod ? request.name : "")});
    return perform(request);
}

std::vector<Value> NodeDriver::sourceLiterals()
{
    if (m_steered == nullptr) {
        return {};
    }
    const Value name = Value::string(settingText(*m_steered, "module"));
    return literalsOf(
        sendControl(Control::Literals, {name, Value::string(m_steered->source.folder)}).value_or(Value()));
}

void NodeDriver::runDueWork()
{
    sendControl(Control::Turn, {});
}

bool NodeDriver::awaitPendingWork(double waited)
{
    const bool isPending
        = sendControl(Control::Pending, {Value::real(waited)}).value_or(Value()) == Value::boolean(true);
    if (isPending) {
        sleep(momentMilliseconds);
    }
    return isPending;
}

void NodeDriver::sleep(double milliseconds)
{
    sendControl(Control::Wait, {Value::real(milliseconds)});
}

Reply NodeDriver::sendControl(Control control, std::initializer_list<Value> arguments)
{
    return exchange(static_cast<std::uint8_t>(control), {.arguments = arguments});
}

[[gnu::always_inline]] inline Reply NodeDriver::exchange(std::uint8_t operation, const Request& request)
{
    const std::size_t count = request.arguments.size() + (request.keywords != nullptr ? 1 : 0);
    const std::size_t releasing = operation == static_cast<std::uint8_t>(Control::Grow) ? 0 : m_channel.released.size();
    m_channel.beginRequest(operation,
                           {request.nameId, request.receiver != nullptr ? objectNumber(*request.receiver) : 0,
                            static_cast<std::uint32_t>(count), request.attempted ? 1U : 0U,
                            static_cast<std::uint32_t>(releasing)});
    for (std::size_t index = 0; index < releasing; ++index) {
        m_channel.writeNumber(m_channel.released[index]);
    }
    for (std::size_t index = 0; index < count; ++index) {
        if (!m_channel.write(index < request.arguments.size() ? request.arguments[index] : *request.keywords))
            [[unlikely]] {
            m_channel.forgetStrings();
            return misuse(message("Node takes no timestamps, durations or types; pass a number or a string"),
                          static_cast<int>(index));
        }
    }
    if (m_channel.hasOverflowed()) [[unlikely]] {
        return growAndExchange(operation, request);
    }
    m_channel.released.resize(m_channel.released.size() - releasing);
    m_runJavaScript();
    m_channel.rewind();
    const auto status = static_cast<Status>(m_channel.readNumber());
    if (status != Status::Returned) [[unlikely]] {
        return readFault(status, request);
    }
    return m_channel.read();
}

Reply NodeDriver::growAndExchange(std::uint8_t operation, const Request& request)
{
    const auto [slotCount, byteCount] = m_channel.roomUsed();
    m_channel.forgetStrings();
    Reply grown = sendControl(
        Control::Grow, {Value::real(static_cast<double>(slotCount)), Value::real(static_cast<double>(byteCount))});
    return grown ? exchange(operation, request) : grown;
}

tl::unexpected<Fault> NodeDriver::readFault(Status status, const Request& request)
{
    std::vector<std::string> words(static_cast<std::size_t>(m_channel.readNumber()));
    std::ranges::generate(words, [this] { return m_channel.readString(); });
    switch (status) {
    case Status::Threw: {
        Fault fault{.type = std::move(words[0]), .message = {"%1"}, .stack = std::move(words[2])};
        fault.message.arguments.emplace_back(std::move(words[1]));
        return tl::make_unexpected(std::move(fault));
    }
    case Status::Misused: return misuse({"%1", {words[0]}}, request.receiver == nullptr ? 0 : -1);
    case Status::TooLarge: return tooLarge();
    case Status::TooDeep: return tooDeep();
    case Status::NotData:
        return faultOf(request.receiver->isValueHandle() ? Fault::Cause::Misused : Fault::Cause::Misbehaved,
                       unsupported(request, "node").value().message);
    case Status::NoSuchName: return noSuchName("the module", request.name, words);
    default:
        return faultOf(Fault::Cause::Hung, message("the promise can never settle: Node has nothing left to wait for"));
    }
}

} // namespace covey
