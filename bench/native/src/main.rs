//! A contestant in tricrypt's benchmark. It speaks the line protocol described in ../harness/worker.js.

mod curves;
mod equihash;
mod hashes;
mod signatures;
mod sphincs;
mod task;

use std::time::{Duration, Instant};
use task::{Column, Task};

fn cpu_seconds() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is a valid place for the result.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

/// Runs `work`, which returns how many calls it made, and formats the cost of each.
fn clock(work: impl FnOnce() -> usize) -> String {
    let (cpu_before, started) = (cpu_seconds(), Instant::now());
    let calls = work();
    let wall = started.elapsed().as_secs_f64();
    let cores = (cpu_seconds() - cpu_before) / wall;
    format!(r#""seconds":{},"cores":{cores}"#, wall / calls as f64)
}

fn prepare(operation: &str, library: &str, columns: &[&str]) -> Box<dyn Task> {
    let columns = columns.iter().map(|text| task::parse_column(text)).collect::<Vec<Column>>().leak();
    [hashes::prepare, signatures::prepare, curves::prepare, sphincs::prepare, equihash::prepare]
        .iter()
        .find_map(|prepare| prepare(operation, library, columns))
        .unwrap_or_else(|| panic!("{library} has no {operation}"))
}

fn check(task: &mut dyn Task, rows: usize) -> String {
    let mut result = Vec::new();
    let cost = clock(|| {
        result = (0..rows).flat_map(|row| task.result(row)).collect();
        rows
    });
    format!(r#"{cost},"result":"{}""#, hex::encode(result))
}

fn time(task: &mut dyn Task, rows: usize, turn: Duration) -> String {
    clock(|| {
        let (started, mut calls) = (Instant::now(), 0);
        while started.elapsed() < turn {
            // The clock is read ever less often, so that it costs next to nothing.
            let next = calls + calls / 8 + 1;
            task.repeat(calls..next, rows);
            calls = next;
        }
        calls
    })
}

fn main() {
    let mut prepared = None;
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
                time(task.as_mut(), *rows, Duration::from_secs_f64(seconds.parse().unwrap()))
            }
            _ => panic!("unexpected request {}", fields[0]),
        };
        println!("{{{answer}}}");
    }
}
