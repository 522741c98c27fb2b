import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

export default [
  // These are what learners might write, slips and all.
  { ignores: ['tests/script/javascript/scripts/**'] },
  js.configs.recommended,
  stylistic.configs.customize({ semi: true, braceStyle: '1tbs', arrowParens: true, jsx: false }),
  {
    rules: {
      '@stylistic/max-len': ['error', { code: 100, ignoreTemplateLiterals: true }],
      '@stylistic/quote-props': ['error', 'as-needed'],
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  // TypeScript finds the names that are not defined in these, since it reads their declarations.
  { files: ['web/**'], rules: { 'no-undef': 'off' } },
  // A test runs in node, and hands functions to the browser.
  { ignores: ['web/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
