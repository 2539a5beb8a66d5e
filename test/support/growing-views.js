'use strict';

// Calls every function with one argument in shared memory that grows, as another thread could make it, just after
// the library has read its length for the first time, the second, and so on. Prints the calls that went wrong.

const TypedArray = Object.getPrototypeOf(Uint8Array);
const readLength = Object.getOwnPropertyDescriptor(TypedArray.prototype, 'length').get;
const GROWTHS = [1, 2 ** 13];

let [watched, readsLeft, growth] = [undefined, 0, 0];
Object.defineProperty(TypedArray.prototype, 'length', {
  get() {
    const length = readLength.call(this);
    if (this === watched && --readsLeft === 0) this.buffer.grow(length + growth);
    return length;
  },
});

const { catalogue } = require('./catalogue');
const { bytesIn, replaceAt, show } = require('./trees');

function growable(bytes) {
  const view = new Uint8Array(new SharedArrayBuffer(bytes.length, { maxByteLength: 2 ** 20 }));
  view.set(bytes);
  return view;
}

async function outcomeOf(call, args) {
  try {
    const result = await call(...args);
    return result === args[0] ? 'filled its output' : show(result);
  } catch (error) {
    return error.name === 'TricryptError' ? 'refused' : error;
  }
}

/** Each outcome must be a refusal, or the result for the bytes at their first length or at a greater one. */
async function sweep({ name, call, args }, path, bytes, report) {
  const allowed = ['refused', await outcomeOf(call, args)];
  for (growth of GROWTHS) {
    for (let reads = 1; ; reads++) {
      [watched, readsLeft] = [growable(bytes), reads];
      const given = replaceAt(args, path, watched);
      const outcome = await outcomeOf(call, given);
      if (readsLeft > 0) break;
      report.grown++;
      if (!allowed.includes(outcome)) allowed.push(await outcomeOf(call, given));
      if (allowed.includes(outcome)) continue;
      report.faults.push(
        `${name} ${path}, after read ${reads}: ${outcome instanceof Error ? outcome : 'wrong result'}`,
      );
    }
  }
}

async function main() {
  const report = { grown: 0, faults: [] };
  for (const entry of catalogue()) {
    if (entry.name.endsWith('.file')) continue;
    for (const [path, bytes] of bytesIn(entry.args)) await sweep(entry, path, bytes, report);
  }
  console.log(JSON.stringify(report));
}

main();
