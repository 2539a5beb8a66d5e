'use strict';

// The steps beneath BLS signatures have no public functions, so these tests reach them through the binding.

const { binding } = require('../../lib/internal/binding');
const { packList } = require('../../lib/internal/list');
const { fromHex, hex, holdsForAll, vectorTest } = require('../support');

// As deps/tricrypt/src/weierstrass/pairing/groups.h numbers them.
const [HASH, ENCODE, MAP] = [0, 1, 2];
const [COMPRESSED, UNCOMPRESSED] = [0, 1];
const FAULTS = { length: 1, flags: 1, range: 1, curve: 2, subgroup: 4 };
const DEGREE = { G1: 1, G2: 2 };

/** Enough jobs for a vector of lanes, and some left over. */
const LIST = 11;

/** Little-endian coordinates in hex. The identity has none in the vectors, and is zeros here. */
const coordinatesOf = (group, { x, y }) =>
  x
    ? [x, y]
        .flat()
        .map((c) => hex(fromHex(c).reverse()))
        .join('')
    : '00'.repeat(96 * DEGREE[group]);

/** The bytes that hash_to_field reduces to this element. */
const uniformOf = (u) =>
  fromHex(
    [u]
      .flat()
      .map((c) => c.padStart(128, '0'))
      .join(''),
  );

function expand(message, tag, length) {
  const uniform = Buffer.alloc(length);
  binding.stageExpand(uniform, fromHex(message), Buffer.from(tag));
  return uniform;
}

/** Whether `holds` is true of each case alone, and of a list that starts with it. */
function holdsAloneAndInLists(t, cases, holds, message) {
  const listFrom = (start) => Array.from({ length: LIST }, (_, i) => cases[(start + i) % cases.length]);
  holdsForAll(t, cases, (entry, index) => holds([entry]) && holds(listFrom(index)), message);
}

/** Each case has `uniform` bytes and their `point`. */
function checkMap(t, group, map, cases, message) {
  const holds = (list) => {
    const out = Buffer.alloc(96 * DEGREE[group] * list.length);
    const status = binding.stageMap(
      DEGREE[group],
      map,
      out,
      Buffer.concat(list.map(({ uniform }) => uniform)),
    );
    return status === 0 && hex(out) === list.map(({ point }) => coordinatesOf(group, point)).join('');
  };
  holdsAloneAndInLists(t, cases, holds, message);
}

vectorTest('hashing to BLS12-381 matches every stage of RFC 9380', 'pairing/rfc9380.json', (t, file) => {
  for (const { dst, vectors } of file.expand) {
    const expands = ({ message, length, output }) => hex(expand(message, dst, length)) === output;
    holdsForAll(t, vectors, expands, `expand_message_xmd with a tag of ${dst.length} bytes`);
  }
  for (const { suite, group, dst, vectors } of file.suites) {
    const whole = suite.endsWith('RO_') ? HASH : ENCODE;
    const size = 64 * DEGREE[group] * (whole === HASH ? 2 : 1);
    const fromElements = vectors.flatMap(({ u, mapped }) =>
      u.map((element, i) => ({ uniform: uniformOf(element), point: mapped[i] })),
    );
    checkMap(t, group, MAP, fromElements, `${suite}: map_to_curve`);
    const fromMessages = vectors.map(({ message, point }) => ({
      uniform: expand(message, dst, size),
      point,
    }));
    checkMap(t, group, whole, fromMessages, `${suite}: from the message`);
  }
  for (const group of Object.keys(DEGREE)) {
    const edges = (stage) =>
      file.map
        .filter((edge) => edge.group === group)
        .map((edge) => ({ uniform: uniformOf(edge.u), point: edge[stage] }));
    checkMap(t, group, MAP, edges('mapped'), `${group}: the edges of the map`);
    checkMap(t, group, ENCODE, edges('point'), `${group}: the same with the cofactor cleared`);
  }
});

vectorTest(
  'decoding a point of BLS12-381 gives it, or names its fault',
  'pairing/bls-points.json',
  (t, file) => {
    for (const [group, degree] of Object.entries(DEGREE)) {
      for (const form of [COMPRESSED, UNCOMPRESSED]) {
        const cases = file[group].filter(
          ({ bytes }) => bytes.length / 2 > 72 * degree === (form === UNCOMPRESSED),
        );
        const holds = (list) => {
          const [out, faults] = [Buffer.alloc(96 * degree * list.length), Buffer.alloc(list.length, 255)];
          binding.stageDecode(
            degree,
            form,
            out,
            faults,
            packList(
              list.map(({ bytes }) => fromHex(bytes)),
              String,
            ),
          );
          return (
            list.every(({ valid, fault }, i) => faults[i] === (valid ? 0 : FAULTS[fault])) &&
            hex(out) === list.map((entry) => coordinatesOf(group, entry)).join('')
          );
        };
        holdsAloneAndInLists(t, cases, holds, `${group}, form ${form}`);
      }
    }
  },
);
