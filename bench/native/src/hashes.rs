use crate::task::{Column, Prepared, bytes, encoded};

macro_rules! many {
    ($library:ident, $messages:ident) => {{
        use $library::many::{HashManyJob, hash_many};
        let params = $library::Params::new();
        encoded(
            move |_| {
                let mut jobs: Vec<_> = $messages.iter().map(|data| HashManyJob::new(&params, data)).collect();
                hash_many(jobs.iter_mut());
                jobs.iter().map(HashManyJob::to_hash).collect::<Vec<_>>()
            },
            |digests| digests.iter().flat_map(|digest| digest.as_bytes()).copied().collect(),
        )
    }};
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    let &[messages] = columns else { return None };
    match (operation, library) {
        ("blake2b", "blake2b_simd") => bytes(move |row| blake2b_simd::blake2b(messages[row])),
        ("blake2s", "blake2s_simd") => bytes(move |row| blake2s_simd::blake2s(messages[row])),
        ("blake2bp", "blake2b_simd") => bytes(move |row| blake2b_simd::blake2bp::blake2bp(messages[row])),
        ("blake2sp", "blake2s_simd") => bytes(move |row| blake2s_simd::blake2sp::blake2sp(messages[row])),
        ("blake2b.many", "blake2b_simd") => many!(blake2b_simd, messages),
        ("blake2s.many", "blake2s_simd") => many!(blake2s_simd, messages),
        _ => None,
    }
}
