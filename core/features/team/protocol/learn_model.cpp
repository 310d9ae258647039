#include "core/features/team/protocol/what_if.h"

#include <algorithm>

namespace covey::team {
namespace {

struct MemberStats {
    const Participant* latest = nullptr;
    const Cycle* latestCycle = nullptr;
    Topics touches;
    std::vector<double> seconds;
    /// Its runs in cycles where a fault was found, and its commitments: how many there were, and how many succeeded.
    HelpRecord detections;
    HelpRecord commitments;
    std::vector<std::pair<Gaps, double>> misses;
};

bool hasFault(const Cycle& cycle)
{
    return std::ranges::any_of(cycle.members,
                               [](const Participant& member) { return member.standing.ending == Verdict::Failed; });
}

void addCycle(std::map<std::string, MemberStats>& statsByName, const Cycle& cycle)
{
    const bool wasFaulty = hasFault(cycle);
    for (const Participant& member : cycle.members) {
        MemberStats& stats = statsByName[member.name];
        const Standing& standing = member.standing;
        stats.latest = &member;
        stats.latestCycle = &cycle;
        stats.touches = member.touches.value_or(stats.touches);
        if (standing.ending == Verdict::Passed && !standing.wasCutShort) {
            stats.seconds.push_back(standing.ownSeconds);
            stats.misses.emplace_back(standing.missed, standing.missed.empty() ? 0 : standing.ownDistance);
        }
        if (wasFaulty && standing.ending && (!member.changed.empty() || cycle.changedFiles.empty())) {
            ++stats.detections.asked;
            stats.detections.helped += standing.ending == Verdict::Failed ? 1 : 0;
        }
    }
    for (const Event& event : cycle.events) {
        if (event.act == Act::Evidence || event.act == Act::Cancel || event.act == Act::Timeout) {
            HelpRecord& commitments = statsByName[cycle.members[event.member].name].commitments;
            ++commitments.asked;
            commitments.helped += event.act == Act::Evidence ? 1 : 0;
        }
    }
}

/// Where code was never measured, the whole target changes as one.
std::vector<Topics> changesOf(TeamModel& model, std::span<const Cycle> cycles)
{
    std::map<std::string, std::vector<std::string>> byFile;
    for (MemberModel& learned : model.members) {
        Topics& touches = *learned.member.touches;
        bool isMeasured = false;
        for (const std::string& topic : touches) {
            if (const std::optional<std::string> file = fileOfFunction(touches, topic)) {
                byFile[*file].push_back(topic);
                isMeasured = true;
            }
        }
        if (!isMeasured) {
            const std::string& code = learned.member.target.empty() ? learned.member.name : learned.member.target;
            byFile[code].push_back(code);
            touches.push_back(code);
            touches = toTopics(std::move(touches));
        }
    }
    std::vector<Topics> changes;
    changes.reserve(byFile.size() + cycles.size());
    for (auto& [file, topics] : byFile) {
        changes.push_back(toTopics(std::move(topics)));
    }
    for (const Cycle& cycle : cycles) {
        std::vector<std::string> changed;
        for (const Participant& member : cycle.members) {
            changed.insert(changed.end(), member.changed.begin(), member.changed.end());
        }
        if (!changed.empty()) {
            changes.push_back(toTopics(std::move(changed)));
        }
    }
    return changes;
}

} // namespace

TeamModel learnModel(std::span<const Cycle> cycles)
{
    std::map<std::string, MemberStats> statsByName;
    for (const Cycle& cycle : cycles) {
        addCycle(statsByName, cycle);
    }
    // An agent that has left the team is in none of the newest shards.
    std::erase_if(statsByName, [&](const auto& named) {
        return &cycles.back() - named.second.latestCycle >= cycles.back().shard.count;
    });
    std::map<std::string, MemberId> ids;
    for (const auto& [name, stats] : statsByName) {
        ids.emplace(name, ids.size());
    }
    TeamModel model;
    model.members.reserve(statsByName.size());
    for (auto& [name, stats] : statsByName) {
        const Participant& latest = *stats.latest;
        const auto superior
            = latest.superior == nobody ? ids.end() : ids.find(stats.latestCycle->members[latest.superior].name);
        std::ranges::sort(stats.seconds);
        model.members.push_back({.member = {.name = name,
                                            .isTest = latest.isTest,
                                            .sliders = latest.sliders,
                                            .superior = superior == ids.end() ? nobody : superior->second,
                                            .seconds = stats.seconds.empty() ? latest.standing.ownSeconds
                                                                             : stats.seconds[stats.seconds.size() / 2],
                                            .target = latest.target,
                                            .touches = std::move(stats.touches),
                                            .purposes = latest.purposes},
                                 .detection = stats.detections.reliability(),
                                 .helpfulness = stats.commitments.reliability(),
                                 .misses = std::move(stats.misses)});
    }
    model.changes = changesOf(model, cycles);
    model.faultRate
        = (static_cast<double>(std::ranges::count_if(cycles, hasFault)) + 1) / (static_cast<double>(cycles.size()) + 2);
    return model;
}

} // namespace covey::team
