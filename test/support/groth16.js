'use strict';

// Groth16 keys and proofs from @noble/curves. Whoever knows a key's trapdoor can prove anything, with no circuit:
// for any A = [a]G and B = [b]H, the equation gives the C that fits.

const { createHash } = require('node:crypto');
const { bls12_381: bls } = require('@noble/curves/bls12-381.js');
const { bn254 } = require('@noble/curves/bn254.js');

const bigEndian = (number, size) => Buffer.from(number.toString(16).padStart(2 * size, '0'), 'hex');
const littleEndian = (number, size) => bigEndian(number, size).reverse();

/** The numbers in an element of any field of the tower, lowest coefficient first. */
const numbersIn = (element) =>
  typeof element === 'bigint'
    ? [element]
    : ['c0', 'c1', 'c2'].flatMap((c) => (c in element ? numbersIn(element[c]) : []));

function compressAsArkworks(point) {
  const [x, y] = Object.values(point.toAffine()).map(numbersIn);
  const bytes = Buffer.concat(x.map((number) => littleEndian(number, 32)));
  const isLarge = 2n * (y.findLast(Boolean) ?? 0n) > bn254.fields.Fp.ORDER;
  bytes[bytes.length - 1] |= point.is0() ? 0x40 : isLarge ? 0x80 : 0;
  return bytes;
}

class Curve {
  constructor(noble, traits) {
    Object.assign(this, traits, { noble, Fr: noble.fields.Fr, order: noble.fields.Fr.ORDER });
    this.prime = noble.fields.Fp.ORDER;
    // Copies, since noble would spend longer on the generators' tables than on all our products.
    [this.G, this.H] = [noble.G1, noble.G2].map(({ Point }) => Point.fromAffine(Point.BASE.toAffine()));
  }

  /** A scalar that depends only on `seed`. */
  scalar(seed, bytes = 40) {
    return (
      BigInt(`0x${createHash('shake128', { outputLength: bytes }).update(String(seed)).digest('hex')}`) %
      this.order
    );
  }

  g1 = (scalar) => this.G.multiplyUnsafe(this.Fr.create(scalar));
  g2 = (scalar) => this.H.multiplyUnsafe(this.Fr.create(scalar));

  toEvm = (point) => {
    const elements = Object.values(point.toAffine()).map(numbersIn);
    const numbers = elements.flatMap((element) => (this.noble === bn254 ? element.reverse() : element));
    return Buffer.concat(numbers.map((number) => bigEndian(number, this.evmSize)));
  };

  toSnarkjs = (point) => {
    const [x, y] = Object.values(point.toAffine()).map((element) => numbersIn(element).map(String));
    const z = point.is0() ? '0' : '1';
    return x.length === 1 ? [...x, ...y, z] : [x, y, [z, '0']];
  };

  /** A proof in both of its forms. */
  encodeProof([a, b, c]) {
    const [pi_a, pi_b, pi_c] = [a, b, c].map(this.toSnarkjs);
    const object = { pi_a, pi_b, pi_c, protocol: 'groth16', curve: this.snarkjsName };
    return { object, bytes: Buffer.concat([a, b, c].map(this.compress)) };
  }
}

/** Zcash's form, by hand, since noble refuses to write a point outside the subgroup. */
function compressAsZcash(point) {
  const [x, y] = Object.values(point.toAffine()).map(numbersIn);
  const bytes = Buffer.concat(x.reverse().map((number) => bigEndian(number, 48)));
  const isLarge = 2n * (y.findLast(Boolean) ?? 0n) > bls.fields.Fp.ORDER;
  bytes[0] |= point.is0() ? 0xc0 : isLarge ? 0xa0 : 0x80;
  return bytes;
}

const CURVES = [
  new Curve(bn254, {
    name: 'bn254',
    snarkjsName: 'bn128',
    size: 32,
    evmSize: 32,
    compress: compressAsArkworks,
  }),
  new Curve(bls, {
    name: 'bls12-381',
    snarkjsName: 'bls12381',
    size: 48,
    evmSize: 64,
    compress: compressAsZcash,
  }),
];

const packInputs = (inputs) => Buffer.concat(inputs.map((input) => littleEndian(input, 32)));

/** A key, with its trapdoor. Short secrets keep noble quick, and the verifier cannot tell. */
class Circuit {
  constructor(curve, inputCount, seed = 'circuit') {
    const secret = (name) => curve.scalar(`${seed} ${name}`, 3);
    const [alpha, beta, gamma, delta] = ['alpha', 'beta', 'gamma', 'delta'].map(secret);
    const ic = Array.from({ length: inputCount + 1 }, (_, i) => secret(i));
    Object.assign(this, { curve, inputCount, trapdoor: { alpha, beta, gamma, delta, ic } });
    this.points = [curve.g1(alpha), ...[beta, gamma, delta].map(curve.g2)];
    this.ic = ic.map(curve.g1);
  }

  toSnarkjs() {
    const [vk_alpha_1, vk_beta_2, vk_gamma_2, vk_delta_2] = this.points.map(this.curve.toSnarkjs);
    const header = { protocol: 'groth16', curve: this.curve.snarkjsName, nPublic: this.inputCount };
    return {
      ...header,
      vk_alpha_1,
      vk_beta_2,
      vk_gamma_2,
      vk_delta_2,
      IC: this.ic.map(this.curve.toSnarkjs),
    };
  }

  toArkworks() {
    const { compress } = this.curve;
    return Buffer.concat([
      ...this.points.map(compress),
      littleEndian(this.ic.length, 8),
      ...this.ic.map(compress),
    ]);
  }

  toSuiPrepared() {
    const { compress, noble, size } = this.curve;
    const [alpha, beta, gamma, delta] = this.points;
    return {
      gammaAbc: Buffer.concat(this.ic.map(compress)),
      alphaBeta: Buffer.concat(
        numbersIn(noble.pairing(alpha, beta)).map((number) => littleEndian(number, size)),
      ),
      gammaNeg: compress(gamma.negate()),
      deltaNeg: compress(delta.negate()),
    };
  }

  toBellman() {
    const [alpha, beta, gamma, delta] = this.points;
    const [betaG1, deltaG1] = [this.trapdoor.beta, this.trapdoor.delta].map(this.curve.g1);
    const write = (points) => points.map((point) => point.toBytes(false));
    const count = bigEndian(this.ic.length, 4);
    return Buffer.concat([...write([alpha, betaG1, beta, gamma, deltaG1, delta]), count, ...write(this.ic)]);
  }

  /** A valid proof for random inputs, or for those given: its `points`, its `object` and its `bytes`. */
  prove(seed, inputs = this.ic.slice(1).map((_, i) => this.curve.scalar(`${seed} input ${i}`))) {
    const { curve } = this;
    const { alpha, beta, gamma, delta, ic } = this.trapdoor;
    const [a, b] = ['a', 'b'].map((name) => curve.scalar(`${seed} ${name}`, 3));
    const l = inputs.reduce((sum, input, i) => sum + input * ic[i + 1], ic[0]);
    const c = (a * b - alpha * beta - l * gamma) * curve.Fr.inv(delta);
    const points = [curve.g1(a), curve.g2(b), curve.g1(c)];
    return { points, ...curve.encodeProof(points), inputs, inputBytes: packInputs(inputs) };
  }
}

module.exports = { CURVES, Circuit, packInputs };
