'use strict';

// Arguments and results as trees: arrays and plain objects, with bytes and other values at the leaves.

const { isUint8Array } = require('node:util').types;

const isBranch = (value) => Array.isArray(value) || (!isUint8Array(value) && value?.constructor === Object);

/** A copy of `tree` in which each leaf is what `change(leaf, path)` gives. */
function mapLeaves(tree, change, path = '') {
  if (!isBranch(tree)) return change(tree, path);
  const entries = Object.entries(tree).map(([key, value]) => [
    key,
    mapLeaves(value, change, `${path}/${key}`),
  ]);
  return Array.isArray(tree) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** Each `[path, bytes]` in `tree`. */
function bytesIn(tree) {
  const found = [];
  mapLeaves(tree, (leaf, path) => isUint8Array(leaf) && found.push([path, leaf]));
  return found;
}

const mapBytes = (tree, change) =>
  mapLeaves(tree, (leaf, path) => (isUint8Array(leaf) ? change(leaf, path) : leaf));

const replaceAt = (tree, target, value) => mapLeaves(tree, (leaf, path) => (path === target ? value : leaf));

/** Text that is the same for equal results. */
function show(tree) {
  const showLeaf = (leaf) => {
    const bytes = leaf?.toBytes?.() ?? leaf;
    return isUint8Array(bytes) ? Buffer.from(new Uint8Array(bytes)).toString('hex') : String(leaf);
  };
  return JSON.stringify(mapLeaves(tree, showLeaf));
}

module.exports = { mapLeaves, mapBytes, bytesIn, replaceAt, show };
