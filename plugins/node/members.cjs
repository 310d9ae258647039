// Finds the members of a class's instances, and of what a factory returns, without making one.
'use strict';

const {closureOf, isBuiltIn, quietly, valueSeenBy} = require('./closures.cjs');
const {shapeByName} = require('./guesses.cjs');
const {classBodyOf, hasClassSyntax, lineageOf, readFunction, sourceOf, textOf} = require('./source.cjs');
const {headOf, spell, split, statementsOf, tokenize} = require('./tokens.cjs');

/** @typedef {import('./tokens.cjs').Token} Token */
/**
 * `value` is the function, if it exists before an instance does.
 * @typedef {{name: string, isField: boolean, value?: Function, source?: import('./source.cjs').Source}} Member
 */

const ITERATOR = '[Symbol.iterator]';
const PUBLIC_NAME = /^(?!(constructor|prototype|arguments|caller)$)[A-Za-z]\w*$/;
const FUNCTION_START = /^(async\b\s*)?(function\b|(\([^()]*\)|[\w$]+)\s*=>)/;
const ALIAS_GETTER = /\breturn\s+(this|[\w$]+\.prototype)\.([\w$]+)(\.bind\(this\))?\s*;?\s*\}$/;

/** With those that it inherits; the iterator is named ITERATOR. @param {any} object */
function propertiesOf(object) {
  /** @type {Map<string, PropertyDescriptor>} */
  const properties = new Map();
  for (; object && ![Object.prototype, Function.prototype].includes(object); object = Object.getPrototypeOf(object)) {
    for (const key of Reflect.ownKeys(object)) {
      const name = key === Symbol.iterator ? ITERATOR : String(key);
      const property = !properties.has(name) && quietly(() => Object.getOwnPropertyDescriptor(object, key));
      if (property) properties.set(name, property);
    }
  }
  return properties;
}

/** @param {string} name */
function isPublic(name) {
  return PUBLIC_NAME.test(name) || name === ITERATOR;
}

/** @param {any} value @returns {value is Function} */
function isClass(value) {
  if (typeof value !== 'function' || !Object.hasOwn(value, 'prototype')) return false;
  const text = textOf(value);
  if (/^(async )?function ?\*|^\*/.test(text) || /Generator/.test(Object.getPrototypeOf(value)?.[Symbol.toStringTag]))
    return false;
  return hasClassSyntax(value) || (/^_?[A-Z]/.test(value.name) && /\bthis\.[\w$]+\s*=[^=]/.test(text))
    || [...propertiesOf(value.prototype)].some(
      ([name, {value: member, get}]) => name !== 'constructor' && (get || typeof member === 'function'));
}

/** @param {string} name @param {string} text From its value on. @param {string} comment @returns {Member} */
function assignedMember(name, text, comment = '') {
  if (!FUNCTION_START.test(text)) return {name, isField: !/^[\w$.]+\.bind\(/.test(text)};
  const [statement] = statementsOf(tokenize(text));
  const [tokens] = split(statement, ',');
  return {name, isField: false, source: readFunction(text.slice(0, tokens[tokens.length - 1].end), comment)};
}

/** From `name = value` or `name: value`. @param {import('./tokens.cjs').Head} head @param {string} text Around it. */
function memberAt({name, rest, end, comment}, text) {
  return assignedMember(name, text.slice(rest[1]?.start ?? end, end), comment);
}

/**
 * @param {string} body @param {string[]} receivers
 * @param {(name: string) => boolean} isMethod Another name for one is left out.
 */
function assignedIn(body, receivers, isMethod = () => false) {
  return Array.from(body.matchAll(/(?<![\w$.])([\w$]+)\.([A-Za-z]\w*)\s*=(?!=)\s*/g))
    .filter(([, receiver]) => receivers.includes(receiver))
    .map(found => ({name: found[2], value: body.slice(found.index + found[0].length)}))
    .filter(({value}) => !isMethod(/^this\.([\w$]+)(\.bind\(this\))?\s*[;,\n}]/.exec(value)?.[1] ?? ''))
    .map(({name, value}) => assignedMember(name, value));
}

/** By script, the functions that call Object.create(). @type {Map<string, Function[]>} */
const builders = new Map();

/** What helpers that build an instance without its constructor give it. @param {Function} kind */
function assignedByHelpers(kind) {
  const {url, scopes} = closureOf(kind);
  if (!builders.has(url)) {
    builders.set(url, scopes.slice(0, -1).flatMap(Object.values).filter(
      one => typeof one === 'function' && textOf(one).includes('Object.create(')));
  }
  return (builders.get(url) ?? []).flatMap(helper => {
    const {body} = sourceOf(helper);
    const made = Array.from(body.matchAll(/([\w$]+)\s*=\s*Object\.create\(([\w$.]+)\)/g));
    const instances = made.filter(found => valueSeenBy(helper, found[2]) === kind.prototype);
    return assignedIn(body, instances.map(found => found[1]));
  });
}

