// Turns JavaScript's literals into the agent language's, and finds the calls that documentation shows.
'use strict';

const {split, spell, tokenize} = require('./tokens.cjs');

/** @typedef {import('./tokens.cjs').Token} Token */

// A larger one may be a size to allocate.
const LARGEST_NUMBER = 1e6;
const LONGEST_LITERAL = 200;
const LONGEST_CALL = 600;
/** @type {Record<string, string>} */
const ESCAPES = {n: '\n', r: '\r', t: '\t', '\\': '\\', '\'': '\'', '"': '"', '`': '`'};

/** `$` is escaped too, since a call's own `$self` and `$1` are replaced as text. @param {string} text */
function quote(text) {
  const escaped = JSON.stringify(text).slice(1, -1).replace(/\\"/g, '"').replace(/'/g, '\\\'').replace(/\$/g, '\\x24');
  return `'${escaped}'`;
}

/** @param {string} written With its quotes. */
function textLiteral(written) {
  const inner = written.slice(1, -1);
  const isPlain = written.length > 1 && !/\$\{|\\/.test(inner.replace(/\\[nrt\\'"`]/g, ''));
  return isPlain ? quote(inner.replace(/\\(.)/g, (_, letter) => ESCAPES[letter])) : undefined;
}

/** @param {Token[]} tokens One field of an object. */
function fieldLiteral([key, colon, ...value]) {
  const name = /^[\w$]+$/.test(key.text) ? quote(key.text) : /^['"]/.test(key.text) && textLiteral(key.text);
  const literal = name && colon?.text === ':' ? literalOf(value) : undefined;
  return literal && `${name}: ${literal}`;
}

/** Nothing if it is more than a literal. @param {Token[]} tokens @returns {string | undefined} */
function literalOf(tokens) {
  const text = spell(tokens);
  if (text.length > LONGEST_LITERAL) return undefined;
  if (/^-?\.?\d/.test(text)) return Math.abs(Number(text)) <= LARGEST_NUMBER ? String(Number(text)) : undefined;
  if (tokens.length !== 1) return undefined;
  if (/^(true|false|null)$/.test(text)) return text;
  if (/^((Uint|Int|Float)\d+)?Array$/.test(text)) return `global('${text}')`;
  if (/^['"`]/.test(text)) return textLiteral(text);
  if (!/^[[{]./.test(text)) return undefined;
  const items = split(tokens[0].items, ',').map(text[0] === '[' ? literalOf : fieldLiteral);
  return items.every(Boolean) ? text[0] + items.join(', ') + text.slice(-1) : undefined;
}

/**
 * By callee, as "new Heap", "Heap.from", "Heap" or ".push": the arguments of each call, as far as they are literals.
 * @param {string} documentation
 */
function callsIn(documentation) {
  /** @type {Map<string, (string | undefined)[][]>} */
  const calls = new Map();
  const callee = /(\bnew +)?(?<![\w$])(?:([\w$]+)?(\.))?([A-Za-z_$][\w$]*)(?:<[\w, ]*>)?\(|(\.)([\w$]+)\(/g;
  for (const found of documentation.matchAll(callee)) {
    const [all, isNew, receiver, dot = found[5], name = found[6]] = found;
    const start = found.index + all.length - 1;
    const after = documentation.slice(start, start + LONGEST_CALL);
    if (!/^\(\s*([-\d'"`[{)]|true|false|null|\w*Array\b|[\w$]+\s*,\s*[-\d'"[{])/.test(after)) continue;
    const [group] = tokenize(/^\([^()]*\)/.exec(after)?.[0] ?? after);
    if (group.end === 1) continue;
    const values = split(group.items, ',').map(literalOf);
    for (const key of isNew ? [`new ${name}`] : dot ? [`.${name}`, `${receiver}.${name}`] : [name])
      calls.set(key, [...calls.get(key) ?? [], values]);
  }
  return calls;
}

module.exports = {callsIn, literalOf, quote};
