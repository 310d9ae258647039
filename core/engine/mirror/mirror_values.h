#pragma once

#include "core/base/bytes.h"
#include "core/model/step/driver.h"

#include <functional>
#include <map>

namespace covey {

/// The name of a companion's `sut`.
inline constexpr std::uint64_t rootHandleName = 0;

/// A handle of the target or of a companion, as the mirror holds it.
class MirrorHandle final : public Handle {
public:
    explicit MirrorHandle(const Value& wrapped)
        : inner(wrapped)
    {
    }
    ~MirrorHandle() override;
    static MirrorHandle& of(const Value& handle) { return static_cast<MirrorHandle&>(handle.asHandle()); }

    std::string_view label() const override { return inner.asHandle().label(); }
    std::uint64_t identity() const override { return inner.asHandle().identity(); }
    Nature nature() const override { return inner.asHandle().nature(); }

    /// The driver's own. From another process, a recorded one whose identity is its name there.
    Value inner;
    /// Of a handle that is compared by value: its data or its text, when the call returned.
    std::optional<Value> contents;
    /// Of the target's: what the other gave in its place, if that was a handle.
    Value partner;
    /// Of the other's: where its name goes when it is no longer needed.
    std::vector<std::uint64_t>* released = nullptr;
};

/// With each value that is no container replaced, keys too.
Value withLeavesChanged(const Value& value, const std::function<Value(const Value&)>& change);

/// Makes calls on a driver, and gives answers that can be compared: with a MirrorHandle for each handle.
class AnswerReader {
public:
    explicit AnswerReader(Driver& driver)
        : m_driver(driver)
    {
    }
    /// The request holds the driver's own handles, and needs no nameId.
    Reply perform(const Request& request);

private:
    Reply ask(Request request);
    Value wrapped(const Value& value, const Value* receiver, int depth);
    std::optional<Value> contentsOf(const Value& handle, int depth);

    Driver& m_driver;
    std::map<std::string, std::uint32_t, std::less<>> m_nameIds;
};

/// Unlike writeValue(), this keeps tuples and bigints what they are. A handle is written as the name that it is given,
/// and with its contents only if it is a MirrorHandle.
void writeMirrored(ByteWriter& out, const Value& value, const std::function<std::uint64_t(const Value&)>& nameOf,
                   bool withContents);
/// Each handle comes back as a MirrorHandle.
Value readMirrored(ByteReader& in, std::vector<std::uint64_t>* released = nullptr);

} // namespace covey
