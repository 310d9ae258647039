// Does what the engine asks.
'use strict';

const Module = require('module');
const {load} = require('./load.cjs');
const {
  engine, memory, objects, Status, Refusal,
  grow, release, labelOf, read, readItems, replyWith, replyWithHandle, replyWithCopy,
} = require('./channel.cjs');

// As Operation in core/model/value/request.h, and NodeDriver::Control.
const CALL_METHOD = 0, CALL = 1, GET_FIELD = 2, SET_FIELD = 3, HAS_FIELD = 4, GET_ITEM = 5, SET_ITEM = 6, CONTAINS = 7;
const SIZE = 8, DATA = 9, COMPARE = 10, GLOBAL = 11, REF = 12, CALLBACK = 13, RECORDER = 14, BUFFER = 15;
const LOAD = 32, NAME = 33, GROW = 34, WAIT = 35, TURN = 36, STOP = 37, COVER = 38, PENDING = 39, HAS_METHOD = 40;
const LITERALS = 41;

/** @typedef {{then(resume: () => void, fail: (error: unknown) => void): unknown}} Waiting */

// A target may fake the timers.
const {setTimeout, setImmediate} = globalThis;

/** By Request::nameId. @type {string[]} */
const names = [];
/** For each name a function of its own that looks it up, which V8 can then specialise. @type {Function[]} */
const lookUps = [];
/** @type {Map<string, Function>} */
const compiledCallbacks = new Map();
const WATCHED_EPISODES = 128;
const episodes = {ended: 0, makePromises: false, isTurning: false};
const PREPARED = Symbol('prepared');
/** @type {{method: Function, receiver: unknown, values: unknown[]}} */
const attempt = {method: Function.prototype, receiver: undefined, values: []};
const target = {exports: /** @type {any} */ (undefined), require};

/** @param {any} result @returns {Promise<void> | undefined} */
function answer(result) {
  if (typeof result === 'object' && result !== null && typeof result.then === 'function') {
    return Promise.resolve(result).then(replyWith);
  }
  replyWith(result);
}

/**
 * A name that the module lacks is the agent's mistake. One that a result lacks may well be the target's.
 * @param {string} name
 */
function requireExport(name) {
  if (!(name in Object(target.exports))) throw new Refusal(Status.noSuchName, Object.keys(Object(target.exports)));
}

/** @param {any} receiver @param {number} nameId @param {number} count */
function callMethod(receiver, nameId, count) {
  const method = lookUps[nameId](receiver);
  if (typeof method !== 'function') return callMissingMethod(receiver, names[nameId], readItems(count));
  switch (count) {
    case 0: return method.call(receiver);
    case 1: return method.call(receiver, read());
    case 2: return method.call(receiver, read(), read());
    default: return method.apply(receiver, readItems(count));
  }
}

/** @param {any} receiver @param {number} nameId @param {number} count */
function prepareAttempt(receiver, nameId, count) {
  const method = lookUps[nameId](receiver);
  if (typeof method !== 'function') return answer(callMissingMethod(receiver, names[nameId], readItems(count)));
  attempt.method = method;
  attempt.receiver = receiver;
  attempt.values = readItems(count);
  return PREPARED;
}

/** Makes the call for which perform() gave PREPARED. */
function performPrepared() {
  return answer(Reflect.apply(attempt.method, attempt.receiver, attempt.values));
}

/** @param {any} receiver @param {string} name @param {unknown[]} values */
function callMissingMethod(receiver, name, values) {
  if (name === 'new' && typeof receiver === 'function') return new receiver(...values);
  if (receiver === target.exports) requireExport(name);
  throw new TypeError(`${labelOf(receiver)}.${name} is not a function`);
}

/** @param {any} receiver @returns {number} */
function sizeOf(receiver) {
  const found = receiver.length ?? receiver.size;
  const size = typeof found === 'function' ? found.call(receiver) : found;
  if (typeof size === 'number') return size;
  if (labelOf(receiver) === 'Object') return Object.keys(receiver).length;
  throw new TypeError(`${labelOf(receiver)} has neither a length nor a size`);
}

