'use strict';

const { halve, join } = require('./words');

/** An address. Each byte of a block refers to a part of the word that was last stored over it. */
class Pointer {
  constructor(block = [], offset = 0) {
    Object.assign(this, { block, offset });
  }

  plus(bytes) {
    return new Pointer(this.block, this.offset + bytes);
  }

  write(word, size) {
    const stored = { word, size };
    for (let index = 0; index < size; index++) this.block[this.offset + index] = { stored, index };
  }

  read(size) {
    const first = this.block[this.offset];
    const last = this.block[this.offset + size - 1];
    if (
      first &&
      first.stored === last?.stored &&
      first.index % size === 0 &&
      last.index === first.index + size - 1
    ) {
      return partOf(first.stored.word, first.stored.size, first.index, size);
    }
    if (size === 1) return undefined;
    return join(this.read(size / 2), this.plus(size / 2).read(size / 2), BigInt(4 * size));
  }

  copyFrom(source, size) {
    const bytes = Array.from({ length: size }, (_, index) => source.block[source.offset + index]);
    bytes.forEach((byte, index) => (this.block[this.offset + index] = byte));
  }
}

function partOf(word, wordSize, start, size) {
  if (size === wordSize) return word;
  const half = wordSize / 2;
  return partOf(halve(word, BigInt(8 * wordSize))[start < half ? 0 : 1], half, start % half, size);
}

const strideOf = (type) => type.element.size;

function load(type, pointer) {
  if (type.fields) return type.fields.map((field, i) => load(field, pointer.plus(type.offsets[i])));
  if (!type.element) return pointer.read(type.size);
  return Array.from({ length: type.count }, (_, i) => load(type.element, pointer.plus(i * strideOf(type))));
}

function store(type, pointer, contents) {
  if (type.element)
    contents.forEach((part, i) => store(type.element, pointer.plus(i * strideOf(type)), part));
  else if (type.fields)
    contents.forEach((part, i) => store(type.fields[i], pointer.plus(type.offsets[i]), part));
  else pointer.write(contents, type.size);
}

module.exports = { Pointer, load, store };