/** What each instance gets as it is made. @param {Function} kind @param {Map<string, PropertyDescriptor>} inherited */
function ownMembers(kind, inherited) {
  return lineageOf(kind).filter(maker => !isBuiltIn(maker)).flatMap(maker => {
    const {body} = sourceOf(maker);
    const called = Array.from(body.matchAll(/\bthis\.([\w$]+)\(/g), found => inherited.get(found[1])?.value);
    const bodies = [body, ...called.filter(one => typeof one === 'function').map(one => sourceOf(one).body)];
    const selves = ['this', ...Array.from(body.matchAll(/([\w$]+)\s*=\s*this(?![\w$.[])/g), found => found[1])];
    const fields = classBodyOf(maker).filter(head => !head.parameters && !head.modifiers.includes('static'));
    return [
      ...fields.map(head => memberAt(head, textOf(maker))),
      ...bodies.flatMap(one => assignedIn(one, selves, name => typeof inherited.get(name)?.value === 'function')),
      ...assignedByHelpers(maker),
    ].filter(({name, isField}) => !isField || !/function|other/.test(shapeByName(name)?.type ?? ''));
  });
}

/** The first of each name, if it is public. @param {Member[]} members */
function distinct(members) {
  const names = new Set();
  return members.filter(({name}) => isPublic(name) && !names.has(name) && names.add(name));
}

/** @param {Function} kind @returns {Member[]} */
function membersOf(kind) {
  const properties = propertiesOf(kind.prototype);
  const shared = [...properties].flatMap(([name, {value, get}]) => {
    const member = get ?? value;
    if (typeof member !== 'function' || !isPublic(name) || (/^[A-Z]/.test(name) && isClass(member))) return [];
    const source = sourceOf(member);
    const alias = get && ALIAS_GETTER.exec(source.body.trim());
    const givesMethod = alias && (alias[3] || typeof properties.get(alias[2])?.value === 'function');
    return givesMethod ? [] : [{name, isField: Boolean(get), value: member, source}];
  });
  return distinct([...shared, ...ownMembers(kind, properties).filter(({name}) => !properties.get(name)?.get)]);
}

/** The statements of a function's body; an arrow's expression comes after a `return`. @param {string} text */
function statementsIn(text) {
  const last = tokenize(text).at(-1);
  if (last?.text === '{') return statementsOf(last.items);
  const tokens = tokenize(text);
  const arrow = tokens.findIndex(token => token.text === '=>');
  return arrow < 0 ? [] : [[{...tokens[arrow], text: 'return'}, ...tokens.slice(arrow + 1)]];
}

/**
 * What a function returns: an instance of a class, or an object that it writes out with methods.
 * @param {Function} factory
 * @returns {{kind?: Function, members: Member[]}}
 */
function productOf(factory) {
  const text = textOf(factory);
  if (!/\bnew |[(=\s]\{[^]*(\(|=>)[^]*\}/.test(sourceOf(factory).body.trim().slice(1))) return {members: []};
  const statements = statementsIn(text);
  const locals = statements.flatMap(statement => split(statement, ',')).map(headOf);
  /** @param {string} name */
  const localNamed = name => locals.find(
    head => head.name === name && (head.modifiers.length > 0 || head.rest[0]?.text === '='));
  let result = statements.find(([first]) => first.text === 'return')?.slice(1) ?? [];
  const variable = spell(result);
  result = localNamed(variable)?.rest.slice(1) ?? result;
  if (/^(Object\.(freeze|seal))?\(/.test(spell(result))) result = result[result.length - 1].items;
  const made = /^new ([\w$.]+)(\(|$)/.exec(spell(result)) && result.at(-1)?.text === '('
    && valueSeenBy(factory, spell(result.slice(1, -1)));
  if (isClass(made) && !isBuiltIn(made)) return {kind: made, members: []};
  if (result.length !== 1 || result[0].text !== '{') return {members: []};

  /** @param {import('./tokens.cjs').Head} head @param {string} name @param {string} comment @returns {Member} */
  const memberFrom = (head, name, comment) => {
    if (head.parameters) {
      const source = readFunction(text.slice(head.start, head.end), comment || head.comment);
      return {name, isField: head.modifiers.includes('get'), source};
    }
    const value = head.rest.length > 0 ? spell(head.rest.slice(1)) : head.name;
    const local = localNamed(value);
    if (local && local.start < head.start || local?.parameters) return memberFrom(local, name, comment || head.comment);
    const outer = /^[\w$.]+$/.test(value) && valueSeenBy(factory, value);
    if (typeof outer === 'function') return {name, isField: false, value: outer, source: sourceOf(outer)};
    return memberAt({...head, name, comment: comment || head.comment}, text);
  };
  const heads = split(result[0].items, ',').map(headOf).filter(({modifiers}) => !modifiers.includes('set'));
  const members = distinct(
    [...heads.map(head => memberFrom(head, head.name, '')), ...assignedIn(sourceOf(factory).body, [variable])]);
  return {members: members.some(({isField}) => !isField) ? members : []};
}

module.exports = {ITERATOR, isClass, isPublic, membersOf, productOf, propertiesOf};
