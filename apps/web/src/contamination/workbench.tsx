import { Button, Grid, Group, Select, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';
import type { Person } from '../identities/person-select';
import type { BasePerson } from './draft';
import { PhotoPicker, type PickablePhoto } from './photo-picker';
import { Preview } from './preview';

const PickablePhotos = graphql(`
  query PickablePhotos($project: String!, $filter: PhotoFilter!) {
    project(slug: $project) {
      photos(filter: $filter, first: 1000) {
        nodes {
          id
          name
          thumbnailUrl
          identity {
            id
            name
          }
        }
      }
    }
  }
`);

/** The paper's figure 10 replaces a fifth of the photos. */
const USUAL_SHARE = 0.2;

interface PersonOption {
  value: string;
  label: string;
}

interface WorkbenchProps {
  person: PersonOption;
  others: PersonOption[];
  choice: BasePerson;
  onChange(choice: BasePerson): void;
  photosPerAverage: number;
  aligned: boolean;
  /** The person whom the rule names. */
  intruder: string | null;
  /** The photos that a run drew for this person. */
  example?: { base: string[]; intruders: string[] };
}

function usePhotos(
  filter: { identity: string } | { ids: string[] } | null,
  aligned: boolean,
): (PickablePhoto & { identity?: Person | null })[] {
  const usable = aligned ? { excluded: false } : { usable: true };
  const { data } = useOptionalData(PickablePhotos, filter && { filter: { ...filter, ...usable } });
  return data?.project?.photos.nodes ?? [];
}

function without(ids: string[], id: string): string[] {
  return ids.filter((each) => each !== id);
}

/** One base person's photos and intruders, with the two averages redrawn at each swap. */
export function Workbench({
  person,
  others,
  choice,
  onChange,
  photosPerAverage,
  aligned,
  intruder,
  example,
}: WorkbenchProps): ReactNode {
  const [browsed, setBrowsed] = useState<string | null>(null);
  const drawn = usePhotos(example ? { ids: example.intruders } : null, aligned);
  const drawnFrom = [...new Set(drawn.map(({ identity }) => identity?.name))];
  const source = browsed ?? intruder ?? drawn.at(0)?.identity?.id ?? others.at(0)?.value ?? null;
  const own = usePhotos({ identity: person.value }, aligned);
  const offered = usePhotos(source ? { identity: source } : null, aligned);
  const picked = choice.intruderPhotos ?? [];
  const pickedPhotos = usePhotos(picked.length > 0 ? { ids: picked } : null, aligned);

  const idsOf = (photos: PickablePhoto[]): string[] => photos.map(({ id }) => id);
  const base = choice.photos ?? example?.base ?? idsOf(own).slice(0, photosPerAverage);
  const intruders = choice.intruderPhotos ?? example?.intruders ?? idsOf(offered);

  // A new base photo goes first, because intruders replace the last.
  const toggleBase = (id: string): void =>
    onChange({ ...choice, photos: base.includes(id) ? without(base, id) : [id, ...base] });
  function toggleIntruder(id: string): void {
    const next = picked.includes(id) ? without(picked, id) : [...picked, id];
    onChange({ ...choice, intruderPhotos: next.length > 0 ? next : null });
  }

  return (
    <Grid gap="lg">
      <Grid.Col span={{ base: 12, md: 6 }}>
        <Stack gap="xs" pos="sticky" top={72}>
          <Preview
            person={person.label}
            base={base.slice(0, photosPerAverage)}
            intruders={intruders}
            aligned={aligned}
            usualCount={picked.length || Math.ceil(USUAL_SHARE * photosPerAverage)}
          />
          {picked.length === 0 && base.length > 0 && (
            <Text size="sm" c="dimmed">
              {example
                ? `The preview shows the intruders that were drawn in the first repeat, from ${drawnFrom.length === 1 ? drawnFrom[0] : `${drawnFrom.length} people`}.`
                : 'These intruders are only an illustration: the rule picks them when the test is run.'}
            </Text>
          )}
        </Stack>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 6 }}>
        <Stack gap="xs">
          <PickerHeading
            title="Base photos"
            state={
              choice.photos
                ? `${base.length} picked; ${photosPerAverage} are needed`
                : 'drawn afresh in each repeat; click to pick by hand'
            }
            onReset={choice.photos ? () => onChange({ ...choice, photos: null }) : undefined}
          />
          <PhotoPicker label="Base photos" photos={own} picked={base} onToggle={toggleBase} />
          <PickerHeading
            title="Intruders"
            state={
              picked.length > 0
                ? `${picked.length} picked, in the order that they enter`
                : 'by the rule; click to pick by hand'
            }
            onReset={picked.length > 0 ? () => onChange({ ...choice, intruderPhotos: null }) : undefined}
          />
          {picked.length > 0 && (
            <PhotoPicker
              label="Picked intruders"
              numbered
              photos={picked.flatMap((id) => pickedPhotos.filter((photo) => photo.id === id))}
              picked={picked}
              onToggle={toggleIntruder}
            />
          )}
          <Select
            aria-label="Pick intruders from"
            searchable
            limit={100}
            data={others}
            value={source}
            allowDeselect={false}
            onChange={setBrowsed}
          />
          <PhotoPicker
            label="Possible intruders"
            numbered
            photos={offered}
            picked={picked}
            onToggle={toggleIntruder}
          />
        </Stack>
      </Grid.Col>
    </Grid>
  );
}

function PickerHeading({
  title,
  state,
  onReset,
}: {
  title: string;
  state: string;
  onReset?(): void;
}): ReactNode {
  return (
    <Group justify="space-between" wrap="nowrap" mih={26}>
      <Text size="sm">
        <b>{title}:</b> {state}
      </Text>
      {onReset && (
        <Button
          variant="subtle"
          size="compact-sm"
          flex="none"
          aria-label={`Reset ${title.toLowerCase()}`}
          onClick={onReset}
        >
          Reset
        </Button>
      )}
    </Group>
  );
}
