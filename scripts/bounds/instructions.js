'use strict';

// What LLVM's instructions do to words. Each entry reads the rest of its line, and gives a function of a call's
// registers and the running machine.

const { runAssembly } = require('./assembly');
const { Pointer, load, store } = require('./memory');
const { Value, Unproved, POINT } = require('./value');
const {
  ON_KNOWN,
  signed,
  valueOf,
  exactly,
  remainder,
  quotient,
  operate,
  sum,
  difference,
  fusedSum,
  rounded,
  numberOf,
} = require('./words');

const widthOf = (type) => (type.element ?? type).width;

/** Applies `step` to single words, or to each lane of vectors. */
const inLanes = (step, first, ...rest) =>
  Array.isArray(first)
    ? first.map((word, i) => step(word, ...rest.map((lanes) => lanes[i])))
    : step(first, ...rest);

function known(word) {
  if (typeof word !== 'bigint') throw new Unproved('a branch or an index depends on an element');
  return word;
}

function binary(line, step) {
  const a = line.operand();
  const b = line.operand(a.type);
  return (registers) => inLanes((x, y) => step(x, y, widthOf(a.type)), a.get(registers), b.get(registers));
}

function conversion(line, step) {
  const from = line.operand();
  const to = line.type();
  return (registers) => inLanes((word) => step(word, widthOf(from.type), widthOf(to)), from.get(registers));
}

const extend = (isSigned) => (word, from, to) =>
  typeof word === 'bigint'
    ? BigInt.asUintN(Number(to), isSigned ? signed(word, from) : word)
    : exactly(word, from, isSigned);

const toDouble = (isSigned) => (word, from) => rounded(exactly(word, from, isSigned));
const onDoubles = (step) => (line) => binary(line, (a, b) => rounded(step(numberOf(a), numberOf(b))));
const fused = (a, b, c) => rounded(fusedSum(numberOf(a), numberOf(b), numberOf(c)));

const COMPARISONS = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

const shiftLanes = (name, width) => (lanes, bits) => lanes.map((word) => operate(name, word, bits, width));

/** The multiplier ignores all but 52 bits of each factor. If they mattered, the result will be wrong mod p. */
const multiplyAdd52 =
  (half) =>
  (...vectors) =>
    inLanes((before, a, b) => operate('add', before, half(productOf(a, b)), 64n), ...vectors);

const low52 = (word) =>
  typeof word === 'bigint' ? BigInt.asUintN(52, word) : remainder(valueOf(word, 64n), 52n);

/** The low and the high half of a product come from separate instructions, but must share their unknown. */
const products = new WeakMap();
function productOf(a, b) {
  const key = typeof a === 'bigint' ? Value.of(a) : a;
  if (!products.has(key)) products.set(key, new Map());
  const withA = products.get(key);
  if (!withA.has(b)) withA.set(b, operate('mul', low52(key), low52(b), 64n));
  return withA.get(b);
}

/** By the start of their names. */
const INTRINSICS = {
  'llvm.memcpy': (to, from, size) => to.copyFrom(from, Number(size)),
  'llvm.memset': (to, byte, size) =>
    Array.from({ length: Number(size) }, (_, i) => to.plus(i).write(byte, 1)),
  'llvm.fma': (...operands) => inLanes(fused, ...operands),
  'llvm.x86.avx2.psrli.q': shiftLanes('lshr', 64n),
  'llvm.x86.avx2.psrai.d': shiftLanes('ashr', 32n),
  'llvm.x86.avx2.psign.d': (lanes, signs) =>
    inLanes(
      (word, sign) => valueOf(word, 32n).times(Value.of(BigInt(Math.sign(Number(signed(sign, 32n)))))),
      lanes,
      signs,
    ),
  'llvm.x86.avx2.pshuf.b': (bytes, order) =>
    order.map((index, i) => (index & 0x80n ? 0n : bytes[(i & 16) + Number(index & 15n)])),
  'llvm.x86.avx512.vpmadd52l': multiplyAdd52((product) => remainder(product, 52n)),
  'llvm.x86.avx512.vpmadd52h': multiplyAdd52((product) => quotient(product, 52n)),
};

