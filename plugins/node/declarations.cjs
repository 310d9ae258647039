// The classes, interfaces, types and functions that declaration files name.
'use strict';

const {isBuiltin} = require('module');
const path = require('path');
const {declarationsAt, packageFiles, readText} = require('./package_files.cjs');
const {headOf, headsOf, spell, split, statementsOf, tokenize} = require('./tokens.cjs');

/** @typedef {import('./tokens.cjs').Token} Token */
/** By a type parameter's name, what it extends, if anything. @typedef {Record<string, Token[]>} Bounds */
/** @typedef {import('./tokens.cjs').Head & {file: string, bounds?: Bounds}} Declared */
/**
 * All that one file says of one name. `calls` are its overloads as a function, and `alias` is the type that it means.
 * @typedef {{name: string, file: string, members: Declared[], calls: Declared[], parents: string[], generics: string[],
 *   alias?: Token[], isClass?: boolean}} Declaration
 */

const IMPORT = /\bimport\s([^'";]*?)(?:from|=\s*require\()\s*['"]([^'"]+)['"]/g;

/** @param {Token[]} generics What is between the angles. @returns {Bounds} */
function boundsIn(generics) {
  return Object.fromEntries(split(generics, ',').map(
    ([{text}, word, ...bound]) => [text, word?.text === 'extends' ? split(bound, '=')[0] ?? [] : []]));
}

/** A property whose type is written as a function is a method. @param {Declared} member @returns {Declared} */
function asMethod(member) {
  const rest = member.rest.filter(({text}, at) => at !== 1 || text !== '<');
  const isFunction = !member.parameters && rest[1]?.text === '(' && rest[2]?.text === '=>';
  return isFunction ? {...member, parameters: rest[1].items, rest: rest.slice(2)} : member;
}

/** @param {import('./tokens.cjs').Head} head @param {string} file @param {Bounds} outer Those of its class. */
function declaredBy(head, file, outer) {
  return asMethod({...head, file, bounds: {...outer, ...boundsIn(head.generics)}});
}

class Declarations {
  constructor() {
    /** By the last part of their names. @type {Map<string, Declaration[]>} */
    this.named = new Map();
    /** @type {Set<string>} */
    this.files = new Set();
    /** By file, the names that it imports from anywhere but Node. @type {Map<string, string[]>} */
    this.imported = new Map();
    /** The name of what the first file exports as a whole. */
    this.defaultName = '';
  }

  /** Also reads those that it refers to by a path, and packages that it inherits from. @param {string} file */
  readFile(file) {
    if (this.files.has(file)) return;
    this.files.add(file);
    const text = readText(file);
    this.defaultName ||= this.files.size > 1 ? ''
      : /^\s*export (?:=|default)\s*(?:abstract )?(?:class |function |interface )?([\w$]+)/m.exec(text)?.[1] ?? '';
    this.read(tokenize(text, true), file, '');
    for (const [, relative] of text.matchAll(/(?:from|import\(|require\(|path=)\s*['"](\.[^'"]*)['"]/g)) {
      const further = declarationsAt(path.resolve(path.dirname(file), relative));
      if (further) this.readFile(further);
    }
    const parents = new Set(Array.from(text.matchAll(/\b(?:extends|implements)\s+([\w$]+)/g), found => found[1]));
    for (const [, clause, source] of text.matchAll(IMPORT)) {
      const names = isBuiltin(source) ? [] : clause.match(/[\w$]+/g) ?? [];
      this.imported.set(file, [...this.imported.get(file) ?? [], ...names]);
      const isNeeded = !source.startsWith('.') && names.some(name => parents.has(name));
      const further = isNeeded && packageFiles(source, path.dirname(file)).declarations;
      if (further) this.readFile(further);
    }
  }

  /** @param {Token[]} tokens @param {string} file @param {string} namespace With its dot. */
  read(tokens, file, namespace) {
    for (const statement of statementsOf(tokens)) {
      const head = declaredBy(headOf(statement), file, {});
      const [named, ...rest] = head.rest;
      const body = rest.at(-1)?.text === '{' ? rest[rest.length - 1].items : [];
      if (head.parameters) {
        this.entry(namespace + head.name, file).calls.push(head);
        const modifiers = [...head.modifiers, 'static'];
        if (namespace) this.entry(namespace.slice(0, -1), file).members.push({...head, modifiers});
      } else if (head.name === 'namespace' || head.name === 'module') {
        this.read(body, file, /^['"]/.test(named?.text) ? '' : `${namespace}${spell(head.rest.slice(0, -1))}.`);
      } else if (named && /^(class|interface|type|enum)$/.test(head.name)) {
        const entry = this.entry(namespace + named.text, file);
        if (rest[0]?.text === '<') entry.generics = split(rest[0].items, ',').map(([{text}]) => text);
        const bounds = boundsIn(rest[0]?.text === '<' ? rest[0].items : []);
        if (head.name === 'type') entry.alias = rest.slice(rest.findIndex(({text}) => text === '=') + 1);
        else if (head.name === 'enum') entry.alias = enumValues(body);
        else entry.members.push(...headsOf(body).map(member => declaredBy(member, file, bounds)));
        entry.isClass ||= head.name === 'class';
        const heritage = head.name === 'type' ? [] : rest.filter(({text}) => !/^[<{]$/.test(text));
        entry.parents.push(...spell(heritage).match(/\b(?!(extends|implements)\b)[\w$.]+/g) ?? []);
      }
    }
  }

  /** @param {string} name @param {string} file */
  entry(name, file) {
    const word = name.replace(/.*\./, '');
    const others = this.named.get(word) ?? [];
    this.named.set(word, others);
    let entry = others.find(other => other.name === name && other.file === file);
    if (!entry) others.push(entry = {name, file, members: [], calls: [], parents: [], generics: []});
    return entry;
  }

  /** @param {string} name May have dots. @param {string} [file] Whose own come first. */
  find(name, file) {
    /** @param {Declaration} entry */
    const rank = entry => 4 * Number(`.${entry.name}`.endsWith(`.${name}`)) + 2 * Number(entry.file === file)
      + Number(entry.name === name);
    return [...this.named.get(name.replace(/.*\./, '')) ?? []].sort((a, b) => rank(b) - rank(a)).at(0);
  }

  /** What calling it gives, if that is declared too. @param {string} name */
  resultOf(name) {
    const call = this.find(name)?.calls[0];
    return call && this.find(spell(call.rest.slice(1).filter(({text}) => text !== '<')), call.file);
  }

  /** It and all that it extends or implements, the nearest first. @param {Declaration} declaration */
  lineageOf(declaration) {
    const lineage = new Set([declaration]);
    for (const {parents, file} of lineage) {
      for (const parent of parents) lineage.add(this.find(parent, file) ?? declaration);
    }
    return [...lineage];
  }

  /** Whether it inherits from an import that was not found. @param {Declaration} declaration */
  lacksParent(declaration) {
    return this.lineageOf(declaration).some(({parents, file}) => parents.some(
      parent => !this.find(parent, file) && this.imported.get(file)?.includes(parent.split('.')[0])));
  }

  /** Each name's overloads. @param {Declaration} declaration @param {boolean} areStatic */
  membersOf(declaration, areStatic) {
    /** @type {Map<string, Declared[]>} */
    const members = new Map();
    for (const entry of this.lineageOf(declaration)) {
      const own = entry.members.filter(({name, modifiers}) => !members.has(name)
        && modifiers.includes('static') === areStatic && !modifiers.includes('set'));
      for (const member of own) members.set(member.name, [...members.get(member.name) ?? [], member]);
    }
    return members;
  }
}

/** As a union of literals. @param {Token[]} body */
function enumValues(body) {
  let next = 0;
  const values = split(body, ',').map(([, , ...written]) => {
    const value = spell(written) || String(next);
    next = Number(value) + 1;
    return value;
  });
  return tokenize(values.join('|'), true);
}

module.exports = {Declarations, asMethod};
