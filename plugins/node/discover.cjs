// Usage: discover.cjs MODULE FOLDER ANSWER
//
// Loads a module and offers a command for each function, method and getter that it exports. It calls none of them.
// The answer's form is in core/features/draft/discovery/discovery_program.h.
'use strict';

const fs = require('fs');
const path = require('path');
const {effectOf, quietly} = require('./effects.cjs');
const {load} = require('./load.cjs');
const {documentationOf, parametersOf, rememberSources} = require('./signatures.cjs');

const RESERVED = new Set(`any as bool break bytes cel const continue data double dyn else false for function if import
  in int let list lists loop map math mode namespace null null_type optional package r return size strings string sut
  true type uint var void while`.split(/\s+/));
const RISKY_WORDS = new Set(`main exit quit abort kill fork exec eval spawn sleep wait listen serve unlink rm rmdir
  chdir chmod chown shutdown fetch download`.split(/\s+/));
const REACHES_OUT =
  /^(node:)?(fs|child_process|net|http|https|http2|os|process|cluster|dgram|dns|tls|worker_threads)(\/|$)/;
// JavaScript declares no types, so an argument that was guessed may be refused.
const REFUSALS = ['Error', 'RangeError', 'TypeError'];

/** @typedef {{state: Record<string, null>, reset: string[]}} Setting What a receiver needs before it can be called. */

/** @param {string} name @param {Set<string>} taken */
function variable(name, taken) {
  let chosen =
    name.replace(/(?<=[a-z0-9])(?=[A-Z])/g, '_').toLowerCase().replace(/\W/g, '_').replace(/^[\d_]+/, '') || 'x';
  while (RESERVED.has(chosen) || taken.has(chosen)) chosen += '_';
  taken.add(chosen);
  return chosen;
}

/** @param {string} name */
function selector(name) {
  return /^[A-Za-z_]\w*$/.test(name) && !['in', 'true', 'false', 'null'].includes(name) ? `.${name}` : `.\`${name}\``;
}

/** @param {any} value */
function isClass(value) {
  return /^class\b/.test(Function.prototype.toString.call(value)) || membersOf(value.prototype).length > 0;
}

/**
 * The public members of an object and of what it inherits from.
 * @param {any} object
 * @returns {[string, PropertyDescriptor][]}
 */
function membersOf(object) {
  /** @type {Map<string, PropertyDescriptor>} */
  const members = new Map();
  for (; object && object !== Object.prototype && object !== Function.prototype;
       object = Object.getPrototypeOf(object)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
      if (!members.has(name) && /^[A-Za-z]\w*$/.test(name)
        && !['constructor', 'prototype', 'arguments', 'caller'].includes(name))
        members.set(name, member);
    }
  }
  return [...members].filter(([, member]) => typeof member.value === 'function' || member.get);
}

class Drafter {
  /** @param {string} moduleName */
  constructor(moduleName) {
    this.moduleName = moduleName;
    /** @type {Set<string>} */
    this.stateNames = new Set();
    /** @type {Set<unknown>} */
    this.seen = new Set();
    /** @type {Set<string>} */
    this.offerNames = new Set();
    /** @type {object[]} */
    this.offers = [];
  }

  /** @param {any} value @param {string} name @param {string} expression @param {number} depth */
  addExport(value, name, expression, depth) {
    if (value === null || !['function', 'object'].includes(typeof value) || Array.isArray(value)) return;
    if (this.seen.has(value)) return;
    this.seen.add(value);
    if (typeof value === 'function' && isClass(value)) {
      if (!(value.prototype instanceof Error)) this.addClass(value, name, expression);
    } else if (typeof value === 'function') {
      this.addOffer({name, group: '', callee: expression, member: value});
    }
    for (const [key] of depth < 2 ? membersOf(value).concat(Object.keys(value).map(key => [key, {}])) : []) {
      const member = quietly(() => value[key]);
      const inner = key === 'default' ? member?.name || name : depth === 0 ? key : `${name}.${key}`;
      if (/^[A-Za-z]\w*$/.test(key))
        this.addExport(member, inner, expression + selector(key), key === 'default' ? depth : depth + 1);
    }
  }

  /** @param {any} kind @param {string} name @param {string} expression */
  addClass(kind, name, expression) {
    const held = variable(name, this.stateNames);
    const draws = parametersOf(kind, true).map(parameter => parameter.draw);
    const setting = {state: {[held]: null}, reset: [`${held} = ${expression}.new(${draws.join(', ')})`]};
    for (const [key, {value, get}] of membersOf(kind.prototype)) {
      this.addOffer({
        name: `${name}.${key}`,
        group: name,
        callee: held + selector(key),
        member: value ?? get,
        isGetter: !value,
        owner: kind,
        setting
      });
    }
  }

