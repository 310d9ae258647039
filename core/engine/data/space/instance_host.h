#pragma once

#include "core/base/random.h"
#include "core/model/language/code.h"

namespace covey {

struct Instance;

/// A feature of an object that code has read; with no object, the list of a class.
struct FeatureRead {
    std::uint32_t object = UINT32_MAX;
    std::uint32_t subject = 0;
};

/// What predicates and transformations run against: it gives them the values and the objects of one instance.
class InstanceHost : public Host {
public:
    explicit InstanceHost(Random* random)
        : m_random(random)
    {
    }

    /// By its place in InstanceSpace::variables().
    virtual Value variable(std::size_t index) = 0;
    /// Notes that code has read it.
    virtual void noteVariable(std::size_t /*index*/) {}
    /// What the code has made of the instance, repaired. `self` is what that variable now holds.
    virtual std::optional<Instance> finish(const Value& self) = 0;

    const Value& sut() override { return m_nothing; }
    Reply perform(const Request& request) override;
    Value draw(const Draw& draw) override;
    void observe(std::string_view /*name*/, double /*number*/) override {}

    std::vector<FeatureRead> reads;

protected:
    Random* m_random;

private:
    Value m_nothing;
};

} // namespace covey
