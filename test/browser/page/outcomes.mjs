// A call's outcome as text, the same in Node and in a browser.

const isPlain = (value) => Object.getPrototypeOf(value) === Object.prototype;

/** Whether an object only holds values, unlike a key, a hasher or a scheme. */
export const isData = (value) =>
  Array.isArray(value) ||
  (isPlain(value) && Object.values(value).every((part) => typeof part !== 'function'));

/** Two 32-bit polynomial checksums. A change to any one byte changes both. */
function checksum(bytes) {
  let [first, second] = [1, 1];
  for (let i = 0; i < bytes.length; i++) {
    first = Math.imul(first ^ bytes[i], 0x01000193);
    second = Math.imul(second + bytes[i], 0x9e3779b1);
  }
  return `${first} ${second}`;
}

export function summarize(value) {
  if (Object(value) !== value) return `${typeof value} ${value}`;
  if (value instanceof Uint8Array) return `${value.length} bytes ${checksum(value)}`;
  if (ArrayBuffer.isView(value)) return `words ${value}`;
  if (!isData(value)) return 'an object';
  return `{ ${Object.entries(value).map(([key, part]) => `${key}: ${summarize(part)}`)} }`;
}

export const summarizeError = (error) => `throws ${error.code ?? error.message}`;
