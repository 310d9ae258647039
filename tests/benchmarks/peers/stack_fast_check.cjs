// Usage: node stack_fast_check.cjs LENGTH. Tests a stack of eight for two CPU seconds, and prints its steps a second.
'use strict';
const fc = require('fast-check');
const { Stack } = require('../stack/stack.cjs');

const start = process.cpuUsage();
let steps = 0;

function command(check, holds) {
  const run = (model, stack) => {
    if (!holds(model, stack)) throw new Error('the stack disagrees with its model');
    if (++steps % 1024 !== 0) return;
    const { user, system } = process.cpuUsage(start);
    if (user + system > 2e6) {
      console.log(steps * 1e6 / (user + system));
      process.exit(0);
    }
  };
  return { check, run };
}

function refusesToPop(model, stack) {
  try {
    stack.pop();
    return false;
  } catch {
    return true;
  }
}

const push = (item) => command((model) => model.length < 8, (model, stack) => stack.push(item) === model.push(item));
const commands = [
  fc.integer({ min: -9, max: 9 }).map(push),
  fc.constant(command((model) => model.length > 0, (model, stack) => stack.pop() === model.pop())),
  fc.constant(command((model) => model.length > 0, (model, stack) => stack.peek() === model.at(-1))),
  fc.constant(command(() => true, (model, stack) => stack.clear() === (model.length = 0))),
  fc.constant(command((model) => model.length === 0, refusesToPop)),
];
const sequences = fc.commands(commands, { maxCommands: Number(process.argv[2]), size: 'max' });
const property = fc.property(sequences, (sequence) => fc.modelRun(() => ({ model: [], real: new Stack() }), sequence));
for (let seed = 1; ; seed++) fc.assert(property, { seed });
