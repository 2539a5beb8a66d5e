//! Signing, recovery and ECDH on secp256k1 and P-256. Their verifiers are in verifying.rs.

use crate::task::{Column, Prepared, array, bytes, encoded, judged, parsed};
use aws_lc_rs::agreement::{self, ECDH_P256};
use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED, ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair, UnparsedPublicKey};
use secp256k1::ecdsa::{RecoverableSignature, RecoveryId, Signature};
use secp256k1::{Message, PublicKey, Secp256k1, SecretKey, ecdh, ffi};
use std::ptr::null;

/// The crate's own signers blind their context again after each call, which doubles the time. These call C directly.
struct Signer(Secp256k1<secp256k1::All>);

impl Signer {
    fn ecdsa(&self, digest: [u8; 32], secret: [u8; 32]) -> [u8; 64] {
        // SAFETY: the context is alive, and each array has the size that libsecp256k1 reads.
        unsafe {
            let (context, mut signature) = (self.0.ctx().as_ptr(), ffi::Signature::new());
            let nonces = ffi::secp256k1_nonce_function_rfc6979;
            ffi::secp256k1_ecdsa_sign(context, &mut signature, digest.as_ptr(), secret.as_ptr(), nonces, null());
            Signature::from(signature).serialize_compact()
        }
    }

    fn schnorr(&self, message: &[u8], secret: [u8; 32]) -> [u8; 64] {
        // SAFETY: as above.
        unsafe {
            let (context, mut pair, mut signature) = (self.0.ctx().as_ptr(), ffi::Keypair::new(), [0; 64]);
            ffi::secp256k1_keypair_create(context, &mut pair, secret.as_ptr());
            let (output, extra) = (signature.as_mut_ptr(), ffi::SchnorrSigExtraParams::new(None, null()));
            ffi::secp256k1_schnorrsig_sign_custom(context, output, message.as_ptr(), message.len(), &pair, &extra);
            signature
        }
    }
}

fn recover(signature: &[u8], digest: &[u8]) -> [u8; 33] {
    let signature = RecoverableSignature::from_compact(&signature[..64], RecoveryId::from_u8_masked(signature[64]));
    signature.unwrap().recover_ecdsa(Message::from_digest(array(digest))).unwrap().serialize()
}

/// Its nonces are random, so each signature is verified.
fn aws_sign(messages: Column, keys: Column, secrets: Column) -> Prepared {
    let import = |(secret, key): (&&[u8], &&[u8])| {
        EcdsaKeyPair::from_private_key_and_public_key(&ECDSA_P256_SHA256_FIXED_SIGNING, secret, key).unwrap()
    };
    let pairs: Vec<_> = secrets.iter().zip(keys).map(import).collect();
    judged(
        move |row| (row, pairs[row].sign(&SystemRandom::new(), messages[row]).unwrap()),
        move |(row, signature)| {
            UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, keys[row])
                .verify(messages[row], signature.as_ref())
                .is_ok()
        },
    )
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    match (operation, library, columns) {
        ("secp256k1.sign", "libsecp256k1", &[digests, secrets]) => {
            let signer = Signer(Secp256k1::new());
            bytes(move |row| signer.ecdsa(array(digests[row]), array(secrets[row])))
        }
        ("schnorr.sign", "libsecp256k1", &[messages, secrets]) => {
            let signer = Signer(Secp256k1::new());
            bytes(move |row| signer.schnorr(messages[row], array(secrets[row])))
        }
        ("secp256k1.recover", "libsecp256k1", &[signatures, digests]) => {
            bytes(move |row| recover(signatures[row], digests[row]))
        }
        ("secp256k1.recoverMany", "libsecp256k1", &[signatures, digests]) => encoded(
            move |_| signatures.iter().zip(digests).map(|(signature, digest)| recover(signature, digest)).collect(),
            |keys: Vec<[u8; 33]>| keys.concat(),
        ),
        ("secp256k1.sharedSecret", "libsecp256k1", &[secrets, keys]) => encoded(
            move |row| {
                let secret = SecretKey::from_secret_bytes(array(secrets[row])).unwrap();
                ecdh::shared_secret_point(&PublicKey::from_slice(keys[row]).unwrap(), &secret)
            },
            |point| point[..32].to_vec(),
        ),
        ("p256.sign.parsed", "aws-lc-rs", &[messages, keys, secrets]) => aws_sign(messages, keys, secrets),
        ("p256.sharedSecret", "aws-lc-rs", &[secrets, keys]) => {
            let secrets =
                parsed(secrets, |secret| agreement::PrivateKey::from_private_key(&ECDH_P256, secret).unwrap());
            bytes(move |row| {
                let key = agreement::UnparsedPublicKey::new(&ECDH_P256, keys[row]);
                agreement::agree(&secrets[row], &key, (), |shared| Ok(array::<32>(shared))).unwrap()
            })
        }
        _ => None,
    }
}
