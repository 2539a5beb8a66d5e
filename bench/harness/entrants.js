'use strict';
// Who takes part in a case, and how each is started.

const path = require('node:path');
const { BASELINE, NODE_26, topLevel } = require('../results/figures');

const WORKER = path.join(__dirname, 'worker.js');

const packageName = (specifier) => specifier.match(/^(@[^/]+\/)?[^/]+/)[0];

function levelsFor(spec, levels) {
  const native = levels.filter((level) => level !== 'wasm');
  if (spec.levels === 'top') return [topLevel(levels)];
  return spec.levels === 'native' && native.length ? native : levels;
}

/**
 * Rivals come first: the first result is the one that the others must match.
 * `nativeBuilds` maps a level to the Rust program built for it; `node26` is that runtime's path, if installed.
 * `baseline` is the `folder` and the `levels` of another build of tricrypt.
 */
function entrantsFor(spec, { folder, levels, nativeBuilds, node26, baseline }) {
  const inNode = (command, library, env, from = folder) => ({
    launch: { command, args: [WORKER, from], env },
    request: [spec.name, library],
  });
  const ourLevels = levelsFor(spec, levels);
  const rivals = Object.keys(spec.rivals ?? {}).map((library) => ({
    rival: packageName(library),
    ...inNode(process.execPath, library),
  }));
  if (spec.node26 && node26) rivals.push({ rival: NODE_26, ...inNode(node26, 'node26') });
  for (const level of ourLevels.filter((candidate) => nativeBuilds[candidate])) {
    const crates = [...(spec.crates ?? []), ...((level === 'avx512' && spec.avx512Crates) || [])];
    const request = (crate) => [spec.operation ?? spec.name.split('/')[0], crate];
    rivals.push(
      ...crates.map((crate) => ({
        rival: crate,
        level,
        launch: { command: nativeBuilds[level] },
        request: request(crate),
      })),
    );
  }
  const atLevel = (level, library, from) => ({
    level,
    ...inNode(process.execPath, library, { TRICRYPT_BACKEND: level }, from),
  });
  const ours = ourLevels.flatMap((level) => [
    atLevel(level, 'tricrypt'),
    ...Object.keys(spec.references ?? {}).map((reference) => ({ reference, ...atLevel(level, reference) })),
    // One cold call is too noisy to compare, and such cases are the longest.
    ...(baseline?.levels.includes(level) && spec.seconds !== 0
      ? [{ reference: BASELINE, ...atLevel(level, 'tricrypt', baseline.folder) }]
      : []),
  ]);
  return [...rivals, ...ours];
}

module.exports = { entrantsFor };
