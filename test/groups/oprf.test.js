'use strict';

const crypto = require('node:crypto');
const test = require('tape');
const tricrypt = require('tricrypt');
const { hex, fromHex, seededBytes, vectorTest, holdsForAll } = require('../support');

const { oprf, voprf, poprf } = tricrypt;
const { Point, scalar } = tricrypt.ristretto255;
const info = seededBytes('info', 300);
const inputs = [0, 1, 300, 65535].map((size) => seededBytes('input', size));
const flipped = (bytes, index) => Buffer.from(bytes).fill(bytes[index] ^ 2, index, index + 1);

/** Runs `action` while the system's next random scalar is `nonce`, which the API lets nobody choose. */
function withNonce(nonce, action) {
  const { randomFillSync } = crypto;
  crypto.randomFillSync = (bytes) => (bytes.fill(0).set(nonce), bytes);
  try {
    return action();
  } finally {
    crypto.randomFillSync = randomFillSync;
  }
}

/** A whole exchange, as the arguments of `finalize`. */
function exchange(protocol, keys, batch, options) {
  const requests = batch.map((input) => protocol.blind(input));
  const blinded = requests.map((request) => request.blinded);
  const { evaluated, proof } = protocol.blindEvaluate(keys.secretKey, blinded, options);
  const blind = requests.map((request) => request.blind);
  return { input: batch, blind, evaluated, blinded, publicKey: keys.publicKey, proof, options };
}

test('oprf: RFC 9497, appendix A.1.1', (t) => {
  const { secretKey } = oprf.deriveKeyPair(Buffer.alloc(32, 0xa3), 'test key');
  t.equal(hex(secretKey), '5ebcea5ee37023ccb9fc2d2019f9d7737be85591ae8652ffa9ef0f4d37063b0e');
  const { blind, blinded } = oprf.blind(Buffer.of(0));
  t.equal(
    hex(oprf.finalize(Buffer.of(0), blind, oprf.blindEvaluate(secretKey, blinded))),
    '527759c3d9366f277d8c6020418d96bb393ba2afb20ff90df23fb7708264e2f3ab9135e3bd69955851de4b1f9fe8a0973396719b7912ba9ee8aa7d0b5e24bcf6',
  );
  t.notDeepEqual(oprf.blind(Buffer.of(0)).blinded, blinded, 'each request looks new');
  t.end();
});

test('oprf: each side works with noble on the other', async (t) => {
  const noble = (await import('@noble/curves/ed25519.js')).ristretto255_oprf;
  const seed = seededBytes('seed', 32);
  for (const [ours, theirs, options] of [
    [voprf, noble.voprf],
    [poprf, noble.poprf(info), { info }],
  ]) {
    const keys = ours.deriveKeyPair(seed, info);
    t.equal(hex(keys.publicKey), hex(theirs.deriveKeyPair(seed, info).publicKey));
    const { blind, blinded, evaluated, proof } = exchange(ours, keys, inputs, options);
    const items = inputs.map((input, i) => ({
      input,
      blind: blind[i],
      blinded: blinded[i],
      evaluated: evaluated[i],
    }));
    const outputs = inputs.map((input) => hex(ours.evaluate(keys.secretKey, input, options)));
    const tweakedKey = options && theirs.blind(inputs[1], keys.publicKey).tweakedKey;
    const accepted = options
      ? theirs.finalizeBatch(items, proof, tweakedKey)
      : theirs.finalizeBatch(items, keys.publicKey, proof);
    t.deepEqual(accepted.map(hex), outputs, 'our server');
    const answer = theirs.blindEvaluateBatch(keys.secretKey, ...(options ? [] : [keys.publicKey]), blinded);
    t.deepEqual(
      ours.finalize(inputs, blind, answer.evaluated, blinded, keys.publicKey, answer.proof, options).map(hex),
      outputs,
      'our client',
    );
  }
});

