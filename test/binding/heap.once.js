'use strict';

const fc = require('fast-check');
const test = require('tape');
const { Heap } = require('../../lib/internal/wasm/heap');
const { property } = require('../support');

const BASE = 1024;
const newHeap = (maximum) => new Heap(new WebAssembly.Memory({ initial: 1, maximum }), BASE);

test('the WebAssembly heap: blocks never overlap, and freeing them all leaves no gap', (t) => {
  const steps = fc.array(fc.tuple(fc.boolean(), fc.oneof(fc.nat(200), fc.nat(40_000))), { size: 'medium' });
  property(t, 'any order of allocating and freeing', [steps], (list) => {
    const heap = newHeap(256);
    const live = [];
    for (const [frees, size] of list) {
      if (frees && live.length > 0) {
        heap.free(...live.splice(size % live.length, 1)[0]);
        continue;
      }
      const start = heap.allocate(size);
      const clashes = ([other, length]) =>
        other === start || (other < start + size && start < other + length);
      if (start < BASE || start % 64 > 0 || start + size > heap.bytes.length || live.some(clashes))
        return false;
      live.push([start, size]);
    }
    for (const block of live) heap.free(...block);
    return heap.allocate(2 ** 22) === BASE;
  });
  t.end();
});

test('the WebAssembly heap: reuses a gap, grows to its last page, and then refuses', (t) => {
  const heap = newHeap(100);
  const size = 49 * 65536;
  const first = heap.allocate(size);
  t.ok(heap.allocate(size) > 0 && heap.allocate(65536 * 1.5) > 0, 'fills');
  t.deepEqual(
    [65536, 2 ** 32, 2 ** 40].map((more) => heap.allocate(more)),
    [0, 0, 0],
  );
  heap.free(first, size);
  t.equal(heap.allocate(size), first);
  t.end();
});
