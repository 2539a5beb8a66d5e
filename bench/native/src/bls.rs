//! BLS in Ethereum's suite, by blst. Each point that comes as bytes is checked.

use crate::task::{Column, Prepared, bytes, encoded, parsed, verdict};
use blst::BLST_ERROR::BLST_SUCCESS;
use blst::min_pk::{PublicKey, SecretKey, Signature};
use blst::{MultiPoint, blst_scalar};

const TAG: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
const WEIGHT_BITS: usize = 64;

fn key(bytes: &[u8]) -> PublicKey {
    PublicKey::key_validate(bytes).unwrap()
}

fn signature(bytes: &[u8]) -> Signature {
    Signature::sig_validate(bytes, false).unwrap()
}

fn holds(signature: &Signature, message: &[u8], key: &PublicKey) -> bool {
    signature.verify(false, message, TAG, &[], key, false) == BLST_SUCCESS
}

fn weights(count: usize) -> Vec<u8> {
    let mut bytes = vec![0; count * WEIGHT_BITS / 8];
    aws_lc_rs::rand::fill(&mut bytes).unwrap();
    bytes
}

fn verify_batch(signatures: Column, messages: Column, keys: Column) -> bool {
    let (signatures, keys) = (parsed(signatures, signature), parsed(keys, key));
    let (signatures, keys): (Vec<_>, Vec<_>) = signatures.iter().zip(&keys).unzip();
    let mut scalars = vec![blst_scalar::default(); keys.len()];
    for (scalar, weight) in scalars.iter_mut().zip(weights(keys.len()).chunks(WEIGHT_BITS / 8)) {
        scalar.b[..weight.len()].copy_from_slice(weight);
    }
    Signature::verify_multiple_aggregate_signatures(
        messages,
        TAG,
        &keys,
        false,
        &signatures,
        false,
        &scalars,
        WEIGHT_BITS,
    ) == BLST_SUCCESS
}

/// As Ethereum's clients do it: two weighted sums, and one check.
fn verify_votes(signatures: Column, messages: Column, keys: Column) -> bool {
    let weights = weights(keys.len());
    let signature = parsed(signatures, signature).mult(&weights, WEIGHT_BITS).to_signature();
    let key = parsed(keys, key).mult(&weights, WEIGHT_BITS).to_public_key();
    messages.iter().all(|message| *message == messages[0]) && holds(&signature, messages[0], &key)
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    match (operation, library, columns) {
        ("bls.sign", "blst", &[messages, secrets]) => {
            bytes(move |row| SecretKey::from_bytes(secrets[row]).unwrap().sign(messages[row], TAG, &[]).compress())
        }
        ("bls.verify", "blst", &[signatures, messages, keys]) => {
            verdict(move |row| holds(&signature(signatures[row]), messages[row], &key(keys[row])))
        }
        ("bls.verifyBatch", "blst", &[signatures, messages, keys]) => {
            verdict(move |_| verify_batch(signatures, messages, keys))
        }
        ("bls.verifyBatch.oneMessage", "blst", &[signatures, messages, keys]) => {
            verdict(move |_| verify_votes(signatures, messages, keys))
        }
        ("bls.findInvalid", "blst", &[signatures, messages, keys]) => bytes(move |_| {
            let judge = |row: usize| holds(&signature(signatures[row]), messages[row], &key(keys[row])).into();
            (0..keys.len()).map(judge).collect::<Vec<u8>>()
        }),
        ("bls.verifyAggregate.parsed", "blst", &[signatures, messages, keys, _]) => {
            // This sum shares its inversions, so it is faster than the one in fast_aggregate_verify.
            let keys = parsed(keys, key);
            verdict(move |_| holds(&signature(signatures[0]), messages[0], &keys[..].add().to_public_key()))
        }
        ("bls.parsePublicKeys", "blst", &[keys]) => {
            encoded(move |_| parsed(keys, key), |keys| keys.iter().flat_map(PublicKey::compress).collect())
        }
        _ => None,
    }
}
