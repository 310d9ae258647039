// Loads a module as a file in the agent's folder would.
'use strict';

const fs = require('fs');
const Module = require('module');
const path = require('path');
const url = require('url');

const ONLY_BY_IMPORT = ['ERR_REQUIRE_ESM', 'ERR_REQUIRE_ASYNC_MODULE', 'ERR_PACKAGE_PATH_NOT_EXPORTED'];

/**
 * The exports come in an array, since they might have a `then` of their own.
 * @param {string} name A package, or a path from `folder`.
 * @param {string} folder
 * @returns {Promise<[any]>}
 */
async function load(name, folder) {
  const home = path.join(folder, 'agent.cjs');
  const file = path.resolve(folder, name);
  const isPath = /^\.{0,2}\//.test(name) || (/\.\w+$/.test(name) && fs.existsSync(file));
  const requireThere = Module.createRequire(home);
  try {
    return [requireThere(isPath ? file : name)];
  } catch (/** @type {any} */ error) {
    if (error?.code === 'MODULE_NOT_FOUND') error.message = error.message.split('\n')[0];
    if (!ONLY_BY_IMPORT.includes(error?.code)) throw error;
  }
  // import() resolves from the file that holds it, so it is compiled as part of one there.
  const importer = /** @type {any} */ (new Module(home));
  importer._compile('module.exports = name => import(name)', home);
  return [await importer.exports(isPath ? url.pathToFileURL(requireThere.resolve(file)).href : name)];
}

module.exports = {load};
