//! A contestant in tricrypt's benchmark. It speaks the line protocol described in ../harness/worker.js.

mod bls;
mod curves;
mod equihash;
mod groth16;
mod hashes;
mod poseidon;
mod signing;
mod sphincs;
mod task;
mod verifying;
mod weierstrass;

use std::time::{Duration, Instant};
use task::{Column, Task};

fn cpu_seconds() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is a valid place for the result.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

/// Runs `work`, which returns how long one call took, and adds how many cores were busy meanwhile.
fn with_cores(work: impl FnOnce() -> f64) -> String {
    let (cpu_before, started) = (cpu_seconds(), Instant::now());
    let seconds = work();
    let cores = (cpu_seconds() - cpu_before) / started.elapsed().as_secs_f64();
    format!(r#""seconds":{seconds},"cores":{cores}"#)
}

fn prepare(operation: &str, library: &str, columns: &[&str]) -> Box<dyn Task> {
    let columns = columns.iter().map(|text| task::parse_column(text)).collect::<Vec<Column>>().leak();
    [
        hashes::prepare,
        signing::prepare,
        verifying::prepare,
        curves::prepare,
        weierstrass::prepare,
        groth16::prepare,
        bls::prepare,
        sphincs::prepare,
        poseidon::prepare,
        equihash::prepare,
    ]
    .iter()
    .find_map(|prepare| prepare(operation, library, columns))
    .unwrap_or_else(|| panic!("{library} has no {operation}"))
}

fn check(task: &mut dyn Task, rows: usize) -> String {
    let mut results = Vec::new();
    let cost =
        with_cores(|| (0..rows).map(|row| task.check(row, &mut results).as_secs_f64()).sum::<f64>() / rows as f64);
    format!(r#"{cost},"result":"{}""#, hex::encode(results))
}

/// Calls for at least `span`, going on from call number `*made`, and returns the seconds for each.
fn repeat_for(task: &mut dyn Task, rows: usize, made: &mut usize, span: Duration) -> f64 {
    let (started, first) = (Instant::now(), *made);
    while *made == first || started.elapsed() < span {
        // The clock is read ever less often, so that it costs next to nothing.
        let next = *made + (*made - first) / 8 + 1;
        task.repeat(*made..next, rows);
        *made = next;
    }
    started.elapsed().as_secs_f64() / (*made - first) as f64
}

/// Another process has just had the caches, so a quick call warms them first, as it does in JavaScript.
fn time(task: &mut dyn Task, rows: usize, made: &mut usize, turn: Duration) -> String {
    with_cores(|| {
        let cold = repeat_for(task, rows, made, turn / 8);
        if cold > turn.as_secs_f64() { cold } else { repeat_for(task, rows, made, turn) }
    })
}

fn main() {
    let (mut prepared, mut calls_made) = (None, 0);
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let fields: Vec<&str> = line.split('\t').collect();
        let answer = match (&fields[..], &mut prepared) {
            (["prepare", operation, library, rows, columns @ ..], _) => {
                prepared = Some((prepare(operation, library, columns), rows.parse().unwrap()));
                String::new()
            }
            (["check"], Some((task, rows))) => check(task.as_mut(), *rows),
            (["time", seconds], Some((task, rows))) => {
                time(task.as_mut(), *rows, &mut calls_made, Duration::from_secs_f64(seconds.parse().unwrap()))
            }
            _ => panic!("unexpected request {}", fields[0]),
        };
        println!("{{{answer}}}");
    }
}
