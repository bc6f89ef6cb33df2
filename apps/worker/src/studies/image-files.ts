import type { ImageRow } from '@likeness/analyses/study-images';
import { encodeImage } from '@likeness/formats/images';
import type { StudyImage } from '@likeness/store/run-kinds';

/** Draws one person at a time, since portraits are large.  */
export async function imageFiles<Person>(
  people: Person[],
  draw: (person: Person) => Promise<Iterable<ImageRow>>,
): Promise<{ files: Map<string, Uint8Array>; images: StudyImage[] }> {
  const files = new Map<string, Uint8Array>();
  const images: StudyImage[] = [];
  for (const person of people) {
    const [{ identity, images: row }] = await draw(person);
    for (const [caption, image] of row) {
      const file = `${identity.replace(/[/\\%]/g, encodeURIComponent)}, ${caption}.webp`;
      files.set(file, await encodeImage(image, 'webp'));
      images.push({ identity, caption, file });
    }
  }
  return { files, images };
}
