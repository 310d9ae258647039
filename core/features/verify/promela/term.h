#pragma once

#include "core/base/problem.h"
#include "core/engine/states/ranges/interval.h"
#include "core/model/value/value.h"

#include <optional>

/// Promela has only whole numbers and arrays of them. So a value is written as a tree of Promela expressions, a
/// container with one branch for each item that it can have. All of these throw an Unwritable.
namespace covey::promela {

struct Unwritable {
    Message why;
};

// Expressions, with constants folded.
std::optional<std::int64_t> numberIn(std::string_view text);
std::string operation(const std::string& left, std::string_view symbol, const std::string& right);
std::string negation(const std::string& test);
std::string choice(const std::string& test, const std::string& ifTrue, const std::string& ifFalse);

struct Term {
    /// Nothing is the item of a list that can have none.
    enum class Type : std::uint8_t { Nothing, Scalar, List, Map };

    Type type = Type::Nothing;
    /// A scalar's expression. A list's length, if its items are those below that; else empty.
    std::string text = "0";
    /// The scalar may stand for a string, and so is good for comparing alone.
    bool isSymbol = false;
    std::optional<Value> constant;
    std::vector<Term> items;
    /// By item: whether it is there.
    std::vector<std::string> present;
    /// By item of a map: constants.
    std::vector<Term> keys;
    /// The array that holds a list's items, if one does.
    std::string array;
    /// Of an int. Unless it is set, that of an index or a size.
    Interval range{-1, 256};
    /// It is a container, or the null of a local whose assignment was skipped.
    bool mayBeUnset = false;
};

Term scalar(std::string text);
/// The scalar with that range, which has to fit into Promela's 32 bits.
Term ranging(Term term, Interval range);
Term listOf(std::vector<Term> items, std::string length);
const std::string& numberOf(const Term& term);
const Term& asContainer(const Term& term);

Term choice(const std::string& test, const Term& ifTrue, const Term& ifFalse);
std::string equality(const Term& a, const Term& b);
std::string sizeOf(const Term& container);
/// What macros and `in` go through: a list's items, a map's keys.
const std::vector<Term>& membersOf(const Term& container);
/// With no gaps between its items.
Term compacted(const Term& list);
/// With an item, maybe absent, for each of these keys too.
Term withKeys(Term map, const std::vector<Term>& keys);
/// Two containers of one type, with their items in the same places. Those of `a` stay where they are.
std::pair<Term, Term> aligned(const Term& a, const Term& b);
Term itemOf(const Term& container, const Term& key);
/// The container with that item replaced or, in a map, added. A key that is no constant is one of those it can have.
Term withItem(const Term& container, const Term& key, const Term& item);
Term concatenation(const Term& first, const Term& second);
Term sliceOf(const Term& list, const std::string& from, const std::string& to);

} // namespace covey::promela
