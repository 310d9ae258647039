#pragma once

#include "app/cli/subcommand.h"
#include "core/features/ranking/change.h"

namespace covey {

/// `--changed` and `--since`.
struct ChangeOptions {
    std::vector<std::string> changed;
    std::optional<std::string> since;

    std::vector<Option> after(std::vector<Option> own)
    {
        own.push_back({.names = "--changed",
                       .help = "The files that have changed",
                       .variable = &changed,
                       .placeholder = "FILE",
                       .greedy = true});
        own.push_back({"--since", "Also those that git says have changed since this", &since, "GIT_REF"});
        return own;
    }
    Result<std::vector<std::string>> files() const
    {
        Result<std::vector<std::string>> all = since ? filesChangedSince(*since, ".") : std::vector<std::string>();
        if (all) {
            all->insert(all->end(), changed.begin(), changed.end());
        }
        return all;
    }
};

} // namespace covey
