'use strict';

const path = require('node:path');

const ROOT = path.join(__dirname, '..', '..');

/** @returns {string[]} Where an addon for this host may be, best first. */
function candidates() {
  if (process.env.TRICRYPT_ADDON) return [path.resolve(process.env.TRICRYPT_ADDON)];
  const target = `${process.platform}-${process.arch}`;
  // The glibc binary fails to load on musl, which is quicker to find out than which of them this is.
  const prebuilt = process.platform === 'linux' ? [target, `${target}-musl`] : [target];
  return [
    path.join(ROOT, 'build', 'Release', 'tricrypt.node'),
    ...prebuilt.map((name) => path.join(ROOT, 'prebuilds', name, 'tricrypt.node')),
  ];
}

/**
 * @param {string[]} failures Gains a line for each file that did not load.
 * @returns {import('./binding').Binding | undefined}
 */
function loadNative(failures) {
  for (const file of candidates()) {
    try {
      return require(file);
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      failures.push(`${file}: ${code === 'MODULE_NOT_FOUND' ? 'no such file' : message}`);
    }
  }
  return undefined;
}

module.exports = { loadNative };
