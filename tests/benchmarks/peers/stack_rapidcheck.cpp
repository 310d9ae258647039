// Usage: stack_rapidcheck LENGTH. Tests a stack of eight for two CPU seconds, and prints its steps a second.
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>
#include <rapidcheck/state.h>

#include <cstdio>
#include <ctime>

namespace {

using Items = std::vector<int>;
using Command = rc::state::Command<Items, Items>;

long steps = 0;

void countStep()
{
    if (const double seconds = ++steps % 1024 == 0 ? static_cast<double>(std::clock()) / CLOCKS_PER_SEC : 0;
        seconds > 2) {
        std::printf("%f\n", static_cast<double>(steps) / seconds);
        std::exit(0);
    }
}

struct Push : Command {
    int item = *rc::gen::inRange(-9, 10);
    void checkPreconditions(const Items& model) const override { RC_PRE(model.size() < 8U); }
    void apply(Items& model) const override { model.push_back(item); }
    void run(const Items& model, Items& stack) const override
    {
        countStep();
        stack.push_back(item);
        RC_ASSERT(stack.size() == model.size() + 1);
    }
};

struct Peek : Command {
    void checkPreconditions(const Items& model) const override { RC_PRE(!model.empty()); }
    void run(const Items& model, Items& stack) const override
    {
        countStep();
        RC_ASSERT(stack.back() == model.back());
    }
};

struct Pop : Peek {
    void apply(Items& model) const override { model.pop_back(); }
    void run(const Items& model, Items& stack) const override
    {
        Peek::run(model, stack);
        stack.pop_back();
    }
};

struct Clear : Command {
    void apply(Items& model) const override { model.clear(); }
    void run(const Items& /*model*/, Items& stack) const override
    {
        countStep();
        stack.clear();
        RC_ASSERT(stack.empty());
    }
};

struct PopEmpty : Clear {
    void checkPreconditions(const Items& model) const override { RC_PRE(model.empty()); }
};

} // namespace

int main(int /*argc*/, char** argv)
{
    const auto property = rc::detail::toProperty([] {
        Items stack;
        rc::state::check(Items(), stack, rc::state::gen::execOneOfWithArgs<Push, Pop, PopEmpty, Peek, Clear>());
    });
    rc::detail::TestListenerAdapter quiet;
    for (rc::detail::TestParams parameters;; ++parameters.seed) {
        parameters.maxSize = std::atoi(argv[1]);
        rc::detail::checkProperty(property, {}, parameters, quiet);
    }
}
