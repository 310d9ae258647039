// A function's parameters and result, from its declaration, its JSDoc and its source, in that order.
'use strict';

const {
  OPTIONS_NAME, around, comparedWith, defaultIn, fieldsIn, guessShape, isTestedForAbsence, narrowed,
} = require('./guesses.cjs');
const {taggedType, tagsOf, thrownIn} = require('./jsdoc.cjs');
const {literalOf} = require('./literals.cjs');
const {spell, split, tokenize} = require('./tokens.cjs');
const {SHAPES, rankOf, shapeOf} = require('./types.cjs');

/** @typedef {import('./tokens.cjs').Token} Token */
/** @typedef {import('./types.cjs').Parameter} Parameter */
/** @typedef {import('./types.cjs').Context} Context */
/** @typedef {import('./declarations.cjs').Declared} Declared */
/** @typedef {import('./source.cjs').Source} Source */
/** @typedef {import('./jsdoc.cjs').Tag} Tag */
/** @typedef {{name: string, variable: string, initial: Token[], pattern?: Token, isRest: boolean}} Written */

const MOST_EXAMPLES = 6;
const TRANSPILED_DEFAULT = /([\w$]+) ?= ?arguments\.length ?> ?(\d)[^?;]*\? ?arguments\[\2\] ?: ?([^;,]+)/g;
const ALL_ARGUMENTS = /\barguments(\[[^\d]|\s*[;,)\n])/;

/** A parameter, or with `isField` a part of an object's pattern. @param {Token[]} tokens @returns {Written} */
function readWritten(tokens, isField = false) {
  const isRest = tokens[0].text === '...';
  const equals = tokens.findIndex(({text}) => text === '=');
  const names = tokens.slice(Number(isRest), equals < 0 ? undefined : equals);
  const bound = names.at(-1) ?? tokens[0];
  const pattern = /^[[{]$/.test(bound.text) ? bound : undefined;
  const name = isField ? names[0].text : !pattern ? bound.text : pattern.text === '{' ? 'options' : 'items';
  const initial = equals < 0 ? [] : tokens.slice(equals + 1);
  return {name, variable: pattern ? '' : bound.text, initial, pattern, isRest};
}

/** With those that it takes from `arguments`. @param {Source} source */
function writtenParameters({parameters, body}) {
  const written = parameters.map(tokens => readWritten(tokens));
  if (!body.includes('arguments')) return written;
  for (const [, name, place, initial] of body.matchAll(TRANSPILED_DEFAULT)) {
    if (Number(place) === written.length)
      written.push({name, variable: name, initial: tokenize(initial), isRest: false});
  }
  const ownUses = written.length > 0 ? body.replace(/\.apply\([\w$.]+, ?arguments\)/g, '') : body;
  if (ALL_ARGUMENTS.test(ownUses) && !written.at(-1)?.isRest) {
    // With a loop over all of them, named parameters only stand for the first.
    const isLoopOverAll = /= ?0[,;][^)]*arguments\.length[^)]*\)[^]{0,80}arguments\[/.test(body);
    if (written.length === 0 || !isLoopOverAll || written.every(({name}) => !around(body, name).includes('§')))
      written.push({name: 'values', variable: '', initial: [], isRest: true});
  }
  return written;
}

/**
 * @param {Written} written @param {string} tagName
 * @param {{body: string, methods?: string, tags: Tag[], context: Context}} surroundings
 * @returns {Parameter}
 */
