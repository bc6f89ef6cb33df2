import { syntheticPhotos } from '@likeness/demo/faces';
import { toCsv } from '@likeness/formats/csv';
import { writePts } from '@likeness/formats/landmarks';
import type { PhotoFile } from '../import/send-photos';
import { MISFILED } from './misfiled';

/** The files of a lab's folder: a subfolder per person, landmarks beside the photos, and two tables. */
export default async function makeDemoPhotos(): Promise<PhotoFile[]> {
  const files: PhotoFile[] = [];
  const addText = (name: string, text: string): unknown =>
    files.push({ name, content: new TextEncoder().encode(text) });
  const photos: string[][] = [];
  const people = new Map<string, string[]>();
  for await (const { identity, name, jpeg, landmarks, attributes } of syntheticPhotos()) {
    const path = `${MISFILED.find(({ photo }) => photo === name)?.under ?? identity}/${name}`;
    files.push({ name: path, content: new Uint8Array(jpeg) });
    addText(path.replace(/jpg$/, 'pts'), writePts(landmarks));
    photos.push([path, attributes.lighting, attributes.expression]);
    people.set(identity, [identity, attributes.sex, attributes.source]);
  }
  addText('photos.csv', toCsv(['photo', 'lighting', 'expression'], photos));
  addText('people.csv', toCsv(['person', 'sex', 'source'], people.values()));
  return files;
}
