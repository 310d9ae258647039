// The catalogue of what containers' methods do. No law is a library's: each is tried on every method that it could fit.
#include "core/features/draft/learn/container_laws.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace covey {
namespace {

/// `$k` is the key of the entry `e`, `$keys` those of the model, `$ks` those of the arguments, and `$new` the entry
/// that is added, whose roles are "new". `$col(...)` stands for a map's entries, its keys and its values in turn.
struct LawPattern {
    const char* roles;
    const char* code;
    const char* claim;
    /// Of the methods that promise it, in lower case and without underscores.
    const char* names;
};

constexpr const char* addNames = "add|append|push|pushback|pushright|addlast|addback|enqueue|enq|offer|put|set|insert|"
                                 "insertlast|heappush|insort(left|right)?|with|conj|assoc";
constexpr const char* prependNames
    = "add|push|set|put|cons|unshift|prepend|appendleft|pushfront|pushleft|addfirst|addfront|insertfirst";
constexpr const char* removeNames
    = "remove|delete|del|discard|erase|pop|without|unset|dissoc|evict|erase.*bykey|(remove|delete)(one|first|last|all)";
constexpr const char* takeFirstNames
    = "shift|pop|popleft|popfront|popfirst|dequeue|deq|poll|pollfirst|(remove|delete|take)(first|front|head)|rest|tail";
constexpr const char* takeLastNames
    = "pop|popright|popback|poplast|polllast|(remove|delete|take)(last|back|tail)|butlast";
constexpr const char* takeLeastNames = "(pop|extract|remove|delete|poll)(min|root|top)?|heappop|dequeue|deq";
constexpr const char* takeGreatestNames = "(pop|extract|remove|delete|poll)(max|root|top)?|dequeue|deq";
constexpr const char* bulkNames = "extend|update|concat|merge|union|unionupdate|(add|push|put|set|insert|append)(all|"
                                  "many|pairs)?|unshift|extendleft|prepend";
constexpr const char* listNames
    = "(to|as)?(array|list|js|json|seq)|iterate|iter|iterator|entries|items|keys|values|elements|(keys|values)array|("
      "shallow)?copy|clone|snapshot|slice|foreach|each|foreachpair|(traverse)?inorder";
constexpr const char* getNames
    = "get|at|peek|peekat|nth|item|getat|getitem|itemat|elementat|find|lookup|search|get.*by(pos|key|index)";

/// Each is tried as the contents after the call, and as its result.
constexpr LawPattern listLaws[] = {
    {"", "model", "the entries as they are", listNames},
    {"", "[]", "no entries", "clear|empty|removeall|deleteall"},
    {"", "model.reverse()", "the entries in reverse",
     "reversed?|toreversed|(toarray|foreach|entries)reversed?|r(keys|values|entries|foreach)"},
    {"", "rest(model)", "the entries without the first", takeFirstNames},
    {"", "but_last(model)", "the entries without the last", takeLastNames},
    {"", "rest($sorted)", "the entries without the least", takeLeastNames},
    {"", "but_last($sorted)", "the entries without the greatest", takeGreatestNames},
    {"", "$sorted", "the entries sorted", "sort|sorted|tosorted"},
    {"", "$sorted.reverse()", "the entries in descending order", "sort"},
    {"", "model.distinct()", "each entry once", "distinct"},
    {"", "lists.range(size(model)).filter(k, k == 0 || model[k] != model[k - 1]).map(k, model[k])",
     "the first of each run of equal entries", ""},
    {"", "rotated(model, 1)", "the entries turned by one", "rotate"},
    {"", "lists.range($capacity).filter(e, !(e in model))", "the items that it lacked", "invert|flip|complement"},
    {"compare", "$sorted", "the entries sorted", "sort|sorted|tosorted"},
    {"visit", "model", "the entries as they are", listNames},
    {"visit", "model.reverse()", "the entries in reverse", "rforeach|foreachreversed?|foreachright"},
    {"new", "$in(model + [$new])", "the entries and the new one", addNames},
    {"new", "[$new] + model", "the new entry before the others", prependNames},
    {"new", "$in($merged(model, [$new]))", "the entries with the new one in its place", addNames},
    {"new", "$in(model.filter(e, $k != x) + [$new])", "the other entries, then the new one", addNames},
    {"new", "[$new] + model.filter(e, $k != x)", "the new entry, then the others", prependNames},
    {"new", "x in $keys ? model : $in(model + [$new])", "the entries, with the new one unless its key is there",
     "add|insert|setdefault|.*ifabsent|.*ifnotpresent"},
    {"new", "$in(rest(model) + [$new])", "the new entry in place of the first",
     "append|push|pushback|enqueue|add|replace|replacetop|heapreplace"},
    {"new", "[$new] + but_last(model)", "the new entry in place of the last", "unshift|appendleft|pushfront|prepend"},
    {"new", "rest($in(model + [$new]))", "the entries and the new one, without the first", "pushpop|heappushpop"},
    {"x", "model.filter(e, $k != x)", "the entries without that key", removeNames},
    {"x", "without_at(model, $keys.indexOf(x))", "the entries without the first with that key", removeNames},
    {"x", "without_at(model.reverse(), $keys.reverse().indexOf(x)).reverse()",
     "the entries without the last with that key", removeNames},
    {"x", "model.filter(e, $k != x) + model.filter(e, $k == x)", "the entries with that one moved to the end",
     "movetoend|movetoback"},
    {"x", "model.filter(e, $k == x) + model.filter(e, $k != x)", "the entries with that one moved to the front",
     "movetofront|movetoend"},
    {"x", "model.filter(e, $k == x)", "the entries with that key", ""},
    {"x", "model.filter(e, $k >= x)", "the entries from that key on", "irange|tail(map|set)"},
    {"x", "model.filter(e, $k.startsWith(x))", "the entries with that prefix", ".*(with|by)prefix|startingwith"},
    {"x c", "$in(model + lists.range(c).map(e, x))", "the entries and so many of the new one", "add"},
    {"x c", "minus(model, lists.range(c).map(e, x))", "the entries with so many fewer of it", "remove|discard"},
    {"x y", "model.filter(e, $k >= x && $k < y)", "the entries from one key to before another",
     "(get|i|key)?range|between|sub(map|set)"},
    {"x y", "model.filter(e, $k >= x && $k <= y)", "the entries from one key to another", "(get|i|key)?range|between"},
    {"x y", "model.filter(e, $k < x || $k >= y)", "the entries but those from one key to before another",
     "(delete|remove|without|erase)range"},
    {"x y", "model.filter(e, $k < x || $k > y)", "the entries but those from one key to another",
     "(delete|remove|without|erase)range"},
    {"i", "without_at(model, i)", "the entries without that at the index",
     "(remove|delete|del|pop|erase)(at|one|index|.*by(pos|index))?"},
    {"i new", "spliced(model, i, i, [$new])", "the entries with the new one at the index", "(insert|add)(at|.*bypos)?"},
    {"i new", "spliced(model, i, i + 1, [$new])", "the entries with that at the index replaced",
     "(set|replace|update|with)(at|.*bypos)?"},
    {"i xs", "spliced(model, i, i, xs)", "the entries with the new ones at the index", "insert(all|many)?"},
    {"i j", "model.slice(i, j)", "the entries from one index to before another", "slice|islice|sublist|subarray|range"},
    {"i j", "model.slice(i, j).reverse()", "those entries in reverse", "slicereverse"},
    {"i j", "spliced(model, i, j, [])", "the entries but those from one index to before another",
     "deleteslice|(remove|delete|erase)(range)?"},
    {"i k", "lists.range(size(model)).map(e, model[e == i ? k : e == k ? i : e])", "the entries with two exchanged",
     "swap"},
    {"i m", "spliced(model, i, i + m, [])", "the entries without so many from the index on",
     "splice|remove|delete|cut"},
    {"i m", "model.slice(i, i + m)", "so many entries from the index on", "splice|remove|delete|cut"},
    {"i m x", "spliced(model, i, i + m, [x])", "the entries with so many replaced by the new one", "splice"},
    {"i m xs", "spliced(model, i, i + m, xs)", "the entries with so many replaced by the new ones", "splice"},
    {"n", "model.slice(0, n)", "the first so many entries",
     "take|head|truncate|nsmallest|smallest|top|setsize|setlength|resize|splice"},
    {"n", "model.slice(n, size(model))", "the entries after the first so many", "skip|drop|slice|splice"},
    {"n", "model.slice(size(model) - n, size(model))", "the last so many entries", "takelast|tail"},
    {"n", "model.slice(0, size(model) - n)", "the entries without the last so many", "skiplast|droplast"},
    {"n", "model.reverse().slice(0, n)", "the last so many entries, backwards", "nlargest|largest|top|bottom"},
    {"n", "rotated(model, n)", "the entries turned to the right", "rotate(right)?"},
    {"n", "rotated(model, size(model) - n)", "the entries turned to the left", "rotate(left)?"},
    {"c", "$in(lists.range(c).fold(all, [], e, all + model))", "the entries so many times", "repeat|times"},
    {"xs", "$in(model + xs)", "the entries and the new ones", bulkNames},
    {"xs", "xs.reverse() + model", "the new entries, each put before the others", bulkNames},
    {"xs", "xs + model", "the new entries before the others", bulkNames},
    {"xs", "$in($merged(model, xs))", "the entries merged with the new ones", bulkNames},
    {"xs", "$in($merged(model, xs.filter(e, !($k in $keys))))", "the entries, and the new ones whose keys they lack",
     "merge|union"},
    {"xs", "$in(model + minus(xs, model))", "each entry as often as either has it", "union|unionupdate"},
    {"xs", "$in(xs)", "the given entries", "new|from|fromarray|fromiterable|of|heapify"},
    {"xs", "$in($merged([], xs))", "the given entries, each key once", "new|from|fromarray|fromiterable|of"},
    {"xs", "model.filter(e, !($k in $ks))", "the entries that the other lacks",
     "difference(update)?|subtract|(remove|delete)(all|many)"},
    {"xs", "minus(model, xs)", "the entries less the other's", "difference(update)?|subtract"},
    {"xs", "model.filter(e, $k in $ks)", "the entries that both have", "intersect(ion)?(update)?|retainall"},
    {"xs", "minus(model, minus(model, xs))", "each entry as often as both have it", "intersect(ion)?(update)?"},
    {"xs", "$in(minus(model, xs.distinct()) + minus(xs.distinct(), model))", "the entries that only one has",
     "symmetricdifference(update)?"},
    {"xs", "$in(minus(model, xs) + minus(xs, model))", "the entries that one has more of",
     "symmetricdifference(update)?"},
    {"ks", "model.filter(e, !($k in ks))", "the entries without those keys", "(remove|delete|without)(all|many)"},
    {"even", "model.filter(e, $k % 2 == 0)", "the entries that pass the test", "filter|retain"},
    {"even", "model.filter(e, $v % 2 == 0)", "the entries whose values pass the test", "filter"},
    {"even", "model.filter(e, $v % 2 != 0)", "the entries that fail the test",
     "filternot|reject|remove(if|many|where)"},
    {"next", "model.map(e, $next)", "the entries with the function applied", "map|mapvalues"},
    {"next", "model.map(e, $next).reverse()", "the entries with the function applied, in reverse", "mapreverse"},
};

constexpr LawPattern resultLaws[] = {
    {"", "size(model)", "how many entries there are", "size|length|len|count"},
    {"", "size($keys.distinct())", "how many different keys there are", "size|length|len"},
    {"", "size(model) == 0", "whether there are no entries", "(is)?empty"},
    {"", "size(model) > 0", "whether there are entries", "truth|(is)?(not|non)empty"},
    {"", "size(model) >= $capacity", "whether it is full", "(is)?full"},
    {"", "$capacity", "the capacity", ""},
    {"", "$col(model)[0]", "the first entry",
     "first|front|head|peek(front|first|left)?|top|min|shift|pop|popleft|popfront|dequeue|poll|(remove|extract|pop)("
     "first|min|root)|heappop|root"},
    {"", "$col(model).last()", "the last entry",
     "last|back|tail|peek(back|last|right)?|top|max|pop|popright|popback|dequeue|poll|(remove|extract|pop)(last|max|"
     "root)|root"},
    {"", "$col($sorted)[0]", "the least entry", "min|minimum"},
    {"", "$col($sorted).last()", "the greatest entry", "max|maximum"},
    {"", "$col(model).sum()", "the sum of the entries", "sum|total"},
    {"x", "x in $keys", "whether the key is there",
     "has|contains|includes|exists|test|get|delete|remove|discard|erase"},
    {"x", "!(x in $keys)", "whether the key is new", "add|insert|set|put"},
    {"x", "size($keys.filter(e, e == x))", "how often the key is there", "count|multiplicity|get|frequency"},
    {"x", "$keys.indexOf(x)", "where the key first is", "index|indexof"},
    {"x", "x in $keys ? size(model) - 1 - $keys.reverse().indexOf(x) : -1", "where the key last is",
     "lastindexof|rindex"},
    {"x", "size($keys.filter(e, e < x))", "how many keys are less", "bisectleft|rank|lowerbound"},
    {"x", "size($keys.filter(e, e <= x))", "how many keys are not greater", "bisect|bisectright|upperbound"},
    {"x", "$col(model.filter(e, $k == x)).last()", "the entry with that key",
     "get|peek|find|lookup|search|getitem|pop|remove|delete|take|get.*bykey"},
    {"x", "$col(model.filter(e, $k == x))[0]", "the first entry with that key", "get|find"},
    {"x", "last_or_null($col(model.filter(e, $k <= x)))", "the last entry up to that key",
     "floor|lowerbound|.*ornextlower|le"},
    {"x", "last_or_null($col(model.filter(e, $k < x)))", "the last entry before that key",
     "(next)?lower|prev|predecessor|lt"},
    {"x", "first_or_null($col(model.filter(e, $k >= x)))", "the first entry from that key on",
     "ceil|ceiling|lowerbound|upperbound|.*ornexthigher|ge"},
    {"x", "first_or_null($col(model.filter(e, $k > x)))", "the first entry after that key",
     "(next)?higher|next|successor|upperbound|gt"},
    {"x", "$in(model + [x])[0]", "the first of the entries and the new one", "pushpop|heappushpop"},
    {"x i j", "x in model.slice(i, j) ? i + model.slice(i, j).indexOf(x) : -1",
     "where the item first is between the indices", "index"},
    {"i", "$col(model)[i]", "the entry at the index",
     "(get|peek|item|element|nth|select|remove|delete|pop|take)?(at|one|index|.*by(pos|index))?"},
    {"i", "$col(model).reverse()[i]", "the entry at the index from the end", "getreverse"},
    {"xs", "$sorted == $sorted_xs", "whether both have the same entries", "equals|isequal"},
    {"xs", "model == xs", "whether both have the same entries in the same order", "equals|isequal"},
    {"xs", "model.all(e, e in xs)", "whether the other has all the entries", "(is)?subset(of)?"},
    {"xs", "xs.all(e, e in model)", "whether it has all the other's entries", "(is)?superset(of)?|(contains|has)all"},
    {"xs", "minus(model, xs) == []", "whether the other has each entry as often", "(is)?subset(of)?"},
    {"xs", "minus(xs, model) == []", "whether it has each of the other's entries as often", "(is)?superset(of)?"},
    {"xs", "!model.exists(e, e in xs)", "whether they share no entry", "(is)?disjoint(from)?"},
    {"even", "model.exists(e, $v % 2 == 0)", "whether an entry passes the test", "some|any"},
    {"even", "model.all(e, $v % 2 == 0)", "whether all entries pass the test", "every|all"},
    {"even", "first_or_null($col(model.filter(e, $v % 2 == 0)))", "the first entry that passes the test", "find"},
    {"even", "last_or_null($col(model.filter(e, $v % 2 == 0)))", "the last entry that passes the test", "findlast"},
    {"even", "model.map(e, $v % 2).indexOf(0)", "where an entry first passes the test", "findindex"},
    {"even", "size(model.filter(e, $v % 2 == 0))", "how many entries pass the test", "count"},
    {"sum", "model.map(e, $v).sum()", "the entries folded by the function", "(reduce|fold)(right|left|reverse)?"},
    {"", "size(now)", "how many entries there are then", ""},
    {"", "size(model) - size(now)", "how many entries went", ""},
    {"", "size(now) != size(model)", "whether the size changed", ""},
};

constexpr LawPattern constantLaws[] = {
    {"", "null", "nothing", ""}, {"v", "v", "the given value", ""}, {"", "false", "false", ""}, {"", "-1", "-1", ""},
    {"", "0", "0", ""},
};

constexpr LawPattern partialLaws[] = {
    {"new", "$new in now", "what was written can be read", addNames},
    {"new", "now.all(e, e == $new || e in model)", "no other entry appears or changes", addNames},
    {"new", "size(now) >= size(model)", "it pushes out no more than one entry", ""},
    {"xs", "now.all(e, e in xs || e in model)", "no other entry appears or changes", bulkNames},
    {"x", "!(x in $keys_now)", "the key is gone", "delete|remove|del"},
    {"", "$sorted_now == $sorted", "keeps its entries", ""},
    {"", "size(now) == size(model) - 1 && got in $col(model)", "takes out one entry, and gives it",
     "pop|popitem|shift|dequeue|poll"},
    {"", "now.all(e, e in model)", "no entry appears or changes", "get|has|peek|pop|popitem|delete|remove|evict"},
};

/// Replaces `$name(` with a function, or with nothing along with its closing bracket.
std::string applied(std::string code, const std::string& name,
                    const std::function<std::string(const std::string&)>& apply)
{
    for (std::size_t start = 0; (start = code.find(name + "(")) != std::string::npos;) {
        const std::size_t first = start + name.size() + 1;
        std::size_t end = first;
        for (int depth = 1; depth > 0; ++end) {
            depth += static_cast<int>(code[end] == '(') - static_cast<int>(code[end] == ')');
        }
        const std::string inner = code.substr(first, end - 1 - first);
        const std::string whole = apply(inner);
        const bool needsBrackets
            = whole == inner && inner.find(" + ") != std::string::npos && end < code.size() && code[end] != ')';
        code.replace(start, end - start, needsBrackets ? "(" + whole + ")" : whole);
    }
    return code;
}

std::map<std::string, std::string> shorthandsFor(const Container& container)
{
    const bool isMap = container.isMap;
    std::map<std::string, std::string> parts{{"k", isMap ? "e[0]" : "e"},
                                             {"v", isMap ? "e[1]" : "e"},
                                             {"keys", container.keysOf("model")},
                                             {"keys_now", container.keysOf("now")},
                                             {"ks", container.keysOf("xs")},
                                             {"new", isMap ? "[x, v]" : "x"},
                                             {"next", isMap ? "[e[0], e[1] + 1]" : "e + 1"},
                                             {"merged", isMap ? "merged_pairs" : "merged"},
                                             {"sorted", container.sorted("model")},
                                             {"sorted_now", container.sorted("now")},
                                             {"sorted_xs", container.sorted("xs")}};
    if (!container.construction.capacities.empty()) {
        parts["capacity"] = "capacity";
    }
    return parts;
}

class LawWriter {
public:
    LawWriter(const Form& form, const Container& container)
        : m_form(form)
        , m_container(container)
    {
    }

