#include "core/base/random.h"
#include "core/model/trace/journal.h"
#include "tests/support/samples.h"

using namespace covey;

namespace {

using Counted = std::vector<std::pair<EventType, std::uint64_t>>;

std::string anyJournal(Random& random)
{
    JournalWriter journal;
    const auto anyNumber = [&] { return static_cast<std::uint32_t>(random.below(1U << random.below(18))); };
    for (int step = 0; step < 20; ++step) {
        journal.step(anyNumber());
        for (std::uint64_t left = random.below(5); left > 0; --left) {
            const Value value = test::anyValue(random.bits());
            switch (random.below(10)) {
            case 0: journal.draw(DrawKind::Of, Value::integer(anyNumber()), &value); break;
            case 1: journal.draw(DrawKind::Int, Value::integer(anyNumber())); break;
            case 2: journal.time(anyNumber()); break;
            case 3: journal.observed("seen", 1.5); break;
            case 4: journal.lane({anyNumber(), anyNumber(), anyNumber()}); break;
            case 5: journal.attached({"page", "image/png", std::string(random.below(300), '\x09')}); break;
            default: journal.result(value);
            }
        }
        random.chance(0.9) ? journal.arrived(anyNumber()) : journal.failed();
    }
    return std::string(journal.bytes());
}

/// The events that coverage counts, and whether the bytes were sound.
std::pair<Counted, bool> countedEvents(std::string_view bytes, bool byWholeSteps, int& wholeSteps)
{
    Counted counted;
    JournalReader reader(bytes);
    for (Event event;;) {
        for (PlainStep step; byWholeSteps && reader.nextPlainStep(step); ++wholeSteps) {
            counted.emplace_back(EventType::Step, step.command);
            if (step.timeBucket) {
                counted.emplace_back(EventType::Time, *step.timeBucket);
            }
            counted.emplace_back(EventType::Arrived, step.state);
        }
        if (!reader.next(event)) {
            return {counted, reader.ok()};
        }
        if (event.type == EventType::Step || event.type == EventType::Time || event.type == EventType::Arrived) {
            counted.emplace_back(event.type, event.number);
        }
    }
}

} // namespace

TEST_CASE("reading a journal by whole steps counts what reading it by events does, even if it is cut or damaged")
{
    int wholeSteps = 0;
    rc::prop("for any journal", [&](std::uint64_t seed) {
        Random random(seed);
        std::string bytes = anyJournal(random);
        for (int damage = 0; damage < 4; ++damage) {
            RC_ASSERT(countedEvents(bytes, true, wholeSteps) == countedEvents(bytes, false, wholeSteps));
            bytes.resize(1 + random.below(bytes.size()));
            bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
        }
    });
    CHECK(wholeSteps > 100);
}
