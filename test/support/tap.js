'use strict';

/** Counts the checks in tape's output. A run that did not reach its end, or that checked nothing, has failed. */
function countChecks(text, exitCode) {
  const count = (pattern) => text.match(pattern)?.length ?? 0;
  const skippedChecks = count(/^ok .*# SKIP\b/gm);
  const skipped = skippedChecks + count(/^# SKIP /gm);
  const passed = count(/^ok /gm) - skippedChecks;
  const finished = exitCode === 0 && /^# ok\s*$/m.test(text) && passed + skipped > 0;
  return { passed, failed: count(/^not ok /gm) || Number(!finished), skipped };
}

module.exports = { countChecks };
