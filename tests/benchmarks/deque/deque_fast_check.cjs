// Usage: deque_fast_check.cjs LENGTH COPIES. Prints steps a CPU second, for the work of bench_drivers.py's agent.
'use strict';

const fc = require('fast-check');
const Deque = require('./deque.cjs');

const [maxCommands, copies] = process.argv.slice(2).map(Number);
let steps = 0;

function command(check, act) {
  return {
    check,
    run(model, deque) {
      steps++;
      const isRight = act(model, deque);
      const items = copies ? deque.toArray() : model;
      const isSame = !copies || (items.length === model.length && items.every((item, at) => item === model[at]));
      if (!isRight || !isSame) throw new Error('the deque and its model differ');
    },
  };
}

const push = item => command(model => model.length < 8, (model, deque) => (deque.push(item), model.push(item)));
const take = end => fc.constant(command(model => model.length > 0, (model, deque) => deque[end]() === model[end]()));
const commands = fc.commands([fc.integer({min: -9, max: 9}).map(push), take('pop'), take('shift')],
  {maxCommands, size: 'max'});
const property = fc.property(commands, drawn => fc.modelRun(() => ({model: [], real: new Deque()}), drawn));

const start = process.cpuUsage();
const seconds = () => Object.values(process.cpuUsage(start)).reduce((a, b) => a + b) / 1e6;
while (seconds() < 2) fc.assert(property);
console.log(steps / seconds());
