import type { CollectedPhoto } from '@likeness/formats/data';
import type { Transaction } from '@likeness/store/database';
import { nameFinder, type Mention } from '@likeness/store/photos';

export interface HeldPhoto {
  id: string;
  name: string;
  identity: string | null;
  fileId: string | null;
  width: number;
  height: number;
  orientation: number;
  landmarksVersion: number | null;
}

export function heldPhotos(db: Transaction, projectId: string): Promise<HeldPhoto[]> {
  return db.$queryRaw`
    SELECT photo.id, photo.name, person.name AS identity, "fileId", width, height, orientation, "landmarksVersion"
    FROM "Photo" photo LEFT JOIN "Identity" person ON person.id = "identityId" WHERE photo."projectId" = ${projectId}`;
}

/** Photos that an import does not bring, but that its tables and landmark files may speak of. */
export class PhotosElsewhere {
  /** What the import's files said of each, by its name in the project. */
  readonly described = new Map<string, CollectedPhoto>();
  readonly find: (reference: string, person?: string) => CollectedPhoto | undefined;

  constructor(held: HeldPhoto[], inScores: Mention[]) {
    const findHeld = nameFinder(held);
    const findInScores = nameFinder(
      inScores.flatMap(({ name, identity }) => {
        if (name === null) return [];
        const lasting = identity && !name.includes('/') ? `${identity}/${name}` : name;
        return { name: lasting, identity, width: 0, height: 0, orientation: 1 };
      }),
    );
    this.find = (reference, person) => {
      const name = reference.replace(/\.(tem|pts)$/i, '');
      const photo = findHeld(name, person) ?? findInScores(name, person) ?? findHeld(name);
      // Landmarks need a picture.
      if (!photo || (name !== reference && photo.width === 0)) return undefined;
      const { width, height, orientation, identity } = photo;
      const blank = { attributes: {}, landmarks: null, landmarkFile: null, otherFaces: [], copyOf: null };
      const unread = { path: '', sha256: '', byteLength: 0, format: 'png' } as const;
      const described = this.described.get(photo.name) ?? {
        name: photo.name,
        person: identity,
        width,
        height,
        orientation,
        ...blank,
        ...unread,
      };
      this.described.set(photo.name, described);
      return described;
    };
  }
}
