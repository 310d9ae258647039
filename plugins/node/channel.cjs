// JavaScript's end of the memory that it shares with the engine; channel.h describes it.
'use strict';

/**
 * @type {{
 *   resume(): void,
 *   attach(tags: Uint8Array, numbers: Float64Array, bytes: Buffer): void,
 *   addLabel(name: string): void,
 *   hasPendingWork(waited: number, hasImmediates: boolean): boolean,
 * }}
 */
const engine = require(`${__dirname}/engine.node`);

const NUMBER = 0, NULL = 1, BOOL = 2, STRING = 3, BYTES = 4, LIST = 5, MAP = 6, HANDLE = 7, BIG_INT = 8;
const SHORT_STRING = 9, KNOWN_STRING = 10;
const Nature = {object: 0, value: 1, integer: 2};
const Status = {returned: 0, threw: 1, misused: 2, tooLarge: 3, tooDeep: 4, notData: 5, hung: 6, noSuchName: 7};
const SIZE_LIMIT = 64 << 20, SLOT_SIZE = 16, DEPTH_LIMIT = 250;
const LONE_SURROGATE = /\p{Surrogate}/u;

/** Ends a request with something other than a value or the target's own exception. */
class Refusal {
  /** @param {number} status @param {string[]} words */
  constructor(status, words = []) {
    this.status = status;
    this.words = words;
  }
}
const CYCLIC = new Refusal(Status.tooDeep);

// Fields of one object, since V8 reads those faster than variables of a module that change.
const memory = {
  tags: new Uint8Array(1024),
  numbers: new Float64Array(1024),
  bytes: Buffer.alloc(16384),
  slot: 0,
  byte: 0,
  attempted: false
};
engine.attach(memory.tags, memory.numbers, memory.bytes);

/** @type {string[]} */
const shortStrings = new Array(1024).fill('');
/** What the engine has handles of, and how many of each. @type {any[]} */
const objects = [];
/** @type {number[]} */
const handleCounts = [];
/** @type {number[]} */
const freeNumbers = [];
/** @type {Map<unknown, number>} */
const objectNumbers = new Map();
/** @type {Map<string, number>} */
const labelNumbers = new Map();
/** The containers around what is being written. @type {unknown[]} */
const ancestors = [];

/** Makes room for that many in all. @param {number} slots @param {number} bytes */
function grow(slots, bytes) {
  if (slots > memory.tags.length) {
    const {tags, numbers} = memory;
    (memory.tags = new Uint8Array(slots * 2)).set(tags);
    (memory.numbers = new Float64Array(slots * 2)).set(numbers);
  }
  if (bytes > memory.bytes.length) {
    const before = memory.bytes;
    (memory.bytes = Buffer.alloc(bytes * 2)).set(before);
  }
  engine.attach(memory.tags, memory.numbers, memory.bytes);
}

/** @param {number} slots @param {number} bytes */
function reserve(slots, bytes) {
  slots += memory.slot;
  bytes += memory.byte;
  if (slots * SLOT_SIZE + bytes > SIZE_LIMIT) throw new Refusal(Status.tooLarge);
  if (slots > memory.tags.length || bytes > memory.bytes.length) grow(slots, bytes);
}

/** @param {number} number */
function release(number) {
  if (--handleCounts[number] === 0) {
    objectNumbers.delete(objects[number]);
    objects[number] = undefined;
    freeNumbers.push(number);
  }
}

/** @returns {any} */
function read() {
  const tag = memory.tags[memory.slot];
  const number = memory.numbers[memory.slot++];
  // As a small integer where it is one, which is what the target's own code would have passed.
  if (tag === NUMBER) return (number | 0) === number && number !== 0 ? number | 0 : Object.is(number, 0) ? 0 : number;
  return tag === KNOWN_STRING ? shortStrings[number | 0] : readOther(tag, number | 0);
}

