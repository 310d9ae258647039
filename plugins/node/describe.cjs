// Describes classes and functions as core/features/draft/discovery/api_description.h says.
'use strict';

const {isBuiltIn} = require('./closures.cjs');
const {reachOf} = require('./effects.cjs');
const {ShownTexts} = require('./examples.cjs');
const {isDefault, ownName, selector} = require('./exports.cjs');
const {summaryOf} = require('./jsdoc.cjs');
const {callsIn} = require('./literals.cjs');
const {ITERATOR, isPublic} = require('./members.cjs');
const {readReadme} = require('./readme.cjs');
const {UNDECLARED, USUAL_WORDS, internalsAmong, isHidden, markOf, riskOf} = require('./remarks.cjs');
const {raisedBy, returnedBy, signaturesOf} = require('./signatures.cjs');
const {constructorOf, hasClassSyntax, lineageOf, sourceOf, textOf} = require('./source.cjs');
const {shapeOf} = require('./types.cjs');

/** @typedef {import('./exports.cjs').Class} Class */
/** @typedef {import('./exports.cjs').Export} Export */
/** @typedef {import('./members.cjs').Member} Member */
/** @typedef {import('./declarations.cjs').Declared} Declared */
/** @typedef {import('./types.cjs').Parameter} Parameter */
/**
 * @typedef {{call: string, owner?: string, word: string, parameters: Parameter[], raises?: string[], returns?: string,
 *   field?: boolean}} Callable
 * @typedef {{callables: Callable[], callee: string, shownAs: string[], remark?: string}} Maker A constructor or a
 *   factory, with a callable for each overload.
 */

const FACTORY = /^(from|of|create|empty|make)([A-Z]\w*)?$/;
const READER = /^(get|is|has|to)([A-Z]|$)|^(key|value|val|data|size|length|count|height|index|peek|current|pointer)$/;
const CHANGER = /Or[A-Z]|And[A-Z]|Mutable/;
const MOST_OVERLOADS = 3;
const MOST_SHOWN_CALLS = 4;

/** One member for each function, by its most usual name. @param {Member[]} members @param {Set<string>} declared */
function withoutAliases(members, declared) {
  /** @param {Member} member */
  const rank = ({name, value}) => USUAL_WORDS.includes(name) ? USUAL_WORDS.indexOf(name)
    : USUAL_WORDS.length + 2 * Number(!declared.has(name)) + Number(value && ownName(value) !== name);
  /** @type {Map<unknown, Member>} */
  const chosen = new Map();
  for (const member of members) {
    const key = member.value && member.name !== ITERATOR ? member.value : member;
    const other = chosen.get(key);
    if (!other || rank(member) < rank(other)) chosen.set(key, member);
  }
  return [...chosen.values()];
}

class Describer {
  /**
   * @param {{classes: Class[], functions: Export[], declarations: import('./declarations.cjs').Declarations,
   *   readme: string, comments: string, scripts: string[], systemModule?: string}} module `scripts` are their texts.
   *   `systemModule` is its name, if all of it acts on the system.
   */
  constructor({classes, functions, declarations, readme, comments, scripts, systemModule}) {
    this.declarations = declarations;
    this.systemModule = systemModule;
    this.calls = callsIn(`${readme}\n${comments.replace(/^[ \t]*\*+/gm, '')}`);
    this.shown = new ShownTexts(classes, functions, this.calls, scripts);
    this.readme = readReadme(readme);
    /** @type {Map<string, string>} */
    this.classNames = new Map([...classes].reverse().flatMap(one => namesOf(one).map(name => [name, one.name])));
    /** @type {Map<string, object>} */
    this.offers = new Map();
  }

  /** @param {Class} [owner] @returns {import('./types.cjs').Context} */
  contextOf(owner) {
    const parents = owner?.declaration ? this.declarations.lineageOf(owner.declaration).map(({name}) => name) : [];
    const kinds = owner?.kind ? lineageOf(owner.kind) : [];
    const selves = owner ? [...namesOf(owner), ...parents, ...kinds.map(ownName)] : [];
    return {declarations: this.declarations, classes: this.classNames, selves};
  }

