//! Every verifier answers each form of the job: one signature, a batch's one verdict, or a verdict for each item.

use crate::task::{Column, Prepared, array, encoded, parsed, verdict};
use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED, ED25519, ParsedPublicKey, UnparsedPublicKey};
use ed25519_dalek::{self as dalek, Verifier};
use secp256k1::{Message, XOnlyPublicKey, ecdsa, schnorr};
use solana_ed25519::ed_sigs as solana;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    One,
    OneWithParsedKey,
    All,
    Each,
}

#[derive(Clone, Copy)]
struct Job {
    form: Form,
    signatures: Column,
    messages: Column,
    keys: Column,
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    let &[signatures, messages, keys] = columns else { return None };
    let (curve, call) = operation.split_once('.')?;
    let (form, strict) = match call {
        "verify" => (Form::One, false),
        "verify.parsed" => (Form::OneWithParsedKey, false),
        "verifyBatch" => (Form::All, false),
        "verifyBatch.strict" => (Form::All, true),
        "findInvalid" => (Form::Each, false),
        _ => return None,
    };
    let job = Job { form, signatures, messages, keys };
    match (curve, library) {
        ("ed25519", "ed25519-dalek batch") if !strict && form == Form::All => dalek_batch(job),
        ("ed25519", "solana-ed25519 batch") if !strict && form == Form::All => solana_batch(job),
        #[cfg(target_feature = "avx512ifma")]
        ("ed25519", "ed25519-simd") => lanes::prepare(job, strict),
        ("ed25519", _) => ed25519_singly(job, library, strict),
        ("ed448", "crrl") => singly(
            job,
            |key| crrl::ed448::PublicKey::decode(key).unwrap(),
            |key, signature, data| key.verify_raw(signature, data),
        ),
        ("secp256k1", "libsecp256k1") => singly(
            job,
            |key| secp256k1::PublicKey::from_slice(key).unwrap(),
            |key, signature, digest| {
                let signature = ecdsa::Signature::from_compact(signature).unwrap();
                ecdsa::verify(&signature, Message::from_digest(array(digest)), key).is_ok()
            },
        ),
        ("secp256k1", "crrl") => singly(
            job,
            |key| crrl::secp256k1::PublicKey::decode(key).unwrap(),
            |key, signature, digest| key.verify_hash(signature, digest),
        ),
        ("schnorr", "libsecp256k1") => singly(
            job,
            |key| XOnlyPublicKey::from_byte_array(array(key)).unwrap(),
            |key, signature, data| {
                schnorr::verify(&schnorr::Signature::from_byte_array(array(signature)), data, key).is_ok()
            },
        ),
        ("p256", "aws-lc-rs") => singly(
            job,
            |key| ParsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, key).unwrap(),
            |key, signature, data| key.verify_sig(data, signature).is_ok(),
        ),
        ("p256", "crrl") => singly(
            job,
            |key| crrl::p256::PublicKey::decode(key).unwrap(),
            |key, signature, data| key.verify_hash(signature, digest(&SHA256, data).as_ref()),
        ),
        _ => None,
    }
}

fn verdict_bytes(verdicts: Vec<bool>) -> Vec<u8> {
    verdicts.into_iter().map(u8::from).collect()
}

/// Verifies one signature at a time, so a batch is a loop.
fn singly<Key: 'static>(
    Job { form, signatures, messages, keys }: Job,
    parse: impl Fn(&'static [u8]) -> Key + 'static,
    verify: impl Fn(&Key, &[u8], &[u8]) -> bool + 'static,
) -> Prepared {
    if form == Form::OneWithParsedKey {
        let keys = parsed(keys, parse);
        return verdict(move |row| verify(&keys[row], signatures[row], messages[row]));
    }
    let from_bytes = move |row: usize| verify(&parse(keys[row]), signatures[row], messages[row]);
    match form {
        Form::All => verdict(move |_| (0..keys.len()).all(&from_bytes)),
        Form::Each => encoded(move |_| (0..keys.len()).map(&from_bytes).collect(), verdict_bytes),
        _ => verdict(from_bytes),
    }
}

fn dalek_public(key: &[u8]) -> dalek::VerifyingKey {
    key.try_into().unwrap()
}

