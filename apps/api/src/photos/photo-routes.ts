import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { makeThumbnail } from '@likeness/formats/images';
import { found } from '../server/refusal';
import { projectRoute } from '../server/route';
import { sendStoredFile } from '../server/send-stored-file';

const LONGEST_SIDE = 2048;

export const photoRoute = projectRoute({
  method: 'get',
  path: '/photos/:id/:file',
  access: 'view',
  async handle(request, response, { store, project }) {
    const { id, file } = request.params;
    const photo = found(await store.db.photo.findUnique({ where: { id, projectId: project.id } }), 'photo');
    const fileIds = new Map([
      ['thumbnail', photo.thumbnailId],
      ['image', photo.fileId],
      ['original', photo.fileId],
    ]);
    const fileId = found(fileIds.get(file), 'file');
    if (file === 'thumbnail') return sendStoredFile(response, store, fileId, { name: 'thumbnail.webp' });
    if (file === 'original') {
      return sendStoredFile(response, store, fileId, { name: posix.basename(photo.name), download: true });
    }
    response.type('webp').set({ 'Cache-Control': 'private, no-cache', ETag: `"${fileId}"` });
    if (request.fresh) return response.sendStatus(304);
    const bytes = await readFile(await store.files.localPath(fileId));
    return response.send(await makeThumbnail(bytes, photo.name, LONGEST_SIDE));
  },
});
