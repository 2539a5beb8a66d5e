import * as hashes from '/tricrypt/hashes.js';
import { byId, startClock, toHex } from './page.mjs';

let file, controller;

async function hashFile(chosen = file) {
  if (!(file = chosen)) return;
  controller?.abort();
  const { signal } = (controller = new AbortController());
  byId('digest').textContent = '';
  byId('file-status').textContent = `Hashing ${file.name}…`;
  const elapsed = startClock();
  try {
    byId('digest').textContent = toHex(
      await hashes[byId('algorithm').value].stream(file.stream(), { signal }),
    );
    byId('file-status').textContent = `${file.name}: ${file.size.toLocaleString()} bytes in ${elapsed()}.`;
  } catch (error) {
    if (!signal.aborted) byId('file-status').textContent = `${file.name} could not be read: ${error.message}`;
  }
}

byId('file').onchange = ({ target }) => hashFile(target.files[0]);
byId('algorithm').onchange = () => hashFile();

// A file may be dropped anywhere. Otherwise one that missed the box would replace the page.
for (const type of ['dragover', 'dragleave', 'drop']) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    byId('drop').classList.toggle('over', type === 'dragover');
    if (type === 'drop') hashFile(event.dataTransfer.files[0]);
  });
}
