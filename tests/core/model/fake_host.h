#pragma once

#include "core/model/language/code.h"

namespace covey::test {

/// Gives fixed answers, and writes down what it is asked.
class FakeHost final : public Host {
public:
    /// " | REQUEST" for each.
    std::string log;

    const Value& sut() override { return m_sut; }
    Reply perform(const Request& request) override;
    /// The high end of the range.
    Value draw(const Draw& draw) override;
    void observe(std::string_view name, double number) override;

private:
    Value m_sut = Value::recordedHandle("box", 1);
};

} // namespace covey::test
