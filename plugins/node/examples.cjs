// Finds texts that a parameter is likely to accept, where its own function's documentation shows none.
'use strict';

const path = require('path');
const {callsIn, quote} = require('./literals.cjs');
const {readText} = require('./package_files.cjs');
const {constructorOf, sourceOf} = require('./source.cjs');

/** @typedef {import('./types.cjs').Parameter} Parameter */

const MOST_SHOWN = 4;
const MOST_EXAMPLES = 8;
// A text from elsewhere that names a real place is not passed on.
const PLACE = /:\/\/|^'[/~]|\.\.\//;
const CALL_WITH_TEXT = /(?:\bnew +)?\b[\w$]+\([^()\n]{0,80}['"][^()\n]{0,80}\)/g;
/**
 * By a pattern for the last words of a name. The hosts and addresses are reserved ones, which lead nowhere.
 * @type {[RegExp, string[]][]}
 */
const SAMPLES = Object.entries(JSON.parse(readText(path.join(__dirname, 'sample_texts.json')))).map(
  ([pattern, texts]) => [new RegExp(`^(.*_)?(${pattern})(_?(str|string|text)|\\d)?$`), texts.map(quote)]);

/** @param {string} name */
function samplesFor(name) {
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase();
  return SAMPLES.find(([pattern]) => pattern.test(words))?.[1] ?? [];
}

/** What `version`, `version2` and `_version` have in common. @param {string} name */
function likeness(name) {
  return name.toLowerCase().replace(/^_+|[_\d]+$/g, '');
}

/** The texts that documentation and source pass to a module's functions, by the name of the parameter. */
class ShownTexts {
  /**
   * @param {import('./exports.cjs').Class[]} classes @param {import('./exports.cjs').Export[]} functions
   * @param {ReturnType<typeof callsIn>} documented @param {string[]} scripts Their texts.
   */
  constructor(classes, functions, documented, scripts) {
    this.module = {classes, functions, documented, scripts};
    /** @type {Map<string, string[]> | undefined} */
    this.byParameter = undefined;
  }

  collect() {
    const {classes, functions, documented, scripts} = this.module;
    const written = callsIn(scripts.flatMap(text => text.match(CALL_WITH_TEXT) ?? []).join('\n'));
    const callees = [
      ...classes.flatMap(({kind, group}) => kind ? {keys: [`new ${group}`], source: constructorOf(kind)} : []),
      ...[...functions, ...classes.flatMap(one => [...one.statics, ...one.factories])].map(
        ({name, value}) => ({keys: [name, `.${name}`], source: sourceOf(value)})),
    ];
    /** @type {Map<string, string[]>} */
    const found = new Map();
    for (const calls of [documented, written]) {
      for (const {keys, source} of callees) {
        const shown = keys.flatMap(key => calls.get(key) ?? []);
        source.parameters.forEach(([{text: name}], at) => {
          const texts = shown.flatMap(values => values[at] ?? []).filter(one => /^'[^']/.test(one) && !PLACE.test(one));
          found.set(likeness(name), [...found.get(likeness(name)) ?? [], ...texts]);
        });
      }
    }
    return found;
  }

  /**
   * A constructor that parses its argument refuses nearly all drawn text.
   * @param {Parameter} parameter @param {number} place @param {string} [made] A constructor's class.
   * @returns {Parameter}
   */
  addTo(parameter, place, made) {
    const {name, type, declared, optional, examples = []} = parameter;
    if (type !== 'text' && (type !== 'any' || declared)) return parameter;
    const samples = [name, made && place === 0 ? made : ''].map(samplesFor).find(texts => texts.length > 0) ?? [];
    const isNeeded = made && (samples.length > 0 || !optional);
    const shown = new Set(isNeeded ? (this.byParameter ??= this.collect()).get(likeness(name)) : []);
    if (!made && examples.length > 0) return parameter;
    const all = new Set([...examples, ...[...shown].slice(0, MOST_SHOWN), ...samples]);
    return {...parameter, examples: [...all].slice(0, MOST_EXAMPLES)};
  }
}

module.exports = {ShownTexts};