function call(line) {
  const readArguments = () => {
    line.skipPast('(');
    const operands = line.list(')', () => line.operand());
    return (registers) => operands.map(({ get }) => get(registers));
  };
  if (line.has('asm')) {
    while (line.peek()[0] !== '"') line.next();
    const [template, , constraints] = [line.next(), line.next(), line.next()].map((text) =>
      text.slice(1, -1),
    );
    const getArguments = readArguments();
    return (registers, machine) =>
      runAssembly(template, constraints, getArguments(registers), machine.choose);
  }
  while (line.peek()[0] !== '@') line.next();
  const name = line.next().slice(1);
  const getArguments = readArguments();
  const [, intrinsic] = Object.entries(INTRINSICS).find(([start]) => name.startsWith(start)) ?? [];
  if (intrinsic) return (registers) => intrinsic(...getArguments(registers));
  return (registers, machine) => machine.call(name, getArguments(registers));
}

/** For instructions that are a plain function of their operands. */
const withOperands = (step) => (line) => {
  const operands = Array.from({ length: step.length }, () => line.operand());
  return (registers) => step(...operands.map(({ get }) => get(registers)));
};

const INSTRUCTIONS = {
  ...Object.fromEntries(
    Object.keys(ON_KNOWN).map((name) => [
      name,
      (line, noSignedWrap = line.has('nsw')) =>
        binary(line, (a, b, width) => operate(name, a, b, width, noSignedWrap)),
    ]),
  ),
  fadd: onDoubles(sum),
  fsub: onDoubles(difference),
  fmul: onDoubles((a, b) => a.times(b)),
  fneg: withOperands((a) => inLanes((word) => rounded(Value.of(0n).minus(numberOf(word))), a)),
  zext: (line) => conversion(line, extend(false)),
  sext: (line) => conversion(line, extend(true)),
  trunc: (line) =>
    conversion(line, (word, from, to) =>
      typeof word === 'bigint' ? BigInt.asUintN(Number(to), word) : valueOf(word, from),
    ),
  uitofp: (line) => conversion(line, toDouble(false)),
  sitofp: (line) => conversion(line, toDouble(true)),
  select: withOperands((condition, a, b) => inLanes((bit, x, y) => (known(bit) ? x : y), condition, a, b)),
  extractelement: withOperands((lanes, index) => lanes[Number(known(index))]),
  insertelement: withOperands((lanes, word, index) => lanes.with(Number(known(index)), word)),
  shufflevector: withOperands((a, b, order) => order.map((index) => [...a, ...b][Number(index)])),
  getelementptr: (line) => line.address(),
  alloca: () => () => new Pointer(),
  call,

  icmp(line) {
    const name = line.next();
    const read = name[0] === 's' ? signed : (word) => word;
    const compare = (a, b, width) =>
      BigInt(COMPARISONS[name.slice(-2)](read(a, width), read(known(b), width)));
    // An order holds for a whole range of numbers if it holds at both ends.
    return binary(line, (a, b, width) => {
      if (typeof a === 'bigint' || name[0] !== 'u') return compare(known(a), b, width);
      const { low, high } = exactly(a, width, false);
      const [first, last] = [low, high].map((end) => compare(end >> POINT, b, width));
      return first === last ? first : known(a);
    });
  },

  extractvalue(line) {
    const { get } = line.operand();
    line.skipPast(',');
    const index = Number(line.next());
    return (registers) => get(registers)[index];
  },

  load(line) {
    const [type, address] = [line.type(), line.operand()];
    return (registers) => load(type, address.get(registers));
  },

  store(line) {
    const [{ type, get }, address] = [line.operand(), line.operand()];
    return (registers) => store(type, address.get(registers), get(registers));
  },

  bitcast(line) {
    const [from, to] = [line.operand(), line.type()];
    if (widthOf(from.type) === widthOf(to)) return from.get;
    return (registers) => {
      const place = new Pointer();
      store(from.type, place, from.get(registers));
      return load(to, place);
    };
  },

  phi(line) {
    const type = line.type();
    const byBlock = new Map();
    do {
      line.skipPast('[');
      const { get } = line.operand(type);
      line.skipPast(',');
      byBlock.set(line.next(), get);
      line.next();
    } while (line.accept(','));
    return (registers) => byBlock.get(registers.get('previous block'))(registers);
  },

  br(line) {
    const condition = line.peek() === 'label' ? undefined : line.operand();
    const target = () => (line.skipPast('label'), line.next());
    const [taken, notTaken] = [target(), condition && target()];
    return (registers) => (!condition || known(condition.get(registers)) ? taken : notTaken);
  },

  ret: (line) => (line.peek() === 'void' ? () => undefined : line.operand().get),
};

module.exports = { INSTRUCTIONS };
