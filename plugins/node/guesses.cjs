// Guesses at a parameter from its name, its default and how the function uses it.
'use strict';

const {literalOf} = require('./literals.cjs');
const {split, tokenize} = require('./tokens.cjs');
const {SHAPES} = require('./types.cjs');

/** @typedef {import('./tokens.cjs').Token} Token */
/** @typedef {import('./types.cjs').Shape} Shape */

const OPTIONS_NAME = /^_?(opts?|options?|config|cfg|settings|params)$|(?<!Or)(Options|Opts|Config)$/;
/** @type {[RegExp, Shape][]} */
const BY_NAME = [
  [/^_?(compar|cmp)|Compar/, SHAPES.compare],
  [/Array(Class|Type|Ctor|Constructor)$/i, SHAPES.arrayClass],
  [/^(f|fn|cb|func)$|(callback|listener|handler|predicate|iteratee|mapper|reducer|visit(or)?)$/i, SHAPES.function],
  [/[a-z](Fn|Func|Function)$|^on[A-Z]/, SHAPES.function],
  [/^(max|limit|size|length|len|width|height|depth)$|capacity|^max\w*(Size|Length|Items|Entries)$/i, SHAPES.size],
  [/^(i|idx|pos|position|start|begin|end|offset|from|to|rank|count|n|amount)$|index$/i, SHAPES.index],
  [/^(probability|ratio|fraction)$|[a-z](Rate|Ratio)$/, SHAPES.fraction],
  [/^(str|string|text|word|line|prefix|suffix|path|pattern|message|name|event|sep|separator)$/i, SHAPES.text],
  [/^(is|has|should|allow|include|no|use)[A-Z]|^(flag|strict|reversed?|inclusive|force|overwrite)$/, SHAPES.bool],
  [/^(entries|pairs)$/, SHAPES.pairs],
  [/^(arr|array|list|items|values|keys|elements|iterable|xs|numbers)$/i, SHAPES.list],
  [/^(other|that|rhs)([A-Z]|$)/, SHAPES.self],
];
/** `§` is the parameter. @type {[RegExp, Shape][]} */
const BY_USE = [
  [/new §\((\w*([cC]apacity|[sS]ize|[lL]ength)|this\.\w+)\)/, SHAPES.arrayClass],
  [/(?<!function |new )§(\?\.|\.call|\.apply)?\(/, SHAPES.function],
  [/§\.(char(Code)?At|codePointAt|to(Lower|Upper)Case|trim\w*|split|substr(ing)?|\w+sWith)\(/, SHAPES.text],
  [/§\.(replace(All)?|match(All)?|pad(Start|End)|localeCompare|normalize)\(/, SHAPES.text],
  [/\[\w+, ?\w+\] of §\)|§\[\w+\]\[[01]\]/, SHAPES.pairs],
  [/ of §\)|§\.(forEach|map|filter|reduce|sort|join|every|some)\(|Array\.from\(§\W|\.\.\.§[,)\]]/, SHAPES.list],
  [/§\.(toFixed|toPrecision)\(|isInteger\(§\)/, SHAPES.int],
];
/** What is as true of text as of a list, and so counts for less than the name. @type {[RegExp, Shape][]} */
const BY_WEAK_USE = [
  [/typeof § ?[!=]==? ?.function/, SHAPES.function],
  [/!!§|typeof § ?[!=]==? ?.boolean/, SHAPES.bool],
  [/§\.length\b|isArray\(§\)/, SHAPES.list],
  [/§ ?([*/%-]|[<>]=? ?-?\d|>>|<<)|typeof § ?[!=]==? ?.number|[*/%-]=? ?§(?![.[(])|Math\.\w+\(§[,)]/, SHAPES.int],
  [/Object\.(keys|entries|values)\(§\)|\w in §\) ?\{/, SHAPES.map],
];
const TESTED_FOR_ABSENCE = new RegExp([
  /§ ?[!=]==? ?(undefined|void 0)|(undefined|void 0) ?[!=]==? ?§(?![.[(])|§ ?[!=]= ?null/,
  /typeof § ?[!=]==? ?.undefined|§ ?(\|\||\?\?)=|§ ?\?[?.]|(?:[^=!<>]=|[(,:]|return) ?§ ?\|\||if ?\(!§\) ?\{? ?§ ?=/,
].map(part => part.source).join('|'));
const DEFAULT = new RegExp([
  /(?:§ ?=== ?(?:void 0|undefined)|void 0 ?=== ?§)(?:\) ?\{? ?§ ?= ?| ?&& ?\(§ ?= ?| ?\? ?)([^;:)]+)/,
  /§ ?(?:\|\||\?\?)=? ?([^;,)]+)/,
].map(part => part.source).join('|'));
const DESTRUCTURING = /(?:const|let|var|,) ?(\{(?:[^{}]|\{[^{}]*\})*\}) ?= ?§(?![.[(]| instanceof)/g;
const LITERAL = /(-?\d[\d.]*|'[^'\\\n]*'|"[^"\\\n]*")/.source;

/**
 * The body with `§` for one variable, so that the patterns are compiled once for all.
 * @param {string} body @param {string} name May have a dot.
 */
function around(body, name) {
  const parts = body.replace(/\s+/g, ' ').split(name);
  return parts.reduce((text, part, at) => {
    const isWhole = !/([\w$#'"]|(?<!\.)\.)$/.test(parts[at - 1].slice(-2)) && !/^[\w$]/.test(part);
    return text + (isWhole ? '§' : name) + part;
  });
}

/** @param {[RegExp, Shape][]} table @param {string} text */
function firstMatch(table, text) {
  return table.find(([pattern]) => pattern.test(text))?.[1];
}

/** @param {string} name */
function shapeByName(name) {
  return firstMatch(BY_NAME, name);
}

/** @param {string} initial @returns {Shape | undefined} */
function shapeOfDefault(initial) {
  return firstMatch([
    [/^['"`]/, SHAPES.text], [/^(true|false|![01])$/, SHAPES.bool], [/^0?\.\d+$/, SHAPES.fraction],
    [/^-?\d+\.\d*[1-9]/, SHAPES.float], [/^-?(\d|Infinity)/, SHAPES.int], [/^\[/, SHAPES.list],
    [/^function\b|^(\(.*\)|\w+)=>/, SHAPES.function], [/^\w*Array$/, SHAPES.arrayClass],
  ], initial);
}

/** A name tells the range of an int and the job of a function. @param {Shape} shape @param {string} name */
function narrowed(shape, name) {
  const named = shapeByName(name);
  if (named === SHAPES.fraction && shape.type === 'int') return {...shape, ...named};
  if (named === SHAPES.arrayClass && /function|any|other/.test(shape.type)) return {...shape, ...named};
  return named?.type === shape.type && /int|function/.test(shape.type) ? {...shape, ...named} : shape;
}

/** @param {string} name @param {string} initial @param {string} use From around(). @returns {Shape} */
function guessShape(name, initial, use) {
  const weak = firstMatch(BY_WEAK_USE, use);
  // What a container holds may be anything, whatever it does with some kinds.
  const isItem = /^(key|value|item|element|k|v)$/.test(name) && weak !== SHAPES.int;
  const shape = shapeOfDefault(initial) ?? firstMatch(BY_USE, use) ?? shapeByName(name) ?? (isItem ? undefined : weak);
  return narrowed(shape ?? SHAPES.any, name);
}

/** What the body puts in its place when it is left out, as transpilers write a default. @param {string} use */
function defaultIn(use) {
  return DEFAULT.exec(use)?.slice(1).find(Boolean)?.trim() ?? '';
}

/** @param {string} use */
function isTestedForAbsence(use) {
  return TESTED_FOR_ABSENCE.test(use);
}

const COMPARED = new RegExp(`(?<!typeof )§ ?(?:[!=]==?|[<>]=?) ?${LITERAL}|${LITERAL} ?[!=]==? ?§(?![.[(])`, 'g');
const CASE = new RegExp(`case ${LITERAL}`, 'g');

/** @param {string} use */
function comparedWith(use) {
  const cases = /switch ?\(§\)((?:(?!switch).)*)/.exec(use)?.[1] ?? '';
  return [...use.matchAll(COMPARED), ...cases.matchAll(CASE)].flatMap(([, a, b]) => literalOf(tokenize(a ?? b)) ?? []);
}

/**
 * The fields that are read of it, each as in a pattern.
 * @param {string} use
 * @returns {{patterns: Token[][], read: string[]}}
 */
function fieldsIn(use) {
  const patterns = Array.from(use.matchAll(DESTRUCTURING))
    .flatMap(([, pattern]) => split(tokenize(pattern)[0].items, ','));
  const read = Array.from(use.matchAll(/§\??\.([A-Za-z]\w*)\b(?!\(| ?=[^=])/g), found => found[1]);
  return {patterns, read: [...new Set(read)]};
}

module.exports = {
  OPTIONS_NAME, around, comparedWith, defaultIn, fieldsIn, guessShape, isTestedForAbsence, narrowed, shapeByName,
};
