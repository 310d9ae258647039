// A function or a class as it is written.
'use strict';

const fs = require('fs');
const {fileURLToPath} = require('url');
const {closureOf, quietly} = require('./closures.cjs');
const {headsOf, split, tokenize, withoutComments} = require('./tokens.cjs');

/** @typedef {import('./tokens.cjs').Token} Token */
/**
 * The body is without comments. A constructor has the bodies of its class's `methods` too.
 * @typedef {{parameters: Token[][], body: string, comment: string, methods?: string}} Source
 */

/** @type {Map<string, {text: string, lines: number[]}>} */
const scripts = new Map();
/** @type {Map<Function, Source>} */
const sources = new Map();
/** @type {Map<Function, import('./tokens.cjs').Head[]>} */
const classBodies = new Map();

/** @param {Function} member */
function textOf(member) {
  return Function.prototype.toString.call(member);
}

/** @param {Function} member */
function hasClassSyntax(member) {
  return /^class\b/.test(textOf(member));
}

/** "" if it has none. @param {string} url */
function fileOf(url) {
  return url.startsWith('file:') ? fileURLToPath(url) : url.startsWith('/') ? url : '';
}

/** With the offset of each line. @param {string} url */
function scriptAt(url) {
  let script = scripts.get(url);
  if (!script) {
    const text = fileOf(url) && quietly(() => fs.readFileSync(fileOf(url), 'utf8')) || '';
    scripts.set(url, script = {text, lines: [0, ...Array.from(text.matchAll(/\n/g), found => found.index + 1)]});
  }
  return script;
}

/** The comment just before it. @param {Function} member */
function commentOf(member) {
  const {place, url} = closureOf(member);
  const {text, lines} = scriptAt(url);
  const at = place ? text.lastIndexOf(textOf(member), lines[place.lineNumber] + place.columnNumber) : -1;
  const before = text.slice(Math.max(0, at - 200), Math.max(0, at));
  const gap = /\*\/((?:\s*\{?\s*key: ['"]\w+['"],)?[\w\s.$=:]*)$/.exec(before)?.[1];
  if (gap === undefined || /\n\s*[\w.$]+ *= *[\w.$]+\n/.test(gap)) return '';
  return text.slice(text.lastIndexOf('/*', at - gap.length - 3), at - gap.length);
}

/** @param {string} text Of a function or a method. @param {string} comment @returns {Source} */
function readFunction(text, comment) {
  // The parameters are near the start, and the body needs no tokens.
  for (let length = 120;; length *= 8) {
    const tokens = tokenize(text.slice(0, length));
    const at = tokens.findIndex(token => token.text === '(' || token.text === '=>');
    if (length < text.length && (at < 0 || at === tokens.length - 1)) continue;
    if (at < 0) return {parameters: [], body: '', comment};
    const parameters = tokens[at].text === '(' ? split(tokens[at].items, ',') : [tokens.slice(at - 1, at)];
    return {parameters, body: withoutComments(text.slice(tokens[at].end)), comment};
  }
}

/** The members that a `class` has in its text. @param {Function} kind */
function classBodyOf(kind) {
  let heads = classBodies.get(kind);
  heads ??= hasClassSyntax(kind) ? headsOf(tokenize(textOf(kind)).at(-1)?.items ?? []) : [];
  classBodies.set(kind, heads);
  return heads;
}

/** For a class, that of its own constructor. @param {Function} member @returns {Source} */
function sourceOf(member) {
  let source = sources.get(member);
  if (source) return source;
  const text = textOf(member);
  if (hasClassSyntax(member)) {
    const head = classBodyOf(member).find(({name}) => name === 'constructor');
    source = readFunction(head ? text.slice(head.start, head.end) : '() { super(...arguments) }',
      head?.comment || commentOf(member));
  } else if (text.endsWith('{ [native code] }')) {
    source = readFunction(`(${Array.from({length: member.length}, (_, at) => `value${at || ''}`)}) {}`, '');
  } else {
    source = readFunction(text, commentOf(member));
  }
  sources.set(member, source);
  return source;
}

/** The class and those that it extends. @param {any} kind @returns {Function[]} */
function lineageOf(kind) {
  const lineage = new Set([kind]);
  for (let home = kind.prototype; home && home !== Object.prototype; home = Object.getPrototypeOf(home)) {
    const maker = Object.getOwnPropertyDescriptor(home, 'constructor')?.value;
    if (typeof maker === 'function') lineage.add(maker);
  }
  return [...lineage];
}

/** The first constructor that does more than hand its arguments to its parent. @param {Function} kind */
function constructorOf(kind) {
  const handsOn = /\bsuper\(\.\.\.\w+\)|\.apply\(this, ?arguments\)|\(this, ?[\w$.]+, ?arguments\)/;
  const chain = lineageOf(kind).map(sourceOf);
  return chain.find(({parameters, body}) => parameters.some(([{text}]) => text !== '...') || !handsOn.test(body))
    ?? {...chain[0], body: ''};
}

module.exports = {
  classBodyOf, commentOf, constructorOf, fileOf, hasClassSyntax, lineageOf, readFunction, scriptAt, sourceOf, textOf,
};
