import { found } from '../server/refusal';
import { projectRoute } from '../server/route';

/** A saved mapping as the file that the command line takes. */
export const mappingRoute = projectRoute({
  method: 'get',
  path: '/mappings/:id',
  access: 'view',
  async handle({ params: { id } }, response, { db, project }) {
    const { name, mapping } = found(
      await db.savedMapping.findUnique({ where: { id, projectId: project.id } }),
      'mapping',
    );
    response.attachment(`${name}.json`).send(`${JSON.stringify(mapping, null, 2)}\n`);
  },
});
