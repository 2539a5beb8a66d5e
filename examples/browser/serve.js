'use strict';

// `npm run start:browser`: serves the example page on this machine alone.

const { once } = require('node:events');
const { readFile } = require('node:fs/promises');
const http = require('node:http');
const path = require('node:path');

const JAVASCRIPT = 'text/javascript';
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': JAVASCRIPT, '.mjs': JAVASCRIPT };

/**
 * @param {Record<string, string>} folders By the start of the URL's path. The first that matches is used.
 * @param {{ port?: number, headers?: Record<string, string> }} [options] By default, any free port.
 * @returns {Promise<{ url: string, close(): void }>}
 */
async function serve(folders, { port = 0, headers = {} } = {}) {
  const server = http.createServer(async (request, response) => {
    try {
      // Parsing resolves each `..`, and nothing is decoded afterwards.
      const { pathname } = new URL(request.url, 'http://localhost');
      const prefix = Object.keys(folders).find((start) => pathname.startsWith(start));
      const file = path.join(folders[prefix], pathname.replace(/\/$/, '/index.html').slice(prefix.length));
      const body = await readFile(file);
      const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** @param {string} installed The folder of the package. */
function serveExample(installed, port = 0) {
  const headers = {
    'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:",
  };
  return serve(
    { '/tricrypt/': path.join(installed, 'prebuilds', 'browser'), '/': __dirname },
    { port, headers },
  );
}

if (require.main === module) {
  serveExample(path.join(__dirname, '..', '..'), Number(process.env.PORT ?? 0)).then(({ url }) =>
    console.log(`Open ${url}/ in a browser. Ctrl-C stops the server.`),
  );
}

module.exports = { serve, serveExample };