for (const [name, options] of [['voprf'], ['poprf', { info }]]) {
  const protocol = tricrypt[name];

  test(`${name}: refuses every altered answer`, (t) => {
    const keys = protocol.keyPair();
    const honest = exchange(protocol, keys, inputs.slice(0, 3), options);
    const finalize = (change) => () => protocol.finalize(...Object.values({ ...honest, ...change }));
    const { proof, evaluated, blinded } = honest;
    const plusOrder = (offset) => {
      const number =
        BigInt(`0x${hex(Buffer.from(proof.subarray(offset, offset + 32)).reverse())}`) + scalar.ORDER;
      return Buffer.from(proof).fill(fromHex(number.toString(16)).reverse(), offset, offset + 32);
    };
    const forgeries = {
      'another key': { publicKey: protocol.keyPair().publicKey },
      'the challenge': { proof: flipped(proof, 0) },
      'the response': { proof: flipped(proof, 32) },
      'an unreduced challenge': { proof: plusOrder(0) },
      'an unreduced response': { proof: plusOrder(32) },
      'a zero proof': { proof: Buffer.alloc(64) },
      'the last answer': { evaluated: evaluated.with(2, Point.BASE.toBytes()) },
      'the last request': { blinded: blinded.with(2, Point.BASE.toBytes()) },
      'the order of the answers': { evaluated: evaluated.toReversed() },
      ...(options && { 'another info': { options: { info: 'other' } } }),
    };
    t.deepEqual(
      finalize({})(),
      honest.input.map((input) => protocol.evaluate(keys.secretKey, input, options)),
    );
    for (const [what, change] of Object.entries(forgeries))
      t.throws(finalize(change), { code: 'ERR_TC_PROOF' }, what);
    const respelt = Buffer.from(keys.publicKey).fill(keys.publicKey[31] | 0x80, 31);
    for (const bad of [Buffer.alloc(32), Buffer.alloc(32, 0xff), respelt]) {
      const code = 'ERR_TC_ENCODING';
      t.throws(finalize({ evaluated: evaluated.with(1, bad) }), { code, message: /evaluated\[1\]/ });
      t.throws(finalize({ blinded: blinded.with(1, bad) }), { code, message: /blinded\[1\]/ });
      t.throws(finalize({ publicKey: bad }), { code, message: /publicKey/ });
      t.throws(() => protocol.blindEvaluate(keys.secretKey, [blinded[0], bad], options), {
        code,
        message: /blinded\[1\]/,
      });
    }
    t.notDeepEqual(protocol.blindEvaluate(keys.secretKey, blinded, options).proof, proof, 'a fresh nonce');
    t.end();
  });
}

test('poprf: a key that the info cancels is of no use to either side', async (t) => {
  const { ristretto255_hasher: hasher } = await import('@noble/curves/ed25519.js');
  const dst = (purpose) => Buffer.from(`${purpose}-OPRFV1-\x02-ristretto255-SHA512`);
  const toScalar = (...parts) => hasher.hashToScalar(Buffer.concat(parts), { DST: dst('HashToScalar') });
  const framed = (bytes) => Buffer.concat([Buffer.of(bytes.length >> 8, bytes.length & 255), bytes]);
  const tweak = toScalar(Buffer.from('Info'), framed(info));
  const { secretKey, publicKey } = poprf.keyPair(scalar.negate(tweak));
  const { blind, blinded } = poprf.blind(inputs[1]);
  t.throws(() => poprf.evaluate(secretKey, inputs[1], { info }), { code: 'ERR_TC_ENCODING' });
  t.throws(() => poprf.blindEvaluate(secretKey, blinded, { info }), { code: 'ERR_TC_ENCODING' });

  // A zero public key tweaks to [tweak]G, whose logarithm anyone knows: here is a proof that holds for it.
  const tweaked = Point.BASE.multiply(tweak).toBytes();
  const answer = Point.fromBytes(blinded).multiply(scalar.invert(tweak));
  const seed = crypto
    .createHash('sha512')
    .update(framed(tweaked))
    .update(framed(dst('Seed')))
    .digest();
  const weight = toScalar(
    framed(seed),
    Buffer.alloc(2),
    framed(answer.toBytes()),
    framed(blinded),
    Buffer.from('Composite'),
  );
  const m = answer.multiply(weight);
  const transcript = [tweaked, ...[m, m.multiply(tweak), Point.BASE, m].map((point) => point.toBytes())];
  const challenge = scalar.reduce(toScalar(...transcript.map(framed), Buffer.from('Challenge')));
  const proof = Buffer.concat([challenge, scalar.subtract(1n, scalar.multiply(challenge, tweak))]);
  const finalize = (key) => () =>
    poprf.finalize(inputs[1], blind, answer.toBytes(), blinded, key, proof, { info });
  t.throws(finalize(Buffer.alloc(32)), { code: 'ERR_TC_ENCODING' });
  t.throws(finalize(publicKey), { code: 'ERR_TC_PROOF' });
});

