'use strict';

const js = require('@eslint/js');
const globals = require('globals');

const NODE_ONLY = Object.keys(globals.node).filter((name) => !(name in globals['shared-node-browser']));
const REPLACED_BY_TESTS = ['setTimeout', 'setInterval', 'queueMicrotask', 'performance', 'Date'];
const BEHIND_PLATFORM = [
  ...NODE_ONLY,
  ...REPLACED_BY_TESTS,
  'globalThis',
  'TextEncoder',
  'TextDecoder',
  'crypto',
];
const USE_PLATFORM = 'Reach this through lib/platform/index.js.';

/** The library proper runs on any platform, and under a test framework's globals. */
const portableCode = {
  files: ['lib/**/*.js'],
  ignores: ['lib/{platform,cli,register}/**'],
  rules: {
    'no-restricted-globals': [
      'error',
      ...BEHIND_PLATFORM.filter((name) => !['require', 'module'].includes(name)).map((name) => ({
        name,
        message: USE_PLATFORM,
      })),
    ],
    'no-restricted-syntax': [
      'error',
      {
        selector: "CallExpression[callee.name='require'] > Literal[value=/^[^.]|\\Wplatform\\W/]",
        message: USE_PLATFORM,
      },
      {
        selector: 'MemberExpression[property.name=/^(read|write)(Big)?U?Int/]',
        message: 'Only a Buffer has this method.',
      },
      {
        selector: "MemberExpression[property.name='throwIfAborted']",
        message: 'Not every signal has this method. Use the function in internal/signals.js.',
      },
      {
        selector:
          "BinaryExpression[operator='instanceof'][right.name=/^(Abort|URL|Error$|Promise|.*Array|.*Stream)/]",
        message: 'An object from another realm, or from jsdom, fails this test.',
      },
    ],
  },
};

module.exports = [
  { ignores: ['build/', 'out/', 'prebuilds/', 'types/', '**/target/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', strict: 'error' },
  },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  { files: ['{examples,test}/browser/**/*.mjs'], languageOptions: { globals: globals.browser } },
  portableCode,
];
