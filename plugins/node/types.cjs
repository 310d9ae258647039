// What a type of TypeScript or of JSDoc asks of an argument.
'use strict';

const {asMethod} = require('./declarations.cjs');
const {LANGUAGE} = require('./language.cjs');
const {literalOf} = require('./literals.cjs');
const {headsOf, spell, split} = require('./tokens.cjs');

/** @typedef {import('./tokens.cjs').Token} Token */
/** @typedef {import('./declarations.cjs').Declared} Declared */
/**
 * As ApiParameter in core/features/draft/discovery/api_description.h.
 * @typedef {{type: string, draw?: string, class_name?: string, fields?: Parameter[], optional?: boolean,
 *   examples?: string[]}} Shape
 * @typedef {Shape & {name: string, declared?: boolean, variadic?: boolean}} Parameter
 */
/**
 * Where a type is written. `selves` name the class at hand and its parents, `classes` gives the described name of each
 * class, and `open` are the types that are being read, which may refer to themselves. With `isMaking`, no
 * instance of the class is at hand yet.
 * @typedef {{declarations: import('./declarations.cjs').Declarations, classes: Map<string, string>, selves: string[],
 *   file?: string, open?: unknown[], bounds?: import('./declarations.cjs').Bounds, isMaking?: boolean}} Context
 */

const INT = 'any.int(-9, 9)';
const TEXT = 'any.string(0, 6, \'abc \')';
const PAIRS = `any.list(0, 4, [${INT}, ${INT}])`;
const SHAPES = {
  any: {type: 'any'},
  int: {type: 'int', draw: INT},
  size: {type: 'int', draw: 'any.int(1, 8)'},
  index: {type: 'int', draw: 'any.int(0, 8)'},
  float: {type: 'float', draw: 'any.double(-9.0, 9.0)'},
  fraction: {type: 'float', draw: 'any.double(0.0, 1.0)'},
  text: {type: 'text', draw: TEXT},
  bytes: {type: 'bytes', draw: 'any.bytes(0, 8)'},
  bool: {type: 'bool', draw: 'any.bool()'},
  list: {type: 'list', draw: `any.list(0, 4, ${INT})`},
  pairs: {type: 'pairs', draw: PAIRS},
  map: {type: 'map', draw: `{'a': ${INT}, any.of(['b', 'c']): ${INT}}`},
  function: {type: 'function', draw: 'recorder()'},
  compare: {type: 'function', draw: LANGUAGE.functions.compare},
  arrayClass: {type: 'other', draw: 'global(\'Array\')'},
  self: {type: 'self'},
  unmade: {type: 'other'},
};
/** @type {[RegExp, Shape][]} */
const BUILT_IN = [
  [/^(any|unknown|mixed|\*|\?|)$/i, SHAPES.any],
  [/^(number|int|integer)$/i, SHAPES.int],
  [/^(float|double)$/i, SHAPES.float],
  [/^bigint$/i, {type: 'other', draw: 'uint(any.int(0, 9))'}],
  [/^(string|PropertyKey)$/i, SHAPES.text],
  [/^bool(ean)?$/i, SHAPES.bool],
  [/^(function|func|callback)$/i, SHAPES.function],
  [/^object$/i, SHAPES.map],
  [/^(Buffer|Uint8Array)$/, SHAPES.bytes],
  [/^this$/, SHAPES.self],
  [/Array\w*Constructor$/, SHAPES.arrayClass],
];
/** Those that a package may declare anew. @type {[RegExp, Shape][]} */
const GLOBAL = [
  [/^Record$/, SHAPES.map],
  [/^(Readonly)?Map$/, {type: 'other', draw: `global('Map').new(${PAIRS})`}],
  [/^(Readonly)?Set$/, {type: 'other', draw: `global('Set').new(${SHAPES.list.draw})`}],
  [/^Date$/, {type: 'other', draw: 'global(\'Date\').new(any.int(0, 2000000000) * 1000)'}],
  [/^RegExp$/, {type: 'other', draw: 'global(\'RegExp\').new(any.string(1, 2, \'abc\'))'}],
  [/^Error$/, {type: 'other', draw: `global('Error').new(${TEXT})`}],
  [/^([sS]ymbol|URL|never)$|^(Promise|Abort|Async|ArrayBuffer|Weak)|(Iterator|Array)$/, SHAPES.unmade],
];
// Of a union's alternatives, the one that probing can learn most from.
const PREFERENCE = 'any int float pairs list options self text bool bytes function map other object'.split(' ');
const MOST_NESTED = 6;
const ENDS = [['low', 'high'], ['lo', 'hi'], ['lower', 'upper'], ['start', 'end'], ['start', 'stop'], ['begin', 'end'],
  ['from', 'to'], ['min', 'max']];
// The draws of two ends meet in the middle, so these are the ranges that lie to one side.
const RANGES = [[0, 2], [1, 1], [2, 6], [4, 8], [12, 15], [15, 19]];

