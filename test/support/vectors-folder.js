'use strict';

// Where the outside vectors are, and whether a run has used them all.

const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../../scripts/root');

/** The folder that should hold the vectors, or undefined where none is expected. */
function expectedFolder(named, shared) {
  if (named) return named === 'none' ? undefined : path.resolve(named);
  return fs.existsSync(shared) ? path.join(shared, 'vectors') : undefined;
}

const EXPECTED = expectedFolder(process.env.TRICRYPT_VECTORS, path.join(ROOT, '..', 'shared'));

/** The folder of outside vectors, or undefined if there is none. */
const VECTORS = EXPECTED && fs.existsSync(EXPECTED) ? EXPECTED : undefined;

/**
 * What a run must say of the vectors. `ran` maps each back end to the files that ran on it. Unless the run
 * `isWhole`, only the folder is checked.
 */
function auditVectors({ ran, isWhole, folder = EXPECTED }) {
  if (!folder)
    return { faults: [], notes: ['no outside vectors were run: TRICRYPT_VECTORS names no folder'] };
  if (!fs.existsSync(folder)) {
    return {
      faults: [`${folder} does not exist`],
      notes: [`the outside vectors are missing from ${folder}; TRICRYPT_VECTORS=none runs without them`],
    };
  }
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => /\.json(\.gz)?$/.test(file))
    .map((file) => file.replaceAll(path.sep, '/'));
  const faults = files.length > 0 ? [] : [`${folder} holds none`];
  for (const file of isWhole ? files : []) {
    const missed = [...ran.keys()].filter((backend) => !ran.get(backend).has(file));
    if (missed.length > 0) faults.push(`${file} did not run on ${missed.join(', ')}`);
  }
  return { faults, notes: [] };
}

module.exports = { VECTORS, expectedFolder, auditVectors };
