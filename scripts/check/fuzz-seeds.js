'use strict';

// Fills a folder with starting inputs. The targets build valid objects out of any bytes and then damage them, so
// the seeds need only vary in length and content.

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

for (let length = 8; length <= 4096; length = Math.ceil(length * 2)) {
  const seed = createHash('shake256', { outputLength: length }).update(`seed ${length}`).digest();
  fs.writeFileSync(path.join(process.argv[2], `seed-${length}`), seed);
}
