// The stack of the benchmarks.
'use strict';

class Stack {
  items = [];

  push(item) { return this.items.push(item); }

  pop() {
    if (this.items.length === 0) throw new RangeError('empty');
    return this.items.pop();
  }

  peek() { return this.items.at(-1); }

  clear() {
    this.items.length = 0;
    return this.items.length;
  }
}

module.exports = { Stack };
