#pragma once

#include "core/base/search/search.h"
#include "core/model/data/aspect.h"
#include "core/model/data/data_diagram.h"

#include <functional>
#include <optional>
#include <span>

namespace covey {

/// Taken whenever the search for specifications comes nearer to one.
struct DataSearchSample {
    std::uint64_t evaluations = 0;
    std::size_t met = 0;
    /// Summed over the specifications.
    double distance = 0;
};

struct DataProgress {
    enum class Phase : std::uint8_t { Searching, Covering, Filling, Breaking };
    Phase phase = Phase::Searching;
    std::size_t done = 0;
    std::size_t total = 0;
    std::uint64_t evaluations = 0;
    /// Valid only during the call that reports it.
    std::span<const DataSearchSample> curve;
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

/// Generated instances, and what they cover. Texts and diagrams can be large, so they are made on demand, by any
/// thread.
struct DataSuite {
    struct Member {
        /// Objects, or the values of a document.
        std::size_t size = 0;
        /// Of a near miss: the one rule that it breaks.
        std::string brokenRule;
        /// As a file holds it.
        std::function<std::string()> text;
        std::function<DataDiagram()> diagram;
    };
    struct Item {
        Aspect aspect;
        /// The first instance that has it.
        std::optional<std::size_t> instance;
        /// Why none has.
        Message why;
        /// Of a specification: its code, and at which evaluation the search met it or else how near it came.
        std::string source;
        std::uint64_t metAt = 0;
        double distance = 0;
    };
    struct Tally {
        std::size_t covered = 0;
        /// Without those that cannot occur.
        std::size_t total = 0;
    };

    /// XMI models of an Ecore metamodel, and not JSON documents.
    bool areModels = false;
    std::function<DataDiagram()> metamodelDiagram;
    std::vector<Member> instances;
    std::vector<Member> nearMisses;
    /// For these no near miss was found: breaking one breaks another, or leaves the instance valid.
    std::vector<std::string> unbrokenRules;
    /// The specifications, and then the metamodel's aspects.
    std::vector<Item> coverage;
    std::uint64_t evaluations = 0;
    std::vector<DataSearchSample> curve;
    std::vector<Message> warnings;
    /// It then holds what was ready.
    bool wasCancelled = false;

    Tally tally(std::optional<Aspect::Type> type = {}) const;
};

} // namespace covey
