#include "core/features/plan/search/control_rules.h"

#include "core/base/text.h"

#include <fnmatch.h>
#include <strings.h>

#include <algorithm>
#include <sstream>

namespace covey::planning {
namespace {

/// The actions that follow each keyword.
using Clauses = std::map<std::string, std::vector<bool>>;

Result<Clauses> readClauses(const std::string& text, std::span<const std::string> actions)
{
    std::string spaced = text;
    std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == '`' || c == ':'; }, ' ');
    std::istringstream words(spaced);
    Clauses clauses;
    std::vector<bool>* named = nullptr;
    bool awaitsName = false;
    for (std::string word; words >> word;) {
        const std::string keyword = lowerCased(word);
        const bool isKeyword = keyword == "until" || keyword == "only" || keyword == "never"
            || (named == nullptr && (keyword == "after" || keyword == "first"));
        if (isKeyword && !awaitsName && !clauses.contains(keyword)) {
            named = &(clauses[keyword] = std::vector<bool>(actions.size()));
            awaitsName = true;
            continue;
        }
        if (named == nullptr) {
            break;
        }
        if (word.ends_with("()")) {
            word.resize(word.size() - 2);
        }
        const int flags = std::ranges::find(actions, word) == actions.end() ? FNM_CASEFOLD : 0;
        bool matched = false;
        for (std::size_t action = 0; action < actions.size(); ++action) {
            if (actions[action] == word || fnmatch(word.c_str(), actions[action].c_str(), flags) == 0) {
                (*named)[action] = matched = true;
            }
        }
        if (!matched && keyword != "or" && keyword != "and") {
            const auto nearest = nearestName(word, actions);
            return fail(nearest ? message("the rule '%1' names no known action in '%2'; did you mean '%3'?", text, word,
                                          *nearest)
                                : message("the rule '%1' names no known action in '%2'", text, word));
        }
        awaitsName = !matched;
    }
    if (awaitsName || clauses.count("only") + clauses.count("never") + clauses.count("first") != 1
        || clauses.count("until") > clauses.count("after")) {
        return fail(message("cannot read the rule '%1'; write 'after A only B, C', 'after A until B never C', "
                            "'never A' or 'first A'",
                            text));
    }
    return clauses;
}

} // namespace

Result<std::vector<ControlRule>> readControlRules(std::span<const std::string> texts,
                                                  std::span<const std::string> actions)
{
    if (texts.size() > mostControlRules) {
        return fail(message("there may be %1 rules at most", mostControlRules));
    }
    std::vector<ControlRule> rules;
    for (const std::string& text : texts) {
        const Result<Clauses> clauses = readClauses(text, actions);
        if (!clauses) {
            return fail(clauses.error());
        }
        ControlRule rule{.text = text, .inForceAtFirst = !clauses->contains("after")};
        const bool lastsOneStep = clauses->contains("first") || (!rule.inForceAtFirst && !clauses->contains("until"));
        for (std::size_t action = 0; action < actions.size(); ++action) {
            const auto in
                = [&](const char* keyword) { return clauses->contains(keyword) && clauses->at(keyword)[action]; };
            using enum ControlRule::Role;
            const ControlRule::Role unlessStarting = lastsOneStep || in("until") ? Ends : Keeps;
            rule.roles.push_back(in("after") ? Starts : unlessStarting);
            rule.forbids.push_back(clauses->contains("never") ? in("never")
                                                              : !in("only") && !in("first") && !in("until"));
        }
        rules.push_back(std::move(rule));
    }
    return rules;
}

void imposeRules(Task& task, std::span<const ControlRule> rules)
{
    if (rules.empty()) {
        return;
    }
    const FactId firstFree = task.strips.factCount;
    for (const ControlRule& rule : rules) {
        const FactId free = task.addFact(message("an end to the rule '%1'", rule.text).text(), !rule.inForceAtFirst);
        task.remarks[free] = message("that never comes");
    }
    const Strips& plain = task.strips;
    Strips ruled{.factCount = plain.factCount, .initial = plain.initial, .goal = plain.goal};
    for (OperatorId op = 0; op < plain.operatorCount(); ++op) {
        Facts needs(plain.needs[op].begin(), plain.needs[op].end());
        Facts adds(plain.adds[op].begin(), plain.adds[op].end());
        Facts deletes(plain.deletes[op].begin(), plain.deletes[op].end());
        const std::uint32_t action = task.labels[op].front();
        for (std::size_t index = 0; index < rules.size() && !task.actionName(op).empty(); ++index) {
            if (rules[index].forbids[action]) {
                needs.push_back(firstFree + index);
            }
            if (const ControlRule::Role role = rules[index].roles[action]; role != ControlRule::Role::Keeps) {
                (role == ControlRule::Role::Starts ? deletes : adds).push_back(firstFree + index);
            }
        }
        ruled.addOperator(needs, adds, deletes, plain.costs[op]);
    }
    task.strips = std::move(ruled);
}

} // namespace covey::planning
