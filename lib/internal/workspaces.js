'use strict';

// The timer that gives idle workspaces back to the system. The host knows each one's age.

const { setIdleTimer } = require('../platform');
const { host } = require('./binding').binding;

let timerIsSet = false;

function releaseOldWorkspaces() {
  const delay = host.releaseIdle();
  timerIsSet = delay > 0;
  if (timerIsSet) setIdleTimer(delay, releaseOldWorkspaces);
}

/** To be called whenever a workspace may have become idle. */
function ageWorkspaces() {
  if (!timerIsSet) releaseOldWorkspaces();
}

module.exports = { ageWorkspaces };
