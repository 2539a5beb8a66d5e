'use strict';

const { execFileSync } = require('node:child_process');
const { chromium, firefox } = require('playwright-core');

/** @param {string} program */
const onPath = (program) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

const LAUNCHERS = {
  chromium: () =>
    chromium.launch({ executablePath: onPath('chromium'), args: ['--disable-gpu', '--disable-quic'] }),
  // This channel drives an unmodified Firefox, by WebDriver BiDi. Later versions of playwright-core send commands
  // that ESR 153 lacks, so package.json pins one.
  firefox: () => firefox.launch({ executablePath: onPath('firefox-esr'), channel: 'moz-firefox' }),
};

/** @param {string} name */
function launch(name) {
  if (!Object.hasOwn(LAUNCHERS, name))
    throw new Error(`the browser must be one of ${Object.keys(LAUNCHERS)}`);
  return LAUNCHERS[name]();
}

module.exports = { launch };
