import { studyTemplates } from '@likeness/faces/matchers';
import { TYPICAL_FACE } from '@likeness/faces/shapes';
import { makeTemplate, type Template } from '@likeness/faces/warp';
import type { Landmarks } from '@likeness/formats/data';
import { usablePhotos } from '@likeness/store/photos';
import type { ProjectStore } from './project-store';

export interface Templates {
  study: Template;
  portrait: Template;
}

const PORTRAIT_WIDTH = 320;

async function shapesFor({ store, projectId }: ProjectStore, scheme: string): Promise<Landmarks[]> {
  // A fixed shape owes nothing to which photos happened to come first.
  if (scheme === TYPICAL_FACE.scheme) return [TYPICAL_FACE];
  const photos = await usablePhotos(store.db, projectId);
  return photos.map(({ landmarks }) => landmarks).filter((shape) => shape.scheme === scheme);
}

/** The project's templates for a scheme, made when first needed. */
export async function templatesFor(context: ProjectStore, scheme: string): Promise<Templates> {
  const { store, projectId } = context;
  const where = { projectId_scheme: { projectId, scheme } };
  if (!(await store.db.template.findUnique({ where, select: { scheme: true } }))) {
    const shapes = await shapesFor(context, scheme);
    const study: object = studyTemplates(shapes).template;
    const portrait: object = makeTemplate(shapes, { width: PORTRAIT_WIDTH, fullFrame: true });
    await store.db.template.createMany({
      data: { projectId, scheme, study, portrait },
      skipDuplicates: true,
    });
  }
  return (await store.db.template.findUniqueOrThrow({ where })) as object as Templates;
}
