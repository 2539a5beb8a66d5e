'use strict';
// The families that the cases are published in. The manual shows a family's featured cases, and every one that it loses.

const { leadOf, ourTiming, topLevel } = require('../results/figures');

/** A case belongs to the first family whose pattern matches its name. The last takes all the rest. */
const FAMILIES = {
  hashes: {
    title: 'Hashes and Merkle trees',
    pattern: /^(blake|sha|keccak|ripemd|hash160|gimli|xoodyak|merkle)/,
    featured: [
      ...['blake2b/256B', 'blake2b/1MiB', 'blake2bp/1MiB', 'sha256/1MiB', 'keccak256/1MiB'],
      ...['blake2b.many.packed/4096x256B', 'sha256d.many/4096x64B', 'keccak256.many/4096x64B'],
      ...['merkle.root/4096x256B', 'merkle.proveAll/4096x32B'],
    ],
  },
  signatures: {
    title: 'Ed25519 and Ed448',
    pattern: /^ed(25519|448)/,
    featured: [
      ...['ed25519.sign.parsed/32B', 'ed25519.verify/32B', 'ed25519.verifyBatch/1024'],
      ...['ed25519.verifyBatch.strict/1024', 'ed25519.findInvalid.allBad/1024', 'ed25519.verifyAsync/256'],
      ...['ed448.sign.parsed/32B', 'ed448.verify/32B'],
    ],
  },
  ecdsa: {
    title: 'ECDSA and Schnorr',
    pattern: /^(secp256k1|schnorr|p256)/,
    featured: [
      ...['secp256k1.sign/32B', 'secp256k1.verify/32B', 'secp256k1.verifyBatch/1024'],
      ...['secp256k1.recover/32B', 'secp256k1.recoverMany/1024'],
      ...['schnorr.verify/32B', 'schnorr.verifyBatch/1024', 'p256.verify/32B', 'p256.verifyBatch/1024'],
    ],
  },
  bls: {
    title: 'BLS',
    pattern: /^bls/,
    featured: [
      ...['bls.sign/32B', 'bls.verify/32B', 'bls.verifyBatch/64', 'bls.verifyBatch.oneMessage/64'],
      ...['bls.verifyAggregate.parsed/512', 'bls.parsePublicKeys/256'],
    ],
  },
  proofs: {
    title: 'Groth16 and Poseidon',
    pattern: /^(groth16|pairing|poseidon)/,
    featured: [
      ...['groth16.verify/bn254', 'groth16.verifyBatch/bn254,64'],
      ...['groth16.verify/bls12-381', 'groth16.verifyBatch/bls12-381,64'],
      ...['poseidon/2', 'poseidon.many/1024x2'],
    ],
  },
  groups: {
    title: 'Key exchange, groups and fields',
    pattern: /^(x25519|x448|ristretto|field)/,
    featured: [
      'x25519.sharedSecret',
      'x448.sharedSecret',
      'ristretto255.multiply',
      'ristretto255.msmVartime/1024',
    ],
  },
  'slh-dsa': {
    title: 'SLH-DSA',
    pattern: /^slhDsa/,
    featured: ['SHA2-128s', 'SHAKE-128s'].flatMap((set) => [`slhDsa.sign/${set}`, `slhDsa.verify/${set}`]),
  },
  equihash: {
    title: 'Equihash',
    pattern: /^equihash/,
    featured: ['equihash.verify/200,9', 'equihash.checkShare/200,9', 'equihash.solve/200,9'],
  },
  'drop-ins': {
    title: 'Drop-ins, SDKs, the command line and loading',
    pattern: /^/,
    featured: [
      ...['compat.blakejs.blake2b/256B', 'compat.supercop.verify/32B', 'compat.secp256k1.ecdsaVerify/32B'],
      ...['compat.tiny-secp256k1.verify/32B', 'compat.blst.verify/32B', 'cli.hash/1GiB', 'load/ed25519'],
    ],
  },
};

const familyOf = ({ name }) => Object.values(FAMILIES).find(({ pattern }) => pattern.test(name));

const casesOf = (results, family) => results.cases.filter((entry) => familyOf(entry) === family);

/** The levels at which wins and losses are counted, highest first: the vector ones, or else the best that ran. */
function comparedLevels({ levels }) {
  const vectorLevels = levels.filter((level) => level !== 'wasm' && level !== 'portable').reverse();
  return vectorLevels.length ? vectorLevels : [topLevel(levels)];
}

const isLoss = (lead) => lead < 1;

/** The cases of a family that the manual shows. */
function shownCases(results, family) {
  const levels = comparedLevels(results);
  const isShown = (entry) =>
    (family.featured.includes(entry.name) && ourTiming(entry, levels[0])) ||
    levels.some((level) => isLoss(leadOf(entry, level)));
  return casesOf(results, family).filter(isShown);
}

module.exports = { FAMILIES, casesOf, comparedLevels, isLoss, shownCases };