/** The lower, the better. @param {Shape} shape */
function rankOf(shape) {
  return shape.type === 'other' && !shape.draw ? PREFERENCE.length : PREFERENCE.indexOf(shape.type);
}

/** An expression for it within a list or a tuple. @param {Shape} shape @returns {string | undefined} */
function drawOf(shape) {
  if (shape.type !== 'options') return shape.type === 'any' ? INT : shape.draw;
  const needed = (shape.fields ?? []).filter(field => !field.optional && /^\w+$/.test(field.name));
  return needed.every(drawOf) ? `{${needed.map(field => `'${field.name}': ${drawOf(field)}`).join(', ')}}` : undefined;
}

/** @param {Token[]} item @param {Context} context @returns {Shape} */
function listOf(item, context) {
  const shape = shapeOf(item, context);
  if (shape.type === 'any' || shape.type === 'int') return SHAPES.list;
  if (shape.draw === `[${INT}, ${INT}]`) return SHAPES.pairs;
  return drawOf(shape) ? {type: 'other', draw: `any.list(0, 4, ${drawOf(shape)})`} : SHAPES.unmade;
}

/** @param {Shape[]} shapes Options. @param {boolean} areAlternatives Then only the first says what is required. */
function mergeOptions(shapes, areAlternatives) {
  /** @type {Map<string, Parameter>} */
  const fields = new Map();
  shapes.forEach((shape, at) => shape.fields?.forEach(field => {
    if (at > 0 && areAlternatives) fields.set(field.name, fields.get(field.name) ?? {...field, optional: true});
    else if (!fields.has(field.name) || !field.optional) fields.set(field.name, field);
  }));
  return {type: 'options', fields: [...fields.values()]};
}

/** Options in which the two ends of a range, if they are needed, are in order. @param {Parameter[]} fields */
function withEndsInOrder(fields) {
  const needed = fields.filter(({optional}) => !optional);
  const ends = ENDS.find(pair => pair.every(end => needed.some(({name, type}) => name === end && type === 'int')));
  if (!ends) return {type: 'options', fields};
  const draws = new Map([[ends[0], 'any.int(0, 10)'], [ends[1], 'any.int(10, 20)']]);
  return {
    type: 'options',
    fields: fields.map(one => draws.has(one.name) ? {...one, type: 'other', draw: draws.get(one.name)} : one),
    examples: needed.length > 2 ? [] : RANGES.map(([low, high]) => `{'${ends[0]}': ${low}, '${ends[1]}': ${high}}`),
  };
}

/** @param {Declared[]} members @param {Context} context @returns {Shape} */
function shapeOfMembers(members, context) {
  if (members.some(({name}) => name === 'new')) return SHAPES.arrayClass;
  if (members.some(({name}) => name === '')) return SHAPES.function;
  if (members.some(({name}) => /^\[(Symbol\.iterator|\w+:number)\]$/.test(name))) return SHAPES.list;
  const visitor = members.find(({name}) => name === 'forEach')?.parameters?.find(({text}) => text === '(');
  if (visitor && members.length <= 3) return listOf(split(visitor.items, ',')[0]?.slice(2) ?? [], context);
  const named = members.filter(({name, comment}) => /^[\w$]/.test(name) && !/@(deprecated|internal)\b/.test(comment));
  if (named.length === 0 && members.some(({name}) => name.startsWith('['))) return SHAPES.map;
  if (named.filter(({parameters, isOptional}) => parameters && !isOptional).length > 2) return SHAPES.unmade;
  const fields = named.map(({name, parameters, rest, isOptional, file, bounds = context.bounds}) => {
    const shape = parameters ? SHAPES.function : shapeOf(rest.slice(1), {...context, file, bounds});
    return {name, ...shape, declared: true, optional: isOptional || Boolean(/** @type {Shape} */ (shape).optional)};
  });
  return withEndsInOrder(fields);
}

