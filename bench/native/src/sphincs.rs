//! SPHINCS+ "simple" does the same work as SLH-DSA but gives other bytes, so it is checked against itself.

use crate::task::{Column, Prepared, judged, verdict};

macro_rules! scheme {
    ($set:ident, $step:ident, $signed:ident, $shown:ident) => {{
        use pqcrypto_sphincsplus::$set::{detached_sign, keypair, verify_detached_signature};
        let (public, secret) = keypair();
        match $step {
            "slhDsa.keyPair" => judged(
                |_| keypair(),
                move |(public, secret)| {
                    verify_detached_signature(&detached_sign($signed, &secret), $shown, &public).is_ok()
                },
            ),
            "slhDsa.sign" => judged(
                move |_| detached_sign($signed, &secret),
                move |signature| verify_detached_signature(&signature, $shown, &public).is_ok(),
            ),
            "slhDsa.verify" => {
                let signature = detached_sign($signed, &secret);
                verdict(move |_| verify_detached_signature(&signature, $shown, &public).is_ok())
            }
            _ => None,
        }
    }};
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    let ("pqcrypto-sphincsplus", &[&[shown], &[signed], ..]) = (library, columns) else { return None };
    let (step, set) = operation.split_once('/')?;
    match set {
        "SHA2-128s" => scheme!(sphincssha2128ssimple, step, signed, shown),
        "SHA2-128f" => scheme!(sphincssha2128fsimple, step, signed, shown),
        "SHAKE-128s" => scheme!(sphincsshake128ssimple, step, signed, shown),
        "SHAKE-128f" => scheme!(sphincsshake128fsimple, step, signed, shown),
        _ => None,
    }
}