/** @param {number} tag @param {number} number @returns {any} */
function readOther(tag, number) {
  switch (tag) {
    case NULL: return null;
    case BOOL: return number !== 0;
    case HANDLE: return objects[number];
    case SHORT_STRING: return shortStrings[number] = read();
    case STRING: return memory.bytes.toString('utf8', memory.byte, memory.byte += number);
    case BIG_INT: return BigInt(readOther(STRING, number));
    case BYTES: return Buffer.from(memory.bytes.subarray(memory.byte, memory.byte += number));
    case LIST: return readItems(number);
  }
  /** @type {Record<string, unknown>} */
  const object = {};
  while (number-- > 0) {
    const key = read(), value = read();
    if (key === '__proto__')
      Object.defineProperty(object, key, {value, enumerable: true, writable: true, configurable: true});
    else object[key] = value;
  }
  return object;
}

/** @param {number} count @returns {any[]} */
function readItems(count) {
  const items = [];
  while (items.length < count) items.push(read());
  return items;
}

/** @param {number} tag @param {number} number */
function writeSlot(tag, number) {
  if (memory.slot >= memory.tags.length) reserve(1, 0);
  memory.tags[memory.slot] = tag;
  memory.numbers[memory.slot++] = number;
}

/** The name of a value's type. @param {any} value @returns {string} */
function labelOf(value) {
  if (typeof value !== 'object' || value === null) return value === null ? 'null' : typeof value;
  const name = Object.getPrototypeOf(value)?.constructor?.name;
  return typeof name === 'string' && name ? name : value[Symbol.toStringTag] ?? 'Object';
}

/** As Handle::Nature. @param {unknown} value */
function natureOf(value) {
  if (typeof value === 'bigint') return Nature.integer;
  return typeof value === 'string' || value instanceof Date || Buffer.isBuffer(value) ? Nature.value : Nature.object;
}

/** @param {unknown} value */
function writeHandle(value) {
  const name = String(labelOf(value));
  let label = labelNumbers.get(name);
  if (label === undefined) {
    labelNumbers.set(name, label = labelNumbers.size);
    engine.addLabel(name);
  }
  const nature = natureOf(value);
  reserve(3, 0);
  let number = objectNumbers.get(value);
  if (number === undefined) {
    objectNumbers.set(value, number = freeNumbers.pop() ?? objects.length);
    objects[number] = value;
    handleCounts[number] = 0;
  }
  handleCounts[number]++;
  writeSlot(HANDLE, number);
  writeSlot(NUMBER, label);
  writeSlot(NUMBER, nature);
}

/** @param {string} text @param {number} tag @param {boolean} mends Replaces a lone surrogate. */
function writeText(text, tag, mends = false) {
  let length = 0;
  if (text.length <= 32) {
    reserve(1, text.length);
    const {bytes, byte} = memory;
    for (let code; length < text.length && (code = text.charCodeAt(length)) < 0x80; length++)
      bytes[byte + length] = code;
  }
  if (length < text.length) {
    if (!mends && LONE_SURROGATE.test(text)) return writeHandle(text);
    reserve(1, Buffer.byteLength(text));
    length = memory.bytes.write(text, memory.byte);
  }
  memory.byte += length;
  writeSlot(tag, length);
}

/** @param {unknown[]} array @param {boolean} deeply */
function writeArray(array, deeply) {
  const count = array.length;
  reserve(count + 1, 0);
  writeSlot(LIST, count);
  const {tags, numbers, slot} = memory;
  let index = 0;
  for (let item; index < count && typeof (item = array[index]) === 'number'; index++) {
    tags[slot + index] = NUMBER;
    numbers[slot + index] = item;
  }
  memory.slot += index;
  if (index === count) return;
  enter(array);
  while (index < count) write(array[index++], deeply);
  ancestors.pop();
}

/** @param {unknown} container */
function enter(container) {
  if (ancestors.includes(container)) throw CYCLIC;
  ancestors.push(container);
}

/**
 * @param {unknown} container
 * @param {Iterable<any>} items Pairs, for a map.
 * @param {number} tag
 * @param {boolean} deeply
 */
function writeEach(container, items, tag, deeply) {
  const head = memory.slot;
  let count = 0;
  enter(container);
  writeSlot(tag, 0);
  for (const item of items) {
    if (tag === MAP) write(item[0], deeply);
    write(tag === MAP ? item[1] : item, deeply);
    count++;
  }
  memory.numbers[head] = count;
  ancestors.pop();
}

