'use strict';

const { groth16 } = require('tricrypt/pairing');
const { CURVES, Circuit } = require('../support/groth16');

/** For each curve: a circuit of two inputs, its key, and a valid proof. */
const SETTINGS = CURVES.map((curve) => {
  const circuit = new Circuit(curve, 2);
  return {
    curve,
    circuit,
    key: groth16.VerifyingKey.fromSnarkjs(circuit.toSnarkjs()),
    good: circuit.prove('good'),
  };
});

/** A point of the group's curve that is outside the subgroup, as nearly all are where there is a cofactor. */
function strayPoint({ Point }) {
  const { Fp } = Point;
  for (let x = Fp.ONE; ; x = Fp.add(x, Fp.ONE)) {
    try {
      return Point.fromAffine({ x, y: Fp.sqrt(Fp.add(Fp.pow(x, 3n), Point.CURVE().b)) });
    } catch {
      // This x has no y.
    }
  }
}

/** A point whose order divides the cofactor. In G1 it changes no pairing, so only a subgroup test notices it. */
function cofactorPoint(curve, group) {
  const stray = strayPoint(group);
  const addIfSet = (sum, bit) => (bit === '1' ? sum.double().add(stray) : sum.double());
  return [...curve.order.toString(2)].reduce(addIfSet, group.Point.ZERO);
}

module.exports = { SETTINGS, strayPoint, cofactorPoint };