  /**
   * One for each overload.
   * @param {string} callee @param {Member} member @param {Declared[]} overloads @param {Class | undefined} owner
   * @param {string[]} shownAs Its names in callsIn().
   * @returns {Callable[]}
   */
  callables(callee, {name, isField, source}, overloads, owner, shownAs) {
    const [raises, returns] = [raisedBy(source, overloads), returnedBy(source, overloads)];
    const common = {owner: owner?.name, word: name, raises, returns};
    if (name === ITERATOR) return [{...common, call: 'data($self)', word: 'iterate', parameters: []}];
    if (isField) return [{...common, call: callee, parameters: [], field: true}];
    const calls = shownAs.flatMap(key => this.calls.get(key) ?? []);
    const made = name === 'new' ? owner?.group : undefined;
    const context = {...this.contextOf(owner), isMaking: name === 'new'};
    return signaturesOf(source, overloads, context, calls).map(parameters => (
      {...common, call: `${callee}($args)`, parameters: parameters.map((one, at) => this.shown.addTo(one, at, made))}));
  }

  /** @param {unknown[]} code @param {string[]} [methods] */
  effectRemark(code, methods) {
    const effect = this.systemModule ?? reachOf(code, methods).effect;
    return effect && `it may act on the system, through ${effect}`;
  }

  /**
   * @param {string} name @param {string} group @param {Member} member @param {Declared[]} overloads
   * @param {Callable} callable @param {string | undefined} remark
   */
  offer(name, group, member, overloads, callable, remark) {
    // A class may have a static function and a method of one name.
    while (this.offers.has(name)) name += '_';
    const listed = callable.parameters.map(one => one.variadic ? `...${one.name}` : one.name);
    const summary = summaryOf(overloads[0]?.comment || member.source?.comment || '');
    const signature = member.isField ? member.name : `${member.name}(${listed.join(', ')})`;
    this.offers.set(name, {name, group, signature, summary, remark, callable});
  }

  /** @param {Export} exported @param {Class} [owner] Of a static function. */
  readFunction({name, path, value}, owner) {
    const {declarations} = this;
    const word = name.replace(/.*\./, '');
    const member = {name: word, isField: false, value, source: sourceOf(value)};
    const declaration = declarations.find(isDefault(path) && declarations.defaultName || name);
    const statics = owner?.declaration && declarations.membersOf(owner.declaration, true);
    const isComplete = owner?.declaration && !declarations.lacksParent(owner.declaration);
    const overloads = (!owner || declaration?.name.endsWith(name) ? declaration?.calls : statics?.get(word)) ?? [];
    const callables = this.callables(path, member, overloads, owner, owner ? [name] : [word, `.${word}`]);
    const remark = this.effectRemark([value]) ?? riskOf(member, overloads, callables[0].parameters)
      ?? markOf(member, overloads) ?? (isComplete && overloads.length === 0 ? UNDECLARED : undefined);
    return {member, overloads, callables, remark};
  }

  /** @param {Export} exported @param {Class} [owner] */
  addFunction(exported, owner) {
    const {member, overloads, callables, remark} = this.readFunction(exported, owner);
    this.offer(exported.name, owner?.group ?? '', member, overloads, callables[0], remark);
  }

  /** The class's own constructor, if others may call it. @param {Class} one @returns {Maker[]} */
  constructorOf(one) {
    const {kind, path, declaration, members} = one;
    if (!kind || !path) return [];
    const source = {...constructorOf(kind), methods: members.map(member => member.source?.body).join('\n')};
    const declared = (declaration ? this.declarations.lineageOf(declaration) : [])
      .map(entry => entry.members.filter(({name}) => name === 'constructor')).find(all => all.length > 0);
    if (declared?.every(isHidden)) return [];
    const calls = this.declarations.find(one.group)?.calls ?? [];
    const isFunction = !hasClassSyntax(kind);
    const isFactory = calls.length > 0 || (/\breturn\b/.test(source.body) && !/\bthis\b/.test(source.body));
    const callee = isFunction && isFactory ? path : `${path}.new`;
    const names = new Set([...namesOf(one), ...isDefault(path) ? this.readme.moduleNames : []]);
    const shownAs = [...names].flatMap(name => [`new ${name}`, ...isFunction ? [name, `.${name}`] : []]);
    const member = {name: 'new', isField: false, source};
    return [{callables: this.callables(callee, member, declared ?? calls, one, shownAs), callee, shownAs}];
  }

