'use strict';

/** Calls `see` with the arguments of each call of a method, until the test ends. */
function spyOn(t, owner, method, see) {
  const original = owner[method];
  t.teardown(() => (owner[method] = original));
  owner[method] = (...args) => (see(...args), original(...args));
}

module.exports = { spyOn };
