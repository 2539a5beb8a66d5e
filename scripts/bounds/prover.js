'use strict';

// Runs a field's routines on every element within given bounds at once.
//
// Bounds are an array with a range of integers for each digit, the same in every lane.

const { Impossible } = require('./assembly');
const { Pointer } = require('./memory');
const { Value, Unproved, POINT, ONE, min, max } = require('./value');
const { Double, exactly, numberOf } = require('./words');

/** The least bounds that cover all of the given ones. */
const hull = (...all) =>
  all[0].map((_, i) => ({ low: min(...all.map((b) => b[i].low)), high: max(...all.map((b) => b[i].high)) }));

class Prover {
  /** @param {import('./fields').Field} field @param {import('./machine').Machine} machine */
  constructor(field, machine) {
    Object.assign(this, { field, machine });
    this.digitSize = field.type.endsWith('32') ? 4 : 8;
    this.packedSize = 8 * Math.ceil(field.p.toString(2).length / 64);
    this.starts = Array.from({ length: field.digits }, (_, i) => BigInt(Math.ceil(i * field.digitBits)));
    this.doubleExponents = this.starts.map((start) => start - BigInt(field.radixBits));
  }

  /** The prover whose elements are this field's unreduced products. */
  get wide() {
    const { digits, radixBits, type } = this.field;
    const shape = { digits: 2 * digits, radixBits: 2 * radixBits, type: type.replace(/^u64/, 'i64') };
    return new Prover({ ...this.field, ...shape }, this.machine);
  }

  /** The bounds that the field's header states for so many tight terms. */
  stated(terms) {
    return this.starts.map((_, i) => {
      const high = this.machine.call('largest', [BigInt(i), BigInt(terms)]);
      return { low: this.field.type[0] === 'u' ? 0n : -high, high };
    });
  }

  #eachLane(make) {
    return Array.from({ length: this.field.lanes }, (_, lane) => make(lane));
  }

  /** Vectors have 64-bit lanes, which two narrow digits share. */
  #addressOf(element, lane, digit) {
    const offset = digit * this.digitSize;
    return element.plus(8 * (Math.floor(offset / 8) * this.field.lanes + lane) + (offset % 8));
  }

  #sumOf(digits) {
    return digits.reduce((sum, digit, i) => sum.plus(digit.shifted(this.starts[i])), Value.of(0n));
  }

  /** Each kind of argument is `{ word, lanes }`: what the routine gets, and the number that it is in each lane. */
  element(bounds) {
    const word = new Pointer();
    const lanes = this.#eachLane((lane) => {
      const digits = bounds.map(({ low, high }) => Value.unknown(low, high));
      digits.forEach((digit, i) => {
        const stored =
          this.field.type === 'double' ? new Double(digit.shifted(this.doubleExponents[i])) : digit;
        this.#addressOf(word, lane, i).write(stored, this.digitSize);
      });
      return this.#sumOf(digits);
    });
    return { word, lanes };
  }

  /** Every bit is an unknown of its own, so that loading can be followed exactly. */
  packed() {
    const word = new Pointer();
    const lanes = this.#eachLane((lane) => {
      let whole = Value.of(0n);
      for (let at = 0; at < this.packedSize; at++) {
        let byte = Value.of(0n);
        for (let bit = 0n; bit < 8n; bit++) byte = byte.plus(Value.unknown(0n, 1n, ONE << bit));
        word.plus(lane * this.packedSize + at).write(byte, 1);
        whole = whole.plus(byte.shifted(BigInt(8 * at)));
      }
      return whole;
    });
    return { word, lanes };
  }

  number(low, high) {
    const value = low === high ? Value.of(low) : Value.unknown(low, high);
    return { word: low === high ? BigInt.asUintN(32, low) : value, lanes: this.#eachLane(() => value) };
  }

  #readDigits(element, lane) {
    return this.doubleExponents.map((exponent, i) => {
      const word = this.#addressOf(element, lane, i).read(this.digitSize);
      if (this.field.type !== 'double')
        return exactly(word, BigInt(8 * this.digitSize), this.field.type[0] === 'i');
      const digit = numberOf(word).shifted(-exponent);
      if (digit.step < ONE) throw new Unproved(`digit ${i} may not be whole`);
      return digit;
    });
  }

  /** Calls `attempt` once for each possible run of the choices that it asks the machine for. */
  #inEveryCase(attempt) {
    const results = [];
    for (const pending = [[]]; pending.length > 0;) {
      const choices = pending.pop();
      let used = 0;
      this.machine.choose = () => {
        if (used === choices.length) {
          pending.push([...choices, 1n]);
          choices.push(0n);
        }
        return choices[used++];
      };
      try {
        results.push(...attempt());
      } catch (error) {
        if (!(error instanceof Impossible)) throw error;
      }
    }
    return results;
  }

  /**
   * Shows that no step of a routine overflows, and that its result is `expected` mod p.
   * @param {string} routine
   * @param {() => object[]} makeArguments Those after the result.
   * @param {(values: Value[], lane: number, radixBits: bigint) => Value} [expected] Left out if the result is no element.
   * @returns The bounds of the result.
   */
  prove(routine, makeArguments, expected) {
    const found = this.#inEveryCase(() => {
      const [result, args] = [new Pointer(), makeArguments()];
      this.machine.call(routine, [result, ...args.map(({ word }) => word)]);
      if (!expected) return [];
      return this.#eachLane((lane) => {
        const digits = this.#readDigits(result, lane);
        const operands = args.map(({ lanes }) => lanes[lane]);
        const error = this.#sumOf(digits).minus(expected(operands, lane, BigInt(this.field.radixBits)));
        if (!error.vanishesMod(this.field.p)) throw new Unproved('the result may be wrong mod p');
        return digits.map(({ low, high }) => ({ low: low >> POINT, high: high >> POINT }));
      });
    });
    return expected && hull(...found);
  }
}

module.exports = { Prover, hull };
