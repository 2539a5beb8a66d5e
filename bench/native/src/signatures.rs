use crate::task::{Column, Prepared, array, bytes, encoded, parsed, verdict};
use aws_lc_rs::signature::{ED25519, Ed25519KeyPair, KeyPair, ParsedPublicKey, UnparsedPublicKey};
use ed25519_dalek::{self as dalek, Signer, Verifier};
use solana_ed25519::ed_sigs as solana;

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    match *columns {
        [seeds] => key_pair(operation, library, seeds),
        [messages, seeds] => sign(operation, library, messages, seeds),
        [signatures, messages, keys] => {
            let signed = Signed { signatures, messages, keys };
            verify(operation, library, signed).or_else(|| verify_batch(operation, library, signed))
        }
        _ => None,
    }
}

fn aws_key(seed: &[u8]) -> Ed25519KeyPair {
    Ed25519KeyPair::from_seed_unchecked(seed).unwrap()
}

fn dalek_key(seed: &[u8]) -> dalek::SigningKey {
    dalek::SigningKey::from_bytes(&array(seed))
}

fn key_pair(operation: &str, library: &str, seeds: Column) -> Prepared {
    match (operation, library) {
        ("ed25519.keyPair", "aws-lc-rs") => {
            encoded(move |row| aws_key(seeds[row]), |pair| pair.public_key().as_ref().to_vec())
        }
        ("ed25519.keyPair", "ed25519-dalek") => bytes(move |row| dalek_key(seeds[row]).verifying_key()),
        ("ed25519.keyPair", "crrl") => {
            bytes(move |row| crrl::ed25519::PrivateKey::from_seed(seeds[row]).public_key.encode())
        }
        _ => None,
    }
}

/// Signs with a key derived in each call, or with one derived beforehand.
fn signer<Key: 'static, Signature: AsRef<[u8]>>(
    operation: &str,
    (messages, seeds): (Column, Column),
    derive: impl Fn(&'static [u8]) -> Key + 'static,
    sign: impl Fn(&Key, &[u8]) -> Signature + 'static,
) -> Prepared {
    if !operation.ends_with(".parsed") {
        return bytes(move |row| sign(&derive(seeds[row]), messages[row]));
    }
    let keys = parsed(seeds, derive);
    bytes(move |row| sign(&keys[row], messages[row]))
}

fn sign(operation: &str, library: &str, messages: Column, seeds: Column) -> Prepared {
    let inputs = (messages, seeds);
    match (operation.trim_end_matches(".parsed"), library) {
        ("ed25519.sign", "aws-lc-rs") => signer(operation, inputs, aws_key, |key, data| key.sign(data)),
        ("ed25519.sign", "ed25519-dalek") => {
            signer(operation, inputs, dalek_key, |key, data| key.sign(data).to_bytes())
        }
        ("ed25519.sign", "crrl") => {
            signer(operation, inputs, crrl::ed25519::PrivateKey::from_seed, |key, data| key.sign_raw(data))
        }
        ("ed448.sign", "crrl") => {
            signer(operation, inputs, crrl::ed448::PrivateKey::from_seed, |key, data| key.sign_raw(data))
        }
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Signed {
    signatures: Column,
    messages: Column,
    keys: Column,
}

/// Verifies with a key parsed in each call, or with one parsed beforehand. Where a library has no exact batch,
/// a batch is a loop.
fn verifier<Key: 'static>(
    operation: &str,
    Signed { signatures, messages, keys }: Signed,
    parse: impl Fn(&'static [u8]) -> Key + 'static,
    verify: impl Fn(&Key, &[u8], &[u8]) -> bool + 'static,
) -> Prepared {
    if operation.ends_with(".parsed") {
        let keys = parsed(keys, parse);
        return verdict(move |row| verify(&keys[row], signatures[row], messages[row]));
    }
    let from_bytes = move |row: usize| verify(&parse(keys[row]), signatures[row], messages[row]);
    if operation.contains("Batch") { verdict(move |_| (0..keys.len()).all(&from_bytes)) } else { verdict(from_bytes) }
}

fn dalek_public(key: &[u8]) -> dalek::VerifyingKey {
    key.try_into().unwrap()
}

fn solana_public(key: &[u8]) -> solana::VerificationKey {
    key.try_into().unwrap()
}

fn verify(operation: &str, library: &str, signed: Signed) -> Prepared {
    match (operation.trim_end_matches(".parsed"), library) {
        ("ed25519.verify", "aws-lc-rs") if operation.ends_with(".parsed") => verifier(
            operation,
            signed,
            |key| ParsedPublicKey::new(&ED25519, key).unwrap(),
            |key, signature, data| key.verify_sig(data, signature).is_ok(),
        ),
        ("ed25519.verify", "aws-lc-rs") => verifier(
            operation,
            signed,
            |key| UnparsedPublicKey::new(&ED25519, key),
            |key, signature, data| key.verify(data, signature).is_ok(),
        ),
        ("ed25519.verify", "ed25519-dalek") => verifier(operation, signed, dalek_public, |key, signature, data| {
            key.verify(data, &array(signature).into()).is_ok()
        }),
        ("ed25519.verify", "solana-ed25519") => verifier(operation, signed, solana_public, |key, signature, data| {
            key.verify(&array(signature).into(), data).is_ok()
        }),
        ("ed25519.verify", "crrl") => verifier(
            operation,
            signed,
            |key| crrl::ed25519::PublicKey::decode(key).unwrap(),
            |key, signature, data| key.verify_raw(signature, data),
        ),
        ("ed448.verify", "crrl") => verifier(
            operation,
            signed,
            |key| crrl::ed448::PublicKey::decode(key).unwrap(),
            |key, signature, data| key.verify_raw(signature, data),
        ),
        ("ed25519.verifyBatch.strict", "ed25519-dalek") => {
            verifier(operation, signed, dalek_public, |key, signature, data| {
                key.verify_strict(data, &array(signature).into()).is_ok()
            })
        }
        ("ed25519.verifyBatch.strict", "solana-ed25519") => {
            verifier(operation, signed, solana_public, |key, signature, data| {
                key.verify_dalek(&array(signature).into(), data).is_ok()
            })
        }
        _ => None,
    }
}

fn verify_batch(operation: &str, library: &str, Signed { signatures, messages, keys }: Signed) -> Prepared {
    match (operation, library) {
        ("ed25519.verifyBatch", "ed25519-dalek") => verdict(move |_| {
            let signatures = parsed(signatures, |signature| array(signature).into());
            dalek::verify_batch(messages, &signatures, &parsed(keys, dalek_public)).is_ok()
        }),
        ("ed25519.verifyBatch", "solana-ed25519") => verdict(move |_| {
            let mut batch = solana::batch::Verifier::new();
            for row in 0..keys.len() {
                let key = solana::VerificationKeyBytes::from(array(keys[row]));
                batch.queue((key, solana::Signature::from(array(signatures[row])), messages[row]));
            }
            batch.verify().is_ok()
        }),
        #[cfg(target_feature = "avx512ifma")]
        ("ed25519.verifyBatch", "ed25519-simd") => {
            let input = |row: usize| ed25519_simd::VerifyInput {
                public_key: array(keys[row]),
                signature: array(signatures[row]),
                message: messages[row],
            };
            let inputs: Vec<_> = (0..keys.len()).map(input).collect();
            let (mut batch, mut valid) = (ed25519_simd::Zip215Verifier::new(), vec![false; keys.len()]);
            verdict(move |_| {
                batch.verify_batch(&inputs, &mut valid);
                !valid.contains(&false)
            })
        }
        _ => None,
    }
}
