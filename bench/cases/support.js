'use strict';
// Inputs that are the same in every run, and what several families of cases share.

const crypto = require('node:crypto');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');

/** `count` distinct values of `width` bytes. Another `label` gives others. */
function column(label, count, width) {
  const bytes = crypto
    .createHash('shake128', { outputLength: count * width })
    .update(label)
    .digest();
  return Array.from({ length: count }, (_, row) => bytes.subarray(row * width, (row + 1) * width));
}

/** A contestant that passes its library, and a row of its two or three columns, to `call`. */
const eachRow = (call) => (library, first, second, third) =>
  third
    ? (row) => call(library, first[row], second[row], third[row])
    : (row) => call(library, first[row], second[row]);

/** The bytes in a size such as `256B` or `1MiB`. */
const bytesIn = (size) => parseInt(size) * 1024 ** ' KMG'.indexOf(size.match(/([KMG])iB/)?.[1] ?? ' ');

/** A column that holds the path of a file of zeros. It is sparse, so that no disk is measured. */
function fileOfZeros(bytes) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tricrypt-bench-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'zeros');
  fs.writeFileSync(file, '');
  fs.truncateSync(file, bytes);
  return [Buffer.from(file)];
}

// The DER that goes before a raw key (RFC 8410).
const DER_PREFIXES = {
  ed25519: { pkcs8: '302e020100300506032b657004220420', spki: '302a300506032b6570032100' },
  ed448: { pkcs8: '3047020100300506032b6571043b0439', spki: '3043300506032b6571033a00' },
  x25519: { pkcs8: '302e020100300506032b656e04220420', spki: '302a300506032b656e032100' },
  x448: { pkcs8: '3046020100300506032b656f043a0438', spki: '3042300506032b656f033900' },
};

function toDer(curve, type, raw) {
  return { key: Buffer.concat([Buffer.from(DER_PREFIXES[curve][type], 'hex'), raw]), format: 'der', type };
}

const secretKeyObject = (curve, raw) => crypto.createPrivateKey(toDer(curve, 'pkcs8', raw));
const publicKeyObject = (curve, raw) => crypto.createPublicKey(toDer(curve, 'spki', raw));
const rawPublicKey = (keyObject) => Buffer.from(keyObject.export({ format: 'jwk' }).x, 'base64url');

/** Aborts the work that `start` begins after `delay` ms, and times how long it takes to reject. */
async function timeAbort(start, delay) {
  const controller = new AbortController();
  const outcome = start(controller.signal).catch((error) => error);
  await sleep(delay);
  const aborted = performance.now();
  controller.abort();
  const result = (await outcome) === controller.signal.reason;
  return { result, seconds: (performance.now() - aborted) / 1e3 };
}

module.exports = {
  column,
  eachRow,
  bytesIn,
  fileOfZeros,
  secretKeyObject,
  publicKeyObject,
  rawPublicKey,
  timeAbort,
};
