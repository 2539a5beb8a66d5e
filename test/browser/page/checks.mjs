// What the tests run in a page or a worker. Each function takes the entry points' namespaces, by their names.

export { replay } from './replay.mjs';

const bytes = (length, fill = 1) => new Uint8Array(length).fill(fill);

async function errorOf(call) {
  try {
    await call();
  } catch (error) {
    return error;
  }
}

/** The names of each entry point, and those whose value is not the root's. */
export function describeExports(entries) {
  const root = entries.tricrypt;
  const describe = ({ default: whole, ...named }) => ({
    names: Object.keys(named).sort(),
    unlike: Object.keys(named).filter(
      (name) => named[name] !== whole[name] || (named.info && named[name] !== root[name]),
    ),
  });
  return Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, describe(entry)]));
}

export async function describePlatform(entries) {
  const { blake2b, ed25519, ed448, equihash, field25519, info, TricryptError } = entries.tricrypt;
  const codeOf = async (call) => {
    const error = await errorOf(call);
    return error instanceof TricryptError ? error.code : String(error);
  };
  const key = new ed25519.SigningKey(bytes(32));
  const random = field25519.random(3000);

  const stop = new AbortController();
  stop.signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
  const mining = equihash.mine(bytes(40), { n: 48, k: 5, target: 0n, signal: stop.signal }).next();
  stop.abort('stopped');

  return {
    backend: info().backend,
    kernels: Object.keys(info().kernels).sort(),
    resultIsPlain: Object.getPrototypeOf(blake2b(bytes(1))) === Uint8Array.prototype,
    keysDiffer: String(ed25519.keyPair().secretKey) !== String(ed25519.keyPair().secretKey),
    longRandomIsFilled: random.subarray(-32).some((byte) => byte !== 0),
    file: await codeOf(() => blake2b.file('name')),
    toKeyObject: await codeOf(() => key.toKeyObject()),
    fromKeyObject: await codeOf(() => ed25519.VerifyingKey.fromKeyObject({})),
    foreignKey: (await errorOf(() => ed448.sign(bytes(1), key))).message,
    aborted: await errorOf(() => mining),
  };
}

/** One use of each drop-in whose original deals in Buffers, and of the stand-ins. */
export async function useDropIns(entries) {
  const [avon, blakejs, equihash, supercop] = ['avon', 'blakejs', 'equihash', 'supercop'].map(
    (name) => entries[`tricrypt/compat/${name}`].default,
  );
  const stream = avon.sumStream('B');
  stream.update('abc');
  const { publicKey, secretKey } = supercop.createKeyPair('Ab'.repeat(32));
  const { solve, verify } = equihash('khovratovich');
  const proof = await new Promise((resolve) =>
    solve(bytes(8), { n: 48, k: 5 }, (_, found) => resolve(found)),
  );
  return {
    avon: [stream.digest(), stream.digest('base64')],
    blakejs: blakejs.blake2sHex('é'),
    supercop: [supercop.createSeed().length, ...supercop.sign('é', publicKey, secretKey)],
    equihash: [proof.nonce, ...proof.value, verify(bytes(8), proof)],
    dummy: [...entries['tricrypt/insecure-dummy'].default.hash(bytes(9))],
  };
}

function signedItems(scheme, count, keySize = 32) {
  const { publicKey, secretKey } = scheme.keyPair(bytes(keySize));
  const message = bytes(32);
  const item = { signature: scheme.sign(message, secretKey), message, publicKey };
  return Array.from({ length: count }, () => item);
}

/** Each function prepares some long work, and gives the function that starts it. */
const LONG_WORK = {
  ed25519: ({ ed25519 }) => ed25519.findInvalidAsync.bind(null, signedItems(ed25519, 8000)),
  ed448: ({ ed448 }) => ed448.findInvalidAsync.bind(null, signedItems(ed448, 1500, 57)),
  secp256k1: ({ secp256k1 }) => secp256k1.findInvalidAsync.bind(null, signedItems(secp256k1, 1500)),
  verifyAsync({ p256 }) {
    const items = signedItems(p256, 1000);
    return () =>
      Promise.all(items.map((item) => p256.verifyAsync(item.signature, item.message, item.publicKey)));
  },
  bls({ bls }) {
    const items = signedItems(bls(), 100);
    items[70] = { ...items[70], message: bytes(1) };
    return () => bls().findInvalidAsync(items);
  },
  groth16({ groth16 }, { key, proof, inputs }) {
    const items = Array.from({ length: 150 }, () => ({
      proof: Uint8Array.from(proof),
      inputs: Uint8Array.from(inputs),
    }));
    items[70].inputs[0] ^= 1;
    return groth16.findInvalidAsync.bind(null, items, groth16.VerifyingKey.fromSnarkjs(key));
  },
  stream: ({ xoodyak }) => xoodyak.stream.bind(null, [bytes(2 ** 25)]),
  slhDsa({ slhDsa }) {
    const scheme = slhDsa('SLH-DSA-SHAKE-128s');
    const { secretKey } = scheme.keyPair();
    return () => scheme.signAsync(bytes(32), secretKey);
  },
  solve: ({ equihash }) => equihash.solve.bind(null, bytes(140), { n: 200, k: 9 }),
  mine:
    ({ equihash }) =>
    () =>
      equihash.mine(bytes(40), { n: 96, k: 5, target: 0n, nonceCount: 10 }).next(),
};

export const listLongWork = () => Object.keys(LONG_WORK);

/**
 * Does some long work while timers and animation frames never fire, which is the worst that a hidden tab does.
 * @returns {Promise<{ longest: number, total: number }>} In milliseconds: the longest time without a turn for us.
 */
export async function timeLongWork(entries, { name, circuit }) {
  const start = LONG_WORK[name](entries.tricrypt, circuit);
  const timers = { setTimeout, setInterval, requestAnimationFrame };
  for (const timer in timers) globalThis[timer] = () => 0;
  const { port1, port2 } = new MessageChannel();
  const started = performance.now();
  let [last, longest] = [started, 0];
  const beat = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(undefined);
  };
  port1.onmessage = beat;
  beat();
  await start();
  beat();
  port1.close();
  Object.assign(globalThis, timers);
  return { longest, total: last - started };
}
