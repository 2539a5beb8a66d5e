'use strict';

const test = require('tape');
const { createServer, checkMembership } = require('../../examples/set-membership');

test('the set-membership example finds members, and catches a server that changes its key', (t) => {
  const members = ['ant', 'bee', 'cat'];
  const server = createServer(members);
  t.deepEqual(checkMembership(server, ['bee', 'dog', 'ant', '']), [true, false, true, false]);
  const cheat = { ...server, answer: createServer(members).answer };
  t.throws(() => checkMembership(cheat, ['bee']), { code: 'ERR_TC_PROOF' });
  t.end();
});
