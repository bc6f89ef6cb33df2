import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';

/** Ends TLS on loopback and passes requests on under the server's own host name, as nginx does by default. */
export async function startHttpsProxy() {
  const selfSigned =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 -keyout - -out -';
  const pem = execFileSync('openssl', selfSigned.split(' '), { stdio: 'pipe' });
  let upstream: URL;
  const server = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const headers = { ...incoming.headers, host: upstream.host, 'x-forwarded-proto': 'https' };
    const options = {
      host: upstream.hostname,
      port: upstream.port,
      path: incoming.url,
      method: incoming.method,
      headers,
    };
    const passed = request(options, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(passed).on('error', () => outgoing.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
    forwardTo: (url: string) => void (upstream = new URL(url)),
    stop: () => server.close().closeAllConnections(),
  };
}
