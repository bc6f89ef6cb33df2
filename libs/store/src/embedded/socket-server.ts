import { createServer, type Server, type Socket } from 'node:net';
import type { SharedSession } from './shared-session';

// The Postgres wire protocol: a type byte, which the first message lacks, then a length that counts itself.
const STARTUP = 0;
const endsOfRequest = new Set([STARTUP, ...Buffer.from('QS')]);
const HEADER_BYTES = 5;
const PANIC = 'SPANIC\0VPANIC\0';

/**
 * Passes on whole requests only. pglite-socket passes on single messages, which lets one client's Bind
 * meet another's Parse.
 */
export function serveSocket(session: SharedSession): Server {
  return createServer((socket) => {
    onRequest(socket, (request) =>
      session.run(socket, async (database) => {
        const reply: Buffer[] = [];
        // The bytes are a view of memory that Postgres is about to reuse, so they are copied.
        await database.execProtocolRawStream(request, {
          syncToFs: false,
          onRawData: (bytes) => reply.push(Buffer.from(bytes)),
        });
        const bytes = Buffer.concat(reply);
        socket.write(bytes);
        // Postgres ends here, since its memory is no longer to be trusted. PGlite would go on.
        const panicAt = bytes.indexOf(PANIC);
        if (panicAt >= 0) throw new Error(bytes.toString('utf8', panicAt).replaceAll('\0', ' '));
      }),
    );
    socket.on('error', () => socket.destroy());
    socket.on('close', () => session.leave(socket));
  });
}

function onRequest(socket: Socket, handle: (request: Buffer) => void): void {
  let chunks: Buffer[] = [];
  let received = 0;
  let needed = HEADER_BYTES;
  let messageStart = 0;
  socket.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    received += chunk.length;
    if (received < needed) return;
    let bytes = Buffer.concat(chunks);
    for (;;) {
      needed = messageStart + HEADER_BYTES;
      if (bytes.length < needed) break;
      const type = bytes[messageStart];
      const lengthAt = type === STARTUP ? messageStart : messageStart + 1;
      needed = lengthAt + bytes.readUInt32BE(lengthAt);
      if (bytes.length < needed) break;
      messageStart = needed;
      if (!endsOfRequest.has(type)) continue;
      handle(bytes.subarray(0, needed));
      bytes = bytes.subarray(needed);
      messageStart = 0;
    }
    chunks = [bytes];
    received = bytes.length;
  });
}
