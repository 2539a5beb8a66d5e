use crate::task::{Column, Prepared, bytes, encoded};
use aws_lc_rs::digest::{SHA3_256, SHA256, SHA512, digest};
use ripemd::{Digest as _, Ripemd160};
use xoodyak::{XoodyakCommon, XoodyakHash};

/// Hashes every message of an iterator, several at a time.
macro_rules! in_lanes {
    ($library:ident, $params:expr, $messages:expr) => {{
        use $library::many::{HashManyJob, hash_many};
        let mut jobs: Vec<_> = $messages.map(|data| HashManyJob::new($params, data)).collect();
        hash_many(jobs.iter_mut());
        jobs.iter().map(HashManyJob::to_hash).collect::<Vec<_>>()
    }};
}

fn concatenate<Digest: AsRef<[u8]>>(digests: Vec<Digest>) -> Vec<u8> {
    digests.iter().flat_map(Digest::as_ref).copied().collect()
}

/// Hashes one message at a time, so `many` is a loop.
fn singly<Digest: AsRef<[u8]> + 'static>(
    many: bool,
    messages: Column,
    hash: impl Fn(&[u8]) -> Digest + 'static,
) -> Prepared {
    if !many {
        return bytes(move |row| hash(messages[row]));
    }
    encoded(move |_| messages.iter().map(|data| hash(data)).collect(), concatenate)
}

/// RFC 6962's tree over BLAKE2b-256, a level at a time, for leaves of one length.
fn merkle_root(leaves: Column) -> blake2b_simd::Hash {
    let mut params = blake2b_simd::Params::new();
    params.hash_length(32);
    let mut prefixed = Vec::with_capacity(leaves.len() * (1 + leaves[0].len()));
    for leaf in leaves {
        prefixed.push(0);
        prefixed.extend_from_slice(leaf);
    }
    let mut nodes = in_lanes!(blake2b_simd, &params, prefixed.chunks(1 + leaves[0].len()));
    while nodes.len() > 1 {
        prefixed.clear();
        for pair in nodes.chunks_exact(2) {
            prefixed.push(1);
            prefixed.extend_from_slice(pair[0].as_bytes());
            prefixed.extend_from_slice(pair[1].as_bytes());
        }
        let unpaired = nodes.chunks_exact(2).remainder().first().copied();
        nodes = in_lanes!(blake2b_simd, &params, prefixed.chunks(1 + 64));
        nodes.extend(unpaired);
    }
    nodes[0]
}

/// The gimli-hash crate pads as the paper of 2017 did, so this is the 2019 sponge over that crate's permutation.
fn gimli(data: &[u8]) -> [u8; 32] {
    let mut state = [0u32; 12];
    let mut absorb = |block: &[u8], last_word: u32| {
        for (word, bytes) in state.iter_mut().zip(block.as_chunks().0) {
            *word ^= u32::from_le_bytes(*bytes);
        }
        state[11] ^= last_word;
        gimli_permutation::gimli(&mut state);
    };
    let (blocks, rest) = data.as_chunks::<16>();
    blocks.iter().for_each(|block| absorb(block, 0));
    let mut padded = [0; 16];
    padded[..rest.len()].copy_from_slice(rest);
    padded[rest.len()] = 1;
    absorb(&padded, 1 << 24);
    let first = state;
    gimli_permutation::gimli(&mut state);
    std::array::from_fn(|index| [&first, &state][index / 16][index / 4 % 4].to_le_bytes()[index % 4])
}

fn xoodyak(data: &[u8]) -> [u8; 32] {
    let (mut hasher, mut result) = (XoodyakHash::new(), [0; 32]);
    hasher.absorb(data);
    hasher.squeeze(&mut result);
    result
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    let &[messages] = columns else { return None };
    let many = operation.ends_with(".many");
    match (operation.trim_end_matches(".many"), library) {
        ("blake2b", "blake2b_simd") if many => {
            let params = blake2b_simd::Params::new();
            encoded(move |_| in_lanes!(blake2b_simd, &params, messages.iter()), concatenate)
        }
        ("blake2s", "blake2s_simd") if many => {
            let params = blake2s_simd::Params::new();
            encoded(move |_| in_lanes!(blake2s_simd, &params, messages.iter()), concatenate)
        }
        ("blake2b", "blake2b_simd") => singly(many, messages, blake2b_simd::blake2b),
        ("blake2s", "blake2s_simd") => singly(many, messages, blake2s_simd::blake2s),
        ("blake2s", "crrl") => singly(many, messages, crrl::blake2s::Blake2s256::hash),
        ("blake2bp", "blake2b_simd") => singly(many, messages, blake2b_simd::blake2bp::blake2bp),
        ("blake2sp", "blake2s_simd") => singly(many, messages, blake2s_simd::blake2sp::blake2sp),
        ("sha256", "aws-lc-rs") => singly(many, messages, |data| digest(&SHA256, data)),
        ("sha256d", "aws-lc-rs") => singly(many, messages, |data| digest(&SHA256, digest(&SHA256, data).as_ref())),
        ("sha512", "aws-lc-rs") => singly(many, messages, |data| digest(&SHA512, data)),
        ("sha3_256", "aws-lc-rs") => singly(many, messages, |data| digest(&SHA3_256, data)),
        ("keccak256", "keccak-asm") => singly(many, messages, |data| keccak_asm::Keccak256::digest(data)),
        ("ripemd160", "ripemd") => singly(many, messages, |data| Ripemd160::digest(data)),
        ("hash160", "ripemd") => singly(many, messages, |data| Ripemd160::digest(digest(&SHA256, data))),
        ("gimli", "gimli-permutation") => singly(many, messages, gimli),
        ("xoodyak", "xoodyak") => singly(many, messages, xoodyak),
        ("merkle.root", "blake2b_simd") => bytes(move |_| merkle_root(messages)),
        _ => None,
    }
}
