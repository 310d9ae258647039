// Reads JSDoc comments.
'use strict';

/** @typedef {{name: string, type: string, isOptional: boolean, initial?: string}} Tag A parameter or a property. */

const BRACED = /\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/.source;
const TAG = new RegExp(
  `@(?:param|arg|argument|property|prop)\\s+(?:${BRACED}\\s*)?(\\[)?(?:\\.\\.\\.)?([\\w$.]+)(?:\\s*=\\s*([^\\]\\n]*))?`,
  'g');

/** @param {string} comment */
function withoutStars(comment) {
  return comment.replace(/^\/\*+|\*+\/$/g, '').replace(/^[ \t]*\*+ ?/gm, '').trim();
}

/** @param {string} comment */
function summaryOf(comment) {
  return withoutStars(comment).split(/\n\s*\n|(?:^|\s)@/)[0].replace(/\s+/g, ' ').trim().slice(0, 160);
}

/** @param {string} comment @returns {Tag[]} */
function tagsOf(comment) {
  return Array.from(withoutStars(comment).matchAll(TAG), ([, type = '', bracket, name, initial]) => (
    {name, type: type.replace(/=$/, ''), isOptional: Boolean(bracket) || type.endsWith('='), initial}));
}

/** The type after a tag such as "returns". @param {string} comment @param {string} tag A pattern. */
function taggedType(comment, tag) {
  return new RegExp(`@${tag}\\s*${BRACED}`).exec(withoutStars(comment))?.[1];
}

/** @param {string} comment */
function thrownIn(comment) {
  return Array.from(comment.matchAll(/@(?:throws?|exception)\s*(?:\{([\w.| ]+)\}|(\w*Error)\b)/g))
    .flatMap(([, braced, bare]) => (braced ?? bare).split('|').map(type => type.replace(/.*\./, '').trim()));
}

/** As a TypeScript declaration, or "". @param {string} comment */
function typedefIn(comment) {
  const [, type, name] = new RegExp(`@typedef\\s*(?:${BRACED})?\\s*([\\w$]+)`).exec(withoutStars(comment)) ?? [];
  const callback = /@callback\s+([\w$]+)/.exec(comment)?.[1];
  if (!name) return callback ? `type ${callback} = Function;` : '';
  const fields = tagsOf(comment).map(tag => `${tag.name}${tag.isOptional ? '?' : ''}: ${tag.type}`);
  return `type ${name} = ${fields.length > 0 ? `{${fields.join('; ')}}` : type};`;
}

module.exports = {summaryOf, taggedType, tagsOf, thrownIn, typedefIn};
