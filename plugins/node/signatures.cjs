// What can be told of a function's parameters from its source, its JSDoc and their names.
'use strict';

const fs = require('fs');

const INT = 'any.int(-9, 9)';
const TEXT = 'any.string(0, 6, \'abc \')';
const FUNCTION = 'recorder()';
const SIZE_NAME = /^(max(Size|Length|Items)?|capacity|limit|size|length|count|n|width|depth)$/i;
/** @type {[RegExp, string][]} */
const DRAWS_BY_TYPE = [
  [/=>|^function/i, FUNCTION],
  [/^string\[\]|^Array.?<string/, `any.list(0, 4, ${TEXT})`],
  [/\[\]$|^(Readonly)?Array|^Iterable/, `any.list(0, 4, ${INT})`],
  [/^string/i, TEXT],
  [/^boolean/i, 'any.bool()'],
  [/^(number|int)/i, INT],
  [/^(Buffer|Uint8Array)/, 'any.bytes(0, 8)'],
  [/^(object|Record)/i, '{}'],
];
/** @type {[RegExp, string][]} */
const DRAWS_BY_NAME = [
  [/compar|^cmp$/i, 'callback(\'(a, b) => (a > b) - (a < b)\')'],
  [/^Array(Class|Type)$/, 'global(\'Array\')'],
  [/^(f|fn|cb|func)$|callback|listener|handler|predicate|iteratee|mapper|reducer|Fn$/i, FUNCTION],
  [/^(opts?|options|config|settings)$/i, '{}'],
  [/^(k|key|id|name|event|type)$/i, 'any.of([\'a\', \'b\', \'c\'])'],
  [/^(s|str|string|text|input|word|line|prefix|suffix|path|pattern|message)$/i, TEXT],
  [/^(i|idx|index|pos|position|start|end|offset|from|to)$/i, 'any.int(0, 8)'],
  [/^(is|has|should)[A-Z]|^(flag|strict|reverse)/, 'any.bool()'],
  [/^(arr|array|list|items|values|elements|iterable|xs|numbers)$/i, `any.list(0, 4, ${INT})`],
];

/** @type {string[]} */
const sources = [];

/** @param {string[]} files Where functions' comments are looked for. */
function rememberSources(files) {
  for (const file of files) {
    if (/\.[cm]?js$/.test(file) && !file.startsWith(__dirname) && fs.existsSync(file))
      sources.push(fs.readFileSync(file, 'utf8'));
  }
}

/** The JSDoc just before it, without its stars. @param {Function} member */
function documentationOf(member) {
  const text = Function.prototype.toString.call(member);
  for (const source of sources) {
    const at = source.indexOf(text);
    const end = at < 0 ? -1 : source.lastIndexOf('*/', at);
    if (end >= 0 && /^[\w\s.$=:]{0,200}$/.test(source.slice(end + 2, at)))
      return source.slice(source.lastIndexOf('/*', end) + 2, end).replace(/^\s*\*+ ?/gm, '');
  }
  return '';
}

/** The parts of the first bracketed list, which commas inside brackets and quotes do not end. @param {string} text */
function splitParameters(text) {
  const bare = /^(?:async\s+)?([\w$]+)\s*=>/.exec(text);
  if (bare) return [bare[1]];
  const parts = [''];
  let depth = 0;
  for (const [token] of text.slice(text.indexOf('(') + 1)
         .matchAll(/\/\*[^]*?\*\/|\/\/.*|(['"`])(?:\\.|(?!\1)[^\\])*\1|[^]/g)) {
    depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    if (depth < 0) break;
    if (token === ',' && depth === 0) parts.push('');
    else if (!/^\/[*/]/.test(token)) parts[parts.length - 1] += token;
  }
  return parts.map(part => part.trim()).filter(Boolean);
}

/** From the constructor that a class has or inherits. @param {any} kind @returns {string} */
function constructorSource(kind) {
  const text = Function.prototype.toString.call(kind);
  if (!/^class\b/.test(text)) return text;
  const at = text.search(/(?<![.\w])constructor\s*\(/);
  const parent = Object.getPrototypeOf(kind);
  return at >= 0 ? text.slice(at) : parent.prototype ? constructorSource(parent) : '()';
}

/**
 * Those worth passing. A constructor gets only what it seems to need, since one that throws ends every episode.
 * @param {Function} member
 * @param {boolean} constructs
 * @returns {{name: string, draw: string, isGuessed: boolean}[]}
 */
function parametersOf(member, constructs) {
  const text = constructs ? constructorSource(member) : Function.prototype.toString.call(member);
  const documentation = documentationOf(member);
  const written = text.endsWith('{ [native code] }')
    ? Array.from({length: constructs ? 0 : member.length}, () => 'value')
    : splitParameters(text);
  const parameters = written.map(part => {
    const [, dots, name = 'options', initial] = /^(\.\.\.)?([\w$]+)?(?:\s*=\s*([^]*))?/.exec(part) ?? [];
    const [, type = '', bracket] =
      new RegExp(`@param\\s*\\{(.*?)\\}\\s*(\\[)?${name.replace(/\$/g, '\\$&')}\\b`).exec(documentation) ?? [];
    const typeOfInitial = /^['"`]/.test(initial) ? 'string'
      : /^(true|false)$/.test(initial)           ? 'boolean'
      : /^-?\d/.test(initial)                    ? 'number'
                                                 : '';
    const typed = DRAWS_BY_TYPE.find(([pattern]) => pattern.test(dots ? '' : type || typeOfInitial))?.[1];
    const named = dots ? undefined : DRAWS_BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
    let draw = typed === undefined || (typed === FUNCTION && named) ? named ?? INT : typed;
    const sizeOption = draw === '{}' && constructs && (/[.{,]\s*(max|maxSize|capacity)\b/.exec(text))?.[1];
    if (sizeOption) draw = `{'${sizeOption}': any.int(1, 8)}`;
    if (SIZE_NAME.test(name)) draw = 'any.int(1, 8)';
    const isOptional =
      Boolean(initial || bracket || (constructs && (dots || draw.startsWith('any.list'))) || draw === '{}');
    return {name, draw, isGuessed: typed === undefined, isOptional: isOptional && !sizeOption};
  });
  while (parameters.at(-1)?.isOptional) parameters.pop();
  return parameters;
}

module.exports = {documentationOf, parametersOf, rememberSources};