    /// The law with its code for each column, or nothing if it does not fit the form.
    std::vector<CandidateLaw> write(const LawPattern& pattern, const std::string& code) const
    {
        CandidateLaw law{.claim = pattern.claim, .mayLackAnswer = code.find("_or_null") != std::string::npos};
        const std::string roles = replaceAll(pattern.roles, "new", m_container.isMap ? "x v" : "x");
        for (const std::string_view role : split(roles, ' ')) {
            law.roles.emplace(role);
        }
        law.roles.erase("");
        law.usesPlaces
            = law.roles.contains("i") || law.roles.contains("n")
            || isFoundIn(
                  code,
                  R"(\$col\(model\)(\[0\]|\.last)|(rest|but_last)\((\$in\()?(model|\$sorted)|indexOf\([x0]\)$|: -1$|or_null.*% 2)");
        if ((m_container.isUnique || !m_container.isMap) && code == "size($keys.distinct())") {
            return {};
        }
        // Two drawn sequences seldom differ in their order alone, so probes would not refute it.
        if (!m_container.isUnique && !m_container.isMap && m_container.order <= Container::Order::Reversed
            && code == "$sorted == $sorted_xs") {
            return {};
        }
        // Such a container cannot hold a key twice. A method that makes it do so has a mode of its own, or a fault.
        if (m_container.isUnique
            && isFoundIn(code, R"(^(\$col\()?(\$in\(model \+ xs\)|xs(\.reverse\(\))? \+ model|\$in\(xs\)))")) {
            return {};
        }
        if (!std::ranges::includes(m_form.roles, law.roles)
            || (mentions(code, "capacity") && m_container.construction.capacities.empty())
            || (code.find("lists.range($capacity)") != std::string::npos && !m_container.hasUniverse)
            || (code.find("startsWith") != std::string::npos && !m_container.hasTextItems)) {
            return {};
        }
        law.isNamed = *pattern.names != 0
            && isNamed(m_form.member.word,
                       fmt::format("(get|to)?({})(items?|elements?|values?|keys?|nodes?|entry|entries|pairs?)?",
                                   pattern.names));
        // On a map, such an operation may as well add up the values, or keep the greater.
        law.isNamed &= !m_container.isMap
            || !isNamed(m_form.member.word, "(union|intersect|difference|subtract|symmetric|concat|extend).*");
        // Where a map's keys are 0, 1, 2, a key looks like an index.
        law.isNamed &= !m_container.isMap || !law.roles.contains("i")
            || isNamed(m_form.member.word, ".*(at|index|pos|nth|select|peekitem|popitem).*");
        const std::string written = lawCode(code, m_container);
        std::vector<CandidateLaw> laws;
        for (const std::string_view column : {"", "keys_of", "values_of"}) {
            laws.emplace_back(law).expected = applied(written, "$col", [&](const std::string& inner) {
                return column.empty() ? inner : fmt::format("{}({})", column, inner);
            });
            if (!m_container.isMap || written.find("$col") == std::string::npos) {
                break;
            }
        }
        return laws;
    }

