// Splits JavaScript and TypeScript into tokens, statements and members. Text that it does not follow is passed over.
'use strict';

/**
 * A bracket stands for all up to its partner, which is in `items`.
 * @typedef {{text: string, start: number, end: number, items: Token[], comment: string, startsLine: boolean}} Token
 */
/**
 * A member of a class, an interface or an object, or a declaration. `rest` follows its name and its parameters.
 * @typedef {{name: string, modifiers: string[], isOptional: boolean, parameters?: Token[], rest: Token[],
 *   generics: Token[], comment: string, start: number, end: number}} Head
 */

const TOKEN = new RegExp([
  /\s+|\/\/.*|\/\*[^]*?\*\//, /'(?:\\[^]|[^'\\\n])*'|"(?:\\[^]|[^"\\\n])*"|`(?:\\[^]|[^`\\])*`/,
  /\d[\d_]*(?:\.\d+)?(?:e-?\d+)?\w*|[#\w$]+|=>|\.\.\.|[=!]==?|&&|\|\||\?\?|[^]/,
].map(part => part.source).join('|'), 'y');
const REGULAR_EXPRESSION = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\/[a-z]*/y;
const BEFORE_OPERAND = /^([,=:!?;+*%<>&|-]|[=!]==?|=>|&&|\|\||\?\?|return|typeof|case|)$/;
const COMMENT_OR_TEXT = /\/\*[^]*?\*\/|(?<![\\:])\/\/.*|(['"])(?:\\.|(?!\1)[^\\\n])*\1/g;
const PARTNERS = new Map([['(', ')'], ['[', ']'], ['{', '}'], ['<', '>']]);
const MODIFIERS = new Set(`* abstract async const declare default export function get let override private protected
  public readonly set static var`.split(/\s+/));
const JOINS_LINES = /^([:|&=?.,+-]|=>|&&|\|\||\?\?|extends|implements)$/;

/** @param {string} source @param {boolean} [isType] Then angles are brackets. @returns {Token[]} */
function tokenize(source, isType = false) {
  /** @type {Token} */
  let group = {text: '', start: 0, end: 0, items: [], comment: '', startsLine: false};
  const outer = [];
  const all = group.items;
  for (let start = 0, comment = '', startsLine = false; start < source.length;) {
    TOKEN.lastIndex = REGULAR_EXPRESSION.lastIndex = start;
    let text = TOKEN.exec(source)?.[0] ?? ' ';
    if (text === '/' && BEFORE_OPERAND.test(group.items.at(-1)?.text ?? ''))
      text = REGULAR_EXPRESSION.exec(source)?.[0] ?? text;
    const end = start + text.length;
    if (text[0] <= ' ' || text.startsWith('//') || text.startsWith('/*')) {
      startsLine ||= text.includes('\n');
      if (text.startsWith('/**')) comment = text;
    } else {
      if (text === PARTNERS.get(group.text)) {
        group.end = end;
        group = outer.pop() ?? group;
      } else {
        const token = {text, start, end, items: [], comment, startsLine};
        group.items.push(token);
        if (PARTNERS.has(text) && (isType || text !== '<')) {
          outer.push(group);
          group = token;
        }
      }
      comment = '';
      startsLine = false;
    }
    start = end;
  }
  return all;
}

/** @param {string} source */
function withoutComments(source) {
  return source.replace(COMMENT_OR_TEXT, found => found.startsWith('/') ? ' ' : found);
}

/** Their text, with spaces only between words. @param {Token[]} tokens @returns {string} */
function spell(tokens) {
  return tokens.map(({text, items, start, end}, at) => {
    if (PARTNERS.has(text) && end > start + 1) return text + spell(items) + PARTNERS.get(text);
    return /^[\w$]/.test(text) && /[\w$]$/.test(tokens[at - 1]?.text ?? '') ? ` ${text}` : text;
  }).join('');
}

/** The parts that are not empty. @param {Token[]} tokens @param {string} separator */
function split(tokens, separator) {
  /** @type {Token[][]} */
  const parts = [[]];
  for (const token of tokens) {
    if (token.text === separator) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts.filter(part => part.length > 0);
}

/** Whether a statement without a semicolon ends before `next`. @param {Token[]} statement @param {Token} next */
function endsBefore(statement, next) {
  const last = statement[statement.length - 1];
  if (JOINS_LINES.test(last.text) || JOINS_LINES.test(next.text) || next.text === '{') return false;
  if (last.text === '{') return next.startsLine || !statement.some(({text}) => text === '=' || text === ':');
  return next.startsLine && !statement.every(({text}) => MODIFIERS.has(text));
}

/** @param {Token[]} tokens */
function statementsOf(tokens) {
  /** @type {Token[][]} */
  const statements = [];
  for (const part of split(tokens, ';')) {
    statements.push([part[0]]);
    for (const token of part.slice(1)) {
      const statement = statements[statements.length - 1];
      if (endsBefore(statement, token)) statements.push([token]);
      else statement.push(token);
    }
  }
  return statements;
}

/** A call signature has no name. @param {Token[]} tokens Not empty. @returns {Head} */
function headOf(tokens) {
  let at = 0;
  while (MODIFIERS.has(tokens[at].text) && /^[#\w$*['"]/.test(tokens[at + 1]?.text ?? '')) at++;
  const modifiers = tokens.slice(0, at).map(token => token.text);
  const name = /^[(<]$/.test(tokens[at].text) ? '' : spell([tokens[at++]]).replace(/^['"]|['"]$/g, '');
  const isOptional = tokens[at]?.text === '?';
  if (isOptional) at++;
  const generics = tokens[at]?.text === '<' ? tokens[at++].items : [];
  const parameters = tokens[at]?.text === '(' ? tokens[at++].items : undefined;
  const [{comment, start}, {end}] = [tokens[0], tokens[tokens.length - 1]];
  return {name, modifiers, isOptional, generics, parameters, rest: tokens.slice(at), comment, start, end};
}

/** @param {Token[]} tokens What is between the braces. */
function headsOf(tokens) {
  return statementsOf(tokens).flatMap(statement => split(statement, ',')).map(headOf);
}

module.exports = {COMMENT_OR_TEXT, headOf, headsOf, spell, split, statementsOf, tokenize, withoutComments};
