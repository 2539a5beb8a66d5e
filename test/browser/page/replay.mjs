// Makes the calls that support/record.js wrote.

import { summarize, summarizeError } from './outcomes.mjs';

/** @returns {Promise<{ count: number, faults: string[] }>} */
export async function replay(entries, url) {
  const calls = await (await fetch(url)).json();
  const results = new Map();
  const follow = ([root, ...keys]) =>
    keys.reduce(
      (value, key) => value[key],
      typeof root === 'number' ? results.get(root) : entries[root].default,
    );

  function decode(value) {
    if (Object(value) !== value) return value;
    if (Array.isArray(value)) return value.map(decode);
    if ('$reference' in value) return follow(value.$reference);
    if ('$bytes' in value) return Uint8Array.fromBase64(value.$bytes);
    if ('$words' in value) return Uint32Array.from(value.$words);
    if ('$bigint' in value) return BigInt(value.$bigint);
    if ('$number' in value) return Number(value.$number);
    if ('$undefined' in value) return undefined;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, decode(part)]));
  }

  function make({ callee, isNew, args }) {
    if (isNew) return Reflect.construct(follow(callee), decode(args));
    return Reflect.apply(follow(callee), callee.length > 1 && follow(callee.slice(0, -1)), decode(args));
  }

  const faults = [];
  for (const call of calls) {
    let outcome;
    try {
      results.set(call.number, await make(call));
      outcome = summarize(results.get(call.number));
    } catch (error) {
      outcome = summarizeError(error);
    }
    if (outcome === call.outcome) continue;
    faults.push(
      `${call.group}: ${call.callee.join('.')} gave ${outcome.slice(0, 99)}, not ${call.outcome.slice(0, 99)}`,
    );
  }
  return { count: calls.length, faults: faults.slice(0, 10) };
}
