// Lists a module's classes and functions, and the classes that it keeps to itself.
'use strict';

const {closureOf, isBuiltIn, quietly} = require('./closures.cjs');
const {reachOf} = require('./effects.cjs');
const {ITERATOR, isClass, isPublic, membersOf, productOf, propertiesOf} = require('./members.cjs');
const {textOf} = require('./source.cjs');

/** @typedef {import('./members.cjs').Member} Member */
/** @typedef {import('./declarations.cjs').Declaration} Declaration */
/** @typedef {{name: string, path: string, value: Function}} Export `path` is the expression for it. */
/**
 * `group` is what users call it, and `name` is that of ApiClass. An exported class has a `path`. `code` is all that
 * may run as it is made and used, and `reach` is what that leads to.
 * @typedef {{group: string, name: string, kind?: Function, path?: string, factories: Export[], statics: Export[],
 *   members: Member[], declaration?: Declaration, code: Function[], reach: import('./effects.cjs').Reach,
 *   aliases: string[]}} Class
 */

const DEEPEST = 2;
// A shorter one is a minifier's.
const SHORTEST_NAME = 3;

/** @param {string} name */
function selector(name) {
  return ['in', 'true', 'false', 'null'].includes(name) ? `.\`${name}\`` : `.${name}`;
}

/** @param {Function} value */
function ownName(value) {
  const name = quietly(() => Object.getOwnPropertyDescriptor(value, 'name')?.value);
  return typeof name === 'string' && name !== 'default' ? name : '';
}

/**
 * Getters are how bundlers and Node export, so the module's own are read. Any other is the target's code.
 * @param {any} holder @param {PropertyDescriptor} property @param {boolean} isModule
 */
