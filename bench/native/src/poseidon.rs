//! neptune, over BN254's scalar field and with circomlib's constants, so that it gives the same hashes.

use crate::task::{Column, Prepared, array, encoded, parsed};
use ff::{Field, PrimeField};
use generic_array::typenum::{U2, U16};
use neptune::poseidon::{Poseidon, PoseidonConstants};
use neptune::{Arity, Strength, hash_type::HashType};

#[derive(PrimeField)]
#[PrimeFieldModulus = "21888242871839275222246405745257275088548364400416034343698204186575808495617"]
#[PrimeFieldGenerator = "7"]
#[PrimeFieldReprEndianness = "little"]
struct Fr([u64; 4]);

const FULL_ROUNDS: usize = 8;

fn elements(bytes: &[u8]) -> Vec<Fr> {
    bytes.chunks(32).map(|chunk| Fr::from_repr(FrRepr(array(chunk))).unwrap()).collect()
}

/// Inputs are parsed before the clock starts, and hashes stay in Montgomery form until it stops.
fn hashes<A: Arity<Fr> + 'static>(inputs: Column, matrix: Column, addends: Column, is_list: bool) -> Prepared {
    let constants = Box::leak(Box::new(PoseidonConstants::<Fr, A>::new_from_parameters(
        matrix.len(),
        parsed(matrix, elements),
        parsed(addends, elements).concat(),
        FULL_ROUNDS,
        addends.len() - FULL_ROUNDS,
        HashType::MerkleTree,
        Strength::Standard,
    )));
    let (rows, mut hasher) = (parsed(inputs, elements), Poseidon::new(constants));
    // neptune puts a tag in word 0 and returns word 1. circomlib starts word 0 at zero, and returns it.
    let mut hash = move |row: &[Fr]| {
        hasher.set_preimage(row);
        hasher.elements[0] = Fr::ZERO;
        hasher.hash();
        hasher.elements[0]
    };
    let encode = |hash: Fr| hash.to_repr().0.to_vec();
    if is_list {
        encoded(
            move |_| rows.iter().map(|row| hash(row)).collect::<Vec<_>>(),
            move |all| all.into_iter().flat_map(encode).collect(),
        )
    } else {
        encoded(move |row| hash(&rows[row]), encode)
    }
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    let ("poseidon" | "poseidon.many", "neptune", &[inputs, matrix, addends]) = (operation, library, columns) else {
        return None;
    };
    let hashes = if matrix.len() == 3 { hashes::<U2> } else { hashes::<U16> };
    hashes(inputs, matrix, addends, operation == "poseidon.many")
}