    void addListLaws(CandidateLaw::Aspect aspect)
    {
        const bool isEffect = aspect == CandidateLaw::Aspect::Effect;
        const std::string subject = isEffect ? "now" : "got";
        for (const LawPattern& pattern : listLaws) {
            bool arePairs = m_container.isMap;
            for (CandidateLaw& law : write(pattern, isEffect ? pattern.code : fmt::format("$col({})", pattern.code))) {
                if (isEffect && law.expected == "model") {
                    break;
                }
                law.aspect = aspect;
                law.isList = true;
                law.claim = (isEffect ? "leaves " : "gives ") + law.claim;
                law.test = subject + " == " + bracketed(law.expected);
                laws.push_back(law);
                const char* sort = std::exchange(arePairs, false) ? "sorted_pairs" : "sorted";
                if (!isEffect && m_form.has("m")) {
                    laws.emplace_back(law).test = "(got == null ? [] : got) == " + law.expected;
                }
                law.grip = CandidateLaw::Grip::Unordered;
                law.claim += ", in any order";
                law.test = fmt::format("{0}({1}) == {0}({2})", sort, subject, law.expected);
                if (!isEffect || m_container.order != Container::Order::None) {
                    laws.push_back(std::move(law));
                }
            }
        }
    }

    void addResultLaws(std::span<const LawPattern> patterns, CandidateLaw::Grip grip)
    {
        for (const LawPattern& pattern : patterns) {
            for (CandidateLaw& law : write(pattern, pattern.code)) {
                law.aspect = CandidateLaw::Aspect::Result;
                law.grip = grip;
                law.claim = "gives " + law.claim;
                // Maps are compared by their keys as often as by their entries.
                law.isNamed &= !m_container.isMap || !law.roles.contains("xs") || isNamed(m_form.member.word, "equals");
                law.test = "got == " + bracketed(law.expected);
                laws.push_back(std::move(law));
            }
        }
    }