  /**
   * @param {{name: string, group: string, callee: string, member: Function, isGetter?: boolean, owner?: Function,
   * setting?: Setting}} found
   */
  addOffer({name, group, callee, member, isGetter, owner, setting}) {
    const shortName = name.split('.').pop() ?? name;
    // A class may have a static function and a method of one name.
    while (this.offerNames.has(name)) name += '_';
    this.offerNames.add(name);
    const parameters = isGetter ? [] : parametersOf(member, false);
    const taken = new Set(this.stateNames);
    const locals = parameters.map(parameter => variable(parameter.name, taken));
    const call = isGetter ? callee : `${callee}(${locals.join(', ')})`;
    const documentation = documentationOf(member);
    const thrown = [...`${member} ${documentation}`.matchAll(/(?:throw new|@throws\s*\{)\s*(?:\w+\.)*([A-Z]\w*)/g)].map(
      match => match[1]);
    const allowed =
      [...new Set([...thrown, ...parameters.some(parameter => parameter.isGuessed) ? REFUSALS : []])].sort();
    const summary = documentation.split(/\n\s*\n|(?:^|\s)@/)[0].replace(/\s+/g, ' ').trim().slice(0, 160);
    const command = {
      name,
      description: summary || undefined,
      arrange: parameters.length > 0 ? parameters.map((parameter, index) => `${locals[index]} = ${parameter.draw}`)
                                     : undefined,
      act: allowed.length > 0 ? `r = attempt(${call})` : `r = ${call}`,
      assert: allowed.length > 0 ? `r.ok || r.error in [${allowed.map(type => `'${type}'`).join(', ')}]` : undefined,
    };
    this.offers.push({
      name,
      group,
      summary,
      signature: isGetter ? shortName : `${shortName}(${parameters.map(parameter => parameter.name).join(', ')})`,
      remark: this.whyOnRequest(shortName, member, owner, parameters.map(parameter => parameter.name)),
      part: {...setting, commands: [command]},
    });
  }

  /** @param {string} name @param {Function} member @param {Function | undefined} owner @param {string[]} parameters */
  whyOnRequest(name, member, owner, parameters) {
    const effect = REACHES_OUT.test(this.moduleName) ? this.moduleName : effectOf(member, owner);
    if (effect) return `it may act on the system, through ${effect}`;
    if (name.split(/_|(?=[A-Z])/).some(word => RISKY_WORDS.has(word.toLowerCase())))
      return 'it may block, end the process or change the system';
    if (parameters.some(parameter => /file|folder|^dir|url$/i.test(parameter)))
      return 'it takes a file\'s name or an address, and may write there';
    return parameters.some(parameter => /fds?$|^(descriptor|pid)$/i.test(parameter))
      ? 'it takes a file descriptor or a process, and a drawn one may be in use'
      : undefined;
  }
}

/** @param {string} name @param {string} folder The agent's. */
async function discover(name, folder) {
  let exports;
  try {
    [exports] = await load(name, folder);
  } catch (/** @type {any} */ error) {
    const [, file, line, column] =
      /(\/[^\s()]+?):(\d+)(?::(\d+))?/.exec(String(error?.stack).replace(/\bnode:\S+|file:\/\//g, '')) ?? [];
    const place = file && !file.startsWith(__dirname) ? {file, line: Number(line), column: Number(column ?? 1)} : {};
    return {error: `cannot load ${name}: ${String(error).split('\n')[0]}`, ...place};
  }
  rememberSources([path.resolve(folder, name), ...Object.keys(require.cache)]);
  const title = path.basename(name).replace(/\.[cm]?[jt]s$/, '');
  const drafter = new Drafter(name);
  drafter.addExport(exports, typeof exports === 'function' && exports.name || title, 'sut', 0);
  const purpose = {summary: `${title} throws nothing but what it declares.`, goals: [{cover: 'pairs'}]};
  return {
    agent: {name: title, purpose, target: {driver: 'node'}},
    offers: drafter.offers
  };
}

const [name, folder, answerPath] = process.argv.slice(2);
discover(name, folder).then(answer => {
  fs.writeFileSync(answerPath, JSON.stringify(answer));
  // Timers that the module started must not keep us here.
  process.exit(0);
});
