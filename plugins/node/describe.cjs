// Describes classes and functions as core/features/draft/discovery/api_description.h says.
'use strict';

const {reachOf} = require('./effects.cjs');
const {ownName, selector} = require('./exports.cjs');
const {summaryOf} = require('./jsdoc.cjs');
const {callsIn} = require('./literals.cjs');
const {ITERATOR, isPublic} = require('./members.cjs');
const {USUAL_WORDS, internalsAmong, markOf, riskOf} = require('./remarks.cjs');
const {raisedBy, returnedBy, signaturesOf} = require('./signatures.cjs');
const {constructorOf, hasClassSyntax, lineageOf, sourceOf, textOf} = require('./source.cjs');

/** @typedef {import('./exports.cjs').Class} Class */
/** @typedef {import('./exports.cjs').Export} Export */
/** @typedef {import('./members.cjs').Member} Member */
/** @typedef {import('./declarations.cjs').Declared} Declared */
/** @typedef {import('./types.cjs').Parameter} Parameter */
/**
 * @typedef {{call: string, owner?: string, word: string, parameters: Parameter[], raises?: string[], returns?: string,
 *   field?: boolean}} Callable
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
   * @param {{classes: Class[], declarations: import('./declarations.cjs').Declarations, readme: string,
   *   comments: string, systemModule?: string}} module `systemModule` is its name, if all of it acts on the system.
   */
  constructor({classes, declarations, readme, comments, systemModule}) {
    this.declarations = declarations;
    this.systemModule = systemModule;
    this.calls = callsIn(`${readme}\n${comments.replace(/^[ \t]*\*+/gm, '')}`);
    const words = readme.match(/\.?[\w$]+/g) ?? [];
    this.mentioned = new Set([...words, ...words.map(word => word.replace('.', ''))]);
    // A README gives the module whatever name it likes.
    this.moduleNames = Array.from(
      readme.matchAll(/(?:const|let|var|import)\s+([A-Z][\w$]*)\s*(?:=\s*require\([^)]*\)(?!\.)|from\b)/g), found => found[1]);
    /** @type {Map<string, string>} */
    this.classNames = new Map([...classes].reverse().flatMap(one => namesOf(one).map(name => [name, one.name])));
    /** @type {Map<string, object>} */
    this.offers = new Map();
  }

  /** @param {Class} [owner] @returns {import('./types.cjs').Context} */
  contextOf(owner) {
    const parents = owner?.declaration ? this.declarations.lineageOf(owner.declaration).map(({name}) => name) : [];
    const selves = owner ? [...namesOf(owner), ...parents, ...owner.kind ? lineageOf(owner.kind).map(ownName) : []] : [];
    return {declarations: this.declarations, classes: this.classNames, selves};
  }

  /**
   * One for each overload.
   * @param {string} callee @param {Member} member @param {Declared[]} overloads @param {Class | undefined} owner
   * @param {string[]} shownAs Its names in callsIn().
   * @returns {Callable[]}
   */
  callables(callee, {name, isField, source}, overloads, owner, shownAs) {
    const common = {owner: owner?.name, word: name, raises: raisedBy(source, overloads), returns: returnedBy(source, overloads)};
    if (name === ITERATOR) return [{...common, call: 'data($self)', word: 'iterate', parameters: []}];
    if (isField) return [{...common, call: callee, parameters: [], field: true}];
    const calls = shownAs.flatMap(key => this.calls.get(key) ?? []);
    return signaturesOf(source, overloads, this.contextOf(owner), calls)
      .map(parameters => ({...common, call: `${callee}($args)`, parameters}));
  }

  /** @param {unknown[]} code */
  effectRemark(code) {
    const effect = this.systemModule ?? reachOf(code).effect;
    return effect && `it may act on the system, through ${effect}`;
  }

  /**
   * @param {string} name @param {string} group @param {Member} member @param {Declared[]} overloads
   * @param {Callable} callable @param {string | undefined} remark
   */
  offer(name, group, member, overloads, callable, remark) {
    // A class may have a static function and a method of one name.
    while (this.offers.has(name)) name += '_';
    const listed = callable.parameters.map(one => one.variadic ? `...${one.name}` : one.name + (one.optional ? '?' : ''));
    const summary = summaryOf(overloads[0]?.comment || member.source?.comment || '');
    const signature = member.isField ? member.name : `${member.name}(${listed.join(', ')})`;
    this.offers.set(name, {name, group, signature, summary, remark, callable});
  }

  /** @param {Export} exported @param {Class} [owner] Of a static function. */
  readFunction({name, path, value}, owner) {
    const word = name.replace(/.*\./, '');
    const member = {name: word, isField: false, value, source: sourceOf(value)};
    const statics = owner?.declaration && this.declarations.membersOf(owner.declaration, true);
    const isDefault = /^sut(\.default)?$/.test(path);
    const declaration = this.declarations.find(name) ?? (isDefault ? this.declarations.find(this.declarations.defaultName) : undefined);
    const overloads = statics?.get(word) ?? (owner && declaration?.name !== name ? [] : declaration?.calls ?? []);
    const callables = this.callables(path, member, overloads, owner, owner ? [name] : [word, `.${word}`]);
    const remark = this.effectRemark([value]) ?? riskOf(member, overloads, callables[0].parameters)
      ?? markOf(member, overloads) ?? (statics && overloads.length === 0 ? 'the declaration file leaves it out' : undefined);
    return {member, overloads, callables, remark};
  }

  /** @param {Export} exported @param {Class} [owner] */
  addFunction(exported, owner) {
    const {member, overloads, callables, remark} = this.readFunction(exported, owner);
    this.offer(exported.name, owner?.group ?? '', member, overloads, callables[0], remark);
  }

  /** @param {Class} one @returns {Callable[]} */
  constructorsOf(one) {
    const {kind, path, declaration} = one;
    /** @type {{callables: Callable[], callee: string, shownAs: string[]}[]} */
    const ways = [];
    if (kind && path) {
      const source = constructorOf(kind);
      const names = [...namesOf(one), .../^sut(\.default)?$/.test(path) ? this.moduleNames : []];
      const lineage = declaration ? this.declarations.lineageOf(declaration).filter(({isClass}) => isClass) : [];
      const declared = lineage.map(({members}) => members.filter(({name}) => name === 'constructor')).find(all => all.length > 0);
      const calls = this.declarations.find(one.group)?.calls ?? [];
      const isCalled = !hasClassSyntax(kind) && (calls.length > 0 || /^[^]{0,400}\breturn\b/.test(source.body) && !/\bthis\b/.test(source.body));
      const callee = isCalled ? path : `${path}.new`;
      const shownAs = [...new Set(names)].flatMap(name => [`new ${name}`, ...hasClassSyntax(kind) ? [] : [name, `.${name}`]]);
      const callables = this.callables(callee, {name: 'new', isField: false, source}, declared ?? calls, one, shownAs);
      const isPrivate = declared?.every(({modifiers}) => modifiers.includes('private') || modifiers.includes('protected'));
      if (!isPrivate) ways.push({callables, callee, shownAs});
    }
    for (const factory of [...one.factories, ...one.statics.filter(({name}) => FACTORY.test(name.replace(/.*\./, '')))]) {
      const {callables, remark} = this.readFunction(factory, one.statics.includes(factory) ? one : undefined);
      // Without the only way to make one, nothing could be drafted even on request.
      if (!remark || ways.length === 0) ways.push({callables, callee: factory.path, shownAs: [factory.name]});
    }
    const shown = ways.flatMap(({callables: [first], callee, shownAs}) => shownAs.flatMap(key => this.calls.get(key) ?? [])
      .filter(values => values.length > 0 && values.every(Boolean))
      .map(values => ({...first, call: `${callee}(${values.join(', ')})`, parameters: []})));
    const distinct = [...new Map(shown.map(callable => [callable.call, callable])).values()];
    return [...ways.flatMap(({callables}) => callables.slice(0, MOST_OVERLOADS)), ...distinct.slice(0, MOST_SHOWN_CALLS)]
      .map(callable => ({...callable, owner: one.name, returns: undefined}));
  }

  /** Offers its members, if it can be made. @param {Class} one @returns {object} As ApiClass. */
  addClass(one) {
    const declared = one.declaration && this.declarations.membersOf(one.declaration, false);
    // A declaration may promise a method that the code lacks, but it alone shows a field, or a closure's members.
    const further = [...declared ?? []]
      .filter(([name, [{parameters, modifiers}]]) => isPublic(name) && name !== 'new' && !one.members.some(member => member.name === name)
        && (!one.kind || ((!parameters || modifiers.includes('get')) && !(name in Object(one.kind.prototype)))))
      .map(([name, [{parameters, modifiers}]]) => ({name, isField: !parameters || modifiers.includes('get')}));
    const members = withoutAliases([...one.members, ...further], new Set(declared?.keys()));
    const code = [...one.code, ...one.kind ? lineageOf(one.kind) : []].map(textOf).join('\n');
    const internalRemark = internalsAmong(members, declared, this.mentioned, code);
    const constructors = this.constructorsOf(one);
    const makers = one.path ? [one.kind] : [one.kind, ...one.factories.map(({value}) => value)];
    const isOffered = constructors.length > 0 && members.some(({isField, source}) => !isField || source);
    const readers = [];
    for (const member of members) {
      const mayRead = member.isField || (READER.test(member.name) && !CHANGER.test(member.name));
      if (!isOffered && !mayRead) continue;
      const overloads = declared?.get(member.name) ?? [];
      const [callable] = this.callables(`$self${selector(member.name)}`, member, overloads, one, [`.${member.name}`]);
      // If the whole class is harmless, no member needs a look of its own.
      const effect = this.systemModule || one.reach.effect ? this.effectRemark([member.value, ...makers]) : undefined;
      const danger = effect ?? riskOf(member, overloads, callable.parameters) ?? markOf(member, overloads);
      const name = `${one.group}.${member.name === ITERATOR ? 'iterator' : member.name}`;
      if (isOffered) this.offer(name, one.group, member, overloads, callable, danger ?? internalRemark(member));
      if (mayRead && !danger && callable.parameters.every(({optional}) => optional)) readers.push({...callable, parameters: []});
    }
    for (const exported of one.statics) this.addFunction(exported, one);
    return {name: one.name, constructors, readers, unsteady: one.reach.isUnsteady};
  }
}

/** Those that types and examples may call it by. @param {Class} one */
function namesOf({group, name, declaration}) {
  return [group, name, declaration?.name ?? name].map(one => one.replace(/.*\./, ''));
}

module.exports = {Describer};
