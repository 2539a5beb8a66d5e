import { equihash } from '/tricrypt/equihash.js';
import { byId, startClock } from './page.mjs';

const PUZZLE = { n: 96, k: 5, personalization: 'HTTPgate' };

let controller;

const say = (text) => (byId('puzzle-status').textContent = text);

/** The focus follows, since a disabled button would lose it. */
function setRunning(running) {
  const [from, to] = (running ? ['solve', 'stop'] : ['stop', 'solve']).map(byId);
  const hadFocus = document.activeElement === from;
  to.disabled = false;
  from.disabled = true;
  byId('difficulty').disabled = running;
  // A screen reader waits for the outcome, and does not read out every step.
  byId('puzzle-status').ariaBusy = running;
  if (hadFocus) to.focus();
}

async function solve() {
  // A server would send these 32 bytes. The last four of the header are the nonce.
  const header = new Uint8Array(36);
  crypto.getRandomValues(header.subarray(0, 32));
  const wanted = Number(byId('difficulty').value);
  const proofs = [];
  const { signal } = (controller = new AbortController());
  Object.assign(byId('progress'), { max: wanted, value: 0 });
  setRunning(true);
  const solving = startClock();
  try {
    for await (const proof of equihash.mine(header, { ...PUZZLE, signal })) {
      byId('progress').value = proofs.push(proof);
      say(`Found ${proofs.length} of ${wanted} solutions…`);
      if (proofs.length === wanted) break;
    }
    const solved = solving();
    const checking = startClock();
    const valid = proofs.every((proof) => equihash.verify(proof.header, proof.solution, PUZZLE));
    say(valid ? `Solved in ${solved}, and checked in ${checking()}.` : 'A solution failed its check.');
  } catch (error) {
    say(signal.aborted ? `Stopped at ${proofs.length} of ${wanted} solutions.` : error.message);
  } finally {
    setRunning(false);
  }
}

byId('solve').onclick = solve;
byId('stop').onclick = () => controller.abort();
