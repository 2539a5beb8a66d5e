'use strict';

// Reads the part of LLVM's text form that Clang gives for the fields at -O0.

const { Pointer } = require('./memory');

const TOKEN = /"[^"]*"|[%@]?[\w.$+-]+|\S/g;
const TYPE_START = /^(i\d+|double|float|void|ptr|%(struct|union)\..*|[<[{])$/;
const POINTER = { size: 8, alignment: 8 };

const alignUp = (offset, alignment) => Math.ceil(offset / alignment) * alignment;

function structOf(fields, isPacked) {
  const alignmentOf = (field) => (isPacked ? 1 : field.alignment);
  const offsets = [];
  let end = 0;
  for (const field of fields) {
    offsets.push(alignUp(end, alignmentOf(field)));
    end = offsets.at(-1) + field.size;
  }
  const alignment = Math.max(1, ...fields.map(alignmentOf));
  return { fields, offsets, alignment, size: alignUp(end, alignment) };
}

function filled(type, word) {
  if (type.element) return Array.from({ length: type.count }, () => filled(type.element, word));
  return type.fields ? type.fields.map((field) => filled(field, word)) : word;
}

const bitsOf = (number) => new BigUint64Array(Float64Array.of(number).buffer)[0];

/** One line. An operand becomes `{ type, get }`, where `get` finds its contents among a call's registers. */
class Line {
  #tokens;
  #at = 0;

  /** @param {{ typeNamed: Function, globalNamed: Function }} module */
  constructor(text, module) {
    this.#tokens = text.match(TOKEN);
    this.module = module;
  }

  peek = () => this.#tokens[this.#at];
  next = () => this.#tokens[this.#at++];
  accept = (token) => this.peek() === token && Boolean(++this.#at);
  has = (token) => this.#tokens.includes(token);

  skipPast(token) {
    if (!this.#tokens.includes(token, this.#at)) throw new Error(`no ${token} in: ${this.#tokens.join(' ')}`);
    while (this.next() !== token);
  }

  /** Items up to `close`, between commas. */
  list(close, readItem) {
    const items = [];
    while (!this.accept(close)) {
      items.push(readItem());
      this.accept(',');
    }
    return items;
  }

  /** The next type, after any commas and flags. */
  type() {
    while (this.peek() && !TYPE_START.test(this.peek())) this.next();
    let type = this.#bareType(this.next());
    while (this.accept('*')) type = POINTER;
    return type;
  }

  #bareType(token) {
    if (token === '{') return structOf(this.list('}', () => this.type()));
    if (token === '<' && this.accept('{')) {
      const fields = this.list('}', () => this.type());
      this.next();
      return structOf(fields, true);
    }
    if (token === '<' || token === '[') {
      const count = Number(this.next());
      const element = this.type();
      const size = count * element.size;
      this.next();
      return { element, count, size, alignment: token === '<' ? size : element.alignment };
    }
    if (token[0] === '%') return this.module.typeNamed(token);
    if (token === 'ptr' || token === 'void') return POINTER;
    const width = { double: 64, float: 32 }[token] ?? Number(token.slice(1));
    const size = Math.ceil(width / 8);
    return { width: BigInt(width), size, alignment: size, isDouble: token === 'double' };
  }

  /** The next operand, whose type comes first unless it is given. */
  operand(type = this.type()) {
    for (;;) {
      const token = this.next();
      if (token === undefined) throw new Error(`cannot read: ${this.#tokens.join(' ')}`);
      const get = this.#getter(token, type);
      if (get) return { type, get };
      // The token was an attribute, which may have an argument.
      if (token === 'align') this.next();
      else if (this.accept('(')) this.skipPast(')');
    }
  }

  #getter(token, type) {
    if (token[0] === '%') return (registers) => registers.get(token);
    if (token === 'undef' || token === 'poison') return () => filled(type, undefined);
    const contents = this.#constant(token, type);
    return contents === undefined ? undefined : () => contents;
  }

  #constant(token, type) {
    const part = () => this.operand().get();
    if (token[0] === '@') return this.module.globalNamed(token);
    if (token === 'true' || token === 'false') return BigInt(token === 'true');
    if (token === 'null') return new Pointer();
    if (token === 'zeroinitializer') return filled(type, 0n);
    if (/^-?\d/.test(token) && !type.isDouble) return BigInt.asUintN(Number(type.width), BigInt(token));
    if (/^-?\d/.test(token)) return token.startsWith('0x') ? BigInt(token) : bitsOf(Number(token));
    if (token === '<' && this.accept('{')) return [this.list('}', part), this.next()][0];
    if ('<[{'.includes(token)) return this.list({ '<': '>', '[': ']', '{': '}' }[token], part);
    if (!['splat', 'bitcast', 'getelementptr'].includes(token)) return undefined;
    const contents = token === 'getelementptr' ? this.address()() : part();
    this.skipPast(')');
    return token === 'splat' ? filled(type, contents) : contents;
  }

  /** What follows `getelementptr`, as a function of the registers. */
  address() {
    const outer = { element: this.type() };
    const base = this.operand();
    const indices = [];
    while (this.accept(',') && this.peek() !== '!') indices.push(this.operand());
    return (registers) => {
      let [type, offset] = [outer, 0];
      for (const {
        type: { width },
        get,
      } of indices) {
        const index = Number(BigInt.asIntN(Number(width), get(registers)));
        offset += type.fields ? type.offsets[index] : index * type.element.size;
        type = type.fields ? type.fields[index] : type.element;
      }
      return base.get(registers).plus(offset);
    };
  }
}

module.exports = { Line };