function valueIn(holder, {value, get}, isModule) {
  const onlyNames = get && /^[^{]*(=>\s*[\w$.]+|\{\s*return [\w$.]+;?\s*\})$/.test(textOf(get));
  return get && (isModule || onlyNames) ? quietly(() => get.call(holder)) : value;
}

/** Level by level, so that each has its shortest name. @param {any} exports @param {string} title */
function walk(exports, title) {
  /** @type {(Export & {parent: unknown, aliases: string[]})[]} */
  const found = [];
  const seen = new Set();
  const queue = [{value: exports, name: '', path: 'sut', depth: 0, parent: undefined}];
  for (const {value, name, path, depth, parent} of queue) {
    if (seen.has(value) && name && depth <= 1) found.find(one => one.value === value)?.aliases.push(name);
    if (Object(value) !== value || Array.isArray(value) || seen.has(value)) continue;
    seen.add(value);
    if (typeof value === 'function') {
      const own = ownName(value).replace(/^_+/, '');
      found.push({value, name: name || (own.length >= SHORTEST_NAME ? own : title), path, parent, aliases: []});
    }
    // The class is tried on instances of its own, and not on one that all episodes would share.
    const maker = typeof value === 'object' && depth > 0 ? Object.getPrototypeOf(value)?.constructor : undefined;
    if (depth === DEEPEST || (maker && queue.some(other => other.value === maker))) continue;
    const prefix = isClass(value) ? found[found.length - 1].name : name;
    // A class that is exported both ways goes by its name rather than as the default.
    const properties = [...propertiesOf(value)].filter(([key]) => isPublic(key) && key !== ITERATOR)
      .sort(([a], [b]) => Number(a === 'default') - Number(b === 'default'));
    for (const [key, property] of properties) {
      const member = valueIn(value, property, path === 'sut' && typeof value === 'object');
      if (isClass(value) && isClass(member) && !Object.hasOwn(value, key)) continue;
      const inner = key === 'default' ? name : prefix && (name || !isClass(member)) ? `${prefix}.${key}` : key;
      const deeper = depth + Number(key !== 'default');
      queue.push({value: member, name: inner, path: path + selector(key), depth: deeper, parent: value});
    }
  }
  return found;
}

/** Whether it is the module as a whole. @param {string} [path] */
function isDefault(path) {
  return path === 'sut' || path === 'sut.default';
}

class ClassList {
  /** @param {import('./declarations.cjs').Declarations} declarations */
  constructor(declarations) {
    this.declarations = declarations;
    /** By its constructor, or else its interface or its factory. @type {Map<unknown, Class>} */
    this.classes = new Map();
  }

  /** @param {Function} kind @param {string} group @param {string} [path] */
  addClass(kind, group, path) {
    const names = [group, ownName(kind), isDefault(path) ? this.declarations.defaultName : ''];
    const declaration = [...names.map(name => this.declarations.find(name)), this.declarations.resultOf(group)].find(
      one => one && (one.isClass || one.parents.length > 0 || this.declarations.membersOf(one, false).size > 0));
    return this.add(kind, {group, kind, path, declaration, members: membersOf(kind)});
  }

  /** @param {unknown} key @param {Partial<Class> & {group: string, members: Member[]}} known */
  add(key, known) {
    /** @type {Class} */
    const added = {name: known.group, factories: [], statics: [], aliases: [], code: [], reach: reachOf([]), ...known};
    this.classes.set(key, added);
    return added;
  }

  /** The class of what a function returns, if that has methods. @param {Export} factory */
  classMadeBy({name, value, path}) {
    const {kind, members} = productOf(value);
    const declaration = this.declarations.resultOf(isDefault(path) && this.declarations.defaultName || name);
    if (kind && !(kind.prototype instanceof Error)) {
      const group = ownName(kind).length >= SHORTEST_NAME ? ownName(kind) : name;
      const made = this.classes.get(kind) ?? this.addClass(kind, group);
      made.declaration ??= declaration;
      return made;
    }
    const methods = declaration?.members.filter(member => member.parameters && member.name) ?? [];
    const isOfAClass = declaration && [...this.classes.values()].some(
      other => other.kind && other.declaration && this.declarations.lineageOf(other.declaration).includes(declaration));
    if (members.length === 0 && (methods.length < 2 || isOfAClass)) return undefined;
    return this.classes.get(declaration) ?? this.add(declaration ?? value, {group: name, members, declaration});
  }

  /** @param {Class} one */
  follow(one) {
    one.code = [one.kind, ...[...one.factories, ...one.members].map(({value}) => value)].flatMap(value => value ?? []);
    const declared = one.declaration && !one.kind ? this.declarations.membersOf(one.declaration, false).keys() : [];
    return one.reach = reachOf(one.code, [...declared]);
  }
}

/**
 * @param {any} exports
 * @param {string} title For an export without a name.
 * @param {import('./declarations.cjs').Declarations} declarations
 * @param {boolean} isNodes Else a class of Node's that it hands on is not its own.
 * @returns {{classes: Class[], functions: Export[]}}
 */
function listExports(exports, title, declarations, isNodes) {
  const list = new ClassList(declarations);
  /** @type {Export[]} */
  const functions = [];
  /** @param {any} kind */
  const isForeign = kind => isClass(kind)
    && (kind.prototype instanceof Error || (!isNodes && closureOf(kind).url.startsWith('node:')));
  const found = walk(exports, title).filter(({value, parent}) => !isForeign(value) && !isForeign(parent));
  for (const {value, name, path, aliases} of found) {
    if (isClass(value)) list.addClass(value, name, path).aliases = aliases.filter(alias => alias !== name);
  }
  for (const one of found.filter(({value}) => !isClass(value))) {
    const owner = isClass(one.parent) ? list.classes.get(one.parent) : undefined;
    const made = owner ? undefined : list.classMadeBy(one);
    made?.factories.push(one);
    if (!made || made.path) (owner?.statics ?? functions).push(one);
  }
  const reached = [...list.classes.values()].map(one => list.follow(one))
    .concat(functions.map(({value}) => reachOf([value])));
  for (const kind of new Set(reached.flatMap(reach => reach.functions))) {
    if (!list.classes.has(kind) && ownName(kind) && isClass(kind) && !isBuiltIn(kind) && !isForeign(kind))
      list.follow(list.addClass(kind, ownName(kind)));
  }
  const classes = [...list.classes.values()];
  nameByLabels(classes);
  return {classes, functions};
}

/** @param {Class[]} classes */
function nameByLabels(classes) {
  const labels = classes.map(({kind}) => kind ? ownName(kind) : '');
  const taken = new Set();
  classes.forEach((one, at) => {
    const isOwnLabel = labels.indexOf(labels[at]) === at
      && !classes.some(other => other !== one && other.path && other.group === labels[at]);
    one.name = labels[at] && isOwnLabel ? labels[at] : one.group;
    while (taken.has(one.name)) one.name += '_';
    taken.add(one.name);
  });
}

module.exports = {isDefault, listExports, ownName, selector};
