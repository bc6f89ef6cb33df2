import { saveFile } from '@likeness/store/files';
import type { Request } from 'express';
import { Refusal } from '../server/refusal';
import { projectRoute } from '../server/route';

const LARGEST_UPLOAD_GB = 64;

/** The body is the file itself, streamed to disk. An import mutation then names the upload. */
export const uploadRoute = projectRoute({
  method: 'post',
  path: '/uploads',
  access: 'edit',
  async handle(request, response, { store, project }) {
    const { name } = request.query;
    if (typeof name !== 'string' || !/^[^\0]{1,1000}$/.test(name)) {
      throw new Refusal(
        'The upload has no name.',
        "Add the file's name to the address, as in ?name=scores.csv.",
      );
    }
    if (request.is('multipart')) {
      throw new Refusal(
        'The upload was sent as a form.',
        'Send the file itself as the body: curl --data-binary @FILE.',
      );
    }
    refuseIfTooLarge(Number(request.get('Content-Length') ?? 0));
    const { id: fileId, bytes } = await saveFile(store, project.id, limited(request));
    const { id } = await store.db.upload.create({ data: { projectId: project.id, name, fileId } });
    response.status(201).json({ id, name, bytes });
  },
});

async function* limited(request: Request): AsyncIterable<Buffer> {
  let bytes = 0;
  // The connection stays open after an error, so that the client can be told of it.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    refuseIfTooLarge((bytes += chunk.length));
    yield chunk;
  }
}

function refuseIfTooLarge(bytes: number): void {
  if (bytes <= LARGEST_UPLOAD_GB * 1e9) return;
  throw new Refusal(`An upload may be at most ${LARGEST_UPLOAD_GB} GB.`, 'Split the file, or gzip it.', {
    status: 413,
  });
}
