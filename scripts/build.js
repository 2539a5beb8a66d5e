'use strict';

// Builds the addon with node-gyp, in a clone or in an installed tarball.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('./root');

const GYP_FILE = path.join(ROOT, 'binding.gyp');

/** @returns {string[]} Node's own headers, so that none are downloaded. Only Windows builds lack them. */
function headerFlags() {
  const prefix = path.dirname(path.dirname(fs.realpathSync(process.execPath)));
  return fs.existsSync(path.join(prefix, 'include', 'node', 'node_api.h')) ? [`--nodedir=${prefix}`] : [];
}

if (!fs.existsSync(GYP_FILE)) fs.writeFileSync(GYP_FILE, '{ "includes": ["addon.gypi"] }\n');

// `npm run` names its own node-gyp, which serves where the development one is not installed.
const nodeGyp = process.env.npm_config_node_gyp ?? require.resolve('node-gyp/bin/node-gyp.js');
const args = [nodeGyp, 'configure', 'build', '--jobs=max', '--loglevel=warn', ...headerFlags()];
const env = { MAKEFLAGS: '--silent', ...process.env };
// Progress goes to standard error, since `npm pack --json` shares standard output with `prepare`.
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: ['ignore', 2, 2] }).status ?? 1;
