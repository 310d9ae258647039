// What probing needs to know of JavaScript: ApiLanguage in core/features/draft/discovery/api_description.h.
'use strict';

const ACCIDENTS = [
  '^TypeError: Cannot (read|set) propert(y|ies) .*of (undefined|null)',
  '^TypeError: Cannot destructure ',
  '^TypeError: Cannot convert undefined or null to object',
  '^TypeError: (undefined|object null) is not iterable',
  '^TypeError: Assignment to constant variable',
  '^ReferenceError: .*( is not defined| before initialization)$',
  '^RangeError: (Maximum call stack size exceeded|Invalid (typed )?array length)',
];
const MISFITS = [
  ' is not (a function|a constructor|(async )?iterable)',
  'Cannot use \'in\' operator',
  'Cannot create property ',
  'Cannot assign to read only property ',
  'Cannot (convert|mix) .*(BigInt|Symbol|primitive)',
  'Iterator value .* is not an entry object',
  'Invalid value used (as weak map key|in weak set)',
  'Right-hand side of \'instanceof\'',
  'called on (non-object|incompatible receiver)',
  'Spread syntax requires',
  'argument must be (of type|an instance of)',
];

/** @param {string} source */
const callback = source => `callback('${source}')`;

const LANGUAGE = {
  accidents: ACCIDENTS.join('|'),
  lookups: '',
  misfits: `^TypeError: .*(${MISFITS.join('|')})`,
  absent: 'global(\'undefined\')',
  functions: {
    compare: callback('(a, b) => (a > b) - (a < b)'),
    less: callback('(a, b) => a < b'),
    identity: callback('a => a'),
    coarse: 'callback(\'a => Number.isInteger(a) ? Math.floor(a / \' + string($n) + \') : a\')',
    even: callback('a => Number.isInteger(a) && a % 2 === 0'),
    next: callback('a => Number.isInteger(a) ? a + 1 : a'),
    sum: callback('(a, b) => Number.isInteger(a) && Number.isInteger(b) ? a + b : a'),
    zero: callback('() => 0'),
  },
};

module.exports = {LANGUAGE};