/** @param {any} receiver @param {any} item @returns {boolean} */
function contains(receiver, item) {
  const test = receiver.has ?? receiver.includes;
  return typeof test === 'function' ? Boolean(test.call(receiver, item)) : item in receiver;
}

/**
 * `a` is a bigint, a string, a Date or a Buffer. Null if the two have no order.
 * @param {any} a @param {any} b @param {string} symbol
 * @returns {boolean | null}
 */
function compare(a, b, symbol) {
  if (Buffer.isBuffer(a) && b instanceof Uint8Array) [a, b] = [a.compare(b), 0];
  else if (a instanceof Date && b instanceof Date) [a, b] = a === b ? [0, 0] : [a.getTime(), b.getTime()];
  else if (typeof a === 'object' || (typeof b !== typeof a && (typeof a !== 'bigint' || typeof b !== 'number')))
    return symbol === '==' ? false : null;
  switch (symbol) {
    case '<': return a < b;
    case '<=': return a <= b;
    case '>': return a > b;
    case '>=': return a >= b;
    default: return a <= b && a >= b;
  }
}

/** `Map`, `Math.max`, or a module such as `node:path`. @param {string} name */
function findGlobal(name) {
  const found = name.split('.').reduce((/** @type {any} */ owner, part) => owner?.[part], globalThis);
  return found !== undefined || name === 'undefined' ? found : target.require(name);
}

/** @param {string} source An expression, which sees `sut` and `require`. */
function makeCallback(source) {
  const compiled = compiledCallbacks.get(source) ?? new Function('sut', 'require', `return (${source}\n)`);
  compiledCallbacks.set(source, compiled);
  const callback = compiled(target.exports, target.require);
  if (typeof callback !== 'function')
    throw new TypeError(`callback() needs a function, such as 'x => x + 1', not '${source}'`);
  return callback;
}

function makeRecorder() {
  /** @type {unknown[][]} */
  const calls = [];
  return Object.assign((/** @type {unknown[]} */ ...values) => void calls.push(values), {calls});
}

/**
 * Has the inspector pause as the method is entered, or at once if there is no source to pause in.
 * @param {any} receiver
 * @param {string} name
 */
function stopBefore(receiver, name) {
  const method = receiver?.[name] ?? receiver;
  // The inspector's own console has `debug`, which nothing else can reach.
  const session = new (require('inspector').Session)();
  session.connect();
  session.post('Debugger.enable');
  if (typeof method === 'function' && !String(method).endsWith('{ [native code] }')) {
    Object.assign(globalThis, {coveyNextCall: method});
    session.post('Runtime.evaluate', {expression: 'debug(coveyNextCall)', includeCommandLineAPI: true});
  } else {
    debugger; // eslint-disable-line no-debugger
  }
}

/** By way of a promise, which leaves none of Node's frames on the stack. @param {() => void} resume */
function turn(resume) {
  episodes.isTurning = true;
  new Promise(resolve => setImmediate(resolve)).then(resume);
  episodes.isTurning = false;
}

/**
 * Lets the event loop turn, so that what an episode left pending goes wrong in that episode and not in a later one.
 * A turn costs as much as many steps, so in a long run a target that makes no promises gets only a few.
 * @returns {Waiting | undefined}
 */
function endEpisode() {
  replyWith(null);
  if (++episodes.ended === WATCHED_EPISODES) {
    const stopWatching = require('v8').promiseHooks.onInit(() => {
      if (episodes.isTurning) return;
      episodes.makePromises = true;
      stopWatching();
    });
  }
  const turns = episodes.ended < WATCHED_EPISODES || episodes.makePromises || episodes.ended % WATCHED_EPISODES === 0;
  return turns ? {then: turn} : undefined;
}

