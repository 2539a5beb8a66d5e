'use strict';

// Runs the functions of an LLVM module on words that may be unknown.

const { INSTRUCTIONS } = require('./instructions');
const { Pointer, store } = require('./memory');
const { Line } = require('./syntax');

const remembered = (make) => {
  const made = new Map();
  return (name) => made.get(name) ?? made.set(name, make(name)).get(name);
};

class Machine {
  #text;

  /** Decides each carry on which the analysis splits into cases. */
  choose = () => 0n;

  constructor(text) {
    this.#text = text;
  }

  /** The line that defines a type or a global, from after its name. */
  #definition(name) {
    const start = this.#text.indexOf(`\n${name} = `) + name.length + 1;
    return new Line(this.#text.slice(start, this.#text.indexOf('\n', start)), this);
  }

  typeNamed = remembered((name) => this.#definition(name).type());

  globalNamed = remembered((name) => {
    const { type, get } = this.#definition(name).operand();
    const pointer = new Pointer();
    store(type, pointer, get());
    return pointer;
  });

  #functionNamed = remembered((name) => {
    const found = this.#text.match(new RegExp(`^define .*@${name}\\((.*)\\).*\\{\\n([^]*?)^\\}`, 'm'));
    if (!found) throw new Error(`cannot follow a call of ${name}`);
    const blocks = new Map();
    for (const block of found[2].trim().split('\n\n')) {
      const [heading, ...lines] = block.split('\n');
      blocks.set(
        `%${heading.split(':')[0]}`,
        lines.map((text) => this.#compile(text)),
      );
    }
    return { parameters: found[1].match(/%[\w.]+(?=, |$)/g) ?? [], blocks };
  });

  #compile(text) {
    const line = new Line(text, this);
    const result = line.peek()[0] === '%' ? line.next() : undefined;
    line.accept('=');
    const name = line.next();
    if (!(name in INSTRUCTIONS)) throw new Error(`cannot follow: ${text}`);
    return { name, result, run: INSTRUCTIONS[name](line) };
  }

  call(name, args) {
    const { parameters, blocks } = this.#functionNamed(name);
    const registers = new Map(parameters.map((parameter, i) => [parameter, args[i]]));
    for (let label = '%entry'; ;) {
      let outcome;
      const block = blocks.get(label);
      for (const { result, run } of block) {
        outcome = run(registers, this);
        if (result) registers.set(result, outcome);
      }
      if (block.at(-1).name === 'ret') return outcome;
      registers.set('previous block', label);
      label = outcome;
    }
  }
}

module.exports = { Machine };
