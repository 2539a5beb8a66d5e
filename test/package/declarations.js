'use strict';

// Checks the declarations of an installed package, with programs that use the whole of each entry point.

const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { ROOT } = require('../support');
// The project's compiler. The tools of this folder bring an older one.
const ts = require(require.resolve('typescript', { paths: [ROOT] }));

/** These drop-ins take Buffers or give streams, as their originals do, and so need Node's types. */
const NODE_ONLY = ['tricrypt/compat/avon', 'tricrypt/compat/supercop', 'tricrypt/compat/equihash'];

const OPTIONS = {
  module: ts.ModuleKind.Node16,
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2022.d.ts'],
  types: [],
  typeRoots: [path.join(ROOT, 'node_modules', '@types')],
  strict: true,
  declaration: true,
  skipDefaultLibCheck: true,
};

/**
 * Every export of an entry point, and every result that a user can get through properties, calls, `new`, `await` and iteration.
 * @returns {{ names: string[], expressions: string[] }} Its exports, and an expression over `entry` for each value.
 */
function reachableFrom(program, file) {
  const checker = program.getTypeChecker();
  const entry = checker.getTypeAtLocation(program.getSourceFile(file).statements[0].name);

  const isOurs = (node) => node?.getSourceFile().fileName.includes('/tricrypt/types/');
  const membersOf = (type) =>
    type
      .getProperties()
      .filter(
        ({ declarations }) => isOurs(declarations?.[0]) && !declarations[0].name?.text?.startsWith('#'),
      );
  const resultOf = (signatures) =>
    signatures.findLast(({ declaration }) => isOurs(declaration))?.getReturnType();

  const expressions = [];
  const seen = new Set();
  function visit(expression, given) {
    const type = given && checker.getNonNullableType(given);
    if (!type || seen.has(type) || type.flags & ts.TypeFlags.Any) return;
    seen.add(type);
    const isMember = expression.includes('!') && !expression.includes('(');
    if (!isMember) expressions.push(expression);
    for (const member of membersOf(type))
      visit(`${expression}!.${member.name}`, checker.getTypeOfSymbol(member));
    visit(`called(${expression}!)`, resultOf(type.getCallSignatures()));
    visit(`constructed(${expression}!)`, resultOf(type.getConstructSignatures()));
    const unwrap = { Promise: 'awaited', AsyncGenerator: 'yielded' }[type.symbol?.name];
    if (unwrap) visit(`${unwrap}(${expression}!)`, checker.getTypeArguments(type)[0]);
  }
  const members = entry.getProperties();
  for (const member of members) visit(`entry.${member.name}`, checker.getTypeOfSymbol(member));
  visit('called(entry)', resultOf(entry.getCallSignatures()));
  return { names: members.map(({ name }) => name), expressions };
}

/** A module that exports each expression with no annotation, so that the compiler must name its type. */
const exportingAll = (importing, expressions) => `${importing}
declare function called<R>(f: (...args: any) => R): R;
declare function constructed<R>(f: new (...args: any) => R): R;
declare function awaited<R>(promise: Promise<R>): R;
declare function yielded<R>(results: AsyncIterable<R>): R;
${expressions.map((expression, i) => `export const value${i} = ${expression};`).join('\n')}
`;

/** The compiler's errors, those of writing declarations included. */
function errorsIn(files, options) {
  const program = ts.createProgram(files, { ...OPTIONS, ...options });
  const sources = program
    .getSourceFiles()
    .filter(({ fileName }) => files.includes(fileName) || fileName.includes('/tricrypt/types/'));
  const errors = [
    ...program.getOptionsDiagnostics(),
    ...sources.flatMap((source) => [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
      ...program.getDeclarationDiagnostics(source),
    ]),
  ];
  return errors.map(
    ({ file, start, messageText }) =>
      `${file?.fileName}: ${file?.text.slice(start).split('\n', 1)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
  );
}

/** @param {string} folder A project that has the package, and the files of consumers/. */
function checkDeclarations(t, folder) {
  const load = createRequire(path.join(folder, 'package.json'));
  const entries = Object.keys(load('tricrypt/package.json').exports)
    .filter((key) => !key.endsWith('.json'))
    .map((key) => path.posix.join('tricrypt', key));
  const write = (entry, extension, text) => {
    const file = path.join(folder, `${entry.replaceAll('/', '-')}.${extension}`);
    fs.writeFileSync(file, text);
    return file;
  };
  const requiring = (entry) => `import entry = require('${entry}');`;
  const probes = entries.map((entry) => write(entry, 'cts', requiring(entry)));
  const program = ts.createProgram(probes, OPTIONS);

  const [portable, nodeOnly] = [[], []];
  for (const [i, entry] of entries.entries()) {
    const { names, expressions } = reachableFrom(program, probes[i]);
    const exported = load(entry);
    t.deepEqual(names.sort(), Object.keys(exported).sort(), `${entry} declares what it exports`);
    t.ok(expressions.length > 0, `and gives ${expressions.length} types`);
    const importing = `import ${typeof exported === 'function' ? '' : '* as '}entry from '${entry}';`;
    (NODE_ONLY.includes(entry) ? nodeOnly : portable).push(
      write(entry, 'cts', exportingAll(requiring(entry), expressions)),
      write(entry, 'mts', exportingAll(importing, expressions)),
    );
  }

  const written = (...names) => names.map((name) => path.join(folder, name));
  t.deepEqual(errorsIn(portable), [], "with neither Node's types nor the DOM's");
  const lib = [...OPTIONS.lib, 'lib.dom.d.ts'];
  t.deepEqual(errorsIn(written('web.mts'), { lib }), [], "with the DOM's");
  const all = [...portable, ...nodeOnly, ...written('commonjs.cts', 'module.mts', 'web.mts')];
  t.deepEqual(errorsIn(all, { lib }), [], "with both, where the drop-ins ask for Node's themselves");
}

module.exports = { checkDeclarations };
