// The same deque behind the JSON-lines protocol.
'use strict';

const fs = require('fs');
const readline = require('readline');
const Deque = require('./deque.cjs');

const replies = fs.openSync(process.env.COVEY_REPLIES, 'w');
let deque;
readline.createInterface({input: fs.createReadStream(process.env.COVEY_REQUESTS)}).on('line', line => {
  const {id, op, name, args} = JSON.parse(line);
  if (name === 'new') deque = new Deque();
  const value = op !== 'call' ? null : name === 'new' ? {$handle: 1} : deque[name](...args);
  fs.writeSync(replies, `${JSON.stringify({id, value})}\n`);
});
