'use strict';

const { spawn } = require('node:child_process');
const { createInterface } = require('node:readline');

const TIMEOUT_SECONDS = 120;

/** A child process that speaks the protocol of worker.js. */
class Channel {
  #child;
  #answers;
  #ending;
  #stderr = '';

  constructor({ command, args = [], env }) {
    this.#child = spawn(command, args, { env: { ...process.env, ...env } });
    this.#answers = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
    this.#child.stderr.on('data', (text) => (this.#stderr += text));
    this.#child.stdin.on('error', () => {}); // The exit that caused it is what gets reported.
    this.#ending = new Promise((resolve) => {
      this.#child.on('error', (error) => resolve(error.message));
      this.#child.on('close', (code, signal) => resolve(signal ?? `status ${code}`));
    });
  }

  get pid() {
    return this.#child.pid;
  }

  async ask(...fields) {
    const timer = setTimeout(() => {
      this.#stderr += `\nno answer in ${TIMEOUT_SECONDS} s`;
      this.close();
    }, TIMEOUT_SECONDS * 1e3);
    this.#child.stdin.write(`${fields.join('\t')}\n`);
    const { done, value } = await this.#answers.next();
    clearTimeout(timer);
    if (done) throw new Error(`ended with ${await this.#ending}: ${this.#stderr.trim().slice(-300)}`);
    const answer = JSON.parse(value);
    if (answer.error) throw new Error(answer.error);
    return answer;
  }

  /** Resolves once the process has gone, so that its teardown costs the next case nothing. */
  close() {
    this.#child.kill('SIGKILL');
    return this.#ending;
  }
}

module.exports = { Channel };