/** @param {string} name @param {Token[][]} given Its type arguments. @param {Context} context @returns {Shape} */
function shapeOfName(name, given, context) {
  const {declarations, classes, selves, file, open = [], bounds = {}} = context;
  if (Object.hasOwn(bounds, name)) {
    // A bound may name its own parameter, as in `T extends Ordered<T>`.
    const shape = shapeOf(bounds[name], {...context, bounds: {...bounds, [name]: []}});
    return shape === SHAPES.unmade || shape.fields?.length === 0 ? SHAPES.any : shape;
  }
  const word = name.replace(/.*\./, '');
  const builtIn = BUILT_IN.find(([pattern]) => pattern.test(name))?.[1];
  if (builtIn) return builtIn;
  if (/^((Readonly)?Array|array|ArrayLike|Iterable|iterable)$/.test(name) && given.length < 2)
    return listOf(given[0] ?? [], context);
  if (/^(Partial|Readonly|Required|NonNullable|Omit|Pick)$/.test(name) && given.length > 0) {
    const shape = shapeOf(given[0], context);
    const isListed = (/** @type {Parameter} */ field) => given[1]?.some(({text}) => text.slice(1, -1) === field.name);
    const fields = shape.fields?.filter(field => name === 'Pick' ? isListed(field) : !isListed(field));
    return {...shape, fields: fields?.map(field => name === 'Partial' ? {...field, optional: true} : field)};
  }
  if (selves.includes(word)) return SHAPES.self;
  if (classes.has(word)) return {type: 'object', class_name: classes.get(word)};
  const declaration = declarations.find(name, file);
  if (!declaration) return GLOBAL.find(([pattern]) => pattern.test(name))?.[1] ?? SHAPES.any;
  if (declaration.isClass || open.includes(declaration) || open.length > MOST_NESTED) return SHAPES.unmade;
  const inner = {...context, file: declaration.file, open: [...open, declaration]};
  if (declaration.alias) return shapeOf(substitute(declaration.alias, declaration.generics, given), inner);
  // A type argument that says nothing leaves the interface's own bound in force.
  const telling = given.map(type => shapeOf(type, {...context, open: inner.open}).type === 'any' ? undefined : type);
  const members = [...declarations.membersOf(declaration, false).values()].map(([first]) => ({
    ...first, rest: substitute(first.rest, declaration.generics, telling), bounds: {...bounds, ...first.bounds}}));
  return shapeOfMembers(members, inner);
}

/** @param {Token[]} tokens @param {string[]} generics @param {(Token[] | undefined)[]} given @returns {Token[]} */
function substitute(tokens, generics, given) {
  return tokens.map(token => {
    const items = given[generics.indexOf(token.text)];
    return items ? {...token, text: '(', items} : {...token, items: substitute(token.items, generics, given)};
  });
}

/** @param {Token[][]} alternatives @param {Context} context @returns {Shape} */
function shapeOfUnion(alternatives, context) {
  const present = alternatives.filter(one => !/^(undefined|null|void)$/.test(spell(one)));
  const optional = alternatives.some(one => /^(undefined|void)$/.test(spell(one))) || undefined;
  const literals = present.map(one => /^[[{A-Z]/.test(one[0].text) ? undefined : literalOf(one));
  if (present.length > 0 && literals.every(Boolean))
    return {type: 'other', draw: `any.of([${literals.join(', ')}])`, optional};
  /** @param {Shape} shape */
  const rank = shape => context.isMaking && shape === SHAPES.self ? PREFERENCE.length : rankOf(shape);
  const shapes = present.map(one => shapeOf(one, context)).sort((a, b) => rank(a) - rank(b));
  const best = shapes[0]?.type === 'options' ? mergeOptions(shapes, true) : shapes[0] ?? SHAPES.unmade;
  return {...best, optional};
}

/** @param {Token[]} written A type. @param {Context} context @returns {Shape} */
function shapeOf(written, context) {
  const tokens = written.filter(({text}, at) => !/^(readonly|!|\?)$/.test(text) || (at > 0 && at < written.length - 1));
  const [first, last] = [tokens[0], tokens[tokens.length - 1]];
  if (!first || first.text === 'keyof' || tokens.some(({text}) => text === 'extends')) return SHAPES.any;
  if (first.text === 'new' || first.text === 'typeof')
    return /Array|\[\]$/.test(spell(tokens)) ? SHAPES.arrayClass : SHAPES.unmade;
  const [arrow, bar] = ['=>', '|'].map(sign => tokens.findIndex(({text}) => text === sign));
  if ((arrow >= 0 && (bar < 0 || arrow < bar)) || (bar < 0 && first.text === 'function')) return SHAPES.function;
  if (bar >= 0 || (/^['"\d-]|^(true|false)$/.test(first.text) && literalOf(tokens)))
    return shapeOfUnion(split(tokens, '|'), context);
  if (tokens.some(({text}) => text === '&')) {
    const shapes = split(tokens, '&').map(part => shapeOf(part, context));
    return shapes.find(({type}) => !/options|any|map/.test(type)) ?? mergeOptions(shapes, false);
  }
  if (tokens.length > 1 && last.text === '[')
    return last.items.length > 0 ? SHAPES.any : listOf(tokens.slice(0, -1), context);
  if (first.text === '(') return shapeOf(first.items, context);
  if (first.text === '[') {
    const draws = split(first.items, ',').map(part => drawOf(shapeOf(split(part, ':').at(-1) ?? [], context)));
    return draws.every(Boolean) ? {type: 'other', draw: `[${draws.join(', ')}]`} : SHAPES.unmade;
  }
  if (first.text === '{') {
    const members = headsOf(first.items).map(head => asMethod({...head, file: context.file ?? ''}));
    return members.length > 0 ? shapeOfMembers(members, context) : SHAPES.any;
  }
  const name = spell(tokens.filter(({text}) => text !== '<')).replace(/\.$/, '');
  return shapeOfName(name, last.text === '<' ? split(last.items, ',') : [], context);
}

module.exports = {SHAPES, rankOf, shapeOf};
