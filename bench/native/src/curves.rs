use crate::task::{Column, Prepared, array, bytes, encoded, parsed};
use aws_lc_rs::agreement::{PrivateKey, UnparsedPublicKey, X25519, agree};
use curve25519_dalek::ristretto::CompressedRistretto;
use curve25519_dalek::traits::VartimeMultiscalarMul;
use curve25519_dalek::{MontgomeryPoint, RistrettoPoint, Scalar};

fn aws_key(secret: &[u8]) -> PrivateKey {
    PrivateKey::from_private_key(&X25519, secret).unwrap()
}

fn ristretto_inputs(points: Column, scalars: Column) -> (Vec<RistrettoPoint>, Vec<Scalar>) {
    (
        parsed(points, |point| CompressedRistretto(array(point)).decompress().unwrap()),
        parsed(scalars, |scalar| Scalar::from_bytes_mod_order(array(scalar))),
    )
}

fn encode_point(point: RistrettoPoint) -> Vec<u8> {
    point.compress().0.to_vec()
}

/// Multiplies two packed arrays of field elements, from bytes to bytes.
macro_rules! products {
    ($field:ident, $width:literal, $left:ident, $right:ident) => {{
        let decode = |element| crrl::field::$field::decode_ct(element).0;
        let product = move |(left, right)| (decode(left) * decode(right)).encode();
        encoded(
            move |_| $left.chunks_exact($width).zip($right.chunks_exact($width)).map(product).collect::<Vec<_>>(),
            |products| products.concat(),
        )
    }};
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    match (operation, library, columns) {
        ("x25519.keyPair", "aws-lc-rs", &[secrets]) => {
            bytes(move |row| aws_key(secrets[row]).compute_public_key().unwrap())
        }
        ("x25519.keyPair", "crrl", &[secrets]) => bytes(move |row| crrl::x25519::x25519_base(&array(secrets[row]))),
        ("x25519.keyPair", "curve25519-dalek", &[secrets]) => {
            bytes(move |row| MontgomeryPoint::mul_base_clamped(array(secrets[row])).0)
        }
        ("x448.keyPair", "crrl", &[secrets]) => bytes(move |row| crrl::x448::x448_base(&array(secrets[row]))),
        ("x25519.sharedSecret", "aws-lc-rs", &[secrets, peers]) => {
            // Importing a secret derives its public key, which the exchange does not need.
            let keys = parsed(secrets, aws_key);
            bytes(move |row| {
                let peer = UnparsedPublicKey::new(&X25519, peers[row]);
                agree(&keys[row], peer, (), |shared| Ok(array::<32>(shared))).unwrap()
            })
        }
        ("x25519.sharedSecret", "crrl", &[secrets, peers]) => {
            bytes(move |row| crrl::x25519::x25519(&array(peers[row]), &array(secrets[row])))
        }
        ("x448.sharedSecret", "crrl", &[secrets, peers]) => {
            bytes(move |row| crrl::x448::x448(&array(peers[row]), &array(secrets[row])))
        }
        ("ristretto255.multiply", "curve25519-dalek", &[points, scalars]) => {
            let (points, scalars) = ristretto_inputs(points, scalars);
            encoded(move |row| points[row] * scalars[row], encode_point)
        }
        ("ristretto255.multiply", "crrl", &[points, scalars]) => {
            let points = parsed(points, |point| crrl::ristretto255::Point::decode(point).unwrap());
            let scalars = parsed(scalars, crrl::ristretto255::Scalar::decode_reduce);
            encoded(move |row| points[row] * scalars[row], |point| point.encode().to_vec())
        }
        ("field25519.multiply", "crrl", &[&[left], &[right]]) => products!(GF25519, 32, left, right),
        ("field448.multiply", "crrl", &[&[left], &[right]]) => products!(GF448, 56, left, right),
        ("ristretto255.msmVartime", "curve25519-dalek", &[points, scalars]) => {
            let (points, scalars) = ristretto_inputs(points, scalars);
            encoded(move |_| RistrettoPoint::vartime_multiscalar_mul(&scalars, &points), encode_point)
        }
        _ => None,
    }
}
