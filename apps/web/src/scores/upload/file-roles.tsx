import { bytes, count } from '@likeness/figures/numbers';
import { Box, Button, Group, Select, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Upload } from '../../api';
import { FileSample } from '../../upload/file-sample';
import type { Roles, ScorePreview } from './preview';

const roleChoices = [
  { value: 'scores', label: 'Scores, or embeddings' },
  { value: 'nonMatches', label: 'Non-match scores' },
  { value: 'probes', label: 'Probes (rows)' },
  { value: 'targets', label: 'Targets (columns)' },
  { value: 'probes targets', label: 'Probes and targets' },
  { value: 'mask', label: 'Mask' },
  { value: 'pairs', label: 'List of pairs' },
  { value: 'photos', label: 'Photos of the embeddings' },
];

interface FileRolesProps {
  uploads: Upload[];
  preview: ScorePreview;
  onChange(roles: Roles): void;
  onRemove(id: string): void;
}

export function FileRoles({
  uploads,
  preview: { files, roles },
  onChange,
  onRemove,
}: FileRolesProps): ReactNode {
  const played = Object.entries(roles ?? {}).filter(([, id]) => id);
  const roleOf = (id: string): string =>
    played.flatMap(([role, player]) => (player === id ? role : [])).join(' ');

  function assign(id: string, choice: string | null): void {
    const others = played.filter(([, player]) => player !== id);
    const next = Object.fromEntries([...others, ...(choice?.split(' ') ?? []).map((role) => [role, id])]);
    // Some file must hold the scores, so they pass to one that has no role.
    const idle = uploads.find((upload) => upload.id !== id && !Object.values(next).includes(upload.id));
    if (next.scores || idle) onChange({ scores: idle?.id, ...next });
  }

  return uploads.map(({ id, name, bytes: size }, index) => {
    const file = files[index]?.name === name ? files[index] : undefined;
    return (
      <Stack key={id} gap={6}>
        <Group>
          <Box flex={1} miw="12rem">
            <Text fw={600} truncate>
              {name}
            </Text>
            <Text size="xs" c="dimmed">
              {bytes(size)}
              {file?.shape && `, ${file.shape.map(count).join(' × ')}`}
            </Text>
          </Box>
          {uploads.length > 1 && (
            <Select
              w={240}
              aria-label={`Role of ${name}`}
              placeholder="Not read"
              data={roleChoices}
              value={roleOf(id) || null}
              onChange={(choice) => assign(id, choice)}
            />
          )}
          <Button variant="subtle" size="xs" aria-label={`Remove ${name}`} onClick={() => onRemove(id)}>
            Remove
          </Button>
        </Group>
        {file && <FileSample file={file} />}
      </Stack>
    );
  });
}
