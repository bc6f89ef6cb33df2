import { counted } from '@likeness/figures/numbers';
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api';
import { AverageFormButton } from '../averages/average-form';
import { confirm } from '../blocks';
import type { PhotoInput, PhotoTileFragment } from '../generated/graphql';
import { PersonSelect } from '../identities/person-select';
import { DeletePhotos, DetectLandmarks, UpdatePhotos } from './mutations';

/** What can be done to the selected photos. */
export function PhotoActions({ photos, onDone }: { photos: PhotoTileFragment[]; onDone(): void }): ReactNode {
  const [update, remove] = [useAction(UpdatePhotos), useAction(DeletePhotos, { done: 'Deleted.' })];
  const detect = useAction(DetectLandmarks, {
    done: 'Finding landmarks. The present ones are kept as an earlier version.',
  });
  const ids = photos.map(({ id }) => id);
  const change = async (input: PhotoInput): Promise<unknown> =>
    (await update.run({ ids, input })) && onDone();
  const allExcluded = photos.every(({ excluded }) => excluded);

  async function confirmDelete(): Promise<void> {
    const title = `Delete ${counted(ids.length, 'photo')}?`;
    const message =
      'The files and all their landmarks go for good. To leave photos out but keep them, exclude them.';
    if ((await confirm({ title, message, action: 'Delete' })) && (await remove.run({ ids }))) onDone();
  }

  return (
    <>
      {photos.some(({ reviewReasons, approved }) => reviewReasons.length > 0 && !approved) && (
        <Button size="xs" onClick={() => change({ approved: true })}>
          Approve
        </Button>
      )}
      <Button size="xs" variant="default" onClick={() => change({ excluded: !allExcluded })}>
        {allExcluded ? 'Include' : 'Exclude'}
      </Button>
      <AverageFormButton size="xs" variant="default" start={{ name: '', photos: ids, people: [] }}>
        Average these
      </AverageFormButton>
      <Button
        size="xs"
        variant="default"
        onClick={async () => (await detect.run({ photos: ids })) && onDone()}
      >
        Find landmarks
      </Button>
      <PersonSelect
        size="xs"
        aria-label="Move to a person"
        placeholder="Move to…"
        onPick={({ id }) => change({ identity: id })}
      />
      <Button size="xs" variant="light" color="red" onClick={confirmDelete}>
        Delete
      </Button>
    </>
  );
}
