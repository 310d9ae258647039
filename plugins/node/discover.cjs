// Usage: discover.cjs MODULE FOLDER ANSWER
//
// Loads a module and describes its classes and functions. It calls none of them.
// The answer's form is in core/features/draft/discovery/discovery_program.h.
'use strict';

const fs = require('fs');
const {isBuiltin} = require('module');
const path = require('path');
const {Declarations} = require('./declarations.cjs');
const {Describer} = require('./describe.cjs');
const {listExports} = require('./exports.cjs');
const {typedefIn} = require('./jsdoc.cjs');
const {LANGUAGE} = require('./language.cjs');
const {load} = require('./load.cjs');
const {packageFiles, readText} = require('./package_files.cjs');
const {scriptAt} = require('./source.cjs');
const {tokenize} = require('./tokens.cjs');

const REACHES_OUT =
  /^(node:)?(fs|child_process|net|http|https|http2|os|process|cluster|dgram|dns|tls|worker_threads)(\/|$)/;

/** @param {string} name @param {any} error */
function loadFailure(name, error) {
  const [, file, line, column] =
    /(\/[^\s()]+?):(\d+)(?::(\d+))?/.exec(String(error?.stack).replace(/\bnode:\S+|file:\/\//g, '')) ?? [];
  const place = file && !file.startsWith(__dirname) ? {file, line: Number(line), column: Number(column ?? 1)} : {};
  return {error: `cannot load ${name}: ${String(error).split('\n')[0]}`, ...place};
}

/** @param {string} name @param {string} folder The agent's. */
async function discover(name, folder) {
  let exports;
  try {
    [exports] = await load(name, folder);
  } catch (error) {
    return loadFailure(name, error);
  }
  const files = packageFiles(name, folder);
  const declarations = new Declarations();
  if (files.declarations) declarations.readFile(files.declarations);
  const scripts = files.scripts.map(url => scriptAt(url).text);
  const texts = [...scripts, ...[...declarations.files].map(readText)];
  const comments = texts.flatMap(text => text.match(/\/\*\*[^]*?\*\//g) ?? []);
  for (const comment of comments.filter(one => /@(typedef|callback)/.test(one)))
    declarations.read(tokenize(typedefIn(comment), true), '', '');

  const title = path.basename(name).replace(/\.[cm]?[jt]s$/, '');
  const {classes, functions} = listExports(exports, title, declarations, isBuiltin(name));
  const systemModule = REACHES_OUT.test(name) ? name : undefined;
  const {readme} = files;
  const describer = new Describer(
    {classes, functions, declarations, readme, comments: comments.join('\n'), scripts, systemModule});
  const described = classes.map(one => describer.addClass(one));
  for (const exported of functions) describer.addFunction(exported);
  return {
    agent: {name: title, target: {driver: 'node'}},
    language: LANGUAGE,
    classes: described,
    offers: [...describer.offers.values()],
  };
}

/** What is false is left out, and half of a character is no text. @param {string} _ @param {unknown} value */
function tidy(_, value) {
  if (typeof value === 'string') return value.replace(/\p{Surrogate}/gu, '');
  return value === false ? undefined : value;
}

const [name, folder, answerPath] = process.argv.slice(2);
discover(name, path.resolve(folder)).then(answer => {
  fs.writeFileSync(answerPath, JSON.stringify(answer, tidy));
  // Timers that the module started must not keep us here.
  process.exit(0);
});
