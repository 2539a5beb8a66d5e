'use strict';
// Measures one case: every contestant is checked, then they take turns, so that noise falls on all alike.

const { BASELINE, labelOf, median } = require('../results/figures');
const { Channel } = require('./channel');
const { watchMemory } = require('./usage');

// A shared machine's speed changes many times a second. Short turns give all contestants the same mix.
const FULL = { turns: 48, turnSeconds: 0.002 };
const SECONDS_EACH = 0.25;
const SMOKE = { turns: 1, turnSeconds: 0.001 };

const encodeColumn = (column) => `${column[0].length}:${Buffer.concat(column).toString('hex')}`;

function withOneBitChanged(columns, index) {
  const changed = Buffer.from(columns[index][0]);
  changed[0] ^= 1;
  return columns.with(index, columns[index].with(0, changed));
}

const fourDigits = (value) => Number(value.toPrecision(4));

/** The median turn counts. Ratios of best turns swing widely, since one contestant may catch a quiet moment alone. */
function summarise(samples) {
  const times = samples.map(({ seconds }) => seconds);
  const [best, typical] = [Math.min(...times), median(times)];
  return {
    seconds: fourDigits(typical),
    spread: Number((typical / best - 1).toFixed(3)),
    turns: samples.length,
    cores: Number(median(samples.map(({ cores }) => cores)).toFixed(2)),
  };
}

/** A case of the results file. A baseline may be too old to have the call, so its errors are no failures. */
function toEntry({ name, items, bytes, latency }, contestants) {
  const timed = contestants
    .filter(({ error }) => !error)
    .map(({ rival, reference, level, samples, cold, memory }) => ({
      rival,
      reference,
      level,
      ...summarise(samples.length ? samples : [cold]),
      memory,
    }));
  const errors = contestants
    .filter(({ error }) => error)
    .map(({ rival, reference, level, error }) => ({ rival, reference, level, error }));
  const optionalLists = Object.entries({
    references: timed.filter(({ reference }) => reference),
    failures: errors.filter(({ reference }) => reference !== BASELINE),
    skipped: errors.filter(({ reference }) => reference === BASELINE),
  });
  return {
    name,
    items,
    bytes,
    latency,
    timings: timed.filter(({ reference }) => !reference),
    ...Object.fromEntries(optionalLists.filter(([, list]) => list.length > 0)),
  };
}

class Bench {
  #channels = new Map();
  #smoke;

  /** A smoke pass keeps its processes from case to case, which is quick but lets cases disturb each other. */
  constructor({ smoke = false } = {}) {
    this.#smoke = smoke;
  }

  #channelFor(entrant) {
    const label = labelOf(entrant);
    if (!this.#channels.has(label)) this.#channels.set(label, new Channel(entrant.launch));
    return this.#channels.get(label);
  }

  /** Runs one step for a contestant. A failure puts that contestant out, and no other. */
  async #attempt(contestant, step) {
    if (contestant.error) return;
    try {
      await step(this.#channelFor(contestant));
    } catch (error) {
      contestant.error = error.message;
      await this.#channels.get(labelOf(contestant))?.close();
      this.#channels.delete(labelOf(contestant));
    }
  }

  async #prepareAll(contestants, spec, columns) {
    const texts = columns.map(encodeColumn);
    const forged = spec.verifies !== undefined && withOneBitChanged(columns, spec.verifies).map(encodeColumn);
    const prepare = (contestant) => async (channel) => {
      if (forged) {
        await channel.ask('prepare', ...contestant.request, 1, ...forged);
        if ((await channel.ask('check')).result !== '00') throw new Error('accepted a forgery');
      }
      await channel.ask('prepare', ...contestant.request, spec.rows ?? 1, ...texts);
    };
    await Promise.all(contestants.map((contestant) => this.#attempt(contestant, prepare(contestant))));
  }

  async #checkAll(contestants, spec) {
    let first;
    const matchesFirst = (result) => result.equals((first ??= result));
    const allTrue = (result) => result.equals(Buffer.alloc(spec.rows ?? 1, 1));
    const isRight = spec.check ?? (spec.judged || spec.verifies !== undefined ? allTrue : matchesFirst);
    for (const contestant of contestants) {
      await this.#attempt(contestant, async (channel) => {
        const memoryUsed = spec.memory && watchMemory(channel.pid);
        const { result, ...cost } = await channel.ask('check');
        if (!isRight(Buffer.from(result, 'hex')))
          throw new Error(`gave a wrong result: ${result.slice(0, 32)}`);
        Object.assign(contestant, { cold: cost, spent: 0, memory: memoryUsed?.() });
      });
    }
  }

  async #takeTurns(contestants, spec) {
    const { turns, turnSeconds } = this.#smoke ? SMOKE : FULL;
    const allowance = spec.seconds ?? SECONDS_EACH;
    for (let turn = 0; turn < turns; turn++) {
      // A slow contestant sits out turns, and so spreads its allowance over the same time as the others.
      const isDue = ({ cold, spent }) => cold?.seconds < allowance && spent <= (allowance * turn) / turns;
      for (const contestant of contestants.filter(isDue)) {
        await this.#attempt(contestant, async (channel) => {
          const started = performance.now();
          contestant.samples.push(await channel.ask('time', turnSeconds));
          contestant.spent += (performance.now() - started) / 1e3;
        });
      }
    }
  }

  /** Resolves to a case of the results file. It never rejects: failures are part of the record. */
  async measure(spec, entrants, folder) {
    const contestants = entrants.map((entrant) => ({ ...entrant, samples: [] }));
    try {
      await this.#prepareAll(contestants, spec, spec.inputs(folder));
      await this.#checkAll(contestants, spec);
      await this.#takeTurns(contestants, spec);
    } catch (error) {
      for (const contestant of contestants) contestant.error = `no inputs: ${error.message}`;
    }
    if (!this.#smoke) await this.close();
    return toEntry(spec, contestants);
  }

  async close() {
    await Promise.all([...this.#channels.values()].map((channel) => channel.close()));
    this.#channels.clear();
  }
}

module.exports = { Bench };
