// What only a debugger sees of a function: where it is written, and the variables around it. No code of it is run.
'use strict';

const inspector = require('inspector');

/** @typedef {{scriptId: string, lineNumber: number, columnNumber: number}} Place */
/** @typedef {{place?: Place, url: string, scopes: Record<string, any>[], bound?: Function}} Closure */

const HANDOVER = Symbol.for('covey.handover');
const SHELF = 'globalThis[Symbol.for("covey.handover")]';
const shelf = /** @type {any} */ (globalThis);
const session = new inspector.Session();
session.connect();
/** By script. @type {Map<string, string>} */
const urls = new Map();
session.on('Debugger.scriptParsed', ({params}) => params.url && urls.set(params.scriptId, params.url));
/** @type {Map<Function, Closure>} */
const closures = new Map();

/** Within one thread, the answer comes at once. @param {string} method @param {object} parameters @returns {any} */
function ask(method, parameters) {
  let answer;
  session.post(method, parameters, (_, result) => answer = result);
  return answer;
}

/** Not before the module is loaded, or a `debugger` statement in it would stop us. */
function watchScripts() {
  if (urls.size === 0) ask('Debugger.enable', {});
}

/** The addresses of all code that is loaded, be it by require() or by import. */
function loadedScripts() {
  watchScripts();
  return [...urls.values()];
}

/** @param {string} objectId @returns {any} */
function fetchObject(objectId) {
  ask('Runtime.callFunctionOn', {objectId, functionDeclaration: `function() { ${SHELF} = this; }`});
  return shelf[HANDOVER];
}

/** @param {Function} member @returns {Closure} */
function closureOf(member) {
  let closure = closures.get(member);
  if (closure) return closure;
  closures.set(member, closure = {url: '', scopes: []});
  watchScripts();
  shelf[HANDOVER] = member;
  const {objectId} = ask('Runtime.evaluate', {expression: SHELF}).result;
  for (const {name, value} of ask('Runtime.getProperties', {objectId, ownProperties: true}).internalProperties ?? []) {
    if (name === '[[FunctionLocation]]') closure.place = value.value;
    if (name === '[[TargetFunction]]') closure.bound = fetchObject(value.objectId);
    if (name === '[[Scopes]]')
      closure.scopes = Array.from(fetchObject(value.objectId), (/** @type {any} */ scope) => scope.object);
  }
  closure.url = urls.get(closure.place?.scriptId ?? '') ?? '';
  return closure;
}

/** Whether it is part of the language or of Node. @param {Function} member */
function isBuiltIn(member) {
  const {place, url, bound} = closureOf(member);
  return url.startsWith('node:') || (!place && !bound);
}

/** What a name, which may have dots, means to a function. @param {Function} member @param {string} name */
function valueSeenBy(member, name) {
  const names = name.split('.');
  /** @type {any} */
  let value = closureOf(member).scopes.find(scope => names[0] in scope);
  for (const key of names) value = quietly(() => Object.getOwnPropertyDescriptor(value, key)?.value);
  return value;
}

/** A getter may throw. @param {() => any} read */
function quietly(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

module.exports = {closureOf, isBuiltIn, loadedScripts, quietly, valueSeenBy};