/** @param {number} waited Seconds. @returns {Promise<boolean>} */
async function hasPendingWork(waited) {
  // The first turn runs what is due, and the second the promises and immediates that this left.
  await new Promise(resolve => setImmediate(resolve));
  await new Promise(resolve => setImmediate(resolve));
  const resources = /** @type {any} */ (process).getActiveResourcesInfo();
  return engine.hasPendingWork(waited, resources.includes('Immediate'));
}

/** What fails here is the agent's doing. @param {number} operation @param {any} value */
function make(operation, value) {
  try {
    switch (operation) {
      case GLOBAL: {
        const found = findGlobal(value);
        // `global('undefined')` is the way to pass that, since null is null.
        return found === undefined || typeof found === 'object' ? replyWithHandle(found) : replyWith(found);
      }
      case REF: return replyWithHandle(value);
      case CALLBACK: return replyWithHandle(makeCallback(value));
      case RECORDER: return replyWithHandle(makeRecorder());
      case BUFFER: return replyWithHandle(typeof value === 'number' ? Buffer.alloc(value) : Buffer.from(value));
    }
  } catch (error) {
    throw new Refusal(Status.misused, [String(error).split('\n')[0]]);
  }
}

/**
 * @param {number} operation
 * @param {any} receiver
 * @param {string} name
 * @param {any[]} values
 * @returns {Waiting | void}
 */
function performRare(operation, receiver, name, values) {
  const [first, second] = values;
  switch (operation) {
    case CALL: return answer(receiver(...values));
    case SET_FIELD: return replyWith(void (receiver[name] = first));
    case HAS_FIELD: return replyWith(name in Object(receiver));
    case GET_ITEM: return answer(receiver instanceof Map ? receiver.get(first) : receiver[first]);
    case SET_ITEM:
      return replyWith(void (receiver instanceof Map ? receiver.set(first, second) : receiver[first] = second));
    case CONTAINS: return replyWith(contains(receiver, first));
    case COMPARE: return replyWith(compare(receiver, first, second));
    case NAME:
      names[first] = second;
      return replyWith(void (lookUps[first] = new Function('holder', `return holder[${JSON.stringify(second)}]`)));
    case GROW: return replyWith(grow(first, second));
    case WAIT: return answer(new Promise(resolve => setTimeout(resolve, first)));
    case TURN: return endEpisode();
    case PENDING: return answer(hasPendingWork(first));
    case HAS_METHOD: return replyWith(typeof first[second] === 'function');
    case STOP: return replyWith(stopBefore(first, second));
    case COVER: return replyWith(require('v8').takeCoverage());
    case LITERALS: return replyWithCopy(require('./source_literals.cjs').sourceLiterals(first, second));
    case LOAD:
      target.require = Module.createRequire(`${second}/`);
      return load(first, second).then(([exports]) => replyWithHandle(target.exports = exports));
    default: return make(operation, first);
  }
}

/**
 * Reads a request and writes its reply, at once or by the time that the promise resolves.
 * @param {number} operation
 * @returns {Waiting | typeof PREPARED | void}
 */
function perform(operation) {
  const {numbers} = memory;
  const nameId = numbers[0] | 0, receiver = objects[numbers[1] | 0], count = numbers[2] | 0;
  memory.attempted = numbers[3] !== 0;
  memory.slot = 5;
  memory.byte = 0;
  for (let left = numbers[4] | 0; left > 0; left--) release(numbers[memory.slot++] | 0);
  switch (operation) {
    case CALL_METHOD:
      return memory.attempted ? prepareAttempt(receiver, nameId, count) : answer(callMethod(receiver, nameId, count));
    case GET_FIELD: {
      const value = lookUps[nameId](receiver);
      if (value === undefined && receiver === target.exports) requireExport(names[nameId]);
      return answer(value);
    }
    case SIZE: return replyWith(sizeOf(receiver));
    case DATA: return replyWithCopy(receiver);
    default: return performRare(operation, receiver, names[nameId], readItems(count));
  }
}

module.exports = {PREPARED, perform, performPrepared};
