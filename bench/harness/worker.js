'use strict';
// One contestant in a process of its own, so that it shares no heap, JIT state or crash with another.
// It answers each line of tab-separated fields with a line of JSON, as ../native does:
//
//   prepare OPERATION LIBRARY ROWS COLUMN...   {}                           COLUMN is WIDTH:HEX
//   check                                      { seconds, cores, result }   one call for each row; result in hex
//   time SECONDS                               { seconds, cores }           calls for about that long

const { createInterface } = require('node:readline');
const Benchmark = require('benchmark');
const { cases } = require('../cases');
const { requireFrom } = require('./library');
const { childrenCpuSeconds } = require('./usage');

const STEPS = 8;

const [libraryFolder] = process.argv.slice(2);
process.chdir(libraryFolder);
// Standard output carries the answers, and some rivals log.
console.log = console.error;

function parseColumn(text) {
  const [widthText, digits] = text.split(':');
  const [width, bytes] = [Number(widthText), Buffer.from(digits, 'hex')];
  return Array.from({ length: bytes.length / width }, (_, row) =>
    bytes.subarray(row * width, (row + 1) * width),
  );
}

function toBytes(result) {
  if (Array.isArray(result)) return Buffer.concat(result.map(toBytes));
  if (typeof result === 'boolean') return Buffer.of(Number(result));
  return Buffer.from(result.toBytes?.() ?? result);
}

/** Runs `work`, which resolves to the seconds that one call took, and adds how many cores were busy meanwhile. */
async function withCores(work, { spawns }) {
  const cpuSeconds = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6 + (spawns ? childrenCpuSeconds() : 0);
  };
  const [cpuBefore, started] = [cpuSeconds(), performance.now()];
  const seconds = await work();
  return { seconds, cores: (cpuSeconds() - cpuBefore) / ((performance.now() - started) / 1e3) };
}

class Task {
  #row = 0;
  #latest = Infinity;

  constructor(spec, prepared, rows) {
    const { run, encode = (result) => result } =
      typeof prepared === 'function' ? { run: prepared } : prepared;
    Object.assign(this, { spec, run, encode, rows });
  }

  async #callOnce() {
    const started = performance.now();
    const returned = this.run(this.#nextRow());
    this.isAsync = returned instanceof Promise;
    const result = this.isAsync ? await returned : returned;
    return this.spec.latency ? result : { result, seconds: (performance.now() - started) / 1e3 };
  }

  #nextRow() {
    const row = this.#row;
    this.#row = row + 1 === this.rows ? 0 : row + 1;
    return row;
  }

  async check() {
    const results = [];
    const cost = await withCores(async () => {
      let total = 0;
      while (results.length < this.rows) {
        const { result, seconds } = await this.#callOnce();
        results.push(toBytes(this.encode(result)));
        total += seconds;
      }
      return (this.#latest = total / this.rows);
    }, this.spec);
    return { ...cost, result: Buffer.concat(results).toString('hex') };
  }

  #repeat(calls) {
    for (let call = 0; call < calls; call++) this.run(this.#nextRow());
  }

  // Benchmark compiles a new loop for each run. Giving it few long steps keeps the JIT out of the measurement.
  #sampleMany(turn) {
    const calls = Math.ceil(turn / this.#latest / STEPS);
    const initCount = Math.ceil(turn / this.#latest / calls);
    const options = { initCount, minTime: turn / 4, minSamples: 1, maxTime: -1 };
    const { error, stats } = new Benchmark(() => this.#repeat(calls), options).run();
    if (error) throw error;
    return stats.mean / calls;
  }

  // Benchmark adds trial calls and timer delays, which slow or asynchronous calls cannot afford.
  async #sampleFew(turn) {
    const deadline = performance.now() + turn * 1e3;
    let [total, calls] = [0, 0];
    do {
      total += (await this.#callOnce()).seconds;
      calls++;
    } while (performance.now() < deadline);
    return total / calls;
  }

  async time(turn) {
    const few = this.isAsync || this.#latest > turn;
    const cost = await withCores(() => (few ? this.#sampleFew(turn) : this.#sampleMany(turn)), this.spec);
    this.#latest = cost.seconds;
    return cost;
  }
}

function prepareContestant(spec, library, columns) {
  const ours = library === 'tricrypt' ? spec.ours : spec.references?.[library];
  if (ours) return ours(requireFrom(libraryFolder, spec.entry), ...columns);
  if (library === 'node26') return spec.node26(require('node:crypto'), ...columns);
  return spec.rivals[library](spec.spawns ? library : require(library), ...columns);
}

async function prepare(name, library, rows, ...texts) {
  const spec = cases.find((candidate) => candidate.name === name);
  const columns = texts.map(parseColumn);
  const prepared = prepareContestant(spec, library, columns);
  return new Task(spec, await prepared, Number(rows));
}

async function serve() {
  let task;
  for await (const line of createInterface({ input: process.stdin })) {
    const [request, ...fields] = line.split('\t');
    let answer = {};
    try {
      if (request === 'prepare') task = await prepare(...fields);
      else answer = await (request === 'check' ? task.check() : task.time(Number(fields[0])));
    } catch (error) {
      answer = { error: error.message };
    }
    process.stdout.write(`${JSON.stringify(answer)}\n`);
  }
}

serve();