    void addPartialLaws()
    {
        for (const LawPattern& pattern : partialLaws) {
            for (CandidateLaw& law : write(pattern, pattern.code)) {
                law.grip = CandidateLaw::Grip::Partial;
                law.test = std::exchange(law.expected, {});
                laws.push_back(std::move(law));
            }
        }
    }

    std::vector<CandidateLaw> laws{{.test = "now == model", .expected = "model", .claim = "changes nothing"}};

private:
    static std::string bracketed(const std::string& code)
    {
        int depth = 0;
        for (std::size_t at = 0; at < code.size(); ++at) {
            depth += static_cast<int>(code[at] == '(' || code[at] == '[')
                - static_cast<int>(code[at] == ')' || code[at] == ']');
            if (depth == 0
                && (std::string_view("?=<>").find(code[at]) != std::string_view::npos
                    || code.compare(at, 4, " in ") == 0)) {
                return "(" + code + ")";
            }
        }
        return code;
    }

    const Form& m_form;
    const Container& m_container;
};

} // namespace

std::string lawCode(const std::string& pattern, const Container& container)
{
    return applied(spliced(pattern, shorthandsFor(container)), "$in",
                   [&](const std::string& inner) { return container.arranged(inner); });
}

std::vector<CandidateLaw> candidateLaws(const Form& form, const Container& container, LawScope scope)
{
    LawWriter writer(form, container);
    if (scope.effects) {
        writer.addListLaws(CandidateLaw::Aspect::Effect);
        writer.addPartialLaws();
    }
    if (scope.listResults) {
        writer.addListLaws(CandidateLaw::Aspect::Result);
    }
    if (scope.otherResults) {
        writer.addResultLaws(resultLaws, CandidateLaw::Grip::Exact);
        writer.addResultLaws(constantLaws, CandidateLaw::Grip::Constant);
    }
    return std::move(writer.laws);
}