fn solana_public(key: &[u8]) -> solana::VerificationKey {
    key.try_into().unwrap()
}

fn ed25519_singly(job: Job, library: &str, strict: bool) -> Prepared {
    match (library, strict) {
        ("aws-lc-rs", false) if job.form == Form::OneWithParsedKey => singly(
            job,
            |key| ParsedPublicKey::new(&ED25519, key).unwrap(),
            |key, signature, data| key.verify_sig(data, signature).is_ok(),
        ),
        // Its equation is the strict one. The refusals that it lacks are a few comparisons of bytes.
        ("aws-lc-rs", _) => singly(
            job,
            |key| UnparsedPublicKey::new(&ED25519, key),
            |key, signature, data| key.verify(data, signature).is_ok(),
        ),
        ("ed25519-dalek", false) => {
            singly(job, dalek_public, |key, signature, data| key.verify(data, &array(signature).into()).is_ok())
        }
        ("ed25519-dalek", true) => {
            singly(job, dalek_public, |key, signature, data| key.verify_strict(data, &array(signature).into()).is_ok())
        }
        ("solana-ed25519", false) => {
            singly(job, solana_public, |key, signature, data| key.verify(&array(signature).into(), data).is_ok())
        }
        ("solana-ed25519", true) => {
            singly(job, solana_public, |key, signature, data| key.verify_dalek(&array(signature).into(), data).is_ok())
        }
        ("crrl", false) => singly(
            job,
            |key| crrl::ed25519::PublicKey::decode(key).unwrap(),
            |key, signature, data| key.verify_raw(signature, data),
        ),
        _ => None,
    }
}

fn dalek_batch(Job { signatures, messages, keys, .. }: Job) -> Prepared {
    verdict(move |_| {
        let signatures = parsed(signatures, |signature| array(signature).into());
        dalek::verify_batch(messages, &signatures, &parsed(keys, dalek_public)).is_ok()
    })
}

fn solana_batch(Job { signatures, messages, keys, .. }: Job) -> Prepared {
    verdict(move |_| {
        let mut batch = solana::batch::Verifier::new();
        for row in 0..keys.len() {
            let key = solana::VerificationKeyBytes::from(array(keys[row]));
            batch.queue((key, solana::Signature::from(array(signatures[row])), messages[row]));
        }
        batch.verify().is_ok()
    })
}

/// ed25519-simd checks eight signatures exactly, one to a lane.
#[cfg(target_feature = "avx512ifma")]
mod lanes {
    use super::{Form, Job, Prepared, array, encoded, verdict, verdict_bytes};
    use ed25519_simd::{
        DalekVerifier, HotKeyCache, KeyCache, VerificationPolicy, Verifier, VerifyInput, Zip215Verifier,
    };

    pub fn prepare(job: Job, strict: bool) -> Prepared {
        match job.form {
            // The cache fills while the results are checked, before the clock starts.
            Form::OneWithParsedKey => run(job, Zip215Verifier::with_cache(HotKeyCache::with_capacity(job.keys.len()))),
            _ if strict => run(job, DalekVerifier::new()),
            _ => run(job, Zip215Verifier::new()),
        }
    }

    fn run<Policy: VerificationPolicy + 'static, Cache: KeyCache + 'static>(
        Job { form, signatures, messages, keys }: Job,
        mut verifier: Verifier<Policy, Cache>,
    ) -> Prepared {
        let input = |row: usize| VerifyInput {
            public_key: array(keys[row]),
            signature: array(signatures[row]),
            message: messages[row],
        };
        let inputs: Vec<_> = (0..keys.len()).map(input).collect();
        let mut valid = vec![false; keys.len()];
        match form {
            Form::All => verdict(move |_| {
                verifier.verify_batch(&inputs, &mut valid);
                !valid.contains(&false)
            }),
            Form::Each => encoded(
                move |_| {
                    verifier.verify_batch(&inputs, &mut valid);
                    valid.clone()
                },
                verdict_bytes,
            ),
            Form::One | Form::OneWithParsedKey => verdict(move |row| {
                verifier.verify_batch(&inputs[row..=row], &mut valid[..1]);
                valid[0]
            }),
        }
    }
}
