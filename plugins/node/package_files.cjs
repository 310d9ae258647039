// Finds what comes with a module: its scripts, its declaration files and its README.
'use strict';

const fs = require('fs');
const Module = require('module');
const path = require('path');
const {loadedScripts, quietly} = require('./closures.cjs');
const {fileOf} = require('./source.cjs');

/** "" if it cannot be read. @param {string} file @returns {string} */
function readText(file) {
  return quietly(() => fs.readFileSync(file, 'utf8')) ?? '';
}

/** The declaration file that a path stands for, with or without an ending. @param {string} file */
function declarationsAt(file) {
  const stem = file.replace(/(\.d)?\.[cm]?[jt]s$/, '');
  return ['.d.ts', '.d.cts', '.d.mts', '/index.d.ts'].map(ending => stem + ending).find(one => fs.existsSync(one));
}

/** @param {any} entry Of a manifest's `exports`. @returns {string[]} */
function typesIn(entry) {
  if (Object(entry) !== entry) return [];
  return typeof entry.types === 'string' ? [entry.types] : Object.values(entry).flatMap(typesIn);
}

/**
 * @param {string} name As for load().
 * @param {string} folder
 * @returns {{scripts: string[], declarations?: string, readme: string}} Addresses, a path and text.
 */
function packageFiles(name, folder) {
  const scripts = loadedScripts().filter(url => fileOf(url) && path.dirname(fileOf(url)) !== __dirname);
  const there = Module.createRequire(path.join(folder, 'agent.cjs'));
  const file = path.resolve(folder, name);
  const isPath = /^\.{0,2}\//.test(name) || (/\.\w+$/.test(name) && fs.existsSync(file));
  const [, packageName, subpath = ''] = /^((?:@[^/]+\/)?[^/]*)(.*)/.exec(name) ?? [];
  /** @param {string} wanted */
  const installed = wanted => there.resolve.paths(wanted)?.map(home => path.join(home, wanted)).find(fs.existsSync);
  const main = quietly(() => there.resolve(isPath ? file : name)) ?? '';
  let root = isPath ? path.dirname(main) : installed(packageName);
  if (!root) return {scripts, readme: ''};
  for (let home = root; isPath && home !== path.dirname(home); home = path.dirname(home)) {
    if (!fs.existsSync(path.join(home, 'package.json'))) continue;
    root = home;
    break;
  }
  const home = root;
  const manifest = quietly(() => JSON.parse(readText(path.join(home, 'package.json')))) ?? {};
  const isMain = isPath ? main === quietly(() => there.resolve(home)) : !subpath;
  const named = isMain ? [...typesIn(manifest.exports?.['.'] ?? manifest.exports), manifest.types, manifest.typings]
    : typesIn(manifest.exports?.[`.${subpath}`]);
  const apart = isPath ? undefined : installed(`@types/${packageName.replace(/^@(.*)\//, '$1__')}`);
  const entry = [
    ...named.filter(one => typeof one === 'string').map(one => path.join(home, one)), main, isMain ? home : '',
    apart ? apart + subpath : '',
  ].filter(Boolean).map(declarationsAt).find(Boolean);
  const readme = quietly(() => fs.readdirSync(home).find(one => /^readme(\.|$)/i.test(one)));
  return {scripts, declarations: entry, readme: readme ? readText(path.join(home, readme)) : ''};
}

module.exports = {declarationsAt, packageFiles, readText};
