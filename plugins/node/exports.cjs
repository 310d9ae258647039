// Lists a module's classes and functions, and the classes that it keeps to itself.
'use strict';

const {isBuiltIn, quietly} = require('./closures.cjs');
const {reachOf} = require('./effects.cjs');
const {isClass, isPublic, membersOf, productOf, propertiesOf} = require('./members.cjs');
const {spell} = require('./tokens.cjs');

/** @typedef {import('./members.cjs').Member} Member */
/** @typedef {import('./declarations.cjs').Declaration} Declaration */
/** @typedef {{name: string, path: string, value: Function}} Export `path` is the expression for it. */
/**
 * `group` is what users call it, and `name` is that of ApiClass. An exported class has a `path`. `code` is all that
 * may run as it is made and used, and `reach` is what that leads to.
 * @typedef {{group: string, name: string, kind?: Function, path?: string, factories: Export[], statics: Export[],
 *   members: Member[], declaration?: Declaration, code: Function[], reach: import('./effects.cjs').Reach}} Class
 */

const DEEPEST = 2;

/** @param {string} name */
function selector(name) {
  return ['in', 'true', 'false', 'null'].includes(name) ? `.\`${name}\`` : `.${name}`;
}

/** @param {Function} value */
function ownName(value) {
  const name = quietly(() => Object.getOwnPropertyDescriptor(value, 'name')?.value);
  return typeof name === 'string' && name !== 'default' ? name : '';
}

/** Level by level, so that each has its shortest name. @param {any} exports @param {string} title */
function walk(exports, title) {
  /** @type {(Export & {parent: unknown})[]} */
  const found = [];
  const seen = new Set();
  const queue = [{value: exports, name: '', path: 'sut', depth: 0, parent: undefined}];
  for (const {value, name, path, depth, parent} of queue) {
    if (Object(value) !== value || Array.isArray(value) || seen.has(value)) continue;
    seen.add(value);
    if (typeof value === 'function') {
      const own = ownName(value).replace(/^_+/, '');
      found.push({value, name: name || (own.length > 2 ? own : title || own), path, parent});
    }
    // The class is tried on instances of its own, and not on one that all episodes would share.
    const maker = typeof value === 'object' && depth > 0 ? Object.getPrototypeOf(value)?.constructor : undefined;
    if (depth === DEEPEST || (maker && queue.some(other => other.value === maker))) continue;
    const prefix = typeof value === 'function' && (name || isClass(value)) ? found[found.length - 1].name : name;
    // A class that is exported both ways goes by its name rather than as the default.
    const keys = [...propertiesOf(value).keys()].filter(key => isPublic(key) && /^\w/.test(key));
    for (const key of keys.sort((a, b) => Number(a === 'default') - Number(b === 'default'))) {
      const member = quietly(() => value[key]);
      const isOnTop = !name && isClass(member);
      const inner = key === 'default' ? name : prefix && !isOnTop ? `${prefix}.${key}` : key;
      queue.push({value: member, name: inner, path: path + selector(key), depth: depth + Number(key !== 'default'), parent: value});
    }
  }
  return found;
}

/**
 * @param {any} exports
 * @param {string} title For an export without a name.
 * @param {import('./declarations.cjs').Declarations} declarations
 * @returns {{classes: Class[], functions: Export[]}}
 */
function listExports(exports, title, declarations) {
  /** @type {Map<unknown, Class>} */
  const classes = new Map();
  /** @type {Export[]} */
  const functions = [];
  /** @param {unknown} key @param {string} group @param {Partial<Class>} known */
  const add = (key, group, known) => {
    const {kind} = known;
    const declaration = [group, kind ? ownName(kind) : '', /^sut(\.default)?$/.test(known.path ?? '') ? declarations.defaultName : '']
      .map(name => declarations.find(name)).find(one => one?.members.some(({modifiers}) => !modifiers.includes('static')) || one?.parents.length);
    const members = kind ? membersOf(kind) : [];
    const added = {group, name: group, factories: [], statics: [], members, declaration, code: [], reach: reachOf([]), ...known};
    classes.set(key, added);
    return added;
  };
  const found = walk(exports, title).filter(({value}) => !(value.prototype instanceof Error));
  for (const {value, name, path} of found) if (isClass(value)) add(value, name, {kind: value, path});
  for (const one of found.filter(({value}) => !classes.has(value))) {
    const owner = classes.get(one.parent);
    if (owner) {
      owner.statics.push(one);
      continue;
    }
    const {kind, members} = productOf(one.value);
    const returned = declarations.find(one.name)?.calls[0]?.rest.slice(1).filter(({text}) => text !== '<');
    const declaration = returned && declarations.find(spell(returned));
    const isInterface = declaration && !declaration.isClass
      && declaration.members.filter(({parameters, name}) => parameters && name).length > 1
      && ![...classes.values()].some(other => other.kind && other.declaration
        && declarations.lineageOf(other.declaration).includes(declaration));
    if (kind && !(kind.prototype instanceof Error)) {
      const made = classes.get(kind) ?? add(kind, ownName(kind).length > 2 ? ownName(kind) : one.name, {kind});
      made.factories.push(one);
      made.declaration ??= declaration;
      if (made.path) functions.push(one);
    } else if (members.length > 0 || isInterface) {
      const key = declaration ?? one.value;
      (classes.get(key) ?? add(key, one.name, {members, declaration})).factories.push(one);
    } else {
      functions.push(one);
    }
  }

  for (const one of classes.values()) {
    one.code = [one.kind, ...[...one.factories, ...one.members].map(({value}) => value)].flatMap(value => value ?? []);
    one.reach = reachOf(one.code);
  }
  const reached = [...classes.values()].map(({reach}) => reach).concat(functions.map(({value}) => reachOf([value])));
  for (const kind of new Set(reached.flatMap(reach => reach.functions))) {
    if (classes.has(kind) || !ownName(kind) || !isClass(kind) || isBuiltIn(kind) || kind.prototype instanceof Error) continue;
    const hidden = add(kind, ownName(kind), {kind});
    hidden.code = [kind, ...hidden.members.flatMap(({value}) => value ?? [])];
    hidden.reach = reachOf(hidden.code);
  }
  nameByLabels([...classes.values()]);
  return {classes: [...classes.values()], functions};
}

/** @param {Class[]} classes */
function nameByLabels(classes) {
  const labels = classes.map(({kind}) => kind ? ownName(kind) : '');
  const taken = new Set();
  classes.forEach((one, at) => {
    const isOwnLabel = labels.indexOf(labels[at]) === at && !classes.some(other => other !== one && other.path && other.group === labels[at]);
    one.name = labels[at] && isOwnLabel ? labels[at] : one.group;
    while (taken.has(one.name)) one.name += '_';
    taken.add(one.name);
  });
}

module.exports = {listExports, ownName, selector};
