'use strict';
// Signing and checking through each SDK's public calls, offline. Each takes the SDK, a secret and a 32-byte message.
// `sign` gives the signature. `check` gives the verdict on it, or whether the signer's address was recovered.

const asHex = (bytes) => `0x${bytes.toString('hex')}`;

const SDKS = {
  algosdk: {
    call: 'verifyBytes',
    prepare(sdk, seed, message) {
      const { addr, sk } = sdk.mnemonicToSecretKey(sdk.mnemonicFromSeed(seed));
      return {
        sign: () => sdk.signBytes(message, sk),
        check: (signature) => sdk.verifyBytes(message, signature, addr),
      };
    },
  },
  '@ton/crypto': {
    call: 'signVerify',
    prepare(sdk, seed, message) {
      const { publicKey, secretKey } = sdk.keyPairFromSeed(seed);
      return {
        sign: () => sdk.sign(message, secretKey),
        check: (signature) => sdk.signVerify(message, signature, publicKey),
      };
    },
  },
  '@stellar/stellar-base': {
    call: 'Keypair.verify',
    prepare(sdk, seed, message) {
      const pair = sdk.Keypair.fromRawEd25519Seed(seed);
      return { sign: () => pair.sign(message), check: (signature) => pair.verify(message, signature) };
    },
  },
  '@solana/web3.js': {
    call: 'Transaction.verifySignatures',
    prepare({ Keypair, PublicKey, SystemProgram, Transaction }, seed, message) {
      const [payer, other] = [Keypair.fromSeed(seed), new PublicKey(message)];
      const transaction = new Transaction({ feePayer: payer.publicKey, recentBlockhash: other.toBase58() });
      transaction.add(SystemProgram.transfer({ fromPubkey: payer.publicKey, toPubkey: other, lamports: 1 }));
      return {
        sign: () => (transaction.sign(payer), transaction.signature),
        check: () => transaction.verifySignatures(),
      };
    },
  },
  ethers: {
    call: 'recoverAddress',
    prepare(sdk, secret, digest) {
      const { address, signingKey } = new sdk.Wallet(asHex(secret));
      return {
        sign: () => signingKey.sign(digest).serialized,
        check: (signature) => sdk.recoverAddress(digest, signature) === address,
      };
    },
  },
  viem: {
    call: 'recoverAddress',
    also: 'viem/accounts',
    prepare(sdk, secret, digest) {
      const [account, hash] = [sdk.privateKeyToAccount(asHex(secret)), asHex(digest)];
      return {
        sign: () => account.sign({ hash }),
        check: async (signature) => (await sdk.recoverAddress({ hash, signature })) === account.address,
      };
    },
  },
  ox: {
    call: 'Secp256k1.verify',
    isModule: true,
    prepare({ Secp256k1 }, privateKey, payload) {
      const publicKey = Secp256k1.getPublicKey({ privateKey });
      return {
        sign: () => Secp256k1.sign({ payload, privateKey }),
        check: (signature) => Secp256k1.verify({ payload, publicKey, signature }),
      };
    },
  },
};

/** Resolves to a function from a secret and a message to `{ sign, check }`. `loader` is `require` or `import`. */
async function loadSdk(name, loader) {
  const { also = name, isModule, prepare } = SDKS[name];
  const load = (specifier) => (loader === 'import' || isModule ? import(specifier) : require(specifier));
  const parts = [await load(name), await load(also)];
  const sdk = Object.assign({}, ...parts.map((part) => part.default), ...parts);
  return (secret, message) => prepare(sdk, secret, message);
}

module.exports = { SDKS, loadSdk };
