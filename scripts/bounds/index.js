'use strict';

// Shows that no field routine, on any back end, can overflow at its stated bounds: `node scripts/bounds [NAME]`.
//
// Clang turns the library's own field headers into LLVM's instructions, unoptimised, and we run those on intervals.
// Each result must be within its bound and, but for that of the final packing, equal mod p to what is wanted.
// A field also has a bound that is too wide planted on it, which must be refused.

const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { ROOT } = require('../root');
const { proveContract, objectionToPlantedBound } = require('./contract');
const { FIELDS, TARGETS, includeLines } = require('./fields');
const { Machine } = require('./machine');
const { Prover } = require('./prover');
const { Unproved } = require('./value');

const LIBRARY = path.join(ROOT, 'deps', 'tricrypt');

/** @param {import('./fields').Field} field */
function compile(field) {
  const { define, isa } = TARGETS[field.target];
  const args = [
    ...['--target=x86_64-linux-gnu', '-std=c11', '-ffreestanding', '-ffp-contract=off'],
    ...(isa?.split(',').map((feature) => `-m${feature}`) ?? []),
    ...(define ? [`-D${define}`] : []),
    ...['-O0', '-S', '-emit-llvm', '-fno-discard-value-names', '-o', '-', '-x', 'c', '-'],
    ...[`-I${LIBRARY}/include`, `-I${LIBRARY}/src`, `-I${__dirname}`, `-DLARGEST=${field.largest}`],
  ];
  const vectors = field.lanes > 1 ? ['#include <immintrin.h>'] : [];
  const input = [...vectors, ...includeLines(field), '#include "routines.c"'].join('\n');
  return execFileSync('clang', args, { input, encoding: 'utf8', maxBuffer: Infinity });
}

function check(field) {
  const prover = new Prover(field, new Machine(compile(field)));
  const claims = proveContract(prover);
  const objection = objectionToPlantedBound(prover);
  if (!objection) throw new Unproved('the planted bound was accepted');
  return `${claims} claims hold; the planted bound is refused (${objection})`;
}

const chosen = FIELDS.filter(({ name, planted }) => planted && name.includes(process.argv[2] ?? ''));
if (chosen.length === 0) throw new Error(`no field has ${process.argv[2]} in its name`);

for (const field of chosen) {
  try {
    console.log(`ok      ${field.name}: ${check(field)}`);
  } catch (error) {
    if (!(error instanceof Unproved)) throw error;
    console.log(`FAILED  ${field.name}: ${error.message}`);
    process.exitCode = 1;
  }
}
