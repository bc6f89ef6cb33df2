import { found } from '../server/refusal';
import { projectRoute } from '../server/route';
import { sendStoredFile } from '../server/send-stored-file';

export const runFileRoute = projectRoute({
  method: 'get',
  path: '/runs/:run/files/:name',
  access: 'view',
  async handle({ params: { run: runId, name }, query }, response, { store, project }) {
    const file = await store.db.runFile.findFirst({ where: { runId, name, run: { projectId: project.id } } });
    await sendStoredFile(response, store, found(file, 'file').fileId, {
      name,
      download: 'download' in query,
    });
  },
});