void defineLawFunctions(Prober& prober)
{
    for (const auto& [head, body] : std::initializer_list<std::pair<const char*, const char*>>{
             {"values_of(pairs)", "pairs.map(e, e[1])"},
             {"held_or(keys, fresh)", "size(keys) > 0 && any.bool() ? any.of(keys) : fresh"},
             {"spliced(items, from, to, others)", "items.slice(0, from) + others + items.slice(to, size(items))"},
             {"without_at(items, at)", "at < 0 ? items : items.slice(0, at) + items.slice(at + 1, size(items))"},
             {"rest(items)", "size(items) == 0 ? items : items.slice(1, size(items))"},
             {"but_last(items)", "size(items) == 0 ? items : items.slice(0, size(items) - 1)"},
             {"rotated(items, by)",
              "size(items) == 0 ? items : items.slice(size(items) - by, size(items)) + items.slice(0, size(items) - "
              "by)"},
             {"first_or_null(items)", "size(items) == 0 ? null : items[0]"},
             {"last_or_null(items)", "size(items) == 0 ? null : items.last()"},
             {"minus(items, others)", "others.fold(left, items, e, without_at(left, left.indexOf(e)))"},
             {"precedes(items, others)",
              "cel.bind(at, lists.range(math.least(size(items), size(others))).filter(k, items[k] != others[k]), "
              "size(at) > 0 ? items[at[0]] < others[at[0]] : size(items) < size(others))"},
             {"once_each(keys)", "size(keys.distinct()) == size(keys)"},
             {"merged(items, others)", "(items + others).distinct()"},
             {"merged_pairs(pairs, others)",
              "others.fold(all, pairs, p, p[0] in keys_of(all) ? all.map(e, e[0] == p[0] ? p : e) : all + [p])"},
         }) {
        prober.define(head, body);
    }
}

bool isConcatenation(const std::string& word)
{
    return isNamed(word, fmt::format("new|from.*|of|({})|push|append|add|splice|insert.*", bulkNames))
        && !isNamed(word, "union.*");
}

bool isUsualMutator(const std::string& word)
{
    return isNamed(word,
                   fmt::format("{}|{}|{}|{}|{}|setdefault|popitem|clear|splice", addNames, removeNames, takeFirstNames,
                               takeLastNames, bulkNames));
}

bool isUsualForm(const Form& form)
{
    const std::string& word = form.member.word;
    if (form.has("xs")) {
        return isOneOf(form.variant, {"another", "a mapping"}) && isNamed(word, "extend|.*update");
    }
    return isUsualMutator(word) && !isNamed(word, "update|merge|union|concat|extend");
}

} // namespace covey
