#pragma once

#include "core/engine/data/seeker.h"

namespace covey {

inline constexpr std::size_t dataSuiteLimit = 100'000;

struct DataProgress {
    enum class Phase : std::uint8_t { Searching, Covering, Filling, Breaking };
    Phase phase = Phase::Searching;
    std::size_t done = 0;
    std::size_t total = 0;
    const Hunt* hunt = nullptr;
};

struct DataOptions {
    /// Absent: as few as cover everything.
    std::optional<std::size_t> count;
    std::optional<std::size_t> objects;
    SearchMethod method = SearchMethod::HillClimbing;
    std::uint64_t evaluations = 20'000;
    std::uint64_t seed = 0;
    bool nearMisses = false;
    std::function<bool()> cancelled;
    /// Called often.
    std::function<void(const DataProgress&)> onProgress;
};

struct DataSuite {
    struct Member {
        Instance instance;
        std::size_t size = 0;
        /// Of a near miss: the one rule that it breaks.
        std::string brokenRule;
    };
    struct Item {
        Aspect aspect;
        /// The first instance that has it.
        std::optional<std::size_t> instance;
        /// Why none has.
        Message why;
        /// Of a specification: at which evaluation the search met it, or else how near it came.
        std::uint64_t metAt = 0;
        double distance = 0;
    };
    struct Tally {
        std::size_t covered = 0;
        /// Without those that cannot occur.
        std::size_t total = 0;
    };

    std::shared_ptr<const Metamodel> metamodel;
    std::vector<Member> instances;
    std::vector<Member> nearMisses;
    /// For these no near miss was found: breaking one breaks another, or leaves the instance valid.
    std::vector<std::string> unbrokenRules;
    /// The specifications, and then the metamodel's aspects.
    std::vector<Item> coverage;
    std::uint64_t evaluations = 0;
    std::vector<Hunt::Sample> curve;
    std::vector<Message> warnings;
    /// It then holds what was ready.
    bool wasCancelled = false;

    Tally tally(std::optional<Aspect::Type> type = {}) const;
};

/// Instances that cover the specifications and the metamodel, and then different ones up to the count.
Result<DataSuite> generateData(std::shared_ptr<const Metamodel> metamodel, const DataOptions& options);

} // namespace covey