/** @param {any} object @param {boolean} deeply */
function writeObject(object, deeply) {
  if (ancestors.length >= DEPTH_LIMIT) throw new Refusal(Status.tooDeep);
  const prototype = Object.getPrototypeOf(object);
  if (prototype === Array.prototype && Array.isArray(object)) return writeArray(object, deeply);
  const isIterable = typeof object[Symbol.iterator] === 'function';
  if ((prototype === Object.prototype || prototype === null) && !isIterable) {
    const entries = Object.entries(object);
    // An object with methods is an instance in all but name.
    const isData = entries.every(([key, item]) => typeof item !== 'function' && !LONE_SURROGATE.test(key));
    return isData ? writeEach(object, entries, MAP, deeply) : writeHandle(object);
  }
  if (!deeply) return writeHandle(object);
  if (Buffer.isBuffer(object) || object instanceof ArrayBuffer) {
    reserve(1, object.byteLength);
    memory.bytes.set(object instanceof ArrayBuffer ? new Uint8Array(object) : object, memory.byte);
    memory.byte += object.byteLength;
    return writeSlot(BYTES, object.byteLength);
  }
  if (object instanceof Date) return write(object.toJSON(), false);
  if (object instanceof Number || object instanceof String || object instanceof Boolean)
    return write(object.valueOf(), false);
  return isIterable ? writeEach(object, object, object instanceof Map ? MAP : LIST, true) : writeHandle(object);
}

/** @param {unknown} value @param {boolean} deeply Copies out iterables too. @returns {void} */
function write(value, deeply) {
  if (typeof value === 'number') return writeSlot(NUMBER, value);
  if (value === undefined || value === null) return writeSlot(NULL, 0);
  if (typeof value === 'object') return writeObject(value, deeply);
  if (typeof value === 'boolean') return writeSlot(BOOL, value ? 1 : 0);
  if (typeof value === 'string') return writeText(value, STRING);
  const fits = typeof value === 'bigint' && value >= -(2n ** 63n) && value < 2n ** 64n;
  return fits ? writeText(String(value), BIG_INT) : writeHandle(value);
}

/** @param {number} status */
function beginReply(status) {
  memory.numbers[0] = status;
  memory.slot = 1;
  memory.byte = 0;
}

/** Takes back what has been written of a reply. */
function abandonReply() {
  for (let slot = 1; slot < memory.slot; slot++) {
    if (memory.tags[slot] === HANDLE) release(memory.numbers[slot] | 0);
  }
  ancestors.length = 0;
  beginReply(Status.returned);
}

/** @param {unknown} value */
function replyWith(value) {
  beginReply(Status.returned);
  if (typeof value === 'number' || value === undefined) {
    memory.tags[1] = value === undefined ? NULL : NUMBER;
    memory.numbers[1] = value ?? 0;
    return;
  }
  try {
    write(value, false);
  } catch (error) {
    abandonReply();
    if (error !== CYCLIC) throw error;
    writeHandle(value);
  }
}

/** @param {unknown} value */
function replyWithHandle(value) {
  beginReply(Status.returned);
  writeHandle(value);
}

/** For `data(h)`. An instance that cannot be iterated gives its own fields. @param {any} value */
function replyWithCopy(value) {
  beginReply(Status.returned);
  try {
    write(value, true);
    if (memory.tags[1] !== HANDLE) return;
    abandonReply();
    if (typeof value !== 'object') throw new Refusal(Status.notData);
    writeEach(value, Object.entries(value).filter(([, item]) => typeof item !== 'function'), MAP, true);
  } catch (error) {
    abandonReply();
    throw error;
  }
}

/** @param {Refusal} refusal */
function refuse({status, words}) {
  beginReply(status);
  writeSlot(NUMBER, words.length);
  for (const word of words) writeText(word.slice(0, 65536), STRING, true);
}

module.exports = {
  engine, memory, objects, Status, Refusal,
  grow, release, labelOf, read, readItems, replyWith, replyWithHandle, replyWithCopy, refuse,
};
