'use strict';

// Follows the x86 inline assembly of the MULX field. A carry that no instruction reads must be zero.

const { Value, Unproved, ONE } = require('./value');
const { exactly, remainder, quotient, operate } = require('./words');

/** The carries that were assumed cannot all happen together. */
class Impossible extends Error {}

const unsigned = (word) => exactly(word, 64n, false);

/** The sign of the source, the flag that is written, and whether it is read too. */
const SUMS = {
  add: [1n, 'carry', false],
  adc: [1n, 'carry', true],
  adcx: [1n, 'carry', true],
  adox: [1n, 'overflow', true],
  sub: [-1n, 'carry', false],
  sbb: [-1n, 'carry', true],
};

class Processor {
  registers = new Map();
  #flags = {};

  constructor(choose) {
    this.choose = choose;
  }

  #read(operand) {
    return operand.startsWith('$$')
      ? BigInt.asUintN(64, BigInt(operand.slice(2)))
      : this.registers.get(operand);
  }

  #takeFlag(name) {
    const flag = this.#flags[name];
    if (!flag) throw new Unproved(`the ${name} flag is read before it is set`);
    delete this.#flags[name];
    return flag;
  }

  dropFlags() {
    for (const flag of Object.values(this.#flags)) {
      if (flag.high !== 0n) throw new Unproved('a carry may be lost');
    }
    this.#flags = {};
  }

  /** With `isSplit`, takes one value of the carry at a time, since what follows is safe for different reasons. */
  #sum(name, source, target, isSplit) {
    const [sign, flag, readsFlag] = SUMS[name];
    const carryIn = readsFlag ? this.#takeFlag(flag) : Value.of(0n);
    if (name !== 'adcx' && name !== 'adox') this.dropFlags();
    const sum = unsigned(this.#read(target)).plus(
      unsigned(this.#read(source)).plus(carryIn).times(Value.of(sign)),
    );
    if (!isSplit) {
      this.registers.set(target, remainder(sum, 64n));
      this.#flags[flag] = quotient(sum, 64n).times(Value.of(sign));
      return;
    }
    const carry = this.choose();
    const word = sum.minus(Value.of(sign * carry, 64n)).refined(ONE, { low: 0n, high: (ONE << 64n) - ONE });
    if (word.low > word.high) throw new Impossible();
    word.assumeNotNegative();
    this.registers.set(target, word);
    this.#flags[flag] = Value.of(carry);
  }

  run([name, source, target, high], next) {
    if (isCarryToMask([name, source, target])) {
      this.registers.set(target, BigInt.asUintN(64, -this.#takeFlag('carry').low / ONE));
    } else if (name in SUMS) {
      this.#sum(name, source, target, next && isCarryToMask(next));
    } else if (name === 'mov') {
      this.registers.set(target, this.#read(source));
    } else if (name === 'mulx') {
      const product = unsigned(this.#read('%rdx')).times(unsigned(this.#read(source)));
      this.registers.set(target, remainder(product, 64n)).set(high, quotient(product, 64n));
    } else if (name === 'and' || (name === 'xor' && source === target)) {
      this.dropFlags();
      this.registers.set(
        target,
        name === 'xor' ? 0n : operate('and', this.#read(target), this.#read(source), 64n),
      );
      this.#flags = { carry: Value.of(0n), overflow: Value.of(0n) };
    } else {
      throw new Error(`cannot follow the instruction ${name}`);
    }
  }
}

const isCarryToMask = ([name, source, target]) => name === 'sbb' && source === target;

/** Gives the outputs of one `asm` statement. */
function runAssembly(template, constraintText, inputs, choose) {
  const constraints = constraintText.split(',').filter((constraint) => constraint[0] !== '~');
  const outputCount = constraints.length - inputs.length;
  const homes = constraints.map((constraint, i) => {
    if (constraint.includes('{dx}')) return '%rdx';
    return `$${/^\d+$/.test(constraint) ? constraint : i}`;
  });
  // The 32-bit names hold only zeros and masks that are cut to 38, for which the width makes no difference.
  const lines = template
    .replace(/\$\{(\d+):k\}/g, '$$$1')
    .replaceAll('%edx', '%rdx')
    .split(/;|\\0A/)
    .map((line) =>
      line.match(/[^\s,]+/g)?.map((part) => (/^\$\d+$/.test(part) ? homes[part.slice(1)] : part)),
    )
    .filter(Boolean);

  const processor = new Processor(choose);
  inputs.forEach((input, i) => {
    const isInMemory = constraints[outputCount + i] === '*m';
    processor.registers.set(homes[outputCount + i], isInMemory ? input.read(8) : input);
  });
  lines.forEach((line, i) => processor.run(line, lines[i + 1]));
  processor.dropFlags();
  const outputs = homes.slice(0, outputCount).map((home) => processor.registers.get(home));
  return outputCount === 1 ? outputs[0] : outputs;
}

module.exports = { runAssembly, Impossible };
