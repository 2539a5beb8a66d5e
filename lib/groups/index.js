'use strict';

const { EdwardsPoint } = require('./edwards');
const { oprf, voprf, poprf } = require('./oprf');
const { RistrettoPoint } = require('./ristretto');
const { scalar } = require('./scalar');

/** @typedef {import('./scalar').Scalar} Scalar */

const ristretto255 = Object.freeze({ Point: RistrettoPoint, scalar });

module.exports = { EdwardsPoint, scalar, ristretto255, oprf, voprf, poprf };
