'use strict';

// Loaded before each JavaScript test. The twin of switch.h.

const fs = require('node:fs');
const test = require('tape');

const removed = process.env.TRICRYPT_MUTANT;
const reported = new Set();

globalThis.mutable_check = (id, lenient, value) => {
  if (Boolean(value) === lenient) return value;
  if (removed) return Number(removed) === id ? lenient : value;
  if (!reported.has(id)) fs.writeSync(2, `\ncheck ${id} refused\n`);
  reported.add(id);
  return value;
};

test.onFailure(() => process.exit(1));
