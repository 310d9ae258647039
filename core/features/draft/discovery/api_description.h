#pragma once

#include "core/base/json.h"

#include <map>

namespace covey {

// What a language's discovery program says of a module, having called nothing in it. It is all that probing knows of
// the language. In the program's answer each member is a key in snake case, without "is", and may be left out.
// An "expression" is one of the agent language.

struct ApiParameter {
    /// In the answer, in lower case.
    enum class Type : std::uint8_t {
        Any, ///< Unknown, or generic: `T`, `object`, `Hashable`, `any`
        Int, ///< Also JavaScript's `number`, unless something shows that it has fractions
        Float,
        Text,
        Bytes,
        Bool,
        List, ///< A sequence or an iterable of anything, or of ints
        Pairs, ///< One of keys with their values
        Map, ///< A mapping of anything, or of ints
        Function,
        Self, ///< An instance of the method's own class
        Object, ///< An instance of `className`, which is among ApiDescription::classes
        Options, ///< An object, or further keywords, with `fields`
        Other, ///< Only `draw` fits: an enum, a tuple, a list of text, a number within declared bounds
    };

    std::string name;
    Type type = Type::Any;
    /// An annotation, a comment's tag or a declaration file gives the type. Otherwise it is a guess.
    bool isDeclared = false;
    /// An expression that draws a value of the type. Empty for Any, Self and Options, and if nothing can make one.
    std::string draw;
    /// Literals that it is given in the documentation, or compared with in the source.
    std::vector<std::string> examples;
    bool isOptional = false;
    /// It stands for any number of arguments; the type is that of one. For Options, that the fields are keywords.
    bool isVariadic = false;
    /// It can be passed by its place, and by its name in `kwargs()`.
    bool isPositional = true;
    bool isKeyword = false;
    std::string className;
    std::vector<ApiParameter> fields;
    /// "index" if it has to be less than the object's size, and "end" if it ends a range that the one before begins.
    std::string place;
};

struct ApiCallable {
    /// An expression. `$self` is the receiver, `$args` all the arguments, and `$1` and `$2` are single ones:
    /// `$self.push($args)`, `$self.length`, `$self[$1]`, `$1 in $self`, `sut.Heap.new($args)`, `sut.insort($self,
    /// $args)`.
    std::string call;
    /// The class that `$self` is of, or that a static function belongs to. Empty for a free function.
    std::string owner;
    /// Its own name, or for an operator or a protocol the usual word: size, contains, get, set, delete, iterate,
    /// reversed, equals, hash, truth, text, slice, delete_slice, concat, extend, repeat, union, intersection,
    /// difference, symmetric_difference (these four also with `_update`), is_subset, is_superset, next, copy, and
    /// shallow_copy for a copy that may share with its original.
    std::string word;
    std::vector<ApiParameter> parameters;
    /// Types of exception that its documentation names, or that it raises in so many words.
    std::vector<std::string> raises;
    /// The declared type of its result, if that is `bool`, `string` or `bytes`.
    std::string returns;
    /// A field or a property.
    bool isField = false;
    /// It must not be called on an empty container.
    bool needsEntry = false;
    /// What the language's standard promises of such a member: a name in learn/standard_contracts.cpp.
    std::string contract;
    /// The form of its result, for the contract: `value`, `flag`, `entries`, `object`, or for an iterator its `index`,
    /// its `entry` (null at the end), or `entry_and_flag`.
    std::string gives;
};

struct ApiClass {
    /// As a handle of it is labelled, unless that is ambiguous.
    std::string name;
    /// Ways to make one, the likeliest first: the constructor, factories, and calls from the documentation, which have
    /// no parameters. Empty for a class that only methods return.
    std::vector<ApiCallable> constructors;
    /// For a class that methods return: its fields, and its harmless methods without parameters.
    std::vector<ApiCallable> readers;
    /// Its code reads the clock, draws random numbers, holds weak references, or starts timers or threads.
    bool isUnsteady = false;
    /// It declares that it hashes, so any order that probes see is chance.
    bool isUnordered = false;
    /// Which of its iterators stay valid, as those of a standard container do: "nodes" for a list or a tree, "buckets",
    /// "array", or "ends" for a deque. It then has the methods `iterator_at(index)` and `place_of(iterator)`.
    std::string iteratorPromise;
};

struct ApiLanguage {
    /// RE2, searched in "Type: message". Exceptions that nobody raises on purpose: a null's field, a division by zero.
    std::string accidents;
    /// Those of a missing key or index, or of an empty collection, which are as often meant as not.
    std::string lookups;
    /// Those that the language itself raises for a value of the wrong type.
    std::string misfits;
    /// An expression to pass for an optional argument that is left out before a later one. Empty if there is none.
    std::string absent;
    /// The label of a result by which an operator declines its operand.
    std::string declined;
    /// The type of exception by which a binding withholds a call whose precondition does not hold.
    std::string unmet;
    /// Expressions for functions that take any further arguments, and never throw. `compare` (a, b) gives -1, 0 or 1;
    /// `less` (a, b) is a < b; `identity`; `coarse` (a) is a / `$n`, rounded down, where `$n` is an int expression;
    /// `even` (a) is whether a is an even int; `next` (a) is a + 1 for an int, else a; `sum` (a, b) is a + b for ints,
    /// else a; `zero` () is 0.
    std::map<std::string, std::string> functions;
};

struct ApiDescription {
    ApiLanguage language;
    std::vector<ApiClass> classes;
};

ApiCallable readApiCallable(const Json& json);
/// From the keys `language` and `classes`.
ApiDescription readApiDescription(const Json& answer);

} // namespace covey
