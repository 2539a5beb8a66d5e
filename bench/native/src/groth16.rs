//! Groth16 under a prepared key. Each call decompresses a proof, and tests its points and its inputs.

use crate::task::{Column, Prepared, verdict};
use ark_ec::pairing::Pairing;
use ark_groth16::{Groth16, Proof, VerifyingKey, prepare_verifying_key};
use ark_serialize::CanonicalDeserialize;
use blst::*;

const INPUT_SIZE: usize = 32;
const BN254_PROOF_SIZE: usize = 128;

fn with_arkworks<E: Pairing>(proofs: Column, inputs: Column, key: &[u8]) -> Prepared {
    let key = prepare_verifying_key(&VerifyingKey::<E>::deserialize_compressed(key).unwrap());
    let verify = move |row: usize| {
        let proof = Proof::<E>::deserialize_compressed(proofs[row]).ok()?;
        let read = |bytes| E::ScalarField::deserialize_compressed(bytes).ok();
        let inputs = inputs[row].chunks(INPUT_SIZE).map(read).collect::<Option<Vec<_>>>()?;
        Groth16::<E>::verify_proof(&key, &proof, &inputs).ok()
    };
    verdict(move |row| verify(row) == Some(true))
}

fn read_g1(bytes: &[u8]) -> Option<blst_p1_affine> {
    let mut point = blst_p1_affine::default();
    // SAFETY: the slice has the 48 bytes that blst reads.
    let valid = unsafe {
        blst_p1_uncompress(&mut point, bytes[..48].as_ptr()) == BLST_ERROR::BLST_SUCCESS && blst_p1_affine_in_g1(&point)
    };
    valid.then_some(point)
}

fn read_g2(bytes: &[u8]) -> Option<blst_p2_affine> {
    let mut point = blst_p2_affine::default();
    // SAFETY: the slice has the 96 bytes that blst reads.
    let valid = unsafe {
        blst_p2_uncompress(&mut point, bytes[..96].as_ptr()) == BLST_ERROR::BLST_SUCCESS && blst_p2_affine_in_g2(&point)
    };
    valid.then_some(point)
}

/// blst has no Groth16 of its own. This is one shared Miller loop and one final power, over its primitives.
struct BlstKey {
    alpha_beta: blst_fp12,
    minus_gamma: blst_p2_affine,
    minus_delta: blst_p2_affine,
    ic: Vec<blst_p1>,
}

impl BlstKey {
    fn from_arkworks(bytes: &[u8]) -> Self {
        let negated = |offset: usize| {
            let mut encoding = bytes[offset..offset + 96].to_vec();
            encoding[0] ^= 0x20;
            read_g2(&encoding).unwrap()
        };
        let projective = |encoding| {
            let mut point = blst_p1::default();
            // SAFETY: both are valid points.
            unsafe { blst_p1_from_affine(&mut point, &read_g1(encoding).unwrap()) };
            point
        };
        Self {
            alpha_beta: blst_fp12::miller_loop(&read_g2(&bytes[48..]).unwrap(), &read_g1(bytes).unwrap()).final_exp(),
            minus_gamma: negated(144),
            minus_delta: negated(240),
            ic: bytes[344..].chunks(48).map(projective).collect(),
        }
    }

    fn combine(&self, inputs: &[u8]) -> Option<blst_p1_affine> {
        let (mut sum, mut affine) = (self.ic[0], blst_p1_affine::default());
        // SAFETY: every pointer is to a live value of the type that blst expects.
        unsafe {
            for (input, point) in inputs.chunks(INPUT_SIZE).zip(&self.ic[1..]) {
                let (scalar, mut term) = (blst_scalar { b: input.try_into().ok()? }, blst_p1::default());
                blst_scalar_fr_check(&scalar).then_some(())?;
                blst_p1_mult(&mut term, point, scalar.b.as_ptr(), 255);
                blst_p1_add_or_double(&raw mut sum, &raw const sum, &term);
            }
            blst_p1_to_affine(&mut affine, &sum);
        }
        Some(affine)
    }

    fn verify(&self, proof: &[u8], inputs: &[u8]) -> Option<bool> {
        let p = [read_g1(proof)?, self.combine(inputs)?, read_g1(&proof[144..])?];
        let q = [read_g2(&proof[48..])?, self.minus_gamma, self.minus_delta];
        Some(blst_fp12::miller_loop_n(&q, &p).final_exp() == self.alpha_beta)
    }
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    let ("groth16.verify", &[proofs, inputs, &[key]]) = (operation, columns) else { return None };
    match (library, proofs[0].len() == BN254_PROOF_SIZE) {
        ("arkworks", true) => with_arkworks::<ark_bn254::Bn254>(proofs, inputs, key),
        ("arkworks", false) => with_arkworks::<ark_bls12_381::Bls12_381>(proofs, inputs, key),
        ("blst", false) => {
            let key = BlstKey::from_arkworks(key);
            verdict(move |row| key.verify(proofs[row], inputs[row]) == Some(true))
        }
        _ => None,
    }
}
