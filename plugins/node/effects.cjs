// Tells whether calling a function may act on the system, from what it and the code that it calls refer to.
'use strict';

const {isBuiltin} = require('module');
const {closureOf, quietly} = require('./closures.cjs');
const {COMMENT_OR_TEXT} = require('./tokens.cjs');

/** @typedef {{effect?: string, isUnsteady: boolean, functions: Function[]}} Reach */

/**
 * Modules that act on the system, each with the names in it that do not. Making and writing files counts as harmless,
 * since a draft's confinement holds that in.
 * @type {Record<string, RegExp>}
 */
const HARMLESS_IN = {
  fs: /^((read|write|append)File|exists|access|l?stat|read(dir|link)|realpath|mkd(ir|temp)|create\w+)(Sync)?$|^[A-Z]/,
  child_process: /^$/,
  cluster: /^$/,
  dgram: /^$/,
  dns: /^$/,
  http: /^validate/,
  http2: /^get/,
  https: /^$/,
  net: /^isIP/,
  os: /^(?!setPriority)/,
  process: /^(?!_?kill$|abort$|chdir$|dlopen$|binding$|execve$|set(e?[ug]id|groups)$)/,
  tls: /^$/,
  worker_threads: /^(?!Worker$)/,
};
// Methods that say enough by their names, whatever they are called on.
const ACTING_METHOD = /^((unlink|rm|rmdir|rename|exec|spawn)Sync|([fl]?(chmod|chown|utimes)|execFile)(Sync)?|kill)$/;
const UNSTEADY =
  /\b(Date\.now|new Date\(\)|perf\w*\.now|hrtime|Math\.random|WeakRef|random(Bytes|Int|UUID)|set(Timeout|Interval))/;
