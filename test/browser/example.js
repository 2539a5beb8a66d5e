'use strict';

const { createHash, createPublicKey, verify } = require('node:crypto');

/** Goes through the example page from top to bottom, by keyboard alone but for the choice of a file. */
async function checkExample(t, page) {
  const { keyboard } = page;
  const says = (id, pattern) => page.locator(`#${id}`, { hasText: pattern }).waitFor();
  async function tabTo(id) {
    for (let presses = 0; presses < 20; presses++) {
      await keyboard.press('Tab');
      if (await page.locator(`#${id}:focus`).count()) return;
    }
    throw new Error(`Tab does not reach ${id}`);
  }

  await says('verdict', /^Valid/);
  await tabTo('message');
  await keyboard.type('<b>é');
  await says('verdict', /^Not valid/);
  await tabTo('sign');
  await keyboard.press('Enter');
  await says('verdict', /^Valid/);
  const [message, signature] = [await page.inputValue('#message'), await page.inputValue('#signature')];
  const x = Buffer.from(await page.textContent('#public-key'), 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  t.ok(
    verify(null, Buffer.from(message), key, Buffer.from(signature, 'hex')),
    'node:crypto accepts the signature',
  );

  await tabTo('file');
  const name = '<i>notes.txt';
  await page.evaluate((fileName) => {
    const { DataTransfer, File, document } = globalThis;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(3e6).fill(7)], fileName));
    const drop = Object.assign(new Event('drop', { bubbles: true }), { dataTransfer });
    document.getElementById('drop').dispatchEvent(drop);
  }, name);
  await says('digest', /^[0-9a-f]{128}$/);
  const digest = createHash('blake2b512').update(Buffer.alloc(3e6, 7)).digest('hex');
  t.equal(await page.textContent('#digest'), digest, 'a dropped file is hashed');
  t.ok((await page.textContent('#file-status')).includes(name), 'its name stays text');

  await tabTo('difficulty');
  await keyboard.press('End');
  await tabTo('solve');
  await keyboard.press('Enter');
  await says('puzzle-status', /^Found [1-9]/);
  await keyboard.press('Enter');
  await says('puzzle-status', /^Stopped/);
  t.pass('the focus moves to Stop, which stops');
  await keyboard.press('Shift+Tab');
  await keyboard.press('Home');
  await tabTo('solve');
  await keyboard.press('Enter');
  await says('puzzle-status', /^Solved/);
  t.ok(await page.$eval('#progress', ({ value, max }) => value === max), 'a solved puzzle fills the bar');
}

module.exports = { checkExample };