  /** The remark is that of the only ways there are. @param {Class} one */
  waysToMake(one) {
    const statics = one.statics.filter(({name}) => FACTORY.test(name.replace(/.*\./, '')));
    /** @type {Maker[]} */
    const all = [...this.constructorOf(one), ...[...one.factories, ...statics].map(factory => {
      const {callables, remark} = this.readFunction(factory, statics.includes(factory) ? one : undefined);
      return {callables, remark, callee: factory.path, shownAs: [factory.name]};
    })];
    const makers = all.some(({remark}) => !remark) ? all.filter(({remark}) => !remark) : all;
    const shown = makers.flatMap(({callables, callee, shownAs}) => shownAs.flatMap(key => this.calls.get(key) ?? [])
      .filter(values => values.length > 0 && values.every(Boolean))
      .map(values => ({...callables[0], call: `${callee}(${values.join(', ')})`, parameters: []})));
    const constructors = [
      ...makers.flatMap(({callables}) => callables.slice(0, MOST_OVERLOADS)),
      ...[...new Map(shown.map(callable => [callable.call, callable])).values()].slice(0, MOST_SHOWN_CALLS),
    ].map(callable => ({...callable, owner: one.name, returns: undefined}));
    return {constructors, remark: makers[0]?.remark};
  }

  /**
   * With those that only the declaration shows: fields, or all of an object whose making is not understood.
   * @param {Class} one @param {Map<string, Declared[]>} declared
   */
  allMembers(one, declared) {
    const members = new Map(one.members.map(member => [member.name, member]));
    for (const [name, [{parameters, modifiers, rest, file}]] of declared) {
      const isField = !parameters || modifiers.includes('get');
      const isCallback = !parameters && shapeOf(rest.slice(1), {...this.contextOf(one), file}).type === 'function';
      const isMissed = !members.has(name) && (!one.kind || (isField && !(name in one.kind.prototype)));
      // A field that holds a function is a callback, or another name for a method.
      const isPlainField = members.get(name)?.isField && !members.get(name)?.source;
      if (isPlainField ? isCallback || !isField : isCallback && isMissed) members.delete(name);
      else if (isMissed && isPublic(name) && name !== 'new') members.set(name, {name, isField});
    }
    return withoutAliases([...members.values()], new Set(declared.keys()));
  }

  /** Offers its members, if it can be made. @param {Class} one @returns {object} As ApiClass. */
  addClass(one) {
    const declared = one.declaration && this.declarations.membersOf(one.declaration, false);
    const members = this.allMembers(one, declared ?? new Map());
    const code = [...one.code, ...one.kind ? lineageOf(one.kind) : []].map(textOf).join('\n');
    const lacksParent = Boolean(one.declaration && this.declarations.lacksParent(one.declaration));
    const internalRemark = internalsAmong(members, declared, lacksParent, this.readme, code);
    const {constructors, remark} = this.waysToMake(one);
    const makers = one.path ? [one.kind] : [one.kind, ...one.factories.map(({value}) => value)];
    const isOffered = constructors.length > 0 && members.some(({isField, source}) => !isField || source);
    const readers = [];
    for (const member of members) {
      const {name, isField, value} = member;
      const mayRead = isField || (READER.test(name) && !CHANGER.test(name) && !(value && isBuiltIn(value)));
      if (!isOffered && !mayRead) continue;
      const overloads = declared?.get(name) ?? [];
      const [callable] = this.callables(`$self${selector(name)}`, member, overloads, one, [`.${name}`]);
      // If the whole class is harmless, no member needs a look of its own.
      const effect = this.systemModule || one.reach.effect ? this.effectRemark([value, ...makers], [name]) : undefined;
      const danger = effect ?? riskOf(member, overloads, callable.parameters) ?? markOf(member, overloads, members);
      const title = `${one.group}.${name === ITERATOR ? 'iterator' : name}`;
      if (isOffered)
        this.offer(title, one.group, member, overloads, callable, danger ?? remark ?? internalRemark(member));
      if (mayRead && !danger && callable.parameters.every(({optional}) => optional))
        readers.push({...callable, parameters: []});
    }
    for (const exported of one.statics) this.addFunction(exported, one);
    for (const alias of isOffered ? one.aliases : []) {
      const why = remark ?? this.effectRemark(makers) ?? `${alias} is another name for ${one.group}`;
      this.offer(`${alias}.new`, alias, {name: 'new', isField: false}, [], constructors[0], why);
    }
    return {name: one.name, constructors, readers, unsteady: one.reach.isUnsteady};
  }
}

/** Those that types and examples may call it by. @param {Class} one */
function namesOf({group, name, declaration}) {
  return [group, name, declaration?.name ?? name].map(one => one.replace(/.*\./, ''));
}

module.exports = {Describer};
