use crate::task::{Column, Prepared, array, bytes, encoded, parsed};
use aws_lc_rs::signature::{Ed25519KeyPair, KeyPair};
use ed25519_dalek::{self as dalek, Signer};

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    match *columns {
        [seeds] => key_pair(operation, library, seeds),
        [messages, seeds] => sign(operation, library, messages, seeds),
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
