'use strict';

// The entry point tricrypt/pairing.

const { info } = require('../info');
const { TricryptError } = require('../errors');
const { bls } = require('./bls');
const { groth16 } = require('./groth16');
const { pairingCheck } = require('./pairing-check');
const { poseidon } = require('./poseidon');

module.exports = { bls, groth16, pairingCheck, poseidon, info, TricryptError };
