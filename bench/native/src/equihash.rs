use crate::task::{Column, Prepared, array, encoded, verdict};

const NONCE_OFFSET: usize = 108;

fn verify(header: &[u8], solution: &[u8]) -> bool {
    let (input, nonce) = header.split_at(NONCE_OFFSET);
    equihash::is_valid_solution(200, 9, input, nonce, solution).is_ok()
}

fn solve(header: &[u8]) -> Vec<Vec<u8>> {
    let (input, nonce) = header.split_at(NONCE_OFFSET);
    let mut nonce = Some(array::<32>(nonce));
    equihash::tromp::solve_200_9(input, || nonce.take())
}

pub fn prepare(operation: &str, library: &str, columns: &'static [Column]) -> Prepared {
    match (operation, library, columns) {
        ("equihash.verify", "equihash", &[solutions, headers]) => {
            verdict(move |row| verify(headers[row], solutions[row]))
        }
        ("equihash.solve", "equihash", &[headers]) => encoded(move |row| solve(headers[row]), |found| found.concat()),
        _ => None,
    }
}
