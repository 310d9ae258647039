'use strict';

module.exports = class Deque {
  items = [];
  push(item) { this.items.push(item); }
  pop() { return this.items.pop(); }
  shift() { return this.items.shift(); }
  toArray() { return this.items.slice(); }
};
