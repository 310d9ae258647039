// What a README says of a module's names.
'use strict';

/**
 * `shown` are the words that it writes as code, and `internal` those that it calls only under a heading such as
 * "Internal methods". `moduleNames` are the variables to which its examples assign the module.
 * @typedef {{shown: Set<string>, internal: Set<string>, moduleNames: string[]}} Readme
 */

const AS_CODE = /[.#`]([A-Za-z]\w*)|\b([A-Za-z]\w*)(?:\*\*)?\(|^(?:#+|\s*[*|-]) [*[]*([a-z]\w*)[*\]]*(?:$| *[:|(-])/gm;
const IMPORT = /(?:const|let|var|import)\s+([A-Z][\w$]*)\s*(?:=\s*require\([^)]*\)(?!\.)|from\b)/g;

/** @param {string} text @returns {Readme} */
function readReadme(text) {
  const [shown, called, hidden] = [new Set(), new Set(), new Set()];
  let hiddenLevel = Infinity;
  for (const section of text.split(/^(?=#+ )/m)) {
    const [, marks, heading] = /^(#*)(.*)/.exec(section) ?? [];
    if (marks.length <= hiddenLevel) hiddenLevel = /\b(internals?|private)\b/i.test(heading) ? marks.length : Infinity;
    for (const found of section.matchAll(AS_CODE)) {
      const word = found[1] ?? found[2] ?? found[3];
      (hiddenLevel === Infinity ? shown : hidden).add(word);
      if (hiddenLevel === Infinity && section.includes(`${word}(`)) called.add(word);
    }
  }
  const internal = new Set([...hidden].filter(word => !called.has(word)));
  return {shown, internal, moduleNames: Array.from(text.matchAll(IMPORT), found => found[1])};
}

module.exports = {readReadme};
