'use strict';

// What a stranger may send. Each claim differs in one way from a valid one, which it would be if read leniently.

const test = require('tape');
const { groth16 } = require('tricrypt/pairing');
const { codeOf, holdsForAll } = require('../support');
const { Circuit, packInputs } = require('../support/groth16');
const { mapLeaves, replaceAt } = require('../support/trees');
const { SETTINGS, cofactorPoint } = require('./support');

const fail = () => {
  throw new Error('from a getter');
};

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

/** Asserts that each named `[proof, inputs]` is refused alone and among valid proofs. */
function refusesAll(t, { key, good }, claims) {
  const names = Object.keys(claims);
  const passing = names.filter((name) => groth16.verify(...claims[name], key) !== false);
  t.deepEqual(passing, [], 'alone');
  const valid = { proof: good.bytes, inputs: good.inputs };
  const items = [valid, ...Object.values(claims).map(([proof, inputs]) => ({ proof, inputs })), valid];
  t.deepEqual(
    groth16.findInvalid(items, key).map((index) => names[index - 1]),
    names,
    'in a batch',
  );
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

for (const setting of SETTINGS) {
  const { curve, circuit, key, good } = setting;
  const { object, bytes, inputs } = good;

  test(`${curve.name}: a proof and its inputs verify in every form`, (t) => {
    const { pi_a, pi_b, pi_c } = object;
    const proofs = [object, bytes, { pi_a, pi_b, pi_c }, mapLeaves({ pi_a, pi_b, pi_c }, BigInt)];
    const apart = inputs.map((input) => packInputs([input]));
    const forms = [inputs, inputs.map(String), good.inputBytes, apart, [String(inputs[0]), apart[1]]];
    holdsForAll(t, proofs, (proof) => groth16.verify(proof, inputs, key), 'proofs');
    holdsForAll(t, forms, (form) => groth16.verify(bytes, form, key), 'inputs');
    const [a, b, c] = good.points;
    t.ok(
      groth16.verify(curve.encodeProof([a.negate(), b.negate(), c]).bytes, inputs, key),
      'and is malleable',
    );
    t.end();
  });

  test(`${curve.name}: an input has one value and one spelling`, (t) => {
    const proof = circuit.prove('small', [16n, 0n]).bytes;
    t.ok(groth16.verify(proof, ['16', '0'], key));
    const firsts = [
      16,
      '016',
      '+16',
      ' 16',
      '16 ',
      '16\n',
      '0x10',
      '0b10000',
      '16n',
      '16.0',
      '1_6',
      '١٦',
      ['16'],
    ];
    firsts.push(
      { toString: () => '16' },
      Object('16'),
      Object(16n),
      Buffer.of(16),
      Buffer.alloc(33).fill(16, 0, 1),
    );
    firsts.push(
      ...[curve.order, -curve.order, 2n ** 256n, -(2n ** 256n)].flatMap((n) => [16n + n, `${16n + n}`]),
    );
    const seconds = ['', '00', '-0', 0, null, undefined, false, [], curve.order, new Uint8Array(0)];
    refusesAll(t, setting, {
      ...Object.fromEntries(firsts.map((first, i) => [`first ${i}`, [proof, [first, 0n]]])),
      ...Object.fromEntries(seconds.map((second, i) => [`second ${i}`, [proof, [16n, second]]])),
      'plus r, as bytes': [proof, packInputs([16n + curve.order, 0n])],
      'one too few': [proof, [16n]],
      'one too many': [proof, [16n, 0n, 0n]],
      'a byte too many': [proof, Buffer.concat([packInputs([16n, 0n]), Buffer.of(0)])],
      'a hole': [proof, Object.assign(new Array(2), [16n])],
      'no array': [proof, { 0: 16n, 1: 0n, length: 2 }],
      none: [proof, undefined],
    });
    t.end();
  });

  test(`${curve.name}: a coordinate is reduced, and a point is affine or infinity`, (t) => {
    const claims = {};
    mapLeaves(object, (leaf, path) => {
      if (!path.startsWith('/pi_')) return;
      const number = BigInt(leaf);
      const changes = {
        p: number + curve.prime,
        '-p': number - curve.prime,
        2: number + 2n,
        wrap: number + 2n ** 512n,
      };
      for (const [name, value] of Object.entries({ ...changes, text: `0${leaf}`, number: Number(leaf) })) {
        claims[`${path} ${name}`] = [replaceAt(object, path, value), inputs];
      }
    });
    claims['z = 1 + i'] = [replaceAt(object, '/pi_b/2/1', '1'), inputs];
    refusesAll(t, setting, claims);
    t.end();
  });

  test(`${curve.name}: infinity is a third entry of zero, and not the point (0, 0)`, (t) => {
    // With these inputs, e(A, B) = e(alpha, beta) e(L, gamma) for A = alpha and B = beta.
    const { ic } = circuit.trapdoor;
    const vanishing = [curve.Fr.create(-ic[0] * curve.Fr.inv(ic[1])), 0n];
    const proof = curve.encodeProof([...circuit.points.slice(0, 2), curve.g1(0n)]);
    const withC = (pi_c) => [{ ...proof.object, pi_c }, vanishing];
    t.ok(groth16.verify(proof.bytes, vanishing, key));
    t.ok(groth16.verify(...withC(['0', '1', '0']), key));
    refusesAll(t, setting, {
      origin: withC(['0', '0', '1']),
      'x = p': withC([String(curve.prime), '1', '0']),
      'z = 2': withC(['0', '1', '2']),
      'no z': withC(['0', '0']),
    });
    t.end();
  });

  test(`${curve.name}: every point is in its subgroup`, (t) => {
    const claims = {};
    for (const index of curve.name === 'bn254' ? [1] : [0, 1, 2]) {
      const extra = cofactorPoint(curve, index === 1 ? curve.noble.G2 : curve.noble.G1);
      const proof = curve.encodeProof(good.points.with(index, good.points[index].add(extra)));
      for (const form of ['object', 'bytes'])
        claims[`${'ABC'[index]} in the ${form}`] = [proof[form], inputs];
    }
    // Beside an A at infinity, B changes nothing.
    const { alpha, beta, gamma, delta, ic } = circuit.trapdoor;
    const c = curve.g1(-(alpha * beta + ic[0] * gamma) * curve.Fr.inv(delta));
    const withB = (b) => [curve.encodeProof([curve.g1(0n), b, c]).bytes, [0n, 0n]];
    t.ok(groth16.verify(...withB(curve.H), key));
    refusesAll(t, setting, { ...claims, 'B beside infinity': withB(cofactorPoint(curve, curve.noble.G2)) });
    t.end();
  });

  test(`${curve.name}: a malformed or hostile proof is false`, async (t) => {
    const claims = mapValues(
      {
        null: null,
        missing: undefined,
        text: JSON.stringify(object),
        hex: bytes.toString('hex'),
        number: 1,
        symbol: Symbol('proof'),
        array: [object.pi_a, object.pi_b, object.pi_c],
        empty: {},
        'another protocol': { ...object, protocol: 'plonk' },
        'another curve': { ...object, curve: curve.name === 'bn254' ? 'bls12381' : 'bn128' },
        'a fourth entry': { ...object, pi_a: [...object.pi_a, '0'] },
        'a third half': { ...object, pi_b: object.pi_b.map((element) => [...element, '0']) },
        'no array': { ...object, pi_a: { ...object.pi_a, length: 3 } },
        holes: { ...object, pi_c: new Array(3) },
        'a getter that throws': Object.defineProperty({ ...object }, 'pi_b', { get: fail }),
        'a proxy that throws': new Proxy(object, { get: fail, has: fail, getPrototypeOf: fail }),
        'a revoked proxy': revoked(object),
        'a revoked point': { ...object, pi_a: revoked(object.pi_a) },
        'a byte too few': bytes.subarray(0, -1),
        'a byte too many': Buffer.concat([bytes, Buffer.of(0)]),
        'uncompressed bytes': Buffer.concat(good.points.map(curve.toEvm)),
      },
      (proof) => [proof, inputs],
    );
    claims['revoked inputs'] = [bytes, revoked(inputs)];
    const failingAt = (target, name) => Object.defineProperty(structuredClone(target), name, { get: fail });
    claims['an input that throws'] = [bytes, failingAt(inputs, 0)];
    claims['an entry that throws'] = [{ ...object, pi_a: failingAt(object.pi_a, 2) }, inputs];
    claims['a half that throws'] = [
      { ...object, pi_b: object.pi_b.with(0, failingAt(object.pi_b[0], 1)) },
      inputs,
    ];
    for (const name of ['protocol', 'curve', 'pi_a', 'pi_c']) {
      claims[`a ${name} that throws`] = [failingAt(object, name), inputs];
    }
    refusesAll(t, setting, claims);
    const verdicts = await Promise.all(
      Object.values(claims).map((claim) => groth16.verifyAsync(...claim, key)),
    );
    holdsForAll(t, verdicts, (verdict) => verdict === false, 'verifyAsync');
  });

  test(`${curve.name}: keys of many inputs, on both sides of the count that has tables`, (t) => {
    for (const count of [0, 16, 17, 40]) {
      const wide = new Circuit(curve, count, `wide ${count}`);
      const wideKey = groth16.VerifyingKey.fromArkworks(wide.toArkworks(), { curve: curve.name });
      const items = ['first', 'second']
        .map((seed) => wide.prove(seed))
        .map((p) => ({ ...p, proof: p.bytes }));
      t.equal(wideKey.inputCount, count);
      t.ok(groth16.verify(items[0].proof, items[0].inputs, wideKey), `${count} inputs`);
      t.ok(groth16.verifyBatch(items, wideKey), `${count} inputs, in a batch`);
      if (count === 0) continue;
      const wrong = { ...items[1], inputs: items[1].inputs.with(-1, 1n) };
      t.deepEqual(groth16.findInvalid([items[0], wrong], wideKey), [1], 'the last input counts');
    }
    t.end();
  });
}

const [{ key, good }] = SETTINGS;

test('no element of an enormous claim is read', (t) => {
  let reads = 0;
  const count = (target, name) => (name === 'length' ? 2 ** 32 - 1 : void reads++);
  const endless = new Proxy([], { get: count });
  const claims = [
    [good.bytes, endless],
    [{ ...good.object, pi_a: endless }, good.inputs],
    [{ ...good.object, pi_b: [endless, endless, endless] }, good.inputs],
    // Parsing these digits would take BigInt minutes, or throw.
    [good.bytes, ['9'.repeat(2 ** 26), '1']],
    [good.bytes, [1n << 100_000_000n, 1n]],
  ];
  holdsForAll(t, claims, (claim) => groth16.verify(...claim, key) === false, 'is false');
  t.equal(reads, 0);
  t.end();
});

test('each member is read once, and a getter may call the library', (t) => {
  const reads = [];
  const watched = (value, path) =>
    typeof value !== 'object'
      ? value
      : new Proxy(value, {
          get(target, name) {
            reads.push(`${path}/${name}`);
            groth16.verify({ ...good.object, pi_c: good.object.pi_a }, [], key);
            return watched(target[name], `${path}/${name}`);
          },
        });
  t.ok(groth16.verify(watched(good.object, 'proof'), watched(good.inputs, 'inputs'), key));
  t.deepEqual(reads, [...new Set(reads)]);
  t.end();
});

test('a valid proof is never false because the stack ran out', (t) => {
  const items = [{ proof: good.object, inputs: good.inputs }];
  const calls = [() => groth16.verify(good.object, good.inputs, key), () => groth16.verifyBatch(items, key)];
  for (const call of calls) {
    t.ok(call());
    let [verdict, overflows] = [undefined, 0];
    // It calls at each depth, from the deepest up, until there is room for an answer.
    const descend = () => {
      try {
        descend();
      } catch {
        overflows++;
      }
      verdict ??= call();
    };
    descend();
    t.deepEqual([verdict, overflows > 1], [true, true]);
  }
  t.end();
});

test("a wrong key, or bytes in another wrapper, is the caller's mistake", (t) => {
  const { bytes, inputs, inputBytes } = good;
  const calls = [
    () => groth16.verify(bytes, inputs, SETTINGS[0].circuit.toSnarkjs()),
    () => groth16.verify(null, inputs, Object.create(groth16.VerifyingKey.prototype)),
    () => groth16.verify(key, inputs, bytes),
    () => groth16.verify(new Uint8Array(bytes).buffer, inputs, key),
    () => groth16.verify(bytes, new Int8Array(inputBytes), key),
    () => groth16.verifyBatch([null], key),
    () => groth16.verifyBatch([], undefined),
    () => new groth16.VerifyingKey(bytes),
  ];
  holdsForAll(t, calls, (call) => codeOf(call) === 'ERR_TC_TYPE', 'ERR_TC_TYPE');
  t.end();
});