const DOTTED_NAME = /(\.\s*)?(?<![\w$])[#A-Za-z_$][\w$]*(?:\s*\??\.\s*#?[\w$]+)*/g;
const OWN_NAME_OR_KEY = /^(?:async\s+)?[\w$]+(?=\s*\()|([{,])\s*[\w$]+\s*:/g;
const LOADING = /\b(?:require|import)\(\s*['"`]([^'"`]+)['"`]\s*\)(?:\.(\w+))?/g;
const MOST_ITEMS = 200;
const MOST_FUNCTIONS = 3000;
let functionsRead = 0;

/** @type {Map<unknown, string>} */
const acting = new Map([[globalThis.fetch, 'fetch'], [globalThis.eval, 'eval']]);
for (const [name, harmless] of Object.entries(HARMLESS_IN)) {
  for (const home of [require(name), ...name === 'fs' || name === 'dns' ? [require(name).promises] : []]) {
    if (!harmless.test('any')) acting.set(home, name);
    for (const [key, {value, get}] of Object.entries(Object.getOwnPropertyDescriptors(home))) {
      const member = get && name === 'fs' && key !== 'promises' && /^[a-z]/.test(key) ? home[key] : value;
      if (typeof member === 'function' && !harmless.test(key)) acting.set(member, `${name}.${key}`);
    }
  }
}

/** A getter of the user's is not run, but given. @param {any} object @param {string} name */
function memberOf(object, name) {
  for (let home = object; Object(home) === home; home = Object.getPrototypeOf(home)) {
    const found = quietly(() => Object.getOwnPropertyDescriptor(home, name));
    const isNodes = acting.has(home) || home === globalThis;
    if (found) return found.get && isNodes ? quietly(() => object[name]) : found.get ?? found.value;
  }
  return undefined;
}

/** From a class's text: the member of that name, or with "", the fields. @param {string} text @param {string} name */
function partOfClass(text, name) {
  const kept = [];
  let [depth, member] = [0, ''];
  const code = text.replace(COMMENT_OR_TEXT, found => found.startsWith('/') ? '' : found.replace(/[(){};]/g, ''));
  for (const letter of code) {
    depth += Number('({'.includes(letter)) - Number(')}'.includes(letter));
    member += letter;
    if (depth === 1 && letter === '{') member = '';
    if ((depth <= 1 && letter === '}') || (depth === 1 && letter === ';')) {
      const isField = /^[^(]*=/.test(member);
      if (name ? member.split('(')[0].split(/[^#\w$]+/).includes(name) : isField) kept.push(member);
      member = '';
    }
  }
  return kept.join('\n');
}

/**
 * What a function does itself, what it leads to, and the methods that it calls on what is not known.
 * @param {Function} member
 * @param {string} text
 * @returns {{effect?: string, further: unknown[], methods: string[], isUnsteady?: boolean}}
 */
function lookInto(member, text) {
  if (++functionsRead > MOST_FUNCTIONS) return {effect: 'more code than is followed', further: [], methods: []};
  const {scopes, bound, url} = closureOf(member);
  /** @type {unknown[]} */
  const further = [bound];
  /** @type {string[]} */
  const methods = [];
  // Node's own functions are judged by the table, but for what util.promisify() has wrapped.
  if (url.startsWith('node:')) return {further: ['original', 'orig'].map(name => memberOf(scopes[0], name)), methods};
  for (const [, name, key = 'any'] of text.matchAll(LOADING)) {
    const module = name.replace(/^node:|\/promises$/g, '');
    const acts = Object.hasOwn(HARMLESS_IN, module) ? !HARMLESS_IN[module].test(key) : !isBuiltin(name);
    if (acts) return {effect: `${name}, which it loads itself`, further, methods};
  }
  const code = text.replace(COMMENT_OR_TEXT, '').replace(OWN_NAME_OR_KEY, '$1');
  for (const [chain, isOnValue] of code.matchAll(DOTTED_NAME)) {
    const names = chain.split(/[\s?.]+/).filter(Boolean);
    let thing = isOnValue ? undefined : memberOf(scopes.find(scope => names[0] in scope), String(names.shift()));
    for (; names.length > 0 && Object(thing) === thing; thing = memberOf(thing, String(names.shift()))) {
      if (typeof thing === 'function') further.push(thing);
    }
    further.push(thing);
    methods.push(...names);
  }
  return {effect: methods.find(name => ACTING_METHOD.test(name)), further, methods, isUnsteady: UNSTEADY.test(code)};
}

/** @type {Map<unknown, ReturnType<typeof lookInto>>} */
const known = new Map();

/** @param {any} thing @returns {ReturnType<typeof lookInto>} */
function lookAt(thing) {
  if (acting.has(thing)) return {effect: acting.get(thing), further: [], methods: []};
  if (typeof thing !== 'function') {
    const isPlain = [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(thing));
    const keys = isPlain && thing !== globalThis ? Object.keys(thing).slice(0, MOST_ITEMS) : [];
    return {further: keys.map(key => memberOf(thing, key)), methods: []};
  }
  const text = Function.prototype.toString.call(thing);
  if (!/^class\b/.test(text)) return lookInto(thing, text);
  const found = lookInto(thing, `${partOfClass(text, 'constructor')}\n${partOfClass(text, '')}`);
  return {...found, further: [...found.further, Object.getPrototypeOf(thing)]};
}

/** @type {Map<Function, [string, unknown][]>} */
const knownMethods = new Map();

/** None unless it is a class. A private method cannot be reached, so it has a stand-in. @param {any} kind */
function methodsOf(kind) {
  if (typeof kind !== 'function') return [];
  let methods = knownMethods.get(kind);
  if (methods) return methods;
  knownMethods.set(kind, methods = []);
  for (let home = memberOf(kind, 'prototype'); home && home !== Object.prototype; home = Object.getPrototypeOf(home)) {
    for (const name of Object.getOwnPropertyNames(home)) methods.push([name, memberOf(home, name)]);
  }
  const text = Function.prototype.toString.call(kind);
  for (const name of new Set(/^class\b/.test(text) ? text.match(/#[\w$]+(?=\s*\()/g) : [])) {
    const standIn = {};
    known.set(standIn, lookInto(kind, partOfClass(text, name)));
    methods.push([name, standIn]);
  }
  return methods;
}

/**
 * What some functions lead to. `effect` names something that acts on the system, at which the search ends.
 * @param {unknown[]} roots With a method, its class, which is made first.
 * @param {string[]} [names] Of further methods that are called, on whatever has them.
 * @returns {Reach}
 */
function reachOf(roots, names = []) {
  /** @type {Set<any>} */
  const reached = new Set(roots);
  const called = new Set(names);
  // What a method is called on is not known, so it may be that of any class that was met.
  /** @type {Map<string, unknown[]>} */
  const uncalled = new Map();
  /** @type {Reach} */
  const reach = {isUnsteady: false, functions: []};
  for (const thing of reached) {
    if (Object(thing) !== thing) continue;
    let found = known.get(thing);
    if (!found) known.set(thing, found = lookAt(thing));
    if (found.effect) return {...reach, effect: found.effect};
    if (typeof thing === 'function') reach.functions.push(thing);
    reach.isUnsteady ||= Boolean(found.isUnsteady);
    for (const next of found.further) reached.add(next);
    for (const name of found.methods) {
      if (!called.has(name)) uncalled.get(name)?.forEach(method => reached.add(method));
      called.add(name);
    }
    for (const [name, method] of methodsOf(thing)) {
      if (called.has(name)) reached.add(method);
      else if (!uncalled.get(name)?.push(method)) uncalled.set(name, [method]);
    }
  }
  return reach;
}

module.exports = {reachOf};
