'use strict';

// An import library would bind the addon to a host named node.exe. These stubs jump to whichever program
// loaded it, so Bun, Deno and a renamed Node find their own Node-API.

const { symbols } = require('node-api-headers');

/** @returns {string} C source for x86-64. */
function renderWindowsImports() {
  const names = [...symbols.v8.js_native_api_symbols, ...symbols.v8.node_api_symbols];
  const stubs = names.map(
    (name, i) => `__asm__(".text\\n.globl ${name}\\n${name}: jmp *tc_imports+${8 * i}(%rip)");`,
  );
  return `#include <windows.h>

__attribute__((used)) FARPROC tc_imports[${names.length}];
static const char *const names[] = {${names.map((name) => `"${name}"`).join(', ')}};

__attribute__((constructor)) static void find_imports(void) {
  for (size_t i = 0; i < ${names.length}; i++) tc_imports[i] = GetProcAddress(GetModuleHandleW(NULL), names[i]);
}

${stubs.join('\n')}
`;
}

module.exports = { renderWindowsImports };
