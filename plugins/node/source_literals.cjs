// Finds the numbers and texts that are written in a module, and in the files of its own that it imports.
'use strict';

const fs = require('fs');
const Module = require('module');
const path = require('path');

const MOST_SOURCE_BYTES = 2e6;
const LONGEST_LITERAL = 64;
// Comments and names are matched only to be passed over. What leads up to a text tells what the text is for.
const PIECE = new RegExp([
  /\/\/.*|\/\*[^]*?\*\//,
  /(\b(?:from|import|require|\w*Error)\s*\(?\s*)?('(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\[^]|[^`\\])*`)/,
  /([=<>(,:[]\s*-\s*|case\s*-\s*)?(0[box][\da-fA-F_]+|\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?)/,
  /[A-Za-z_$][\w$]*/,
].map(part => part.source).join('|'), 'g');

/** @param {string} written With its quotes. @returns {string | undefined} */
function textOf(written) {
  const inner = written.slice(1, -1)
    .replace(/\\(.)|"/g, (all, letter) => /['`]/.test(letter ?? '') ? letter : letter ? all : '\\"');
  try {
    return written[0] === '`' && inner.includes('${') ? undefined : JSON.parse(`"${inner.replace(/\\x/g, '\\u00')}"`);
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {string} from @returns {string[]} */
function filesOf(name, from) {
  try {
    return [Module.createRequire(from).resolve(name)].filter(file => path.isAbsolute(file) && !file.endsWith('.node'));
  } catch {
    return [];
  }
}

/** @param {string} name As for load(). @param {string} folder @returns {(number | string)[]} */
function sourceLiterals(name, folder) {
  const home = path.join(folder, 'agent.cjs');
  const files = new Set([...filesOf(name, home), ...filesOf(`./${name}`, home)].slice(0, 1));
  /** @type {Set<number | string>} */
  const literals = new Set();
  let bytesLeft = MOST_SOURCE_BYTES;
  for (const file of files) {
    const source = fs.readFileSync(file, 'utf8').slice(0, bytesLeft);
    for (const [, leadIn, written, minus, digits] of source.matchAll(PIECE)) {
      const text = written ? textOf(written) : undefined;
      if (digits) literals.add(Number(digits.replace(/_/g, '')) * (minus ? -1 : 1));
      else if (text && !leadIn && text.length <= LONGEST_LITERAL && !text.includes('\0')) literals.add(text);
      else if (text?.startsWith('.') && leadIn) filesOf(text, file).forEach(imported => files.add(imported));
    }
    if ((bytesLeft -= source.length) === 0) break;
  }
  return [...literals];
}

module.exports = {sourceLiterals};
