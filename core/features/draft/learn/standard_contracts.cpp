// What a language's standard promises of its containers' members, and so of those that take their names and types.
#include "core/features/draft/learn/standard_contracts.h"

#include "core/base/text.h"
#include "core/features/draft/learn/calls.h"

#include <fmt/format.h>

namespace covey {
namespace {

enum class Among : std::uint8_t { All, Ordered, Sequences, Keyed, UniqueKeys, RepeatedKeys, SortedKeys };

/// Code is in the shorthand of the catalogue of laws. `$listed` are the entries in the order of iteration, which the
/// model lacks if it is a hash table's, and `$other` are those of the other container after the call.
struct StandardCall {
    const char* contract;
    Among among;
    /// As formWith() names them; "new" is an item, or a key and a value.
    const char* arguments;
    /// The entries afterwards. Empty if a promise says what they are.
    const char* effect;
    const char* claim;
    /// How many entries it may add; empty for none.
    const char* adds = "";
};

struct Promise {
    /// With spaces between them.
    const char* contracts;
    Among among;
    /// See ApiCallable::gives; empty if it does not speak of the result.
    const char* gives;
    const char* test;
    const char* claim;
};

constexpr const char* unchanged = "changes nothing";
constexpr const char* inDictionaryOrder = "compares the entries as a dictionary does";
constexpr const char* withNewKey = "x in $keys ? model : $in(model + [$new])";
constexpr const char* withNewValue = "$in($merged(model, [$new]))";

constexpr StandardCall standardCalls[] = {
    {"size", Among::All, "", "model", unchanged},
    {"empty", Among::All, "", "model", unchanged},
    {"max_size", Among::All, "", "model", unchanged},
    {"iterate", Among::All, "", "model", unchanged},
    {"reversed", Among::All, "", "model", unchanged},
    {"copy", Among::All, "", "model", unchanged},
    {"from", Among::All, "xs", "model", unchanged},
    {"equals", Among::All, "object", "model", unchanged},
    {"ne", Among::All, "object", "model", unchanged},
    {"lt", Among::Ordered, "object", "model", unchanged},
    {"gt", Among::Ordered, "object", "model", unchanged},
    {"le", Among::Ordered, "object", "model", unchanged},
    {"ge", Among::Ordered, "object", "model", unchanged},
    {"keep", Among::All, "", "model", "keeps its entries"},
    {"reserve", Among::All, "size", "model", "keeps its entries"},
    {"clear", Among::All, "", "[]", "leaves no entries"},
    {"swap", Among::All, "object", "xs", "leaves the other's entries"},
    {"copy_assign", Among::All, "object", "xs", "leaves the other's entries"},
    {"move_assign", Among::All, "object", "xs", "leaves the other's entries"},
    {"erase_at", Among::All, "i", "$in(without_at($listed, i))", "takes out the entry at the index"},
    {"erase_range", Among::All, "p j", "$in(spliced($listed, i, j, []))", "takes out the entries of the range"},
    {"append", Among::Sequences, "x", "model + [x]", "adds the item at the end", "1"},
    {"prepend", Among::Sequences, "x", "[x] + model", "adds the item at the front", "1"},
    {"drop_last", Among::Sequences, "", "but_last(model)", "takes out the last entry"},
    {"drop_first", Among::Sequences, "", "rest(model)", "takes out the first entry"},
    {"first", Among::Sequences, "", "model", unchanged},
    {"last", Among::Sequences, "", "model", unchanged},
    {"item_at", Among::Sequences, "i", "model", unchanged},
    {"set_at", Among::Sequences, "i x", "spliced(model, i, i + 1, [x])", "replaces the entry at the index"},
    {"insert_at", Among::Sequences, "p x", "spliced(model, i, i, [x])", "adds the item at the index", "1"},
    {"insert_copies", Among::Sequences, "p few x", "spliced(model, i, i, lists.range(n).map(e, x))",
     "adds so many copies at the index", "n"},
    {"insert_all_at", Among::Sequences, "p xs", "spliced(model, i, i, xs)", "adds the items at the index", "size(xs)"},
    {"assign_all", Among::Sequences, "xs", "xs", "leaves the given items", "size(xs) - size(model)"},
    {"assign_copies", Among::Sequences, "size x", "lists.range(n).map(e, x)", "leaves so many copies",
     "n - size(model)"},
    {"resize", Among::Sequences, "size", "", "", "n - size(model)"},
    {"resize_with", Among::Sequences, "size x", "(model + lists.range(n).map(e, x)).slice(0, n)",
     "cuts it, or fills it up with copies", "n - size(model)"},
    {"insert", Among::UniqueKeys, "new", withNewKey, "adds the entry unless its key is there", "1"},
    {"insert", Among::RepeatedKeys, "new", "$in(model + [$new])", "adds the entry after those with its key", "1"},
    {"insert_near", Among::UniqueKeys, "p new", withNewKey, "adds the entry unless its key is there", "1"},
    {"insert_near", Among::RepeatedKeys, "p new", "", "", "1"},
    {"insert_all", Among::UniqueKeys, "xs", "$in(xs.fold(all, model, e, $k in $keys_all ? all : all + [e]))",
     "adds the entries whose keys are not there", "size(xs)"},
    {"insert_all", Among::RepeatedKeys, "xs", "$in(model + xs)", "adds the entries", "size(xs)"},
    {"put", Among::UniqueKeys, "new", withNewValue, "gives the key the value", "1"},
    {"put_near", Among::UniqueKeys, "p new", withNewValue, "gives the key the value", "1"},
    {"get_or_add", Among::UniqueKeys, "x", "x in $keys ? model : $in(model + [[x, got]])",
     "adds the key unless it is there", "1"},
    {"value_of", Among::UniqueKeys, "held", "model", unchanged},
    {"erase_key", Among::Keyed, "x", "model.filter(e, $k != x)", "takes out the entries with the key"},
    {"find", Among::Keyed, "x", "model", unchanged},
    {"count", Among::Keyed, "x", "model", unchanged},
    {"contains", Among::Keyed, "x", "model", unchanged},
    {"equal_range", Among::Keyed, "x", "model", unchanged},
    {"lower_bound", Among::SortedKeys, "x", "model", unchanged},
    {"upper_bound", Among::SortedKeys, "x", "model", unchanged},
};

constexpr Promise promises[] = {
    {"size", Among::All, "value", "got == size(model)", "gives how many entries there are"},
    {"empty", Among::All, "flag", "got == (size(model) == 0)", "gives whether there are no entries"},
    {"max_size", Among::All, "value", "got >= size(model)", "gives no less than the size"},
    {"iterate", Among::All, "entries", "$in(got) == model", "gives the entries"},
    {"reversed", Among::All, "entries", "got == $listed.reverse()", "gives the entries in reverse"},
    {"copy", Among::All, "object", "got == model", "a copy has the entries of its original"},
    {"from", Among::Sequences, "object", "got == xs", "makes one with the given items"},
    {"from", Among::RepeatedKeys, "object", "got == $in(xs)", "makes one with the given entries"},
    {"from", Among::UniqueKeys, "object", "got == $in(xs.fold(all, [], e, $k in $keys_all ? all : all + [e]))",
     "makes one with the first entry of each key"},
    {"equals", Among::All, "flag", "got == (model == xs)", "gives whether both have the same entries"},
    {"ne", Among::All, "flag", "got == (model != xs)", "gives whether their entries differ"},
    {"lt", Among::Ordered, "flag", "got == precedes(model.flatten(), xs.flatten())", inDictionaryOrder},
    {"gt", Among::Ordered, "flag", "got == precedes(xs.flatten(), model.flatten())", inDictionaryOrder},
    {"le", Among::Ordered, "flag", "got != precedes(xs.flatten(), model.flatten())", inDictionaryOrder},
    {"ge", Among::Ordered, "flag", "got != precedes(model.flatten(), xs.flatten())", inDictionaryOrder},
    {"swap", Among::All, "", "$other == model", "the other gets its entries"},
    {"copy_assign", Among::All, "", "$other == xs", "the other keeps its entries"},
    {"erase_at erase_range", Among::Sequences, "index", "got == i", "gives the place after what went"},
    {"erase_at", Among::SortedKeys, "entry", "got == (i + 1 < size(model) ? model[i + 1] : null)",
     "gives the entry after the one that went"},
    {"erase_range", Among::SortedKeys, "entry", "got == (j < size(model) ? model[j] : null)",
     "gives the entry after those that went"},
    {"append prepend", Among::Sequences, "value", "got == x", "gives the new item"},
    {"first", Among::Sequences, "value", "got == model[0]", "gives the first entry"},
    {"last", Among::Sequences, "value", "got == model.last()", "gives the last entry"},
    {"item_at", Among::Sequences, "value", "got == model[i]", "gives the entry at the index"},
    {"insert_at insert_copies insert_all_at", Among::Sequences, "index", "got == i", "gives the place of what is new"},
    {"resize", Among::Sequences, "",
     "size(now) == n && now.slice(0, math.least(n, size(model))) == model.slice(0, math.least(n, size(model)))",
     "leaves so many entries, and the first as they were"},
    {"insert put", Among::UniqueKeys, "entry_and_flag", "got == [now.filter(e, $k == x)[0], !(x in $keys)]",
     "gives the key's entry, and whether it is new"},
    {"insert_near put_near", Among::UniqueKeys, "entry", "got == now.filter(e, $k == x)[0]", "gives the key's entry"},
    {"insert insert_near", Among::RepeatedKeys, "entry", "got == $new", "gives the new entry"},
    {"insert_near", Among::RepeatedKeys, "", "minus(now, model) == [$new] && size(now) == size(model) + 1",
     "adds the entry"},
    {"get_or_add value_of", Among::UniqueKeys, "value", "[x, got] in now", "gives the key's value"},
    {"erase_key count", Among::Keyed, "value", "got == size(model.filter(e, $k == x))",
     "gives how many entries had the key"},
    {"contains", Among::Keyed, "flag", "got == (x in $keys)", "gives whether the key is there"},
    {"find", Among::Keyed, "entry", "x in $keys ? got in model.filter(e, $k == x) : got == null",
     "gives an entry with the key, or the end"},
    {"equal_range", Among::Keyed, "entries", "$in(got) == model.filter(e, $k == x)", "gives the entries with the key"},
    {"lower_bound", Among::SortedKeys, "entry", "got == first_or_null(model.filter(e, $k >= x))",
     "gives the first entry from the key on"},
    {"upper_bound", Among::SortedKeys, "entry", "got == first_or_null(model.filter(e, $k > x))",
     "gives the first entry after the key"},
};

/// Which iterators stay valid over a call. `kept` is the place of one, and `key` the key there.
struct IteratorRule {
    /// Both with spaces between them. See ApiClass::iteratorPromise.
    const char* promises;
    const char* contracts;
    const char* condition;
};

constexpr IteratorRule iteratorRules[] = {
    {"nodes",
     "append prepend insert_at insert_copies insert_all_at insert insert_near insert_all put put_near get_or_add", ""},
    {"nodes buckets", "erase_at", "kept != i"},
    {"nodes buckets", "erase_range", "kept < i || kept >= j"},
    {"nodes buckets", "erase_key", "$key != x"},
    {"nodes ends", "drop_first", "kept > 0"},
    {"nodes ends array", "drop_last", "kept + 1 < size(model)"},
    {"nodes", "resize resize_with", "kept < n"},
    {"array", "erase_at erase_range", "kept < i"},
    {"array", "append", "size(model) < room"},
    {"array", "insert_at", "kept < i && size(model) < room"},
};

bool isListedIn(std::string_view word, const char* words)
{
    return std::ranges::count(split(words, ' '), word) > 0;
}

void addIteratorCheck(const ProbeSubject& subject, const Container& container, const std::string& listing,
                      const std::string& room, FormTrial& trial)
{
    const auto* rule = std::ranges::find_if(iteratorRules, [&](const IteratorRule& one) {
        return isListedIn(subject.ownClass->iteratorPromise, one.promises)
            && isListedIn(trial.form.member.contract, one.contracts);
    });
    const auto capacity = std::ranges::find(subject.members, "capacity", &Member::word);
    if (rule == std::end(iteratorRules) || (mentions(rule->condition, "room") && capacity == subject.members.end())) {
        return;
    }
    const std::string key = container.keysOf(container.order == Container::Order::None ? "listed" : "model") + "[kept]";
    trial.form.arrange
        = trial.form.arrange + Lines{"kept = any.int(0, size(model))", "iterator = self.iterator_at(kept)"};
    if (mentions(rule->condition, "room")) {
        trial.form.arrange.push_back("room = " + on(callText(*capacity, {}, subject.api.language)));
    }
    trial.choice.checks.push_back(
        {fmt::format("cel.bind(place, self.place_of(iterator), place >= 0 && {}.slice(place, math.least(place + 1, "
                     "size(now))) == [{}])",
                     container.keysOf(container.order == Container::Order::None ? listing : "now"), key),
         "an iterator to another entry stays valid",
         allOf({room, "kept < size(model)", spliced(rule->condition, {{"key", key}})}), Strength::Contract});
}

bool isAmong(const Container& container, Among among)
{
    const bool isKeyed = container.order == Container::Order::Sorted || container.order == Container::Order::None;
    switch (among) {
    case Among::All: return true;
    case Among::Ordered: return container.order != Container::Order::None;
    case Among::Sequences: return container.order == Container::Order::Insertion && !container.isUnique;
    case Among::Keyed: return isKeyed;
    case Among::UniqueKeys: return isKeyed && container.isUnique;
    case Among::RepeatedKeys: return isKeyed && !container.isUnique;
    default: return container.order == Container::Order::Sorted;
    }
}

std::string roomFor(const std::string& contract, const Container& container)
{
    const auto* call = std::ranges::find(standardCalls, contract, &StandardCall::contract);
    return *call->adds != 0 && container.bound != Container::Bound::None ? container.hasRoomFor(call->adds) : "";
}

} // namespace

std::optional<FormTrial> contractOf(const ProbeSubject& subject, const Member& member, const Container& container)
{
    const ApiLanguage& language = subject.api.language;
    const auto* call = std::ranges::find_if(standardCalls, [&](const StandardCall& one) {
        return member.contract == one.contract && isAmong(container, one.among);
    });
    const auto lister = std::ranges::find(subject.members, "iterate", &Member::contract);
    if (call == std::end(standardCalls) || lister == subject.members.end() || container.isPersistent
        || container.isCache() || container.reading != Container::Reading::Listed) {
        return std::nullopt;
    }
    const std::optional<Form> form
        = formWith(member, replaceAll(call->arguments, "new", container.isMap ? "x v" : "x"), container, language);
    if (!form) {
        return std::nullopt;
    }
    FormTrial trial{.form = *form,
                    .call = on(callText(member, form->arguments, language)),
                    .scope = {.effects = std::string_view(call->effect) != "model"},
                    .givesPeer = member.gives == "object",
                    .choice = {.score = 100, .usesAllRoles = true, .isNamed = true},
                    .grows = *call->adds != 0};
    trial.view = trial.givesPeer ? on(container.contents, "$r") : "";
    const auto promise = [&](const std::string& pattern, const char* claim) {
        const std::string test = spliced(pattern,
                                         {{"listed", container.order == Container::Order::None ? "listed" : "model"},
                                          {"other", on(container.contents, "other")},
                                          {"keys_all", container.keysOf("all")}});
        trial.choice.checks.push_back(
            {lawCode(test, container), claim, roomFor(member.contract, container), Strength::Contract});
    };
    for (const Promise& one : promises) {
        if (isListedIn(member.contract, one.contracts) && isAmong(container, one.among)
            && (*one.gives == 0 || member.gives == one.gives)) {
            promise(one.test, one.claim);
        }
    }
    // An observer whose result has another form than the standard's means something else.
    if (std::string_view(call->claim) == unchanged && trial.choice.checks.empty()) {
        return std::nullopt;
    }
    if (*call->effect != 0) {
        const bool isChoice = std::string_view(call->effect).starts_with("x in");
        promise(fmt::format(fmt::runtime(isChoice ? "now == ({})" : "now == {}"), call->effect), call->claim);
    }
    // Taking entries out moves others, and one that is listed may then be lost to a search.
    const auto finder = std::ranges::find(subject.members, "find", &Member::contract);
    if (member.contract.starts_with("erase") && isAmong(container, Among::Keyed) && finder != subject.members.end()
        && finder->gives == "entry") {
        promise("$keys_now.all(k, " + on(callText(*finder, {"k"}, language)) + " != null)",
                "each key that is left is found");
    }
    addIteratorCheck(subject, container, on(callText(*lister, {}, language)), roomFor(member.contract, container),
                     trial);
    if (std::ranges::any_of(trial.choice.checks, [](const DraftCheck& one) { return mentions(one.test, "listed"); })) {
        trial.form.arrange.push_back("listed = " + on(callText(*lister, {}, language)));
    }
    return trial;
}

void replaceByContracts(std::vector<FormTrial> promised, const Container& container, std::vector<FormTrial>& learned)
{
    for (FormTrial& trial : promised) {
        const auto isSame = [&](const FormTrial& one) { return one.form.member.offer == trial.form.member.offer; };
        if (const auto same = std::ranges::find_if(learned, isSame); same != learned.end()) {
            const std::string room = roomFor(trial.form.member.contract, container);
            const std::string isFull = "!(" + room + ")";
            for (DraftCheck check : same->choice.checks) {
                if (check.guard != room) {
                    check.guard = check.guard == isFull ? isFull : allOf({isFull, check.guard});
                    check.strength = check.held == check.tried ? Strength::Guess : check.strength;
                    check.fallbacks.clear();
                    trial.choice.checks.push_back(std::move(check));
                }
            }
            trial.choice.tolerated = same->choice.tolerated;
        }
        std::erase_if(learned, isSame);
        learned.push_back(std::move(trial));
    }
}

} // namespace covey
