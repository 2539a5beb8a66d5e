'use strict';

const { bytesOf } = require('./odd-values');

function makeCalls({ isAtLeast, edge, fast, misuse }, { default: blake }) {
  const [message, salt] = [bytesOf('message', 200), bytesOf('salt', 16)];
  for (const name of ['blake2b', 'blake2bHex', 'blake2s', 'blake2sHex']) {
    const call = blake[name];
    for (const length of [0, 1, 63, 64, 65, 128, 129, 5000])
      fast(`${name} of ${length}`, call, bytesOf('', length));
    fast(`${name} of text`, call, 'é \ud800', null, 20);
    for (let size = 0; size <= 66; size++) {
      edge(`${name} with a key of ${size}`, call, message, bytesOf('key', size));
      edge(`${name} to ${size} bytes`, call, message, undefined, size);
    }
    const takesSalt = name.startsWith('blake2b') && isAtLeast('1.2.0');
    (takesSalt ? fast : edge)(`${name} with salt`, call, message, null, 32, salt, 'sixteen letters.');
    misuse(name, call, message, bytesOf('key', 32), 24);
    misuse(`${name} with salt`, call, message, bytesOf('key', 32), 24, salt, salt);
  }
}

module.exports = { files: ['index.js'], makeCalls };
