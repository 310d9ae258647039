// Says why a member is drafted only on request: it is internal, it may wait, or it may change the system.
'use strict';

const {closureOf, isBuiltIn} = require('./closures.cjs');
const {ITERATOR} = require('./members.cjs');
const {spell} = require('./tokens.cjs');

/** @typedef {import('./members.cjs').Member} Member */
/** @typedef {import('./declarations.cjs').Declared} Declared */

const RISKY_WORDS = new Set(`exit quit abort kill fork exec eval spawn sleep wait listen serve unlink rm rmdir
  chdir chmod chown shutdown fetch download`.split(/\s+/));
/** Of two names for one function, the earlier is taken. */
const USUAL_WORDS = `size length get set has add push pop shift unshift delete remove insert clear peek enqueue dequeue
  put contains includes isEmpty first last front back min max keys values entries forEach toArray clone count capacity
  indexOf find at`.split(/\s+/);
const CHECKER = /^(check|validate|verify|assert|isValid)(Valid(ity)?|Invariants?|Integrity|Consistency|Tree|Heap)?$/;
const UNDECLARED = 'the declaration file leaves it out';
// A declaration with a smaller share of a class's methods is a sketch, and its silence means nothing.
const FEWEST_DECLARED = 1 / 4;
const ITERATION = /^(forEach|each|toArray|values|keys|entries|traverse\w*)$/;

/** @param {string} name */
function wordsOf(name) {
  return name.split(/_|(?<=[a-z\d])(?=[A-Z])/).map(word => word.toLowerCase());
}

/** @param {Member} member @param {Declared[]} overloads */
function mayWait({name, source}, overloads) {
  const body = source?.body ?? '';
  const settler = /new Promise\(\s*(?:async\s*)?(?:function\s*\w*)?\(?\s*([\w$]+)/.exec(body)?.[1];
  // A promise whose `resolve` is put away is settled by some later call, if ever.
  const isPutAway = settler && body.split(settler).slice(2).some(after => /^\s*[,;)}\]\n]/.test(after));
  const isPromised = /\bawait\b|Promise/.test(body + overloads.map(({rest}) => spell(rest)));
  return isPutAway || (settler && /\bset(Timeout|Interval)\b/.test(body)) || /\bAtomics\.wait\b/.test(body)
    || (isPromised && /^(take|acquire|lock|receive|recv|join|drain|on[A-Z]\w*)$/.test(name));
}

/** @param {Member} member @param {Declared[]} overloads @param {{name: string}[]} parameters */
function riskOf(member, overloads, parameters) {
  if (member.isField) return undefined;
  const {name} = member;
  if (name === 'main' || (!/^(is|has)[A-Z]/.test(name) && wordsOf(name).some(word => RISKY_WORDS.has(word))))
    return 'it may block, end the process or change the system';
  if (mayWait(member, overloads)) return 'it may wait for a timer or for another call';
  const words = parameters.flatMap(one => wordsOf(one.name));
  if (words.some(word => /^(file|folder|dir(s|name|path|ectory|ectories)?$|urls?$)|(?<!pro)file$/.test(word)))
    return 'it takes a file\'s name or an address, and may write there';
  return parameters.some(one => /fds?$|^(descriptor|pid)$/i.test(one.name))
    ? 'it takes a file descriptor or a process, and a drawn one may be in use' : undefined;
}

/**
 * What its own declaration or comment says against it.
 * @param {Member} member @param {Declared[]} overloads
 * @param {Member[]} siblings
 */
function markOf({name, source}, overloads, siblings = []) {
  const comments = overloads.length > 0 ? overloads.map(({comment}) => comment) : [''];
  /** @param {RegExp} tag */
  const isTagged = tag => tag.test(source?.comment ?? '') || comments.every(comment => tag.test(comment));
  if (CHECKER.test(name)) return undefined;
  if (overloads.some(isHidden) || isTagged(/@(private|protected|internal|ignore|hidden|(api|access) private)\b/))
    return 'it is marked as internal';
  const isNeeded = USUAL_WORDS.includes(name) && !(name === 'length' && siblings.some(other => other.name === 'size'));
  const isDeprecated = isTagged(/@deprecated\b/) || (name === 'length' && /deprecated/i.test(source?.body ?? ''));
  return isDeprecated && !isNeeded ? 'it is deprecated' : undefined;
}

/** @param {Declared} declared */
function isHidden({modifiers}) {
  return modifiers.includes('private') || modifiers.includes('protected');
}

/**
 * Gives the remark for a member that seems to be no part of the class's interface.
 * @param {Member[]} members
 * @param {Map<string, Declared[]> | undefined} declared
 * @param {boolean} lacksParent Some of the declaration was not found.
 * @param {import('./readme.cjs').Readme} readme
 * @param {string} code The class's.
 * @returns {(member: Member) => string | undefined}
 */
function internalsAmong(members, declared, lacksParent, {shown, internal}, code) {
  const methods = members.filter(({isField, name}) => !isField && name !== ITERATOR);
  const isDocumented = 2 * methods.filter(({name}) => shown.has(name) || internal.has(name)).length > methods.length;
  const written = methods.filter(({value}) => !value || !isBuiltIn(value));
  const isComplete = declared && !lacksParent
    && FEWEST_DECLARED * written.length <= written.filter(({name}) => declared.has(name)).length;
  const iterates = members.some(({name}) => name === ITERATOR || ITERATION.test(name));
  /** @param {RegExp} pattern */
  const namesIn = pattern => new Set(Array.from(code.matchAll(pattern), found => found[1]));
  const called = namesIn(/\.([\w$]+)\s*\(/g);
  const replaced = namesIn(/\bthis\.([\w$]+)\s*=\s*[\w$.]+\s*[;\n}]/g);
  return ({name, isField, value, source}) => {
    if (name === ITERATOR || CHECKER.test(name) || USUAL_WORDS.includes(name)) return undefined;
    if (value && !isField && replaced.has(name) && /^\s*\{\s*\}$/.test(source?.body ?? ''))
      return 'it stands in for a callback';
    if (declared?.has(name)) return undefined;
    if (value && closureOf(value).url.startsWith('node:') && members.some(one => one.value && !isBuiltIn(one.value)))
      return 'it is inherited from a class of Node';
    if (isField && !source)
      return iterates && (declared || !shown.has(name)) ? 'it is an undocumented field' : undefined;
    if (isComplete) return value && isBuiltIn(value) ? undefined : UNDECLARED;
    if (internal.has(name)) return 'the README calls it internal';
    return isDocumented && !shown.has(name) && called.has(name)
      ? 'the README leaves it out, and the class calls it itself' : undefined;
  };
}

module.exports = {UNDECLARED, USUAL_WORDS, internalsAmong, isHidden, markOf, riskOf};