test('oprf: limits, shapes and options', (t) => {
  const { secretKey } = oprf.keyPair();
  const { blind, blinded } = oprf.blind(inputs[1]);
  const long = Buffer.alloc(65536);
  const refusals = {
    ERR_TC_LIMIT: [
      () => oprf.blind(long),
      () => oprf.evaluate(secretKey, long),
      () => oprf.finalize(long, blind, blinded),
      () => oprf.deriveKeyPair(secretKey, long),
      () => poprf.evaluate(secretKey, inputs[1], { info: long }),
      () => voprf.blindEvaluate(secretKey, new Array(65537)),
    ],
    ERR_TC_LENGTH: [
      () => voprf.blindEvaluate(secretKey, []),
      () => oprf.finalize([inputs[1]], [blind, blind], [blinded]),
    ],
    ERR_TC_TYPE: [
      () => oprf.keyPair(undefined),
      () => oprf.finalize([inputs[1]], blind, [blinded]),
      () => poprf.evaluate(secretKey, inputs[1], info),
      () => oprf.finalize(inputs[1], blind, blinded, blinded, blinded, Buffer.alloc(64)),
    ],
    ERR_TC_OPTION: [
      () => voprf.evaluate(secretKey, inputs[1], { info }),
      () => oprf.blindEvaluate(secretKey, blinded, { info }),
      () => oprf.blind(inputs[1], { blinds: blind }),
    ],
    ERR_TC_ENCODING: [
      () => oprf.keyPair(0n),
      () => oprf.blind(inputs[1], { blind: 0n }),
      () => oprf.finalize(inputs[1], 0n, blinded),
      () => oprf.finalize(inputs[1], blind, Buffer.alloc(32)),
      () => poprf.evaluate(0n, inputs[1]),
    ],
  };
  for (const [code, calls] of Object.entries(refusals))
    for (const call of calls) t.throws(call, { code }, String(call));
  t.end();
});

vectorTest('oprf: RFC 9497', 'curves/rfc9497-ristretto255-sha512.json', (t, { suites }) => {
  for (const suite of suites) {
    const protocol = tricrypt[suite.mode.toLowerCase()];
    const { secretKey, publicKey } = protocol.deriveKeyPair(fromHex(suite.seed), fromHex(suite.keyInfo));
    t.equal(hex(secretKey), suite.secretKey);
    if (protocol !== oprf) t.equal(hex(publicKey), suite.publicKey);
    holdsForAll(
      t,
      suite.vectors,
      (vector) => {
        const [input, blinds] = [vector.inputs.map(fromHex), vector.blinds.map(fromHex)];
        const options = protocol === poprf ? { info: fromHex(vector.info) } : undefined;
        const blinded = input.map((bytes, i) => protocol.blind(bytes, { blind: blinds[i] }).blinded);
        const answer = withNonce(fromHex(vector.proofRandomScalar ?? ''), () =>
          protocol.blindEvaluate(secretKey, blinded, options),
        );
        const { evaluated, proof } = protocol === oprf ? { evaluated: answer } : answer;
        const outputs = protocol.finalize(
          input,
          blinds,
          evaluated,
          ...(proof ? [blinded, publicKey, proof, options] : []),
        );
        const direct = input.map((bytes) => protocol.evaluate(secretKey, bytes, options));
        const expected = [vector.blindedElements, vector.evaluatedElements, vector.outputs, vector.outputs];
        return (
          (proof && hex(proof)) === vector.proof &&
          [blinded, evaluated, outputs, direct].flat().map(hex).join() === expected.join()
        );
      },
      suite.mode,
    );
  }
});
