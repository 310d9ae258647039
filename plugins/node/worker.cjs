// Runs Covey's engine inside this Node, and answers its requests until it has finished.
'use strict';

const fs = require('fs');
const util = require('util');
const {engine, memory, Status, Refusal, labelOf, refuse} = require('./channel.cjs');
const {PREPARED, perform, performPrepared} = require('./operations.cjs');

/** @typedef {import('./operations.cjs').Waiting} Waiting */

const FINISHED = 255;
const CRASH_REPORT = process.env.COVEY_DEBUG_SESSION ? 2 : 5;
const {exit} = process;

/** The target's frames alone. @param {any} error @returns {string} */
function stackOf(error) {
  const frames = String(error?.stack).split('\n').filter(line => /^\s+at /.test(line));
  const ours = frames.findIndex(line => line.includes(__dirname));
  return frames.slice(0, ours < 0 ? undefined : ours)
    .filter(line => !/[( ]node:/.test(line))
    .map(line => `${line}\n`)
    .join('');
}

/** Anything can be thrown, even a thing that throws when it is looked at. @param {any} error @returns {string[]} */
function describe(error, withStack = true) {
  try {
    const type = labelOf(error);
    if (typeof error?.message !== 'string') return [type, typeof error === 'string' ? error : util.inspect(error), ''];
    const isGeneric = ['Error', 'DOMException', 'Object'].includes(type) && typeof error.name === 'string';
    return [isGeneric ? error.name : type, error.message, withStack ? stackOf(error) : ''];
  } catch {
    return [typeof error, '', ''];
  }
}

/** @param {unknown} error */
function replyWithError(error) {
  refuse(error instanceof Refusal ? error : new Refusal(Status.threw, describe(error, !memory.attempted)));
}

/** @param {unknown} error */
function failAndServe(error) {
  replyWithError(error);
  serve();
}

/**
 * Returns when a request has to wait. Calls that are expected to throw are made from here, with nothing else on the
 * stack: for each Error, V8 takes apart every optimised frame above it, and the one of serveOrdinary() is large.
 */
function serve() {
  /** @type {Waiting | typeof PREPARED | undefined} */
  let waiting = serveOrdinary();
  while (waiting === PREPARED) {
    try {
      waiting = performPrepared();
    } catch (error) {
      waiting = void replyWithError(error);
    }
    waiting ??= serveOrdinary();
  }
  waiting.then(serve, failAndServe);
}

/** @returns {Waiting | typeof PREPARED} */
function serveOrdinary() {
  for (;;) {
    engine.resume();
    const operation = memory.tags[0];
    if (operation === FINISHED) {
      process.off('exit', sayWhereItExits);
      exit(memory.numbers[0]);
    }
    try {
      const waiting = perform(operation);
      if (waiting !== undefined) return waiting;
    } catch (error) {
      replyWithError(error);
    }
  }
}

function sayWhereItExits() {
  const place = {};
  Error.captureStackTrace(place, sayWhereItExits);
  fs.writeSync(CRASH_REPORT, stackOf(place));
}

process.on('exit', sayWhereItExits);
process.on('uncaughtExceptionMonitor', (error, origin) => {
  if (process.listenerCount('uncaughtException') > 0) return;
  const [type, text, stack] = describe(error);
  const what = origin === 'unhandledRejection' ? 'unhandled rejection' : 'uncaught exception';
  fs.writeSync(CRASH_REPORT, `Cause: ${what}, ${type}: ${text.split('\n')[0]}\nUncaught: ${type}\n${stack}`);
});
// Node runs out of work only while a promise is awaited, which then can never settle.
process.on('beforeExit', () => setImmediate(failAndServe, new Refusal(Status.hung)));
// V8 counts no call of a function that it has optimised.
if (process.env.COVEY_CODE_FOLDER) require('v8').setFlagsFromString('--no-opt');
Error.stackTraceLimit = 25;
serve();
