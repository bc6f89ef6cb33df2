import { FormatError } from '@likeness/formats/errors';
import { collectPhotos, kindOf } from '@likeness/formats/photos';
import { StoreError } from '@likeness/store/errors';
import { openUploads } from '@likeness/store/files';
import { namesInScores } from '@likeness/store/photos';
import type { importPhotosRun } from '@likeness/store/run-kinds';
import { progressBetween, type Job } from '../job';
import { commitImport } from '../photos/commit-import';
import { heldPhotos, PhotosElsewhere } from '../photos/held-photos';
import { storeOriginals } from '../photos/store-originals';

const job: Job<typeof importPhotosRun> = async (parameters, context) => {
  const { store, projectId } = context;
  const { uploadIds, pointFrame } = parameters;
  const uploads = await openUploads(store, projectId, uploadIds);
  const mayHoldTables = uploads.some(({ name }) => ['table', 'zip'].includes(kindOf(name) ?? ''));
  const inScores = mayHoldTables ? await namesInScores(store, projectId) : [];
  const elsewhere = new PhotosElsewhere(await heldPhotos(store.db, projectId), inScores);
  const collection = await collectPhotos(uploads, {
    scratch: context.scratchFolder,
    pointFrame,
    verify: false,
    findElsewhere: elsewhere.find,
    onProgress: progressBetween(context, 0, 0.2),
  });
  const uploadedIds = new Set(uploads.map(({ fileId }) => fileId));
  const { stored, problems } = await storeOriginals(
    context,
    collection.photos,
    uploadedIds,
    progressBetween(context, 0.2, 1),
  );
  const leftOut = [...collection.problems.map(({ losesLandmarks, ...problem }) => problem), ...problems];
  const described = collection.people.filter(({ attributes }) => Object.keys(attributes).length > 0);
  const read = {
    photos: stored,
    otherPhotos: [...elsewhere.described.values()],
    people: [...described.map((person) => ({ ...person, file: 'A table' })), ...collection.otherPeople],
    peopleInScores: inScores.flatMap(({ identity }) => identity ?? []),
  };
  if (stored.length + read.otherPhotos.length + read.people.length === 0) {
    const [problem] = leftOut;
    if (problem) throw new StoreError(`Nothing was imported. ${problem.message}`, problem.remedy);
    throw new FormatError(
      { file: uploads[0].name },
      'there is no photo, landmark file or table to import.',
      'Give JPEG, PNG, WebP, TIFF, PGM or BMP files, or a folder or zip of them.',
    );
  }
  return {
    async result(tx) {
      const saved = await commitImport(context, tx, read, parameters);
      await tx.$executeRaw`DELETE FROM "Upload" WHERE id = ANY(${uploadIds}::text[])`;
      return { ...saved, problems: [...leftOut, ...saved.problems] };
    },
  };
};

export default job;
