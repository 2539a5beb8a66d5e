//! An operation that is ready to be checked and timed, and its inputs.

use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

/// One argument's value for each row. Inputs live as long as the process.
pub type Column = &'static [&'static [u8]];

/// Reads `WIDTH:HEX`.
pub fn parse_column(text: &str) -> Column {
    let (width, digits) = text.split_once(':').unwrap();
    let bytes: &[u8] = hex::decode(digits).unwrap().leak();
    bytes.chunks(width.parse().unwrap()).collect::<Vec<_>>().leak()
}

pub fn array<const N: usize>(bytes: &[u8]) -> [u8; N] {
    bytes.try_into().unwrap()
}

/// Parses every row before the clock starts.
pub fn parsed<T>(column: Column, parse: impl Fn(&'static [u8]) -> T) -> Vec<T> {
    column.iter().map(|bytes| parse(bytes)).collect()
}

pub trait Task {
    /// Appends the row's result, and returns how long the call took.
    fn check(&mut self, row: usize, results: &mut Vec<u8>) -> Duration;
    fn repeat(&mut self, calls: Range<usize>, rows: usize);
}

impl<T, Run: FnMut(usize) -> T, Encode: Fn(T) -> Vec<u8>> Task for (Run, Encode) {
    fn check(&mut self, row: usize, results: &mut Vec<u8>) -> Duration {
        let started = Instant::now();
        let result = black_box(self.0(row));
        let elapsed = started.elapsed();
        results.extend(self.1(result));
        elapsed
    }

    fn repeat(&mut self, calls: Range<usize>, rows: usize) {
        let mut row = calls.start % rows;
        for _ in calls {
            black_box(self.0(black_box(row)));
            row = if row + 1 == rows { 0 } else { row + 1 };
        }
    }
}

pub type Prepared = Option<Box<dyn Task>>;

/// Times `run` alone; `encode` turns what it returns into the bytes that are checked.
pub fn encoded<T>(run: impl FnMut(usize) -> T + 'static, encode: impl Fn(T) -> Vec<u8> + 'static) -> Prepared {
    Some(Box::new((run, encode)))
}

pub fn bytes<T: AsRef<[u8]>>(run: impl FnMut(usize) -> T + 'static) -> Prepared {
    encoded(run, |value| value.as_ref().to_vec())
}

/// For results that differ between libraries: `judge` says whether one is right.
pub fn judged<T>(run: impl FnMut(usize) -> T + 'static, judge: impl Fn(T) -> bool + 'static) -> Prepared {
    encoded(run, move |value| vec![judge(value).into()])
}

pub fn verdict(run: impl FnMut(usize) -> bool + 'static) -> Prepared {
    judged(run, |valid| valid)
}
