import { Readable } from 'node:stream';
import { pairList, type OutsidePlan, type PlannedImage } from '@likeness/analyses/outside-matcher';
import { photosWithIds } from '@likeness/analyses/study-design';
import { decodeOriginal } from '@likeness/collections/photos';
import { loadForDrawing } from '@likeness/collections/studies';
import { drawFace } from '@likeness/faces/matchers';
import { toCsv } from '@likeness/formats/csv';
import type { Image } from '@likeness/formats/data';
import { encodeImage } from '@likeness/formats/images';
import type { Transaction } from '@likeness/store/database';
import { saveFile } from '@likeness/store/files';
import type { ExportedRound } from '@likeness/store/run-kinds';
import { ZipFile } from 'yazl';
import type { JobContext } from '../job';

interface Round {
  probes: PlannedImage[];
  file: string;
  aligned: boolean;
}

async function imageOf(context: JobContext, { photoIds }: PlannedImage, aligned: boolean): Promise<Image> {
  const photo =
    photoIds.length === 1 && (await context.store.db.photo.findUnique({ where: { id: photoIds[0] } }));
  if (photo && photo.fileId) return decodeOriginal(context, { ...photo, fileId: photo.fileId });
  const collection = await loadForDrawing(context, photoIds, aligned);
  return drawFace(collection, photosWithIds(collection, photoIds)).image;
}

/**
 * A zip of the gallery and the probes with the pairs to score, streamed to the file store. Photos are encoded
 * afresh, so that no metadata tells the matcher whom they show.
 */
export async function exportRound(
  context: JobContext,
  plan: OutsidePlan,
  { probes, file, aligned }: Round,
): Promise<{ round: ExportedRound; commit(tx: Transaction): Promise<unknown> }> {
  const images = [...plan.gallery, ...probes];
  const { columns, rows } = pairList(plan, probes);
  const zip = new ZipFile();
  const zipped = zip.outputStream as Readable;

  async function* png(index: number): AsyncIterable<Uint8Array> {
    yield await encodeImage(await imageOf(context, images[index], aligned));
    context.onProgress(index / images.length);
  }

  zip.addBuffer(Buffer.from(toCsv(columns, rows)), 'pairs.csv');
  images.forEach(({ name }, index) =>
    zip.addReadStreamLazy(`${name}.png`, { compress: false }, (give) =>
      give(
        null,
        Readable.from(png(index)).on('error', (error) => zipped.destroy(error)),
      ),
    ),
  );
  zip.end();
  const { id: fileId } = await saveFile(context.store, context.projectId, zipped);
  return {
    round: { file, images: images.length, pairs: rows.length },
    commit: (tx) => tx.runFile.create({ data: { runId: context.run.id, name: file, fileId } }),
  };
}