function describeWritten({name, variable, initial, pattern, isRest}, tagName, surroundings) {
  const {body, methods, tags, context} = surroundings;
  const tag = tags.find(one => one.name === tagName);
  const use = variable ? around(body, variable) : '';
  const variadic = isRest || Boolean(tag?.type.startsWith('...'));
  const typeText = tag?.type.replace(/^\.\.\./, '') ?? '';
  const itemText = isRest ? typeText.replace(/\[\]$/, '') : typeText;
  const tagged = itemText ? shapeOf(tokenize(itemText, true), context) : undefined;
  const fallback = spell(initial) || tag?.initial || defaultIn(use);
  /** @type {import('./types.cjs').Shape} */
  let shape = tagged ? narrowed(tagged, name) : variadic ? SHAPES.any : guessShape(name, fallback, use);
  // A constructor puts it in a field, and the methods show what it is for.
  const kept = shape === SHAPES.any && methods && /\bthis\.#?[\w$]+(?= ?= ?§(?![.[(]))/.exec(use)?.[0];
  if (kept && !tagged) shape = guessShape(kept.replace(/^this\.[#_]*/, ''), '', around(methods, kept));

  const {patterns, read} = fieldsIn(use);
  const documented = tags.filter(one => one.name.replace(/\.[^.]*$/, '') === tagName && one.name !== tagName);
  const destructured = [...pattern?.text === '{' ? split(pattern.items, ',') : [], ...patterns]
    .filter(([{text}]) => /^[\w$]+$/.test(text)).map(tokens => readWritten(tokens, true));
  const isOptions = documented.length > 0 || pattern?.text === '{' || OPTIONS_NAME.test(name) || fallback === '{}';
  const className = [...context.classes].find(([word]) => word.toLowerCase() === name.toLowerCase() && read.length > 0);
  if (!tagged && className && !isOptions && !(context.isMaking && context.selves.includes(className[0]))) {
    shape = context.selves.includes(className[0]) ? SHAPES.self : {type: 'object', class_name: className[1]};
  } else if (!variadic && (/any|map/.test(shape.type) ? isOptions || destructured.length > 0 : isOptions && !tagged)) {
    const names = new Set([...documented.map(one => one.name.replace(/.*\./, '')), ...destructured.map(one => one.name),
      ...read]);
    const fields = [...names].map(field => {
      const bound = destructured.find(one => one.name === field);
      const path = `${tagName}.${field}`;
      const written = bound ?? {name: field, variable: variable && `${variable}.${field}`, initial: [], isRest: false};
      const described = describeWritten(written, path, surroundings);
      return {...described, optional: described.optional || !documented.some(one => one.name === path)};
    });
    if (fields.length > 0 || shape.type !== 'map') shape = {type: 'options', fields};
  } else if (pattern?.text === '[' && !tagged) {
    shape = {type: 'other', draw: `[${split(pattern.items, ',').map(() => SHAPES.int.draw).join(', ')}]`};
  }
  const optional = variadic || initial.length > 0 || tag?.isOptional || tagged?.optional || isTestedForAbsence(use);
  const examples = [...comparedWith(use), ...[literalOf(initial) ?? []].flat().filter(one => /^[-\d']/.test(one))];
  return {name, ...shape, declared: Boolean(tagged), optional, variadic, examples};
}

/** @param {Source} source @param {Context} context */
function sourceParameters(source, context) {
  const tags = tagsOf(source.comment);
  const outer = tags.filter(({name}) => !name.includes('.'));
  const written = writtenParameters(source);
  const parameters = written.map((one, at) => {
    // A pattern has no name, and a minifier changes names, so then the place tells.
    const isByPlace = !outer.some(({name}) => name === one.name) && !written.some(({name}) => name === outer[at]?.name);
    const name = isByPlace && outer[at] ? outer[at].name : one.name;
    return describeWritten({...one, name}, name, {...source, tags, context});
  });
  const [, sign, count] = /arguments\.length ?([<>]=?|[!=]==?) ?(\d)/.exec(source.body) ?? [];
  const least = !sign ? parameters.length
    : /^(<|>=)$/.test(sign) || Number(count) === parameters.length ? Number(count) - 1 : Number(count);
  const mayRefuse = /arguments\.length[^;{]*\{?\s*throw/.test(source.body);
  parameters.forEach((parameter, at) => parameter.optional ||= at >= least && !mayRefuse);
  return parameters;
}

/** @param {Declared} declared @param {Context} context @returns {Parameter[]} */
function declaredParameters(declared, context) {
  return split(declared.parameters ?? [], ',').filter(([{text}]) => text !== 'this').map(tokens => {
    const variadic = tokens[0].text === '...';
    const colon = tokens.findIndex(({text}) => text === ':');
    const word = tokens[Number(variadic)]?.text ?? '';
    const name = /^[\w$]/.test(word) ? word : 'options';
    let type = colon < 0 ? [] : tokens.slice(colon + 1);
    if (variadic) type = type.at(-1)?.text === '<' ? type[type.length - 1].items : type.slice(0, -1);
    const shape = narrowed(shapeOf(type, {...context, file: declared.file, bounds: declared.bounds}), name);
    const optional = variadic || shape.optional || tokens[1]?.text === '?';
    return {name, ...shape, fields: shape.fields?.map(field => ({...field, ...narrowed(field, field.name)})),
      declared: colon >= 0, optional, variadic};
  });
}

/** The likeliest first; an overload that only adds parameters takes the shorter one in. @param {Parameter[][]} all */
function mergeOverloads(all) {
  /** @type {Parameter[][]} */
  const merged = [];
  for (const overload of [...all].sort((a, b) => b.length - a.length)) {
    const longer = merged.find(other => overload.every(
      (one, at) => other[at].type === one.type && other[at].draw === one.draw && other[at].variadic === one.variadic));
    longer?.forEach((parameter, at) => parameter.optional ||= at >= overload.length || overload[at].optional);
    if (!longer) merged.push(overload);
  }
  /** @param {Parameter[]} overload */
  const cost = overload => Math.max(0, ...overload.filter((one, at) => !one.optional || at === 0).map(rankOf));
  /** @param {Parameter[]} overload */
  const needed = overload => overload.filter(one => !one.optional).length;
  return merged.sort((a, b) => cost(a) - cost(b) || b.length - a.length || needed(a) - needed(b));
}

/** Calls are found by a method's name alone, so some are another's. @param {string} example @param {Parameter} one */
function fits(example, {type, declared}) {
  const start = {int: /^[-\d]/, float: /^[-\d]/, text: /^'/, options: /^\{/}[type];
  return !declared || !start || start.test(example);
}

/**
 * Each way to call it.
 * @param {Source | undefined} source @param {Declared[]} overloads @param {Context} context
 * @param {(string | undefined)[][]} calls Its arguments in the documentation.
 */
function signaturesOf(source, overloads, context, calls) {
  const written = source ? sourceParameters(source, context) : [];
  const declared = overloads.filter(({parameters}) => parameters).map(one => declaredParameters(one, context));
  return (declared.length > 0 ? mergeOverloads(declared) : [written]).map(parameters => parameters.map((one, at) => {
    const shown = calls.flatMap(values => one.variadic ? values.slice(at) : [values[at]]);
    const inSource = declared.length < 2 || written[at]?.name === one.name ? written[at] : undefined;
    const all = new Set([...shown, ...inSource?.examples ?? [], ...one.examples ?? []]);
    const examples = [...all].flatMap(example => example ?? []).filter(example => fits(example, one));
    // A declaration may say no more of options than that they are an object.
    const fields = /any|map/.test(one.type) ? inSource?.fields : undefined;
    const shape = fields?.length ? {type: 'options', draw: undefined, fields} : {};
    return {...one, ...shape, examples: examples.slice(0, MOST_EXAMPLES)};
  }));
}

/** @param {Source | undefined} source @param {Declared[]} overloads */
function raisedBy(source, overloads) {
  const thrown = (source?.body ?? '').matchAll(/\bthrow\s+(?:new\s+)?(?:[\w$]+\.)*([A-Z]\w*)\s*\(/g);
  const comments = [source?.comment, ...overloads.map(({comment}) => comment)].join('\n');
  return [...new Set([...Array.from(thrown, found => found[1]), ...thrownIn(comments)])].sort();
}

/** As ApiCallable::returns. @param {Source | undefined} source @param {Declared[]} overloads */
function returnedBy(source, overloads) {
  const types = overloads.length > 0 ? overloads.map(({rest}) => spell(rest.slice(1)))
    : [taggedType(source?.comment ?? '', '(?:returns?|type)') ?? ''];
  const patterns = {bool: /^bool(ean)?$|^\w+ is\b/i, string: /^string$/i, bytes: /^Buffer$/};
  return Object.entries(patterns).find(([, pattern]) => types.every(type => pattern.test(type)))?.[0];
}

module.exports = {raisedBy, returnedBy, signaturesOf};
