'use strict';

// A valid, repeatable call of every public function, for the tests that hold the whole API to the same rules.

const tricrypt = require('tricrypt');
const { seededBytes } = require('.');
const { CURVES, Circuit } = require('./groth16');

const HASHES = Object.keys(tricrypt).filter((name) => tricrypt[name].into);
const SCHEMES = Object.keys(tricrypt).filter((name) => tricrypt[name].SigningKey);
const PUZZLE = { n: 48, k: 5 };

/**
 * @param seed Changes every secret, and nothing that is not derived from one.
 * @returns {{ name, call, args, takesOptions, isSecret, isAsync }[]} `args` ends with the options, if it takes any.
 */
function catalogue(seed = 'catalogue') {
  const entries = [];
  const secret = (size, which = '') => seededBytes(`${seed}${which}`, size);
  const message = seededBytes('message', 100);

  /** Adds `owner[member]`, called without its `this`. */
  const adder =
    (prefix, owner, isSecret) =>
    (member, args, options, call = owner[member]) =>
      entries.push({
        name: member ? `${prefix}.${member}` : prefix,
        call,
        args: options ? [...args, options] : args,
        takesOptions: options !== undefined,
        isSecret,
        isAsync: /Async$|^(solve|file|stream)$/.test(member),
      });

  function addHash(name) {
    const hash = tricrypt[name];
    const add = adder(name, hash, true);
    const options = {
      ...(/blake2x|shake/.test(name) && { length: 48 }),
      ...(/blake2/.test(name) && { key: secret(32) }),
    };
    add('', [secret(300)], options, hash);
    add('into', [Buffer.alloc(hash(message, options).length), secret(40)], options);
    add('create', [secret(200)], options, (data, given) => hash.create(given).update(data).digest());
    add('many', [[secret(3), secret(200), secret(70)]], options);
    add('file', [__filename], options);
    add('stream', [[secret(3), secret(600)]], options);
  }

  function addMerkle() {
    const add = adder('merkle', tricrypt.merkle, false);
    const leaves = [1, 2, 3].map((size) => seededBytes('leaf', size));
    add('root', [leaves], {});
    add('prove', [leaves, 1], {});
    add('proveAll', [leaves], {});
    add('verify', [tricrypt.merkle.prove(leaves, 1), leaves[1], tricrypt.merkle.root(leaves)], { size: 3 });
  }

  function addBase64(name) {
    const add = adder(name, tricrypt[name], false);
    add('encode', [message]);
    add('decode', [message.toString(name)]);
  }

  function addScheme(name) {
    const scheme = tricrypt[name];
    const [addSecret, add] = [true, false].map((isSecret) => adder(name, scheme, isSecret));
    const { secretKey, publicKey } = scheme.keyPair(secret(name.includes('448') ? 57 : 32));
    const options = /ctx|ph|448/.test(name) ? { context: seededBytes('context', 5) } : {};
    const signing = /^ed/.test(name) ? options : { randomness: secret(32, 'randomness') };
    const signature = scheme.sign(message, secretKey, signing);
    const item = { signature, message, publicKey };
    addSecret('keyPair', [secretKey]);
    addSecret('sign', [message, secretKey], signing);
    addSecret('SigningKey', [secretKey], undefined, (key) =>
      scheme.sign(message, new scheme.SigningKey(key), signing),
    );
    for (const [form, bytes] of [
      ['fromSodium', Buffer.concat([secretKey, publicKey])],
      ['fromExpanded', secret(64)],
    ]) {
      const read = scheme.SigningKey[form];
      if (read) addSecret(`SigningKey.${form}`, [bytes], undefined, (key) => read(key).publicKey);
    }
    for (const member of ['verify', 'verifyAsync']) add(member, [signature, message, publicKey], options);
    add('VerifyingKey', [publicKey], undefined, (key) =>
      scheme.verify(signature, message, new scheme.VerifyingKey(key), options),
    );
    for (const member of ['verifyBatch', 'findInvalid', 'verifyBatchAsync', 'findInvalidAsync']) {
      add(member, [[item, { ...item }]], options);
    }
  }

  function addWithHash() {
    const scheme = tricrypt.ed25519.withHash(tricrypt.blake2b);
    const [addSecret, add] = [true, false].map((isSecret) => adder('ed25519.withHash', scheme, isSecret));
    const { secretKey, publicKey } = scheme.keyPair(secret(32));
    addSecret('keyPair', [secretKey]);
    addSecret('sign', [message, secretKey], {});
    add('verify', [scheme.sign(message, secretKey), message, publicKey], {});
  }

  function addEcdsa(name) {
    const scheme = tricrypt[name];
    const [addSecret, add] = [true, false].map((isSecret) => adder(name, scheme, isSecret));
    const peer = scheme.keyPair(seededBytes('peer', 32)).publicKey;
    const signature = scheme.sign(message, secret(32), { format: 'recoverable' });
    const item = { signature, message };
    add('recover', [signature, message], {});
    for (const member of ['recoverMany', 'recoverManyAsync']) add(member, [[item, { ...item }]], {});
    addSecret('sharedSecret', [secret(32), peer]);
    add('convertPublicKey', [peer], { compressed: false });
    add('convertSignature', [signature], { from: 'recoverable', to: 'der' });
    adder('slip10', tricrypt.slip10, true)('derive', [secret(32), "m/44'/0"], { curve: name });
  }

  function addTaproot() {
    const { schnorr } = tricrypt;
    const root = seededBytes('root', 32);
    adder('schnorr', schnorr, false)('taprootOutputKey', [schnorr.keyPair(secret(32)).publicKey, root]);
    adder('schnorr', schnorr, true)('taprootSecretKey', [secret(32), root]);
  }

  function addSlhDsa() {
    const scheme = tricrypt.slhDsa('SPHINCS-Xoodyak-128f');
    const add = adder('slhDsa', scheme, true);
    const { secretKey, publicKey } = scheme.keyPair(secret(48));
    const options = { randomness: secret(16) };
    add('keyPair', [secret(48)]);
    add('sign', [message, secretKey], options);
    add('signAsync', [message, secretKey], options);
    const claim = [scheme.sign(message, secretKey, options), message, publicKey];
    for (const member of ['verify', 'verifyAsync']) adder('slhDsa', scheme, false)(member, claim, {});
  }

  function addBls() {
    const scheme = tricrypt.bls();
    const [addSecret, add] = [true, false].map((isSecret) => adder('bls', scheme, isSecret));
    const { secretKey, publicKey } = scheme.keyGen(secret(32));
    const signature = scheme.sign(message, secretKey);
    const item = { signature, message, publicKey };
    const keysOf = (keys) => keys.map((key) => key.publicKey);
    add('', [], { dst: seededBytes('dst', 9) }, (options) => tricrypt.bls(options).sign(message, secretKey));
    for (const member of ['keyPair', 'provePossession']) addSecret(member, [secretKey]);
    addSecret('keyGen', [secret(32)], { info: message });
    addSecret('deriveKeyPair', [secret(32), 'm/12381']);
    addSecret('sign', [message, secretKey], {});
    addSecret('SigningKey', [secretKey], undefined, (key) =>
      scheme.sign(message, new scheme.SigningKey(key)),
    );
    add('VerifyingKey', [publicKey], undefined, (key) => new scheme.VerifyingKey(key).publicKey);
    add('parsePublicKeys', [[publicKey]], undefined, (keys) => keysOf(scheme.parsePublicKeys(keys)));
    add('parsePublicKeysAsync', [[publicKey]], {}, (...args) =>
      scheme.parsePublicKeysAsync(...args).then(keysOf),
    );
    for (const member of ['verify', 'verifyAsync']) add(member, [signature, message, publicKey], {});
    for (const member of ['verifyBatch', 'findInvalidAsync']) add(member, [[item]], {});
    for (const member of ['findInvalid', 'verifyBatchAsync'])
      add(member, [[{ signature, message, publicKeys: [publicKey] }]], {});
    add('verifyAggregate', [signature, message, [publicKey]]);
    add('verifyAggregateAsync', [signature, message, [publicKey]], {});
    add('verifyAggregateDistinct', [signature, [{ message, publicKey }]]);
    add('verifyPossession', [scheme.provePossession(secretKey), publicKey]);
    add('aggregate', [[signature, signature]]);
    add('aggregateAsync', [[signature, signature]], {});
    add('aggregatePublicKeys', [[publicKey, publicKey]]);
  }

  function addKeyTools() {
    for (const [name, size] of [
      ['x25519', 32],
      ['x448', 56],
    ]) {
      const add = adder(name, tricrypt[name], true);
      add('keyPair', [secret(size)]);
      add('sharedSecret', [secret(size), seededBytes('peer', size)]);
    }
    const { ed25519, slip10 } = tricrypt;
    adder('ed25519', ed25519, true)('toX25519SecretKey', [secret(32)]);
    adder('ed25519', ed25519, false)('toX25519PublicKey', [ed25519.keyPair(secret(32)).publicKey]);
    adder('slip10', slip10, true)('derive', [secret(32), "m/44'/148'"]);
  }

  function addGroups() {
    const { ed25519, ristretto255 } = tricrypt;
    const [a, b] = ['a', 'b'].map((which) => ed25519.scalar.reduce(secret(64, which)));
    const addScalar = adder('ed25519.scalar', ed25519.scalar, true);
    addScalar('reduce', [secret(64)]);
    for (const member of ['add', 'subtract', 'multiply']) addScalar(member, [a, b]);
    for (const member of ['negate', 'invert']) addScalar(member, [a]);

    for (const name of ['ed25519', 'ristretto255']) {
      const { Point } = tricrypt[name];
      const [addSecret, add] = [true, false].map((isSecret) => adder(`${name}.Point`, Point, isSecret));
      const point = Point.BASE.multiply(a);
      add('fromBytes', [point.toBytes()]);
      add('msmVartime', [
        [point, Point.BASE],
        [a, b],
      ]);
      addSecret('multiply', [b], undefined, (scalar) => point.multiply(scalar).toBytes());
      for (const member of ['add', 'subtract', 'equals'])
        addSecret(member, [Point.BASE], undefined, (other) => point[member](other));
    }
    adder('ed25519.Point', ed25519.Point, true)('fromAffine', [ed25519.Point.BASE.multiply(a).toAffine()]);
    const addRistretto = adder('ristretto255.Point', ristretto255.Point, true);
    addRistretto('fromUniformBytes', [secret(64)]);
    addRistretto('hashToGroup', [secret(20), message]);

    for (const [name, size] of [
      ['field25519', 32],
      ['field448', 56],
    ]) {
      const add = adder(name, tricrypt[name], true);
      for (const member of ['add', 'subtract', 'multiply', 'equals'])
        add(member, [secret(5 * size), secret(5 * size, 'b')]);
      for (const member of ['square', 'invert', 'sqrt']) add(member, [secret(5 * size)]);
    }
  }

  function addOprf(name) {
    const mode = tricrypt[name];
    const add = adder(name, mode, true);
    const input = secret(20);
    const { secretKey, publicKey } = mode.deriveKeyPair(secret(32));
    const { blind, blinded } = mode.blind(input, { blind: tricrypt.ristretto255.scalar.reduce(secret(64)) });
    const answer = mode.blindEvaluate(secretKey, blinded);
    add('keyPair', [secretKey]);
    add('deriveKeyPair', [secret(32), message]);
    add('blind', [input], { blind });
    add('evaluate', [secretKey, input], {});
    if (name === 'oprf') {
      add('blindEvaluate', [secretKey, blinded], {});
      add('finalize', [input, blind, answer], {});
    } else {
      // The proof is random.
      add('blindEvaluate', [secretKey, blinded], {}, (...args) => mode.blindEvaluate(...args).evaluated);
      add('finalize', [input, blind, answer.evaluated, blinded, publicKey, answer.proof], {});
    }
  }

  function addPoseidon() {
    const add = adder('poseidon', tricrypt.poseidon, true);
    const [a, b] = ['a', 'b'].map((which) => BigInt(`0x${secret(31, which).toString('hex')}`));
    add('', [[a, b]], undefined, tricrypt.poseidon);
    add('many', [[[a], [a, b], [b, a], [b, b]]]);
  }

  function addGroth16() {
    const { groth16 } = tricrypt;
    const add = adder('groth16', groth16, false);
    const [circuit, zcash] = CURVES.map((curve) => new Circuit(curve, 1));
    const key = groth16.VerifyingKey.fromSnarkjs(circuit.toSnarkjs());
    const { bytes: proof, inputBytes: inputs } = circuit.prove('proof');
    for (const member of ['verify', 'verifyAsync']) add(member, [proof, inputs, key], {});
    for (const member of ['verifyBatch', 'findInvalid', 'verifyBatchAsync', 'findInvalidAsync']) {
      add(member, [[0, 1].map(() => ({ proof, inputs })), key], {});
    }
    const options = { curve: 'bn254' };
    const addKey = (member, saved, given) => {
      const read = groth16.VerifyingKey[member];
      add(`VerifyingKey.${member}`, [saved], given, (...args) => read(...args).inputCount);
    };
    addKey('fromSnarkjs', circuit.toSnarkjs());
    addKey('fromArkworks', circuit.toArkworks(), options);
    addKey('fromSuiPrepared', circuit.toSuiPrepared(), options);
    addKey('fromBellman', zcash.toBellman());
    const { G, H, toEvm } = circuit.curve;
    const pairs = Buffer.concat([G, H, G.negate(), H].map(toEvm));
    adder('pairingCheck', tricrypt, false)('', [pairs], options, tricrypt.pairingCheck);
  }

  function addEquihash() {
    const { equihash } = tricrypt;
    const add = adder('equihash', equihash, false);
    const headers = Array.from({ length: 20 }, (_, i) => seededBytes(i, 140).fill(0x10, 104, 108));
    const header = headers.find((candidate) => equihash.solveSync(candidate, PUZZLE).length > 0);
    const [solution] = equihash.solveSync(header, PUZZLE);
    const block = Buffer.concat([header, Buffer.of(solution.length), solution]);
    const share = { ...PUZZLE, target: 2n ** 256n - 1n };
    for (const member of ['verify', 'findFault']) add(member, [header, solution], PUZZLE);
    for (const member of ['solve', 'solveSync']) add(member, [header], PUZZLE);
    add('mine', [header], { ...PUZZLE, nonceCount: 20 }, (...args) => equihash.mine(...args).next());
    add('parseBlockHeader', [block]);
    const { version, previousHash, merkleRoot, commitments, time, bits, nonce } =
      equihash.parseBlockHeader(block);
    add('serializeBlockHeader', [
      { version, previousHash, merkleRoot, commitments, time, bits, nonce, solution },
    ]);
    add('checkShare', [header, solution], share);
    add('bitsToTarget', [bits]);
    add('targetToBits', [share.target]);
    add('verifyBlockHeader', [block], share);
    add('findInvalidBlockHeadersAsync', [[block, header]], share);
    add('toIndices', [solution], PUZZLE);
    add('fromIndices', [equihash.toIndices(solution, PUZZLE)], PUZZLE);
    add('canonicalize', [[3, 2, 1, 0]]);
    add('memoryFor', [], PUZZLE);
  }

  HASHES.forEach(addHash);
  ['base64', 'base64url'].forEach(addBase64);
  SCHEMES.forEach(addScheme);
  addWithHash();
  ['secp256k1', 'p256'].forEach(addEcdsa);
  ['oprf', 'voprf', 'poprf'].forEach(addOprf);
  for (const add of [addMerkle, addTaproot, addSlhDsa, addKeyTools, addGroups, addEquihash]) add();
  addPoseidon();
  addGroth16();
  addBls();
  return entries;
}

module.exports = { catalogue };
